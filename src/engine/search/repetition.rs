//! What a position is worth when it has stood on the board before.

use super::Searcher;
use super::query::Query;
use super::tuning::CONTEMPT;
use crate::engine::Playable;
use crate::engine::eval::Kernel;
use crate::rules::History;

/// One that plays looks for a repetition among this many last positions.
const SHUNNED_PLIES: usize = 48;

/// How a search takes a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repetition {
    /// As a player, who gains nothing by going round in circles. Its scores are then no position's worth.
    Shunned,
    /// As a judge of a game that knows no draw.
    Harmless,
    /// As a judge of a game in which a position that stands for the third time is a draw.
    Draws,
}

impl Repetition {
    /// That of a judge.
    pub fn judged(draws: bool) -> Repetition {
        if draws { Repetition::Draws } else { Repetition::Harmless }
    }

    /// Whether `game` is drawn where it stands.
    pub fn has_drawn<G: Playable>(self, game: &History<G>) -> bool {
        self == Repetition::Draws && game.is_third_repetition()
    }

    /// The last positions of `game` that a search has to know.
    pub(super) fn remembered<G: Playable>(self, game: &History<G>) -> &[G] {
        let count = match self {
            Repetition::Shunned => SHUNNED_PLIES,
            Repetition::Harmless => 0,
            Repetition::Draws => game.quiet_plies() + 1,
        };
        &game.positions()[game.positions().len().saturating_sub(count)..]
    }
}

impl<G: Playable, K: Kernel> Searcher<'_, G, K> {
    /// The score of a position, if its having been seen before settles that.
    #[inline(always)]
    pub(super) fn repetition_score(&self, position: &G, key: u64, query: Query) -> Option<i32> {
        if self.task.repetition != Repetition::Shunned {
            return self.is_drawn(position).then_some(0);
        }
        let recent = &self.path[self.path.len().saturating_sub(SHUNNED_PLIES)..];
        if !G::REPEATS || query.depth <= 0 || count(key, recent) == 0 {
            return None;
        }
        let sign = if position.mover() == self.task.game.position().mover() { 1 } else { -1 };
        Some(sign * ((sign * self.estimate(position, key).score).min(0) - CONTEMPT))
    }

    /// A reply to the root's move that draws at once. It is seldom a natural move, so pruning would hide it.
    #[inline(always)]
    pub(super) fn drawing_reply(&self, position: &G, query: Query) -> Option<G::Move> {
        let may_draw = G::REPEATS && self.task.repetition == Repetition::Draws && query.ply == 1;
        if may_draw { self.find_drawing_move(position) } else { None }
    }

    #[cold]
    fn find_drawing_move(&self, position: &G) -> Option<G::Move> {
        position.legal_moves().into_iter().find(|&each| self.is_drawn(&position.after(each)))
    }

    #[inline(always)]
    pub(super) fn is_drawn(&self, position: &G) -> bool {
        G::REPEATS && self.task.repetition == Repetition::Draws && count(position.key(), &self.path) >= 2
    }
}

/// It looks at all the keys rather than stop at a match, which lets it compare several at once.
#[inline(always)]
fn count(key: u64, keys: &[u64]) -> u64 {
    let mut matches = 0;
    for &earlier in keys {
        matches += u64::from(earlier == key);
    }
    matches
}
