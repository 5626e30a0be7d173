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
        let (before, played) = (&judgement.before, judgement.played.first());
        let (shared, own) = (&self.texts.learning.faults, &self.texts.game(before.game()).points);
        let scores = before.scores(played);
        let phrase = match (judgement.fault.unwrap_or(Fault::Positional), &Riposte::to(judgement)) {
            (Fault::HandsOver, _) => shared.hands_over.to_owned(),
            (Fault::MissesEnd, _) => shared.misses_end.to_owned(),
            (Fault::MissesWin, _) => shared.misses_win.to_owned(),
            (Fault::MissesPoint, _) => own.misses.to_owned(),
            (Fault::MissesGain, _) if scores => shared.misses_more.to_owned(),
            (Fault::MissesGain, _) => own.misses_gain.to_owned(),
            (Fault::AllowsDraw, _) => shared.allows_draw.to_owned(),
            (Fault::Loses, None) => shared.loses.to_owned(),
            (_, None) => shared.ends_game.to_owned(),
            (_, Some(reply)) if reply.wins() => fill(shared.loses_to, &[&reply.action]),
            (Fault::Loses, Some(reply)) => fill(shared.loses_from, &[&reply.action]),
            (_, Some(reply)) if reply.scores() && scores => fill(shared.trades, &[&reply.action]),
            (_, Some(reply)) if reply.scores() => fill(shared.exposes, &[&self.riposte(reply)]),
            (Fault::Costs, Some(reply)) => fill(own.costs, &[&reply.action]),
            (_, Some(reply)) if scores => fill(shared.runs_into, &[&reply.action]),
            (_, Some(reply)) => match reason::flaw(judgement).filter(|_| !reply.threatens()) {
                Some(flaw) => fill(shared.flaw_and_reply, &[&self.texts.motif(flaw), &reply.action]),
                None => fill(shared.runs_into, &[&self.riposte(reply)]),
            },
        };
        self.sentence(before, played, &if scores { fill(shared.scores_but, &[&phrase]) } else { phrase })
    }

    /// What matters most about a move that is not bad. A point that it leaves to be taken is not passed over.
    pub fn gist(self, judgement: &Judgement) -> String {
        let Judgement { before, played, .. } = judgement;
        let reason = reason::merits(before, played).first().copied();
        let has_more_to_say =
            before.scores(played.first()) || !matches!(reason, None | Some(Reason::Motif(_)));
        let concession = if has_more_to_say { None } else { self.concession(before, played) };
        concession.unwrap_or_else(|| self.of_reasons(before, played, reason.as_slice()))
    }

    /// That a line's first move leaves a point to be taken, if it does.
    fn concession(self, position: &AnyPosition, line: &Line) -> Option<String> {
        let gift = Riposte::to_gift(position, line)?;
        if gift.is_owed() {
            return self.handover(position, line.first());
        }
        let phrase = fill(self.texts.learning.faults.exposes, &[&self.riposte(&gift)]);
        Some(self.sentence(position, line.first(), &phrase))
    }

    /// That a move has made a row for the other side, if it has. A removal only follows the move that made it.
    pub fn handover(self, position: &AnyPosition, played: AnyMove) -> Option<String> {
        let is_handed_over = !position.owes_action()
            && reason::punishment(position, played).is_some_and(|gift| gift.is_owed());
        is_handed_over.then(|| self.sentence(position, played, self.texts.learning.faults.hands_over))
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
    fn sentence(self, position: &AnyPosition, played: AnyMove, phrase: &str) -> String {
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
        let phrase = match (reasons, line.next_turn(position, position.mover())) {
            ([], Some((place, _))) => fill(texts.plans, &[&line.moves[place]]),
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
