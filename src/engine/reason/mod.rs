//! Why a move is good, or bad. Each reason is a fact of the board or of the engine's line, never a guess.

mod fault;
mod riposte;

use core::fmt::{Debug, Display};

pub(crate) use fault::{Fault, Theme};
pub(crate) use riposte::{Riposte, punishment};

use super::{AnyMotif, Judgement, Line, plies_to_win};
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Game, Side};

/// More would not be read.
const MOST_REASONS: usize = 2;
/// The solver counts the turns of a win up to this many. Further would be felt on a 486.
const COUNTED_TURNS: u32 = 2;

/// What a teacher of the game would point out on its board.
pub(crate) trait Motifs: Game {
    /// A place on the board.
    type Spot: Copy + Eq + Display;
    type Motif: Copy + Eq + Debug;

    /// Where `attacker` would score if it were its turn.
    fn threats(&self, attacker: Side) -> Vec<Self::Spot>;

    /// What speaks for a legal move, the most telling first.
    fn merits(&self, of: Self::Move) -> Vec<Self::Motif>;

    /// What it does against the rules of thumb, if anything.
    fn flaw(&self, of: Self::Move) -> Option<Self::Motif>;
}

/// Something that speaks for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Motif(AnyMotif),
    /// It wins by force in this many turns at most, its own included.
    Wins(u32),
    /// So does every other move lose by force.
    HoldsOut,
    /// Its line ends in a draw by repetition.
    Draws,
    /// Over its line the mover scores more than the other side.
    Gains,
    /// It lets the other side score when it need not, and its line makes up for that.
    Gambit,
}

/// Why the search has chosen `line`, the most telling first. Nothing may show.
pub(crate) fn merits(position: &AnyPosition, line: &Line) -> Vec<Reason> {
    let mut reasons: Vec<_> = position.merits(line.first()).into_iter().map(Reason::Motif).collect();
    match plies_to_win(line.score) {
        Some(plies @ 1..) => reasons.insert(0, Reason::Wins(turns_to_win(position, line.first(), plies))),
        Some(_) => reasons.insert(0, Reason::HoldsOut),
        None if line.is_drawn => reasons.insert(0, Reason::Draws),
        None if position.scores(line.first()) || position.owes_action() => {}
        None if is_gambit(position, line) => reasons.insert(0, Reason::Gambit),
        None if line.net_gain(position) > 0 => reasons.insert(reasons.len().min(1), Reason::Gains),
        None => {}
    }
    reasons.truncate(MOST_REASONS);
    reasons
}

/// What speaks for the best move, and if possible not for the one played as well.
pub(crate) fn advantage(judgement: &Judgement) -> Option<Reason> {
    let Judgement { before, played, best, fault } = judgement;
    if *fault == Some(Fault::MissesGain) && !before.scores(best.first()) {
        return Some(Reason::Gains);
    }
    let (mut reasons, shared) = (merits(before, best), merits(before, played));
    reasons.retain(|&reason| reason != Reason::Gains || best.net_gain(before) > played.net_gain(before));
    reasons.iter().find(|reason| !shared.contains(reason)).or(reasons.first()).copied()
}

/// A rule of thumb that the move breaks, and the best one does not.
pub(crate) fn flaw(judgement: &Judgement) -> Option<AnyMotif> {
    let Judgement { before, played, best, .. } = judgement;
    before.flaw(played.first()).filter(|&flaw| Some(flaw) != before.flaw(best.first()))
}

/// A ply may be a removal, so half the plies can be too many turns, but never too few.
fn turns_to_win(position: &AnyPosition, first: AnyMove, plies: i32) -> u32 {
    let (at_most, next) = (plies.unsigned_abs().div_ceil(2), position.after(first));
    let is_proved = |&turns: &u32| next.is_won_within(position.mover(), turns - 1);
    (1..at_most).take_while(|&turns| turns <= COUNTED_TURNS).find(is_proved).unwrap_or(at_most)
}

fn is_gambit(position: &AnyPosition, line: &Line) -> bool {
    let [first, reply, ..] = line.moves[..] else { return false };
    let next = position.after(first);
    let is_taken = next.mover() != position.mover() && next.scores(reply);
    let had_a_choice = || position.legal_moves().into_iter().any(|each| punishment(position, each).is_none());
    is_taken && line.net_gain(position) >= 0 && next.after(reply).outcome().is_none() && had_a_choice()
}

#[cfg(test)]
pub(crate) mod tests;
