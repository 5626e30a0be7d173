//! Proving a forced win by trying every defence. No evaluation has a say, so the answer is exact.

use core::cmp::Reverse;

use super::Playable;
use super::eval::Priors;
use crate::prelude::*;
use crate::rules::isa::Plain;
use crate::rules::{Game, MoveList, Outcome, Side};

const KILLERS: usize = 4;
/// Proofs of more turns share the killers of the last depth.
const DEPTHS: usize = 5;
/// Enough for a row of each side, before and after a move.
const LONGEST_REPLY: usize = 6;

/// What a game brings to the solver.
pub(crate) trait Provable: Game {
    /// The table that [`super::puzzle`] reads.
    const PUZZLES: &'static str;

    /// Whether it is certain that, with one turn left, the mover wins by a move that scores or not at all.
    /// It may say `false` when in doubt: every move is then tried.
    fn wins_only_by_scoring(&self) -> bool;
}

/// Proves wins of one side. Taking a row is no turn.
///
/// Two turns cost some hundred positions, and each further turn about a hundred times more.
pub(crate) struct Solver<G: Game> {
    side: Side,
    /// The moves that last decided a position, newest first, by the turns left and by the mover.
    killers: [[[Option<G::Move>; KILLERS]; 2]; DEPTHS],
}

/// Whether `side` wins by force with at most `turns` more turns of its own, whoever is to act.
pub(crate) fn wins_within<G: Playable>(position: &G, side: Side, turns: u32) -> bool {
    Solver::new(side).wins(position, turns)
}

/// The moves with which the side to act wins by force in at most `turns` turns, this one included.
pub(crate) fn winning_moves<G: Playable>(position: &G, turns: u32) -> impl Iterator<Item = G::Move> {
    let mut solver = Solver::new(position.mover());
    position.legal_moves().into_iter().filter(move |&each| solver.wins_after(position, each, turns))
}

impl<G: Playable> Solver<G> {
    pub(crate) fn new(side: Side) -> Self {
        Solver { side, killers: [[[None; KILLERS]; 2]; DEPTHS] }
    }

    /// What is left of `turns` after a move. A pass is owed as a removal is, but it does use up a turn.
    pub(crate) fn turns_after(&self, position: &G, played: G::Move, turns: u32) -> Option<u32> {
        let is_removal =
            || position.owes_action() && position.after(played).score(self.side) > position.score(self.side);
        turns.checked_sub(u32::from(position.mover() == self.side && !is_removal()))
    }

    pub(crate) fn wins_after(&mut self, position: &G, played: G::Move, turns: u32) -> bool {
        self.turns_after(position, played, turns).is_some_and(|left| self.wins(&position.after(played), left))
    }

    pub(crate) fn wins(&mut self, position: &G, turns: u32) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome == Outcome::Win(self.side);
        }
        if position.mover() != self.side {
            return !self.has_decisive_move(position, turns);
        }
        match (turns, position.owes_action()) {
            (0, false) => false,
            (1, false) if position.wins_only_by_scoring() => self.wins_by_scoring(position),
            _ => self.has_decisive_move(position, turns),
        }
    }

    fn wins_by_scoring(&mut self, position: &G) -> bool {
        let mut moves = MoveList::new();
        position.generate_scoring(&mut moves);
        moves.iter().any(|&each| self.wins(&position.after(each), 0))
    }

    /// Whether the attacker has a move that wins, or the defender one that holds.
    fn has_decisive_move(&mut self, position: &G, turns: u32) -> bool {
        let attacks = position.mover() == self.side;
        let (depth, role) = ((turns as usize).min(DEPTHS - 1), usize::from(attacks));
        let mut moves = MoveList::new();
        position.generate(&mut moves);
        let mut known = 0;
        for killer in self.killers[depth][role].into_iter().flatten() {
            if let Some(index) = moves[known..].iter().position(|&each| each == killer) {
                moves.swap(known, known + index);
                known += 1;
            }
        }
        for index in 0..moves.len() {
            // Nearer the end, trying a move costs no more than judging it.
            if index == known && turns > 1 {
                let (priors, survey) = (Priors::built_in::<G>(), position.survey(Plain));
                moves[known..].sort_by_cached_key(|&each| {
                    Reverse((position.scores(each), priors.of(position, &survey, each)))
                });
            }
            if self.wins_after(position, moves[index], turns) == attacks {
                let killers = &mut self.killers[depth][role];
                let old = killers.iter().position(|&each| each == Some(moves[index])).unwrap_or(KILLERS - 1);
                killers[..=old].rotate_right(1);
                killers[0] = Some(moves[index]);
                return true;
            }
        }
        false
    }

    /// The defender's actions that hold out longest, in a position that is lost in `turns`.
    pub(crate) fn defence(&mut self, mut position: G, turns: u32) -> Vec<G::Move> {
        let mut line = Vec::new();
        while position.mover() != self.side
            && let Some(reply) = position.legal_moves().into_iter().max_by_key(|&reply| {
                (0..turns).take_while(|&fewer| !self.wins(&position.after(reply), fewer)).count()
            })
        {
            position.play(reply);
            line.push(reply);
        }
        line
    }

    /// The actions up to the attacker's next turn that show why a position is not won in `turns`.
    pub(crate) fn refutation(&mut self, mut position: G, turns: u32) -> Vec<G::Move> {
        let mut line = Vec::new();
        while line.len() < LONGEST_REPLY
            && (position.mover() != self.side || position.owes_action())
            && let Some(action) = self.parry(&position, turns)
        {
            position.play(action);
            line.push(action);
        }
        line
    }

    /// The most natural move that leaves no win. After a last turn, one that stops the next is preferred.
    fn parry(&mut self, position: &G, turns: u32) -> Option<G::Move> {
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|&each| {
            Reverse((position.scores(each), position.after(each).evaluate(position.mover())))
        });
        let mut holding = |turns| moves.iter().copied().find(|&each| !self.wins_after(position, each, turns));
        holding(turns.max(1)).or_else(|| holding(turns))
    }
}

#[cfg(test)]
pub(crate) mod tests;
