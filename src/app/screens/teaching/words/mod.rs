//! The engine's reasons as sentences. Each has a move for its subject.

use super::Voice;
use crate::app::text::fill;
use crate::engine::reason::{self, Fault, Reason, Riposte};
use crate::engine::{Chance, Judgement, Line};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPoint, AnyPosition, GameKind, Side};

/// A warning names no more places than this.
const MOST_SPOTS: usize = 3;

impl Voice {
    /// Why the engine chose `line`, in two lines of the screen at most.
    pub fn merits(self, position: &AnyPosition, line: &Line) -> String {
        self.of_reasons(position, line, &reason::merits(position, line))
    }

    /// The first of those reasons, in one line.
    pub fn main_merit(self, position: &AnyPosition, line: &Line) -> String {
        let reasons = reason::merits(position, line);
        self.of_reasons(position, line, &reasons[..reasons.len().min(1)])
    }

    /// What any legal move does on the board, or else only its name.
    pub fn deed(self, position: &AnyPosition, played: AnyMove) -> String {
        match position.merits(played).first() {
            Some(&motif) => self.sentence(position, played, &self.texts.motif(motif)),
            None => format!("{played}."),
        }
    }

    /// A side's chance of winning.
    pub fn chance(self, side: Side, chance: Chance) -> String {
        self.say(&fill(self.texts.learning.chance, &[&chance]), side)
    }

    /// The class of a bad move, and what it does to the mover's chance.
    pub fn heading(self, judgement: &Judgement) -> String {
        let (texts, best, left) = (&self.texts.learning, judgement.best_chance(), judgement.chance());
        let mover = judgement.before.mover();
        let chance = match best.percent() == left.percent() {
            true => self.chance(mover, left),
            false => format!("{} → {left}", self.chance(mover, best)),
        };
        format!("{}. {chance}", texts.classes[judgement.class() as usize])
    }

    /// What is wrong with a bad move, and the reply that punishes it. It does not give the better move away.
    pub fn fault(self, judgement: &Judgement) -> String {
        let (before, riposte) = (&judgement.before, Riposte::to(judgement));
        let (shared, own) = (&self.texts.learning.faults, &self.texts.game(before.game()).points);
        let phrase = match (judgement.fault.unwrap_or(Fault::Positional), &riposte) {
            (Fault::HandsOver, _) => shared.hands_over.to_owned(),
            (Fault::Exposes | Fault::Loses, Some(reply)) if reply.wins() => {
                fill(shared.loses_to, &[&reply.action])
            }
            (Fault::Exposes, Some(reply)) => fill(shared.exposes, &[&self.riposte(reply)]),
            (Fault::Loses, Some(reply)) => fill(shared.loses_from, &[&reply.action]),
            (Fault::Loses, None) => shared.loses.to_owned(),
            (Fault::MissesEnd, _) => shared.misses_end.to_owned(),
            (Fault::MissesWin, _) => shared.misses_win.to_owned(),
            (Fault::MissesPoint, _) => own.misses.to_owned(),
            (Fault::MissesGain, _) => own.misses_gain.to_owned(),
            (Fault::AllowsDraw, _) => shared.allows_draw.to_owned(),
            (Fault::Costs, Some(reply)) => fill(own.costs, &[&reply.action]),
            (Fault::Positional, Some(reply)) => match reason::flaw(judgement) {
                Some(flaw) if !reply.is_forcing() => {
                    fill(shared.flaw_and_reply, &[&self.texts.motif(flaw), &reply.action])
                }
                _ => fill(shared.runs_into, &[&self.riposte(reply)]),
            },
            (Fault::Exposes | Fault::Costs | Fault::Positional, None) => shared.ends_game.to_owned(),
        };
        self.sentence(before, judgement.played.first(), &phrase)
    }

    pub fn better(self, judgement: &Judgement) -> String {
        let (before, best) = (&judgement.before, &judgement.best);
        let why = self.of_reasons(before, best, reason::advantage(judgement).as_slice());
        fill(self.texts.learning.better, &[&why])
    }

    /// That the reader's opponent threatens to score at `spots`.
    pub fn warning(self, game: GameKind, attacker: Side, spots: &[AnyPoint]) -> String {
        let names: Vec<String> = spots.iter().take(MOST_SPOTS).map(ToString::to_string).collect();
        let side = self.texts.play.sides[attacker.index()];
        fill(self.texts.game(game).points.threat, &[&side, &names.join(", ")])
    }

    /// A phrase with the move that is its subject.
    pub fn sentence(self, position: &AnyPosition, played: AnyMove, phrase: &str) -> String {
        format!("{played} {}.", self.say(phrase, position.mover()))
    }

    /// The move, and what it does.
    fn riposte(self, riposte: &Riposte) -> String {
        let Riposte { position, action, .. } = riposte;
        let Some(&motif) = position.merits(*action).first() else { return action.to_string() };
        self.say(
            &fill(self.texts.learning.reasons.which, &[action, &self.texts.motif(motif)]),
            position.mover(),
        )
    }

    /// Where no reason shows, it tells what the engine has in mind.
    fn of_reasons(self, position: &AnyPosition, line: &Line, reasons: &[Reason]) -> String {
        let texts = &self.texts.learning.reasons;
        let phrases: Vec<String> = reasons.iter().map(|&each| self.phrase(each, position.game())).collect();
        let phrase = match (reasons, line.follow_up(position)) {
            ([], Some(next)) => fill(texts.plans, &[&next]),
            ([], None) => texts.chosen.to_owned(),
            _ => phrases.join(texts.and),
        };
        self.sentence(position, line.first(), &phrase)
    }

    fn phrase(self, reason: Reason, game: GameKind) -> String {
        let (shared, own) = (&self.texts.learning.reasons, &self.texts.game(game).points);
        let text = match reason {
            Reason::Motif(motif) => return self.texts.motif(motif),
            Reason::Wins(1) => shared.wins,
            Reason::Wins(turns) => return fill(shared.wins_in, &[&turns]),
            Reason::HoldsOut => shared.holds_out,
            Reason::Draws => shared.draws,
            Reason::Gains => own.gains,
            Reason::Gambit => own.gambit,
        };
        text.to_owned()
    }
}

#[cfg(test)]
mod tests;
