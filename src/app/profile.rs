//! Keeping the player's profile up to date, on the disk and in the context.

use super::context::Context;
use super::text::fill;
use crate::engine::{Chance, Playable, Strength};
use crate::prelude::*;
use crate::rules::{Game, GameKind, NamedStart, Side, with_game};
use crate::sheet::Scoresheet;
use crate::store::profile::{GameResult, Profile, ProfileError};

impl Context {
    /// How well the computer plays in a new game.
    pub fn strength(&self, game: GameKind) -> Strength {
        match self.settings.is_adaptive {
            true => Strength::Skill(with_game!(game, G => self.profile.of(game).matching_skill::<G>())),
            false => self.settings.strength,
        }
    }

    /// Catches up with the disk, where another copy of the program may have played.
    pub fn read_profile(&mut self) {
        let read = self.folder.profile();
        self.take_profile(read);
    }

    pub fn has_solved<G: Game>(&self, puzzle: &G) -> bool {
        self.profile.of(G::KIND).has_solved(&puzzle.to_string())
    }

    pub fn note_solved<G: Game>(&mut self, puzzle: &G) {
        self.change_profile(&mut |profile| profile.of_mut(G::KIND).add_solved(&puzzle.to_string()));
    }

    /// Enters a game that has just ended, if a person played it against the computer, and says what became of
    /// their rating. `is_resumed` says that it may have been played to an end before.
    pub fn note_result<G: Playable>(&mut self, sheet: &Scoresheet<G>, is_resumed: bool) -> Option<String> {
        let (result, texts) = (result_of(sheet, self.outside.date())?, &self.texts().progress);
        let bar = match () {
            _ if sheet.is_assisted => Some(texts.was_helped),
            _ if !is_fair_start(sheet.history().start()) => Some(texts.unusual_start),
            _ => None,
        };
        let mut remark = String::new();
        self.change_profile(&mut |profile| {
            let progress = profile.of_mut(G::KIND);
            if is_resumed && progress.results.iter().any(|earlier| earlier.game_id == result.game_id) {
                return remark = texts.already_counted.to_owned();
            }
            let before = progress.rating::<G>();
            let after =
                progress.rating_after::<G>(result.opponent, Chance::of_outcome(result.outcome, result.side));
            progress.results.push(GameResult { rating: bar.is_none().then_some(after), ..result });
            let rated =
                fill(texts.new_rating, &[&rating_change(before, after), &progress.matching_skill::<G>()]);
            remark = bar.map_or(rated, str::to_owned);
        });
        Some(remark)
    }

    /// If the disk refuses, the change still holds until the profile is next read from it.
    fn change_profile(&mut self, change: &mut dyn FnMut(&mut Profile)) {
        let changed = self.folder.change_profile(change);
        if changed.is_err() {
            change(&mut self.profile);
        }
        self.take_profile(changed);
    }

    fn take_profile(&mut self, found: Result<(Profile, Option<String>), ProfileError>) {
        let texts = self.texts();
        match found {
            Ok((profile, set_aside)) => {
                self.profile = profile;
                set_aside.inspect(|name| self.warn(fill(texts.progress.set_aside, &[name])));
            }
            // Where the disk fails, word of the game or of the settings matters more.
            Err(_) if self.notice.as_ref().is_some_and(|notice| notice.is_warning) => {}
            Err(ProfileError::Newer) => self.warn(texts.progress.newer),
            Err(ProfileError::Disk(error)) => {
                self.warn(fill(texts.progress.not_kept, &[&texts.disk_fault(error)]))
            }
        }
    }
}

/// As `620 (+120)`.
pub fn rating_change(before: u16, after: u16) -> String {
    format!("{after} ({:+})", i32::from(after) - i32::from(before))
}

/// Not yet rated. A game that the player never moved in is no game.
fn result_of<G: Game>(sheet: &Scoresheet<G>, date: i64) -> Option<GameResult> {
    let side = sheet.lone_human()?;
    let (history, opponent) = (sheet.history(), sheet.seat(side.other()).strength);
    let has_moved = history.positions()[..sheet.plies()].iter().any(|position| position.mover() == side);
    let start = crc32fast::hash(format!("{} {side} {opponent}", history.start()).as_bytes());
    let game_id = sheet.seed ^ u64::from(start) << 32;
    has_moved.then_some(GameResult { date, game_id, side, opponent, outcome: sheet.outcome()?, rating: None })
}

fn is_fair_start<G: Game>(start: &G) -> bool {
    let layouts = NamedStart::of(G::KIND).map(|layout| layout.text).chain([G::START]);
    let mut usual = layouts.filter_map(|text| G::parse(text, start.win()).ok());
    Side::BOTH.map(|side| start.score(side)) == [0, 0] && usual.any(|usual| usual == *start)
}
