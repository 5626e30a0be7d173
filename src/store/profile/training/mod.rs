//! What the reviews have found in the player's own games: puzzles to come back to, and how well each was played.

use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::engine::reason::Theme;
use crate::engine::{Judgement, Line};
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind};
use crate::sheet::GameId;
use crate::store::disk::Fingerprint;

/// The days until a puzzle comes back, after its first and its second solution. After the third it is learnt.
const INTERVALS: [i64; 2] = [1, 4];
/// The same after a wrong try or a hint.
const RETRY_INTERVAL: i64 = 1;
/// A PC of 4 MB reads and writes all of these at each change.
const MOST_PUZZLES: usize = 200;
const MOST_GAMES: usize = 100;
const MOST_MET: usize = 2_000;
/// The commonest mistake is that of so many last games, so that an old habit is forgotten.
const RECENT_GAMES: usize = 10;

/// The player's day, counted from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub i64);

/// Its fields, and those of its parts, are stored as they stand here. A change to them is a new format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    /// The worst mistake first.
    pub puzzles: Vec<OwnPuzzle>,
    /// How many have been solved often enough, and have left.
    pub learnt: u32,
    /// A hash of each mistake that has joined, so that a second review does not bring it back.
    met: Vec<u64>,
    /// Oldest first.
    pub games: Vec<ReviewedGame>,
}

/// A mistake, in notation: parsing them all would slow the start of a 486.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    position: String,
    win: u8,
    played: StoredLine,
    best: StoredLine,
    cost: u16,
    solved: u8,
    due: Day,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StoredLine {
    score: i32,
    moves: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedGame {
    pub origin: u64,
    /// Seconds since 1970, UTC.
    pub date: i64,
    pub accuracy: u8,
    /// How many mistakes of each theme it had.
    pub mistakes: [u16; Theme::ALL.len()],
}

impl StoredLine {
    fn of(line: &Line) -> StoredLine {
        StoredLine { score: line.score, moves: line.move_texts().join(" ") }
    }

    fn line_from(&self, position: AnyPosition) -> Option<Line> {
        Line::parse(position, self.score, self.moves.split(' '))
    }
}

impl OwnPuzzle {
    /// A mistake that turns on a repetition cannot be seen from its position alone, and makes none.
    pub fn of(mistake: &Judgement, today: Day) -> Option<OwnPuzzle> {
        let Judgement { before, played, best, fault } = mistake;
        (fault.is_some() && !played.is_drawn && !best.is_drawn).then(|| OwnPuzzle {
            position: before.to_string(),
            win: before.win(),
            played: StoredLine::of(played),
            best: StoredLine::of(best),
            cost: mistake.cost(),
            solved: 0,
            due: today,
        })
    }

    pub fn mistake(&self, game: GameKind) -> Option<Judgement> {
        let before = AnyPosition::parse(game, &self.position, self.win).ok()?;
        Some(Judgement::new(before, self.played.line_from(before)?, self.best.line_from(before)?))
    }

    /// A day that is further off than any interval comes of a wrong clock, and is not waited for.
    pub fn days_to_wait(&self, today: Day) -> i64 {
        let days = self.due.0.saturating_sub(today.0);
        if days > INTERVALS[INTERVALS.len() - 1] { 0 } else { days.max(0) }
    }
}

impl Training {
    pub fn due(&self, today: Day) -> impl Iterator<Item = &OwnPuzzle> {
        self.puzzles.iter().filter(move |puzzle| puzzle.days_to_wait(today) == 0)
    }

    pub fn puzzle_of(&self, position: &AnyPosition) -> Option<&OwnPuzzle> {
        self.place_of(&position.to_string(), position.win()).map(|place| &self.puzzles[place])
    }

    /// The theme that most of the recent mistakes have, and their number.
    pub fn commonest_mistake(&self) -> Option<(Theme, usize)> {
        let recent = &self.games[self.games.len().saturating_sub(RECENT_GAMES)..];
        let count = |theme: Theme| recent.iter().map(|game| usize::from(game.mistakes[theme as usize])).sum();
        let theme = Theme::ALL.into_iter().min_by_key(|&theme| Reverse::<usize>(count(theme)))?;
        (count(theme) > 0).then(|| (theme, count(theme)))
    }

    /// A mistake joins once, and a position stands here once. Past the limit, the mildest leave.
    pub fn add_puzzle(&mut self, origin: GameId, puzzle: &OwnPuzzle) {
        let hash = Fingerprint::of(format!("{} {}", origin.0, puzzle.position).as_bytes()).0;
        if self.met.contains(&hash) {
            return;
        }
        self.met.push(hash);
        self.met.drain(..self.met.len().saturating_sub(MOST_MET));
        self.insert(puzzle);
    }

    /// Adds what `other` has met and this one has not. A puzzle that both have is as far as the further of them.
    pub fn merge(&mut self, other: &Training) {
        let met = &other.met[other.met.len().saturating_sub(MOST_MET)..];
        let unmet: Vec<u64> = met.iter().copied().filter(|hash| !self.met.contains(hash)).collect();
        for puzzle in other.puzzles.iter().take(MOST_PUZZLES).rev() {
            match self.place_of(&puzzle.position, puzzle.win) {
                Some(place) if self.puzzles[place].solved < puzzle.solved => {
                    self.puzzles[place].solved = puzzle.solved;
                    self.puzzles[place].due = puzzle.due;
                }
                // If nothing there is new, a puzzle that is missing here has been learnt.
                None if !unmet.is_empty() => self.insert(puzzle),
                _ => {}
            }
        }
        self.met.extend(unmet);
        self.met.drain(..self.met.len().saturating_sub(MOST_MET));
        self.learnt = self.learnt.max(other.learnt);
        for game in &other.games {
            if self.games.iter().all(|known| known.origin != game.origin) {
                self.add_game(*game);
            }
        }
    }

    fn insert(&mut self, puzzle: &OwnPuzzle) {
        if self.place_of(&puzzle.position, puzzle.win).is_none() {
            let place = self.puzzles.partition_point(|known| known.cost > puzzle.cost);
            self.puzzles.insert(place, puzzle.clone());
            self.puzzles.truncate(MOST_PUZZLES);
        }
    }

    /// A later review of a game takes the place of the earlier one.
    pub fn add_game(&mut self, game: ReviewedGame) {
        match self.games.iter_mut().find(|known| known.origin == game.origin) {
            Some(known) => *known = game,
            None => self.games.push(game),
        }
        self.games.sort_by_key(|game| game.date);
        self.games.drain(..self.games.len().saturating_sub(MOST_GAMES));
    }

    /// Only the first try on a day that the puzzle is due counts.
    pub fn note_try(&mut self, position: &AnyPosition, is_solved: bool, today: Day) {
        let is_due = |&place: &usize| self.puzzles[place].days_to_wait(today) == 0;
        let Some(place) = self.place_of(&position.to_string(), position.win()).filter(is_due) else { return };
        let puzzle = &mut self.puzzles[place];
        if !is_solved {
            puzzle.due = Day(today.0 + RETRY_INTERVAL);
        } else if let Some(days) = INTERVALS.get(usize::from(puzzle.solved)) {
            puzzle.solved += 1;
            puzzle.due = Day(today.0 + days);
        } else {
            self.puzzles.remove(place);
            self.learnt = self.learnt.saturating_add(1);
        }
    }

    fn place_of(&self, position: &str, win: u8) -> Option<usize> {
        self.puzzles.iter().position(|puzzle| puzzle.position == position && puzzle.win == win)
    }
}

#[cfg(test)]
mod tests;
