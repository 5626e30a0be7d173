//! Mining the graded series of puzzles that are built in.
//!
//! The games are played at the level `normal`, whose moves are frozen, so a seed gives the same series in
//! every release.

use fastrand::Rng;

use super::openings;
use crate::engine::puzzle::{GRADES, Grade, Listed, Puzzle};
use crate::engine::solver::{winning_moves, wins_within};
use crate::engine::{Control, Level, Playable};
use crate::rules::{Game, History};

const OPENING_PLIES: usize = 8;
const LONGEST_GAME: usize = 400;
/// A sparse puzzle keeps about this many marbles or markers, or more if it needs them.
const SPARSE_PIECES: std::ops::RangeInclusive<u32> = 6..=14;

/// The puzzles of a series that are built in, proved anew.
pub fn built_in<G: Playable>(series: usize) -> Option<Vec<Puzzle<G>>> {
    let puzzles = Listed::of_series(G::KIND, series).map(Listed::puzzle::<G>);
    puzzles.map(|puzzle| Puzzle::prove(puzzle.position, puzzle.turns, series)).collect()
}

/// The games that one series is mined from. Each series has its own, so that no puzzle gives another away.
pub fn games_of(series: usize, seed: u64) -> Rng {
    Rng::with_seed(seed.wrapping_mul(GRADES.len() as u64).wrapping_add(series as u64))
}

/// Plays one game, and looks in its ending for a puzzle of `series`, from 1.
pub fn mine<G: Playable>(series: usize, rng: &mut Rng) -> Option<Puzzle<G>> {
    let Grade { turns, is_sparse } = GRADES[series - 1];
    let game = self_play::<G>(rng);
    let end = game.position();
    let winner = [G::FIRST, G::FIRST.other()].into_iter().find(|&side| end.score(side) == end.win())?;
    let own_turns = game.positions().iter().rev().skip(1);
    let mut own_turns = own_turns.filter(|each| each.mover() == winner && !each.owes_action());
    let mut position = *own_turns.find(|&each| !wins_within(each, winner, turns - 1))?;
    if !is_clear(&position, turns) {
        return None;
    }
    if is_sparse {
        position = thinned(position, turns, rng);
    }
    let puzzle = Puzzle::prove(position, turns, series)?;
    let line = puzzle.main_line();
    // A win by running out of markers makes a poor puzzle, and the choice of a ring to remove has no page.
    let is_won_on_score = line.last().is_some_and(|(end, _)| end.score(winner) == end.win());
    let is_quick = line.iter().all(|(position, left)| !position.owes_action() || *left < 2);
    (is_won_on_score && is_quick).then_some(puzzle)
}

/// Sparse puzzles go by their pieces. Then a quiet first move is harder, and so are more wrong moves.
pub fn difficulty<G: Playable>(puzzle: &Puzzle<G>) -> (usize, bool, usize) {
    let Puzzle { position, solutions, series, .. } = puzzle;
    let clutter = if GRADES[series - 1].is_sparse { loose_pieces(position).len() } else { 0 };
    let is_quiet = solutions.iter().all(|&first| !position.scores(first));
    (clutter, is_quiet, position.count_moves() / solutions.len())
}

fn self_play<G: Playable>(rng: &mut Rng) -> History<G> {
    let (mut game, seed) = (openings::random(G::start(), OPENING_PLIES, rng), rng.u64(..));
    while game.moves().len() < LONGEST_GAME
        && let Some(thought) = Level::Normal.think(&game, seed, &Control::default())
    {
        game.play(thought.best);
    }
    game
}

/// Whether one first move wins in `turns` and none sooner. A win at once may have two.
fn is_clear<G: Playable>(position: &G, turns: u32) -> bool {
    let most = if turns == 1 { 2 } else { 1 };
    !position.owes_action()
        && !wins_within(position, position.mover(), turns - 1)
        && (1..=most).contains(&winning_moves(position, turns).take(most + 1).count())
}

/// Where the text of a position has a marble or a marker.
fn loose_pieces<G: Game>(position: &G) -> Vec<usize> {
    let text = position.to_string();
    let board = text.split(' ').next().unwrap_or_default();
    board.match_indices(['b', 'w']).map(|(place, _)| place).collect()
}

/// Takes pieces off at random, as long as the puzzle stays clear.
fn thinned<G: Playable>(mut position: G, turns: u32, rng: &mut Rng) -> G {
    let (mut places, enough) = (loose_pieces(&position), rng.u32(SPARSE_PIECES) as usize);
    places.sort_by_cached_key(|_| rng.u32(..));
    // A piece that is needed at first may be freed by the loss of another.
    for &place in places.iter().chain(&places) {
        let mut text = position.to_string();
        text.replace_range(place..=place, ".");
        if loose_pieces(&position).len() > enough
            && let Ok(thinner) = G::parse(&text, position.win())
            && is_clear(&thinner, turns)
        {
            position = thinner;
        }
    }
    position
}
