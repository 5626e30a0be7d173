//! The engine and its levels.

mod allocation;
mod frozen;
mod minimax;
mod modern;
mod short_wins;
mod skills;

use abalone94::engine::{Control, Level, Playable, Thought};
use abalone94::rules::{Game, History, Outcome, Side};

use crate::support::table;

const PLY_LIMIT: usize = 400;

fn think<G: Playable>(level: Level, game: &History<G>, seed: u64) -> Thought<G::Move> {
    level.think(game, seed, &Control::default()).unwrap()
}

/// A game between Black's level and White's, up to the limit of plies, and what each move cost.
fn play<G: Playable>(start: G, levels: [Level; 2], seed: u64) -> (History<G>, Vec<u64>) {
    let (mut game, mut work) = (History::new(start), Vec::new());
    while game.position().outcome().is_none() && game.moves().len() < PLY_LIMIT {
        let thought = think(levels[game.position().mover().index()], &game, seed);
        work.push(thought.work);
        game.play(thought.best);
    }
    (game, work)
}

/// The percentage that `level` scores against `opponent`, with each colour in turn.
fn percentage<G: Playable>(level: Level, opponent: Level, games: u64) -> u64 {
    let points = |seed: u64| {
        let side = Side::BOTH[seed as usize % 2];
        let levels = Side::BOTH.map(|each| if each == side { level } else { opponent });
        let end = *play(G::start(), levels, seed).0.position();
        match end.outcome().unwrap_or(end.outcome_by_score()) {
            Outcome::Win(winner) => 100 * u64::from(winner == side),
            Outcome::Draw => 50,
        }
    };
    (0..games).map(points).sum::<u64>() / games
}

/// The positions of `forced-wins.tsv`, each with its plies and its winning moves.
fn forced_wins<G: Game>() -> Vec<(History<G>, u32, Vec<String>)> {
    let rows = table("forced-wins.tsv").into_iter().filter(|row| row[0] == G::KIND.name());
    let case = |row: Vec<String>| {
        let game = History::new(G::parse(&row[1], G::DEFAULT_WIN).unwrap());
        (game, row[2].parse().unwrap(), row[3].split(' ').map(str::to_owned).collect())
    };
    let cases: Vec<_> = rows.map(case).collect();
    assert_eq!(cases.len(), 8);
    cases
}
