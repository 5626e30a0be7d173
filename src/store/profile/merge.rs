//! Two files of progress made one, as when a backup is restored.

use super::{GameResult, MOST_RESULTS, Profile, Progress};
use crate::prelude::*;

impl Profile {
    /// Adds what `other` has and this one lacks. Doing so twice changes nothing more.
    pub fn merge(&mut self, other: &Profile) {
        for (ours, theirs) in self.games.iter_mut().zip(&other.games) {
            ours.merge_results(&theirs.results);
            for position in &theirs.solved {
                ours.add_solved(position);
            }
            for &origin in &theirs.helped {
                if ours.results.iter().all(|result| result.origin != origin) {
                    ours.add_helped(origin);
                }
            }
            ours.training.merge(&theirs.training);
        }
    }
}

impl Progress {
    /// The games are rated again in the order of their dates, from the first that is new.
    fn merge_results(&mut self, theirs: &[GameResult]) {
        let theirs = &theirs[theirs.len().saturating_sub(MOST_RESULTS)..];
        if self.results.is_empty() && self.helped.is_empty() {
            return self.results.extend(theirs);
        }
        let is_new = |result: &&GameResult| {
            !self.has_dropped(result) && !self.results.iter().any(|known| is_same_game(known, result))
        };
        let added: Vec<GameResult> = theirs.iter().filter(is_new).copied().collect();
        let Some(first_date) = added.iter().map(|result| result.date).min() else { return };
        let place = self.results.iter().position(|result| result.date > first_date);
        let mut later = self.results.split_off(place.unwrap_or(self.results.len()));
        later.extend(added);
        later.sort_by_key(|result| result.date);
        for result in later {
            self.enter(result, result.rating.is_some());
        }
        self.results.drain(..self.results.len().saturating_sub(MOST_RESULTS));
    }
}

/// Results of format 1 name no game, and games under one seed share their origin there.
fn is_same_game(one: &GameResult, other: &GameResult) -> bool {
    let are_named = one.game.is_some() && other.game.is_some();
    one.origin == other.origin && (are_named || (one.date, one.outcome) == (other.date, other.outcome))
}
