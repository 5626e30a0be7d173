//! The player's progress in each game: results, the rating that follows from them, solved puzzles, and
//! what the reviews have found.

pub(super) mod file;
mod merge;
mod rating;
mod result;
mod training;

pub use file::ProfileError;
pub use result::{GameResult, Unrated};
pub use training::{Day, OwnPuzzle, ReviewedGame, Training};

use crate::prelude::*;
use crate::rules::GameKind;
use crate::sheet::{Claim, GameId, Scoresheet};

/// Of each game, the newest are kept. With these the file stays well within the size that is read.
const MOST_RESULTS: usize = 5_000;
/// A result of format 1 was dated once its game had been saved, which takes a while on a floppy.
const SECONDS_TO_SAVE: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// In the order of `GameKind::ALL`.
    games: [Progress; GameKind::ALL.len()],
}

/// What the player has done in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    game: GameKind,
    /// Oldest first.
    pub results: Vec<GameResult>,
    /// Their positions in notation, which stay valid however the list of puzzles changes.
    solved: Vec<String>,
    /// The origins of the unfinished games that have had help. It stands here and not only in their saves, so
    /// that it holds for every copy of a game, and so that a review changes no save.
    helped: Vec<GameId>,
    pub training: Training,
}

impl Default for Profile {
    fn default() -> Profile {
        let new = |game| Progress {
            game,
            results: Vec::new(),
            solved: Vec::new(),
            helped: Vec::new(),
            training: Training::default(),
        };
        Profile { games: GameKind::ALL.map(new) }
    }
}

impl Profile {
    pub fn of(&self, game: GameKind) -> &Progress {
        &self.games[game as usize]
    }

    pub fn of_mut(&mut self, game: GameKind) -> &mut Progress {
        &mut self.games[game as usize]
    }
}

impl Progress {
    pub fn has_solved(&self, position: &str) -> bool {
        self.solved.iter().any(|solved| solved == position)
    }

    pub fn solved_count(&self) -> usize {
        self.solved.len()
    }

    pub fn add_solved(&mut self, position: &str) {
        if !self.has_solved(position) {
            self.solved.push(position.to_owned());
        }
    }

    pub fn add_helped(&mut self, origin: GameId) {
        if !self.helped.contains(&origin) {
            self.helped.push(origin);
            self.helped.drain(..self.helped.len().saturating_sub(MOST_RESULTS));
        }
    }

    /// Names the game of the result of format 1 that was entered at this `end`.
    pub fn identify(&mut self, end: GameResult) {
        let is_it = |result: &&mut GameResult| {
            (result.game, result.origin, result.outcome) == (None, end.origin, end.outcome)
                && result.date.abs_diff(end.date) <= SECONDS_TO_SAVE
        };
        if let Some(result) = self.results.iter_mut().rfind(is_it) {
            result.game = end.game;
        }
    }

    /// The place of the result that this game has given, or else a game that shares its origin.
    pub fn place_of(&self, sheet: &Scoresheet) -> Option<usize> {
        let own = self.results.iter().rposition(|result| result.game == Some(sheet.identity.id));
        own.or_else(|| self.results.iter().rposition(|result| result.origin == sheet.identity.origin))
    }

    /// Whether [`settle`](Progress::settle) has nothing to do.
    pub fn agrees_with(&self, sheet: &Scoresheet) -> bool {
        self.outdated_by(sheet).is_none() && self.owed_to(sheet).is_none()
    }

    /// Makes the results agree with the latest version of a game. Doing so twice changes nothing more.
    pub fn settle(&mut self, sheet: &Scoresheet) {
        if let Some(place) = self.outdated_by(sheet) {
            self.withdraw(place);
            self.add_helped(sheet.identity.origin);
        }
        if let Some(result) = self.owed_to(sheet) {
            let is_rated = Unrated::of(sheet).is_none() && !self.helped.contains(&result.origin);
            self.helped.retain(|&origin| origin != result.origin);
            self.enter(result, is_rated);
            self.results.drain(..self.results.len().saturating_sub(MOST_RESULTS));
        }
    }

    fn owed_to(&self, sheet: &Scoresheet) -> Option<GameResult> {
        let is_owed = sheet.standing.claim == Claim::Ended && self.place_of(sheet).is_none();
        GameResult::at_end_of(sheet).filter(|result| is_owed && !self.has_dropped(result))
    }

    /// Whether a result is older than all that there is room for.
    fn has_dropped(&self, result: &GameResult) -> bool {
        self.results.len() >= MOST_RESULTS && result.date < self.results[0].date
    }

    /// The place of a result that the game no longer has, because its end was taken back.
    fn outdated_by(&self, sheet: &Scoresheet) -> Option<usize> {
        let place = self.place_of(sheet)?;
        let result = &self.results[place];
        let is_outdated = match sheet.standing.claim {
            _ if result.game != Some(sheet.identity.id) => false,
            Claim::None => false,
            // An end that was taken back has made the game an assisted one.
            Claim::Ended => {
                sheet.standing.is_assisted && (result.rating.is_some() || !result.is_end_of(sheet))
            }
            Claim::TakenBack => true,
        };
        is_outdated.then_some(place)
    }

    fn enter(&mut self, result: GameResult, is_rated: bool) {
        let rating = is_rated.then(|| self.rating_after(result.opponent, result.share()));
        self.results.push(GameResult { rating, ..result });
    }

    /// The ratings that rested on it are worked out again.
    fn withdraw(&mut self, place: usize) {
        if self.results.remove(place).rating.is_some() {
            for later in self.results.split_off(place) {
                self.enter(later, later.rating.is_some());
            }
        }
    }
}

#[cfg(test)]
mod tests;
