//! Playing the steps of a transcript by the rules, side lines and all. Nothing here recurses.

use super::comment;
use super::dialect::MoveNotation;
use super::error::{MoveFault, PlacedFault, RecordFault, excerpt};
use super::numbering::move_numbers;
use super::remark::RemarkKind;
use super::transcript::{Step, StepKind};
use super::words::{cells, is_cross, is_separator};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, MoveError};
use crate::sheet::{MAX_PLIES, Node, Scoresheet};

/// As in `x e4 i4 x h5`.
const MOST_PIECES: usize = 5;
const MAX_REMARKS: usize = 5;

#[derive(Clone, Copy)]
struct Standpoint {
    node: Node,
    position: AnyPosition,
    ply: usize,
}

/// The main line, or a side line that is being read.
struct OpenLine {
    now: Standpoint,
    before_move: Standpoint,
    before_turn: Standpoint,
    /// A side line's bytes, brackets included.
    span: core::ops::Range<usize>,
    /// Where a side line's steps begin, until it has a move.
    first_step: Option<usize>,
}

/// A written move that is legal.
struct Understood {
    /// Most records leave out a forced pass.
    pass: Option<AnyMove>,
    played: AnyMove,
    pieces: usize,
}

/// Why a move is not played, and its text with the pieces that were joined to it.
type Refusal = (MoveFault, String);

pub struct Playback<'a> {
    pub sheet: Scoresheet,
    pub remarks: Vec<(usize, RemarkKind)>,
    text: &'a str,
    steps: &'a [Step],
    notation: &'a MoveNotation,
    line: OpenLine,
    /// The lines that `line` branches from, the main one first.
    outer: Vec<OpenLine>,
}

impl<'a> Playback<'a> {
    /// `text` is what `steps` were read from.
    pub fn run(
        start: AnyPosition,
        text: &'a str,
        steps: &'a [Step],
        notation: &'a MoveNotation,
    ) -> Result<Self, PlacedFault> {
        let now = Standpoint { node: Node::START, position: start, ply: 0 };
        let line = OpenLine { now, before_move: now, before_turn: now, span: 0..0, first_step: None };
        let (sheet, remarks, outer) = (Scoresheet::new(start), Vec::new(), Vec::new());
        let mut playback = Playback { sheet, remarks, text, steps, notation, line, outer };
        let mut index = 0;
        while index < steps.len() {
            index = playback.step(index)?;
        }
        Ok(playback)
    }

    /// Returns the index of the next step.
    fn step(&mut self, index: usize) -> Result<usize, PlacedFault> {
        let Step { at, kind } = &self.steps[index];
        let has_no_move = self.line.first_step.is_some();
        match kind {
            StepKind::Move(_) if self.outer.is_empty() => return self.main_move(index),
            StepKind::Move(_) => return Ok(self.side_move(index)),
            StepKind::Mention(text) => self.check_mention(text).map_err(|fault| fault.at(*at))?,
            StepKind::Open { .. } | StepKind::Close if has_no_move => {
                return Ok(self.give_up_side_line(index));
            }
            StepKind::Open { end } => {
                let side_line = OpenLine { span: *at..*end, first_step: Some(index + 1), ..self.line };
                self.outer.push(core::mem::replace(&mut self.line, side_line));
            }
            StepKind::Close => self.close(),
            _ if has_no_move => {}
            note => self.annotate(note),
        }
        Ok(index + 1)
    }

    fn annotate(&mut self, note: &StepKind) {
        let node = self.line.now.node;
        match note {
            StepKind::Mark(mark) if node != Node::START => self.sheet.notes_mut(node).mark = Some(*mark),
            StepKind::Comment(text) => comment::read(self.sheet.game(), text, self.sheet.notes_mut(node)),
            StepKind::Aside(text) => comment::append(text, self.sheet.notes_mut(node)),
            _ => {}
        }
    }

    fn main_move(&mut self, index: usize) -> Result<usize, PlacedFault> {
        let at = self.steps[index].at;
        let understood = self.understand(&self.line.now.position, index).map_err(|(reason, text)| {
            let number = move_numbers(self.sheet.history()).last().unwrap_or(1);
            RecordFault::Move { number, ply: self.sheet.plies() + 1, text: excerpt(&text), reason }.at(at)
        })?;
        for played in understood.pass.into_iter().chain([understood.played]) {
            let node = self.sheet.play(played);
            self.advance(node, played);
        }
        if self.sheet.plies() > MAX_PLIES {
            return Err(RecordFault::TooManyPlies.at(at));
        }
        Ok(index + understood.pieces)
    }

