//! Games of the engine against itself, and the training samples that they give.
//!
//! A game is one line of fields between tabs: the score to win, the start, then a field for each ply with
//! the move and the search's score. A `?` after them marks a move that chance chose instead of the search.

use core::fmt::Write;

use fastrand::Rng;

use super::eval::{Evaluator, POINTS_A_LOGIT, Weights};
use super::search::Style;
use super::thought::{PROVED, final_score};
use super::{Control, Engine, Limits, Playable};
use crate::prelude::*;
use crate::rules::History;
use crate::rules::isa::Plain;

const PLY_LIMIT: usize = 200;
const RANDOM_OPENING_PLIES: core::ops::RangeInclusive<usize> = 2..=10;
/// A search meets many bad moves, so the games need some.
const ONE_RANDOM_MOVE_IN: u32 = 24;
/// How much a position's target takes from the next one's, rather than from its own search.
const HINDSIGHT: f32 = 0.85;
/// A win is worth a little less for each ply that it is away, which teaches the engine to get on with it.
const PATIENCE: f32 = 0.997;
const BEST_MOVE: u16 = 0xFFFF;
const OTHER_MOVE: u16 = 0xFFFE;

/// Plays one game, with `weights` instead of the built-in ones if there are any.
pub(crate) fn play<G: Playable>(weights: Option<Weights>, nodes: u64, random: &mut Rng) -> String {
    let mut start = G::training_start(random);
    for _ in 0..random.usize(RANDOM_OPENING_PLIES) {
        start = random.choice(start.legal_moves()).map_or(start, |chosen| start.after(chosen));
    }
    let (mut game, mut engine) =
        (History::new(start), Engine::with_weights(weights.or_else(Weights::built_in::<G>)));
    engine.set_style(Style { seed: random.u64(..), presses: false });
    let mut line = format!("{}\t{start}", start.win());
    while game.moves().len() < PLY_LIMIT
        && let Some(thought) = engine.think(&game, Limits::nodes(nodes), &Control::default(), &mut |_| {})
    {
        let stray = (random.u32(..ONE_RANDOM_MOVE_IN) == 0)
            .then(|| random.choice(game.position().legal_moves()))
            .flatten();
        let played = stray.unwrap_or(thought.best);
        let _ = write!(line, "\t{played} {}{}", thought.score, if stray.is_some() { " ?" } else { "" });
        game.play(played);
    }
    line
}

/// The samples of a game that [`play`] wrote, unless the line is something else.
///
/// A sample is the planes, a byte for each term, a byte for the stage, the evaluation by `weights` or the
/// built-in ones as an `i16`, and the mover's chance of winning as an `f32`, all little-endian.
pub(crate) fn samples<G: Playable>(line: &str, weights: Option<Weights>) -> Option<Vec<u8>> {
    let (game, searches) = read::<G>(line)?;
    let for_first = |position: &G, value: f32| if position.mover() == G::FIRST { value } else { -value };
    let end = game.position();
    let mut later = final_score(end, 0).map(|score| for_first(end, expectation(score)));
    let mut evaluator = Evaluator::new(Plain, weights.or_else(Weights::built_in::<G>), 0);
    let mut bytes = Vec::new();
    for (position, &(score, strayed)) in game.positions().iter().zip(&searches).rev() {
        let own = for_first(position, expectation(score));
        let target =
            later.filter(|_| !strayed).map_or(own, |later| own + HINDSIGHT * (PATIENCE * later - own));
        later = Some(target);
        if !position.owes_action() {
            bytes.extend(
                position.planes(position.mover())[..G::PLANES].iter().flat_map(|plane| plane.to_le_bytes()),
            );
            bytes.extend(position.terms(Plain).map(|term| term as u8));
            bytes.push(position.stage() as u8);
            evaluator.prepare(position, 0);
            bytes.extend((evaluator.estimate(position, 0).score as i16).to_le_bytes());
            bytes.extend(f32::midpoint(for_first(position, target), 1.0).to_le_bytes());
        }
    }
    Some(bytes)
}

/// The policy's samples of a game that [`play`] wrote: the moves of each position, the search's choice first.
///
/// A move is a run of little-endian `u16`: its features, then [`BEST_MOVE`] or [`OTHER_MOVE`].
pub(crate) fn policy_samples<G: Playable>(line: &str) -> Option<Vec<u8>> {
    let (game, searches) = read::<G>(line)?;
    let mut bytes = Vec::new();
    for ((position, &best), &(score, strayed)) in game.positions().iter().zip(game.moves()).zip(&searches) {
        // Once the end is in sight, many moves are as good as each other.
        if strayed || score.abs() >= PROVED {
            continue;
        }
        let (survey, mut moves) = (position.survey(Plain), position.legal_moves());
        let place = moves.iter().position(|&each| each == best)?;
        moves.swap(0, place);
        for each in moves {
            position.move_features(&survey, each, |feature| bytes.extend((feature as u16).to_le_bytes()));
            bytes.extend(if each == best { BEST_MOVE } else { OTHER_MOVE }.to_le_bytes());
        }
    }
    Some(bytes)
}

/// A search's score, and whether another move was played than the search's.
type Ply = (i32, bool);

fn read<G: Playable>(line: &str) -> Option<(History<G>, Vec<Ply>)> {
    let mut fields = line.split('\t');
    let win = fields.next()?.parse().ok()?;
    let (mut game, mut searches) = (History::new(G::parse(fields.next()?, win).ok()?), Vec::new());
    for field in fields {
        let mut words = field.split(' ');
        game.play_text(words.next()?).ok()?;
        searches.push((words.next()?.parse().ok()?, words.next().is_some()));
    }
    Some((game, searches))
}

/// From -1 for a sure loss to 1 for a sure win.
fn expectation(score: i32) -> f32 {
    (score as f32 / (2 * POINTS_A_LOGIT) as f32).tanh()
}
