//! From the games of self-play to what there is to learn of each position.

use super::selfplay::{self, Search};
use crate::engine::Playable;
use crate::engine::eval::POINTS_A_LOGIT;
use crate::engine::thought::{PROVED, final_score};
use crate::rules::Game;

/// How much a position's target takes from the next one's, rather than from its own search.
const HINDSIGHT: f32 = 0.6;
/// A win is worth a little less for each ply that it is away, which teaches the engine to get on with it.
const PATIENCE: f32 = 0.997;
const ONE_GAME_HELD_OUT_IN: usize = 50;

pub(super) struct Sample<G: Game> {
    pub position: G,
    /// The mover's chance of winning.
    pub target: f32,
    /// What its own search made of it, as the logarithm of the mover's odds.
    pub logit: f32,
    /// The search's move, if it was played and the choice mattered.
    pub best: Option<G::Move>,
}

pub(crate) struct Samples<G: Game> {
    pub(super) learned: Vec<Sample<G>>,
    /// Those of the games that a fit is judged by.
    pub(super) held_out: Vec<Sample<G>>,
    games: usize,
}

impl<G: Playable> Samples<G> {
    pub fn new() -> Self {
        Samples { learned: Vec::new(), held_out: Vec::new(), games: 0 }
    }

    pub fn positions(&self) -> usize {
        self.learned.len() + self.held_out.len()
    }

    pub fn has_held_out(&self) -> bool {
        !self.held_out.is_empty()
    }

    /// Adds a game that [`selfplay::play`] wrote, unless the line is something else.
    pub fn add_game(&mut self, line: &str) -> Option<()> {
        let (game, searches) = selfplay::read::<G>(line)?;
        self.games += 1;
        let is_held_out = self.games.is_multiple_of(ONE_GAME_HELD_OUT_IN);
        let samples = if is_held_out { &mut self.held_out } else { &mut self.learned };
        let for_first = |position: &G, value: f32| if position.mover() == G::FIRST { value } else { -value };
        let end = game.position();
        let mut later = final_score(end, 0).map(|score| for_first(end, expectation(score)));
        for (ply, &Search { score, strayed }) in searches.iter().enumerate().rev() {
            let position = game.positions()[ply];
            let own = for_first(&position, expectation(score));
            let blend = |later: f32| own + HINDSIGHT * (PATIENCE * later - own);
            let target = later.filter(|_| !strayed).map_or(own, blend);
            later = Some(target);
            // Once the end is in sight, many moves are as good as each other.
            let best = (!strayed && score.abs() < PROVED).then_some(game.moves()[ply]);
            let target = f32::midpoint(for_first(&position, target), 1.0);
            samples.push(Sample { position, target, logit: score as f32 / POINTS_A_LOGIT as f32, best });
        }
        Some(())
    }
}

/// From -1 for a sure loss to 1 for a sure win.
fn expectation(score: i32) -> f32 {
    (score as f32 / (2 * POINTS_A_LOGIT) as f32).tanh()
}
