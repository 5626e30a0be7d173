//! A line of play that the engine expects.

use super::search::Repetition;
use super::{Playable, Thought, plies_to_win};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, AnyPosition, History, Side};

/// A move, the play that the engine expects after it, and its score for the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub score: i32,
    /// At least one.
    pub moves: Vec<AnyMove>,
    /// Whether it ends in a draw by repetition.
    pub is_drawn: bool,
}

impl Line {
    pub(super) fn of<G: Playable>(
        thought: &Thought<G::Move>,
        game: &History<G>,
        repetition: Repetition,
    ) -> Line {
        let ends_in_a_draw = || {
            let mut whole = game.clone();
            for &each in &thought.pv {
                whole.play(each);
            }
            repetition.has_drawn(&whole)
        };
        Line {
            score: thought.score,
            moves: thought.pv.iter().copied().map(AnyMove::of::<G>).collect(),
            is_drawn: thought.score == 0 && ends_in_a_draw(),
        }
    }

    /// From moves in notation, if there is one and they can be played from `start`.
    pub fn parse<'a>(start: AnyPosition, score: i32, texts: impl Iterator<Item = &'a str>) -> Option<Line> {
        let mut game = AnyHistory::new(start);
        let moves: Vec<AnyMove> = texts.map(|text| game.play_text(text).ok()).collect::<Option<_>>()?;
        (!moves.is_empty()).then_some(Line { score, moves, is_drawn: false })
    }

    pub fn move_texts(&self) -> Vec<String> {
        self.moves.iter().map(AnyMove::to_string).collect()
    }

    pub fn first(&self) -> AnyMove {
        self.moves[0]
    }

    pub fn is_won(&self) -> bool {
        plies_to_win(self.score).is_some_and(i32::is_positive)
    }

    pub fn is_lost(&self) -> bool {
        plies_to_win(self.score).is_some_and(i32::is_negative)
    }

    /// The rest of it, if that is a forced win for whoever acts next.
    pub(super) fn win_that_follows(&self, start: &AnyPosition) -> Option<Line> {
        let acts_again = start.after(self.first()).mover() == start.mover();
        let is_a_win = if acts_again { self.is_won() } else { self.is_lost() };
        let moves = self.moves[1..].to_vec();
        (is_a_win && !moves.is_empty()).then(|| Line { score: self.score.abs() + 1, moves, is_drawn: false })
    }

    /// The first turn of `side` after the line's first move: its place among the moves, and its position.
    pub fn next_turn(&self, start: &AnyPosition, side: Side) -> Option<(usize, AnyPosition)> {
        let mut position = start.after(self.first());
        for (place, &action) in self.moves.iter().enumerate().skip(1) {
            if position.mover() == side && !position.owes_action() {
                return Some((place, position));
            }
            position = position.after(action);
        }
        None
    }

    /// What the mover scores along it, less what the other side does.
    pub fn net_gain(&self, start: &AnyPosition) -> i32 {
        self.net_gain_within(usize::MAX, start)
    }

    /// The same over the first `turns` of both sides, with the actions that they owe.
    pub fn net_gain_within(&self, mut turns: usize, start: &AnyPosition) -> i32 {
        let (mover, mut position) = (start.mover(), *start);
        for &action in &self.moves {
            let Some(left) = turns.checked_sub(usize::from(!position.owes_action())) else { break };
            turns = left;
            position = position.after(action);
        }
        let lead = |at: &AnyPosition| i32::from(at.score(mover)) - i32::from(at.score(mover.other()));
        lead(&position) - lead(start)
    }
}
