//! A match's result so far, in words and as JSON.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use crate::arena::contest::{Ending, Played, Tally};
use crate::arena::spec::Spec;
use crate::arena::stats::{Hypothesis, Sprt};
use crate::engine::Playable;

pub struct Standing<'a> {
    specs: &'a [Spec; 2],
    planned: u32,
    sprt: Option<Sprt>,
    tally: Tally,
    forfeits: Vec<Forfeit>,
}

#[derive(Serialize)]
pub struct Forfeit {
    game: u32,
    loser: char,
    reason: String,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}: {} loses, as it {}", self.game, self.loser.to_ascii_uppercase(), self.reason)
    }
}

impl<'a> Standing<'a> {
    pub fn new(specs: &'a [Spec; 2], planned: u32, sprt: Option<Sprt>) -> Self {
        Standing { specs, planned, sprt, tally: Tally::default(), forfeits: Vec::new() }
    }

    /// Counts a game, and tells if it was lost by a fault.
    pub fn add<G: Playable>(&mut self, played: &Played<G>) -> Option<&Forfeit> {
        self.tally.add(played);
        let Ending::Forfeit(side, fault) = &played.ending else { return None };
        let loser = ['a', 'b'][played.seat_of(*side)];
        self.forfeits.push(Forfeit { game: played.index + 1, loser, reason: fault.to_string() });
        self.forfeits.last()
    }

    pub fn accepted(&self) -> Option<Hypothesis> {
        self.sprt?.accepted(self.tally.pairs)
    }

    fn was_interrupted(&self) -> bool {
        self.tally.games() < self.planned && self.accepted().is_none()
    }

    /// What fits beside the progress bar.
    pub fn brief(&self) -> String {
        let Tally { wins, losses, draws, pairs, .. } = self.tally;
        let llr = self.sprt.map(|test| format!(", LLR {:.2}", test.llr(pairs))).unwrap_or_default();
        format!("+{wins} -{losses} ={draws}{llr}")
    }

    pub fn json(&self) -> Value {
        let Tally { wins, losses, draws, pairs, at_ply_limit, longest, .. } = self.tally;
        let sprt = self.sprt.map(|test| {
            json!({ "elo0": test.elo0, "elo1": test.elo1, "llr": test.llr(pairs), "accepted": self.accepted() })
        });
        json!({
            "a": self.specs[0].to_string(), "b": self.specs[1].to_string(),
            "games": self.tally.games(), "wins": wins, "losses": losses, "draws": draws, "score": self.tally.score(),
            "elo": pairs.elo(), "elo_error": pairs.elo_error(), "pairs": pairs.0, "sprt": sprt,
            "mean_plies": self.tally.mean_plies(), "longest_plies": longest, "at_ply_limit": at_ply_limit,
            "forfeits": self.forfeits, "interrupted": self.was_interrupted(),
        })
    }

    fn elo_text(&self) -> String {
        let pairs = self.tally.pairs;
        match (pairs.elo(), pairs.elo_error()) {
            (Some(elo), Some(error)) => format!("{elo:+.1} ± {error:.1}"),
            (Some(elo), None) => format!("{elo:+.1}, with an unbounded error"),
            (None, _) if pairs.count() == 0 => "unknown without a whole pair of games".to_owned(),
            (None, _) => "unbounded, as one side won every pair".to_owned(),
        }
    }
}

impl fmt::Display for Standing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { wins, losses, draws, pairs, at_ply_limit, longest, .. } = self.tally;
        let cut_short =
            if self.was_interrupted() { format!(" of {}: interrupted", self.planned) } else { String::new() };
        writeln!(
            f,
            "A       {}\nB       {}\ngames   {}{cut_short}",
            self.specs[0],
            self.specs[1],
            self.tally.games()
        )?;
        let Some((score, plies)) = self.tally.score().zip(self.tally.mean_plies()) else { return Ok(()) };
        writeln!(f, "result  A won {wins}, lost {losses} and drew {draws}: {:.1}%", 100.0 * score)?;
        writeln!(f, "Elo     {}", self.elo_text())?;
        writeln!(f, "pairs   {:?} scored 0, ½, 1, 1½ and 2", pairs.0)?;
        writeln!(f, "plies   {plies:.0} on average, {longest} at most; games at the limit: {at_ply_limit}")?;
        if !self.forfeits.is_empty() {
            let by_a = self.forfeits.iter().filter(|forfeit| forfeit.loser == 'a').count();
            writeln!(f, "faults  A forfeited {by_a}, and B {}", self.forfeits.len() - by_a)?;
        }
        self.sprt.map_or(Ok(()), |test| {
            let verdict =
                self.accepted().map_or("undecided".to_owned(), |which| format!("{which:?} accepted"));
            let Sprt { elo0, elo1 } = test;
            writeln!(f, "SPRT    [{elo0}, {elo1}]: LLR {:.2} of ±{}, {verdict}", test.llr(pairs), Sprt::BOUND)
        })
    }
}
