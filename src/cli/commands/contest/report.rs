//! The parts of a report that a match and a tournament have in common.

use serde_json::{Value, json};

use super::study::Study;
use crate::arena::contest::{Forfeit, Standings, Tally};
use crate::arena::stats::{Interval, Pairs};
use crate::engine::Playable;

/// From this many pairs up, `elo ± error` is close enough to the interval to be shown beside it.
const PAIRS_FOR_AN_ERROR: u32 = 30;

/// The result of one pairing, for its first engine.
pub fn pairing_json(names: [&str; 2], tally: &Tally) -> Value {
    let Tally { wins, losses, draws, pairs, distinct_pairs, .. } = *tally;
    let Interval { low, high } = distinct_pairs.interval();
    json!({
        "a": names[0], "b": names[1],
        "games": tally.games(), "wins": wins, "losses": losses, "draws": draws, "score": tally.score(),
        "elo": distinct_pairs.elo(), "elo_error": distinct_pairs.elo_error(), "elo_interval": [low, high],
        "pairs": pairs.0, "distinct_pairs": distinct_pairs.0, "repeated_games": tally.repeated,
        "mean_plies": tally.mean_plies(), "longest_plies": tally.longest,
        "at_ply_limit": tally.at_ply_limit, "time_losses": tally.on_time,
    })
}

pub fn forfeits_json<'a>(standings: &Standings, name: impl Fn(usize) -> &'a str) -> Value {
    let one = |Forfeit { game, engine, reason, stderr }: &Forfeit| json!({ "game": game, "loser": name(*engine), "reason": reason, "stderr": stderr });
    standings.forfeits.iter().map(one).collect()
}

/// `40`, or `12 of 40: interrupted`.
pub fn games_text<G: Playable>(study: &Study<G>, standings: &Standings) -> String {
    let Standings { games, planned, .. } = standings;
    if study.was_interrupted(standings) {
        format!("{games} of {planned}: interrupted")
    } else {
        games.to_string()
    }
}

pub fn repeats_text(standings: &Standings) -> Option<String> {
    let repeated = standings.repeated();
    (repeated > 0).then(|| {
        format!("{repeated} of the games repeated earlier ones; their pairs are left out of the Elo")
    })
}

pub fn forfeits_of(standings: &Standings, engine: usize) -> usize {
    standings.forfeits.iter().filter(|forfeit| forfeit.engine == engine).count()
}

pub fn elo_text(pairs: Pairs) -> String {
    let Interval { low, high } = pairs.interval();
    let error = pairs.elo_error().filter(|&error| pairs.count() >= PAIRS_FOR_AN_ERROR && error >= 0.05);
    let error = error.map(|error| format!(" ± {error:.1}")).unwrap_or_default();
    match (pairs.elo(), low, high) {
        (Some(elo), Some(low), Some(high)) => {
            format!("{elo:+.1}{error}; 95% interval {low:+.1} to {high:+.1}")
        }
        (_, Some(low), _) => format!("at least {low:+.1} (95%), as A won every pair"),
        (_, _, Some(high)) => format!("at most {high:+.1} (95%), as A lost every pair"),
        _ => "unknown without a whole pair of games".to_owned(),
    }
}
