//! Games of the engine against itself.
//!
//! A game is one line of fields between tabs: the score to win, the start, then a field for each ply with
//! the move and the search's score. A `?` after them marks a move that chance chose instead of the search.

use core::fmt::Write;

use fastrand::Rng;

use crate::engine::search::Style;
use crate::engine::{Control, Engine, Limits, Playable, Weights};
use crate::rules::History;

const PLY_LIMIT: usize = 200;
/// A game in which no one scores for so long has little more to teach.
const LONGEST_LULL: usize = 70;
/// So has one with such a lead, but some are played out so that the engine learns to finish.
const DECISIVE_SCORE: i32 = 450;
const ONE_GAME_PLAYED_OUT_IN: u32 = 3;
const RANDOM_OPENING_PLIES: core::ops::RangeInclusive<usize> = 2..=10;
/// A search meets many bad moves, so the games need some.
const ONE_RANDOM_MOVE_IN: u32 = 24;

/// Plays one game, with `weights`, or else with the evaluation of 1994.
pub(crate) fn play<G: Playable>(weights: Option<Weights>, nodes: u64, random: &mut Rng) -> String {
    let mut start = G::training_start(random);
    for _ in 0..random.usize(RANDOM_OPENING_PLIES) {
        start = random.choice(start.legal_moves()).map_or(start, |chosen| start.after(chosen));
    }
    let (mut game, mut engine) = (History::new(start), Engine::with_weights(weights));
    engine.set_style(Style { seed: random.u64(..), presses: false });
    let mut line = format!("{}\t{start}", start.win());
    let is_played_out = random.u32(..ONE_GAME_PLAYED_OUT_IN) == 0;
    while game.moves().len() < PLY_LIMIT
        && game.quiet_plies() < LONGEST_LULL
        && let Some(thought) = engine.think(&game, Limits::nodes(nodes), &Control::default(), &mut |_| {})
    {
        let stray = (random.u32(..ONE_RANDOM_MOVE_IN) == 0)
            .then(|| random.choice(game.position().legal_moves()))
            .flatten();
        let played = stray.unwrap_or(thought.best);
        let _ = write!(line, "\t{played} {}{}", thought.score, if stray.is_some() { " ?" } else { "" });
        game.play(played);
        if thought.score.abs() >= DECISIVE_SCORE && !is_played_out {
            break;
        }
    }
    line
}

/// What the line of a game says of one ply's search.
pub(super) struct Search {
    pub score: i32,
    /// Whether another move was played than the search's.
    pub strayed: bool,
}

pub(super) fn read<G: Playable>(line: &str) -> Option<(History<G>, Vec<Search>)> {
    let mut fields = line.split('\t');
    let win = fields.next()?.parse().ok()?;
    let (mut game, mut searches) = (History::new(G::parse(fields.next()?, win).ok()?), Vec::new());
    for field in fields {
        let mut words = field.split(' ');
        game.play_text(words.next()?).ok()?;
        searches.push(Search { score: words.next()?.parse().ok()?, strayed: words.next().is_some() });
    }
    Some((game, searches))
}
