//! Mining self-play for puzzles: positions in which few moves win by force.

use fastrand::Rng;

use super::openings;
use crate::engine::solver::{winning_moves, wins_within};
use crate::engine::{Control, Engine, Limits, Playable};
use crate::rules::{Game, History};
use crate::sheet::ENGINE_GAME_PLIES;

pub const MAX_TURNS: u32 = 3;
const MAX_SOLUTIONS: usize = 2;
/// Weak enough to walk into tactics, and strong enough for positions that look like real play.
const NODES_A_MOVE: u64 = 1_500;
const OPENING_PLIES: usize = 8;

pub struct Puzzle<G: Game> {
    /// The side to move wins in this many turns, and no fewer.
    pub turns: u32,
    pub position: G,
    pub solutions: Vec<G::Move>,
}

impl<G: Game> Puzzle<G> {
    /// Longer is harder; then a quiet first move; then more wrong moves for each right one.
    pub fn difficulty(&self) -> (u32, bool, usize) {
        let mover = self.position.mover();
        let is_quiet = |&first: &G::Move| {
            let next = self.position.after(first);
            next.score(mover) == self.position.score(mover) && !next.owes_action()
        };
        (self.turns, self.solutions.iter().all(is_quiet), self.position.count_moves() / self.solutions.len())
    }
}

/// Plays one game, and looks in its ending for a puzzle of exactly `turns` turns.
pub fn mine<G: Playable>(start: G, turns: u32, rng: &mut Rng) -> Option<Puzzle<G>> {
    let game = self_play(start, rng);
    let end = game.position();
    // A win by running out of markers makes a poor puzzle.
    let winner = [G::FIRST, G::FIRST.other()].into_iter().find(|&side| end.score(side) == end.win())?;
    let own_turns =
        game.positions().iter().rev().skip(1).filter(|each| each.mover() == winner && !each.owes_action());
    let position = *own_turns
        .take(turns as usize + 1)
        .find(|&each| !wins_within(each, winner, turns - 1) && wins_within(each, winner, turns))?;
    let solutions: Vec<G::Move> = winning_moves(&position, turns).collect();
    (solutions.len() <= MAX_SOLUTIONS).then_some(Puzzle { turns, position, solutions })
}

fn self_play<G: Playable>(start: G, rng: &mut Rng) -> History<G> {
    let (mut game, mut engine) = (openings::random(start, OPENING_PLIES, rng), Engine::new());
    while game.moves().len() < ENGINE_GAME_PLIES
        && let Some(thought) =
            engine.think(&game, Limits::nodes(NODES_A_MOVE), &Control::default(), &mut |_| ())
    {
        game.play(thought.best);
    }
    game
}
