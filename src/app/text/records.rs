//! What the reader of records has to say, in the player's language.

use core::fmt::Display;

use super::{Texts, fill};
use crate::prelude::*;
use crate::record::{MoveFault, RecordError, RecordFault, Remark, RemarkKind, Remedy};
use crate::sheet::Mismatch;

impl Texts {
    pub fn record_fault(&self, error: &RecordError) -> String {
        let texts = &self.records;
        let cause = self.record_cause(&error.fault);
        if error.fault.is_foreign() || error.game == 1 && matches!(error.fault, RecordFault::Line(_)) {
            return cause;
        }
        let placed = error.line.map_or(cause.clone(), |line| fill(texts.on_line, &[&line, &cause]));
        let remedy = match error.remedy {
            Some(Remedy::Layout(name)) => fill(texts.try_layout, &[&name]),
            Some(Remedy::Win(win)) => fill(texts.try_win, &[&win]),
            None => String::new(),
        };
        format!("{} {remedy}", fill(texts.in_game, &[&error.game, &placed])).trim_end().to_owned()
    }

    /// Why a friend's line is not taken. `number` is that of its move.
    pub fn mismatch(&self, mismatch: Mismatch, number: usize) -> String {
        let place = match mismatch {
            Mismatch::Terms => 0,
            Mismatch::Rewritten(_) => 1,
            Mismatch::WrongSide(_) => 2,
            Mismatch::TooLate(_) => 3,
            Mismatch::FalseEnd => 4,
        };
        fill(self.post.mismatches[place], &[&number])
    }

    fn record_cause(&self, fault: &RecordFault) -> String {
        let (texts, faults) = (&self.records, &self.faults);
        let plain = match fault {
            RecordFault::Move { number, text, reason, .. } => {
                let reason = match reason {
                    MoveFault::Illegal(reason) => self.refusal(*reason),
                    MoveFault::Ambiguous => texts.ambiguous,
                    MoveFault::OutOfTurn(_) => texts.out_of_turn,
                };
                return fill(faults.bad_move, &[&format!("{number}, {text}"), &reason]);
            }
            RecordFault::LooseMove(text) => return fill(texts.loose_move, &[text]),
            RecordFault::NotUnderstood(text) => return fill(texts.not_understood, &[text]),
            RecordFault::Variant(value) => return fill(texts.bad_tag, &[&format!("Variant {value}")]),
            RecordFault::TagValue { name, value } => {
                return fill(texts.bad_tag, &[&format!("{name} {value}")]);
            }
            RecordFault::TwoResults => return fill(texts.bad_tag, &[&"Result"]),
            RecordFault::OtherGame(name) => return fill(texts.other_game, &[name]),
            RecordFault::Line(fault) => self.post.faults[*fault as usize],
            RecordFault::MovesAfterResult => texts.moves_after_result,
            RecordFault::Position(_) | RecordFault::BrokenPosition(_) => faults.bad_position,
            RecordFault::UnknownLayout(text) => return fill(texts.unknown_layout, &[text]),
            RecordFault::OutOfOrder => texts.out_of_order,
            RecordFault::TwoStarts => texts.two_starts,
            RecordFault::Unclosed(_) => texts.broken_off,
            RecordFault::Foreign(_) | RecordFault::Diagram => texts.foreign_format,
            RecordFault::NoGame | RecordFault::TooMuchProse | RecordFault::NoSuchGame(_) => faults.foreign,
            RecordFault::TooManyPlies | RecordFault::TooManyTags | RecordFault::TooManyGames => {
                faults.too_large
            }
        };
        plain.to_owned()
    }

    /// One notice for all of a game's remarks. What was assumed matters more than what was skipped.
    pub fn remarks(&self, remarks: &[Remark]) -> Option<String> {
        let is_a_skip =
            |remark: &&Remark| matches!(remark.kind, RemarkKind::Skipped(_) | RemarkKind::SkippedMore(_));
        let first = self.remark(remarks.iter().min_by_key(is_a_skip)?);
        Some(match remarks.len() - 1 {
            0 => first,
            others => fill(self.records.more_remarks, &[&first, &others]),
        })
    }

    fn remark(&self, remark: &Remark) -> String {
        let texts = &self.records;
        let (template, value): (_, &dyn Display) = match &remark.kind {
            RemarkKind::Skipped(text) => (texts.skipped, text),
            RemarkKind::SkippedMore(count) => (texts.skipped_more, count),
            RemarkKind::TakenAsComment(text) => (texts.taken_as_comment, text),
            RemarkKind::Layout(name) => (texts.layout, name),
            RemarkKind::UsualLayout => (texts.usual_layout, &""),
            RemarkKind::Swapped => (texts.swapped, &""),
            RemarkKind::Notation(name) => (texts.notation, name),
            RemarkKind::Win(win) => (texts.win, win),
            RemarkKind::AlsoLegalAs(game) => (texts.also_legal, game),
            RemarkKind::NextGame => (texts.next_game, &""),
            RemarkKind::Misnumbered(number) => (texts.misnumbered, number),
        };
        fill(template, &[&remark.line, value])
    }
}
