//! Why a move is good, or bad. Each reason is a fact of the board or of the engine's line, never a guess.

use core::fmt::{Debug, Display};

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

    /// What a legal move gives away at once, if it does.
    fn gift(&self, of: Self::Move) -> Option<Self::Motif>;

    /// What it does against the rules of thumb, if anything.
    fn flaw(&self, of: Self::Move) -> Option<Self::Motif>;
}

/// Something that is true of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Motif(AnyMotif),
    /// It wins by force in this many turns at most, its own included.
    Wins(u32),
    /// So does every other move lose by force.
    HoldsOut,
    /// Over its line the mover scores more than the other side.
    Gains,
    /// It lets the other side score when it need not, and its line makes up for that.
    Gambit,
    /// Nothing shows but that the search scores it highest.
    Soundest,
    /// The other side now wins by force.
    Loses,
    /// Another move wins by force.
    MissesWin,
    /// The best move scores at once, and this one does not.
    MissesPoint,
    /// Over its line the other side scores more than the mover.
    Costs,
    /// Nothing shows but that the search scores it lower.
    Weakens,
}

/// Why the search has chosen `line`, the most telling first. There is at least one reason.
pub(crate) fn merits(position: &AnyPosition, line: &Line) -> Vec<Reason> {
    let mut reasons: Vec<_> = position.merits(line.first()).into_iter().map(Reason::Motif).collect();
    match plies_to_win(line.score) {
        Some(plies @ 1..) => reasons.insert(0, Reason::Wins(turns_to_win(position, line.first(), plies))),
        Some(_) => reasons.insert(0, Reason::HoldsOut),
        None if position.scores(line.first()) || position.owes_action() => {}
        None if is_gambit(position, line) => reasons.insert(0, Reason::Gambit),
        None if net_gain(position, &line.moves) > 0 => reasons.insert(reasons.len().min(1), Reason::Gains),
        None => {}
    }
    reasons.truncate(MOST_REASONS);
    if reasons.is_empty() { vec![Reason::Soundest] } else { reasons }
}

/// The first thing that speaks for the best move, and not for the one played as well.
pub(crate) fn advantage(judgement: &Judgement) -> Reason {
    let Judgement { before, played, best } = judgement;
    let shared = merits(before, played);
    merits(before, best).into_iter().find(|reason| !shared.contains(reason)).unwrap_or(Reason::Soundest)
}

/// What is most wrong with a move that scores less than the best.
pub(crate) fn fault(judgement: &Judgement) -> Reason {
    let Judgement { before, played, best } = judgement;
    let result = |line: &Line| plies_to_win(line.score).map(i32::signum);
    let loses_points = net_gain(before, &played.moves) < net_gain(before, &best.moves).min(0);
    let gift = before.gift(played.first());
    if result(played) == Some(-1) {
        Reason::Loses
    } else if result(best) == Some(1) && result(played).is_none() {
        Reason::MissesWin
    } else if let Some(gift) = gift.filter(|_| loses_points || before.gift(best.first()).is_none()) {
        Reason::Motif(gift)
    } else if before.scores(best.first()) && !before.scores(played.first()) {
        Reason::MissesPoint
    } else if loses_points {
        Reason::Costs
    } else {
        let flaw = before.flaw(played.first()).filter(|&flaw| Some(flaw) != before.flaw(best.first()));
        flaw.map_or(Reason::Weakens, Reason::Motif)
    }
}

/// A ply may be a removal, so half the plies can be too many turns, but never too few.
fn turns_to_win(position: &AnyPosition, first: AnyMove, plies: i32) -> u32 {
    let (at_most, next) = (plies.unsigned_abs().div_ceil(2), position.after(first));
    let is_proved = |&turns: &u32| next.is_won_within(position.mover(), turns - 1);
    (1..at_most).take_while(|&turns| turns <= COUNTED_TURNS).find(is_proved).unwrap_or(at_most)
}

/// What the mover scores over `moves`, less what the other side does.
fn net_gain(position: &AnyPosition, moves: &[AnyMove]) -> i32 {
    let lead = |at: &AnyPosition| {
        i32::from(at.score(position.mover())) - i32::from(at.score(position.mover().other()))
    };
    lead(&moves.iter().fold(*position, |at, &each| at.after(each))) - lead(position)
}

fn is_gambit(position: &AnyPosition, line: &Line) -> bool {
    let [first, reply, ..] = line.moves[..] else { return false };
    let next = position.after(first);
    let is_taken = next.mover() != position.mover() && next.scores(reply);
    let had_a_choice = || position.legal_moves().into_iter().any(|each| position.gift(each).is_none());
    is_taken
        && net_gain(position, &line.moves) >= 0
        && next.after(reply).outcome().is_none()
        && had_a_choice()
}

#[cfg(test)]
pub(crate) mod tests;