    /// A side line replaces the last move. Failing that it replaces the last turn, or goes on from there.
    fn side_move(&mut self, index: usize) -> usize {
        let OpenLine { now, before_move, before_turn, first_step, .. } = self.line;
        let origins = if first_step.is_some() { &[before_move, before_turn, now][..] } else { &[now] };
        let mut origins = origins.iter().filter(|origin| origin.ply < MAX_PLIES);
        let found =
            origins.find_map(|origin| Some((*origin, self.understand(&origin.position, index).ok()?)));
        let Some((origin, understood)) = found else { return self.give_up_side_line(index) };
        if first_step.is_some() {
            (self.line.now, self.line.before_move, self.line.before_turn) = (origin, origin, origin);
        }
        for played in understood.pass.into_iter().chain([understood.played]) {
            let node = self.sheet.add_line(self.line.now.node, played);
            self.advance(node, played);
        }
        // What stands before a line's first move has no other place.
        if let Some(first) = self.line.first_step.take() {
            self.steps[first..index].iter().for_each(|step| self.annotate(&step.kind));
        }
        index + understood.pieces
    }

    fn advance(&mut self, node: Node, played: AnyMove) {
        let line = &mut self.line;
        if line.before_move.position.mover() != line.now.position.mover() {
            line.before_turn = line.now;
        }
        line.before_move = line.now;
        line.now = Standpoint { node, position: line.now.position.after(played), ply: line.now.ply + 1 };
    }

    /// Round brackets hold prose as often as moves, so what is no legal line is kept as a comment.
    fn give_up_side_line(&mut self, index: usize) -> usize {
        let (span, at) = (self.line.span.clone(), self.steps[index].at);
        let from = if self.line.first_step.is_some() { span.start + 1 } else { at };
        let rest = &self.text[from..span.end - 1];
        comment::append(rest, self.sheet.notes_mut(self.line.now.node));
        let mut words = rest.split(|c| is_separator(c) || "().!?".contains(c));
        if self.remarks.len() < MAX_REMARKS && words.any(|word| cells(word).is_some()) {
            self.remarks.push((from, RemarkKind::TakenAsComment(excerpt(rest))));
        }
        self.close();
        index + self.steps[index..].iter().take_while(|step| step.at < span.end).count()
    }

    fn close(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
    }

    /// A move inside a sentence is passed over only where the game cannot go on with it.
    fn check_mention(&self, text: &str) -> Result<(), RecordFault> {
        match self.legal_move(&self.line.now.position, text) {
            Err(MoveFault::Illegal(MoveError::Notation)) => Ok(()),
            Err(_) if self.sheet.plies() > 0 => Ok(()),
            _ => Err(RecordFault::LooseMove(excerpt(text))),
        }
    }

    fn understand(&self, position: &AnyPosition, index: usize) -> Result<Understood, Refusal> {
        self.join_pieces(position, index).or_else(|reason| {
            let pass = position.parse_move("pass").map_err(|_| reason)?;
            Ok(Understood { pass: Some(pass), ..self.join_pieces(&position.after(pass), index)? })
        })
    }

    /// Spaces may stand inside a move, so the most pieces that make a legal move are one.
    fn join_pieces(&self, position: &AnyPosition, index: usize) -> Result<Understood, Refusal> {
        let written =
            |step: &'a Step| if let StepKind::Move(written) = &step.kind { Some(written) } else { None };
        let first = written(&self.steps[index]).ok_or((MoveError::Notation.into(), String::new()))?;
        if let Some(side) =
            first.side.filter(|&side| side != position.mover() && position.outcome().is_none())
        {
            return Err((MoveFault::OutOfTurn(side), first.text.clone()));
        }
        let alone = self.legal_move(position, &first.text);
        let next = self.steps[index + 1..].iter().take(MOST_PIECES - 1).map_while(written);
        let next = next.take_while(|piece| piece.may_continue).map(|piece| piece.text.as_str());
        let is_a_fragment = |text: &str| text.len() < 4 || text.starts_with(is_cross);
        let mut found = alone
            .map(|played| Understood { pass: None, played, pieces: 1 })
            .map_err(|reason| (reason, first.text.clone()));
        if alone.is_err() || next.clone().next().is_some_and(is_a_fragment) {
            let mut joined = first.text.clone();
            for (piece, pieces) in next.zip(2..) {
                joined.push_str(piece);
                match (self.legal_move(position, &joined), &found) {
                    (Ok(played), _) => found = Ok(Understood { pass: None, played, pieces }),
                    (Err(reason), Err((MoveFault::Illegal(MoveError::Notation), _)))
                        if is_a_fragment(piece) && reason != MoveError::Notation.into() =>
                    {
                        found = Err((reason, joined.clone()));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    fn legal_move(&self, position: &AnyPosition, text: &str) -> Result<AnyMove, MoveFault> {
        let translated = (self.notation.translate)(position, text)?;
        Ok(position.parse_move(translated.as_deref().unwrap_or(text))?)
    }
}
