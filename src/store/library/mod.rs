//! The player's games and results: on the disk if it will have them, and else in memory.
//!
//! The library keeps the latest version of each identity. Every write and every delete names the version that
//! it has seen, so several copies of the program can share one folder.

#[cfg(feature = "roomy")]
mod backup;
mod friends;
mod ledger;
mod post;
#[cfg(feature = "roomy")]
mod restore;
mod shelf;
mod trash;

#[cfg(feature = "roomy")]
pub use backup::{Backup, BackupError, MANIFEST, Packed};
use fastrand::Rng;
pub use post::{Delivery, move_number};
pub use trash::DeleteError;

use super::disk::{DiskError, Fingerprint};
use super::folder::{AUTOSAVE, DataFolder};
use super::likeness::Likeness;
use super::profile::{Day, GameResult, OwnPuzzle, Profile, ProfileError, ReviewedGame};
use super::save::Version;
use crate::prelude::*;
use crate::rules::AnyPosition;
use crate::sheet::{Claim, GameId, Identity, Scoresheet};
use ledger::{Fact, Reach};
use shelf::{Destination, Seen};

/// Tells apart the games that are open in this copy of the program, even two versions of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(u64);

/// A game in memory, and what the library had of it when it was read or last written.
#[derive(Clone, Debug)]
pub struct OpenGame {
    pub sheet: Scoresheet,
    pub handle: Handle,
    seen: Option<Seen>,
}

impl OpenGame {
    /// Whether it has never been in any file.
    pub fn is_new(&self) -> bool {
        self.seen.is_none()
    }
}

/// What the player has to be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The game that the autosave held has this name now.
    Shelved(String),
    /// The library had another version of the game, and keeps both.
    Split,
    NotSaved(DiskError),
    /// The file of progress was damaged, and has this name now.
    ProgressSetAside(String),
    ProgressNotSaved(ProfileError),
}

/// A game from elsewhere, under an identity that is made from it, so that the same import is known again.
pub fn imported(mut sheet: Scoresheet, id: GameId) -> Scoresheet {
    let is_a_record = sheet.identity == Identity::default();
    sheet.identity =
        Identity { id, origin: if is_a_record { id } else { sheet.identity.origin }, revision: 0 };
    sheet.standing.is_imported = true;
    sheet.standing.claim = Claim::None;
    sheet
}

pub struct Library {
    folder: DataFolder,
    /// As the disk last had it, with all that the disk has refused.
    profile: Profile,
    unwritten_facts: Vec<Fact>,
    is_profile_behind: bool,
    /// The games that the disk has refused, oldest first.
    unsaved: Vec<OpenGame>,
    random: Rng,
    news: Vec<News>,
}

impl Library {
    /// `entropy` differs from one run to the next, whatever the games' seed is.
    pub fn open(folder: DataFolder, entropy: u64) -> Library {
        let mut library = Library {
            folder,
            profile: Profile::default(),
            unwritten_facts: Vec::new(),
            is_profile_behind: false,
            unsaved: Vec::new(),
            random: Rng::with_seed(entropy),
            news: Vec::new(),
        };
        library.update_profile(Reach::Autosave);
        library
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn unsaved(&self) -> &[OpenGame] {
        &self.unsaved
    }

    pub fn is_unsaved(&self, game: &OpenGame) -> bool {
        self.unsaved.iter().any(|unsaved| unsaved.handle == game.handle)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        core::mem::take(&mut self.news)
    }

    /// Whether the game that was last on the board is unfinished.
    pub fn has_waiting_game(&self) -> bool {
        match self.unsaved.last() {
            Some(game) => game.sheet.result().is_none(),
            None => self.folder.game_in(AUTOSAVE).is_some_and(|game| game.result().is_none()),
        }
    }

    /// Gives a game that starts here its identity. Nothing is written yet.
    pub fn add(&mut self, mut sheet: Scoresheet) -> OpenGame {
        sheet.identity = Identity::new(self.new_id());
        self.with_handle(sheet, None)
    }

    /// The game of a save that was read as `name`. It is imported, unless the library holds this very version.
    pub fn open_save(&mut self, sheet: Scoresheet, version: Version, name: &str) -> OpenGame {
        match self.folder.holder_of(version, name) {
            Some(name) => self.with_handle(sheet, Some(Seen { version, name })),
            None => self.open_collected(imported(sheet, GameId(version.fingerprint.0))),
        }
    }

    pub fn open_record(&mut self, mut sheet: Scoresheet) -> OpenGame {
        let id = Likeness::of(&sheet).id(&sheet);
        sheet.identity.origin = self.new_id();
        self.open_collected(imported(sheet, id))
    }

    /// A game that has its identity, and whose first change gives it a save. If that save is there, and has only
    /// gained notes, it is opened instead.
    pub fn open_collected(&mut self, sheet: Scoresheet) -> OpenGame {
        let Identity { id, revision, .. } = sheet.identity;
        let seen =
            Seen { version: Version { id, revision, fingerprint: Fingerprint(id.0) }, name: String::new() };
        if let Ok(Some(latest)) = self.folder.latest(&seen)
            && let Some(annotated) = self.folder.game_in(&latest.name)
            && (annotated.history(), annotated.result()) == (sheet.history(), sheet.result())
            && annotated.covers(&sheet)
        {
            return self.with_handle(annotated, Some(latest));
        }
        self.with_handle(sheet, Some(seen))
    }

    /// Whether some version of the game is on the disk, or waits for it.
    pub fn knows(&self, game: &OpenGame) -> bool {
        let is_on_disk = |seen| matches!(self.folder.latest(seen), Ok(Some(_)));
        self.unsaved.iter().any(|unsaved| unsaved.sheet.identity.id == game.sheet.identity.id)
            || game.seen.as_ref().is_some_and(is_on_disk)
    }

    /// Writes the game on the board, and then all that the disk had refused.
    pub fn keep(&mut self, game: &mut OpenGame) {
        if self.keep_in(game, Destination::Autosave) {
            self.write_backlog(game);
        }
    }

    /// Writes a game that is not on the board.
    pub fn shelve(&mut self, game: &mut OpenGame) {
        self.keep_in(game, Destination::Shelf);
    }

    /// Offers the disk again all that it has refused, but for the game `on_board`.
    pub fn write_backlog(&mut self, on_board: &OpenGame) {
        let count = self.unsaved.len();
        for mut game in core::mem::take(&mut self.unsaved) {
            if game.handle == on_board.handle || self.write(&mut game, Destination::Shelf).is_err() {
                self.unsaved.push(game);
            }
        }
        if self.is_profile_behind || self.unsaved.len() < count {
            // The player has been told already that the disk refuses.
            let _ = self.try_to_update_profile(Reach::Folder);
        }
    }

    /// Writes a numbered copy, unless the last one is the same, and returns its name.
    pub fn write_copy(&mut self, game: &mut OpenGame) -> Result<String, DiskError> {
        let copy = self.folder.write_copy(&game.sheet)?;
        let name = copy.name.clone();
        if game.seen.as_ref().is_none_or(|seen| seen.name.is_empty()) {
            game.seen = Some(copy);
        }
        Ok(name)
    }

    pub fn delete_unsaved(&mut self, handle: Handle) {
        self.unsaved.retain(|unsaved| unsaved.handle != handle);
    }

    /// Notes that a game has had help, if it could still be rated. Returns whether the disk knows all it must.
    pub fn note_help(&mut self, game: &OpenGame) -> bool {
        let sheet = &game.sheet;
        let is_spoilt = sheet.standing.is_assisted || sheet.standing.is_imported;
        let is_stored = !game.is_new() || self.is_unsaved(game);
        if is_spoilt || !is_stored || sheet.lone_human().is_none() || sheet.result().is_some() {
            return true;
        }
        self.unwritten_facts.push(Fact::Helped(sheet.game(), sheet.identity.origin));
        self.try_to_update_profile(Reach::Autosave).is_ok()
    }

    /// A result of format 1 names no game. It is given to the one that ended with it, before that end is undone.
    pub fn identify_result(&mut self, game: &OpenGame) {
        if game.sheet.standing.claim == Claim::None {
            let result = GameResult::at_end_of(&game.sheet);
            self.unwritten_facts.extend(result.map(|result| Fact::Identified(game.sheet.game(), result)));
        }
    }

    pub fn note_solved(&mut self, puzzle: AnyPosition) {
        self.unwritten_facts.push(Fact::Solved(puzzle.game(), puzzle.to_string()));
        self.update_profile(Reach::Autosave);
    }

    /// Keeps the mistakes that a review has found in a game, and its figures if the review is whole.
    pub fn note_review(&mut self, sheet: &Scoresheet, mistakes: Vec<OwnPuzzle>, whole: Option<ReviewedGame>) {
        let (game, origin) = (sheet.game(), sheet.identity.origin);
        self.unwritten_facts.extend(mistakes.into_iter().map(|puzzle| Fact::Mistake(game, origin, puzzle)));
        self.unwritten_facts.extend(whole.map(|reviewed| Fact::Reviewed(game, reviewed)));
        self.update_profile(Reach::Autosave);
    }

    pub fn note_try(&mut self, own_puzzle: AnyPosition, is_solved: bool, today: Day) {
        self.unwritten_facts.push(Fact::Tried(own_puzzle, is_solved, today));
        self.update_profile(Reach::Autosave);
    }

    /// Catches up with the disk, where another copy of the program may have played.
    pub fn refresh_profile(&mut self) {
        self.update_profile(Reach::Folder);
    }

    pub fn new_id(&mut self) -> GameId {
        GameId(self.random.u64(..))
    }

    fn with_handle(&mut self, sheet: Scoresheet, seen: Option<Seen>) -> OpenGame {
        OpenGame { sheet, handle: Handle(self.random.u64(..)), seen }
    }

    /// Returns whether the disk has taken the game.
    fn keep_in(&mut self, game: &mut OpenGame, destination: Destination) -> bool {
        self.delete_unsaved(game.handle);
        let written = self.write(game, destination);
        if let Err(error) = written {
            self.news.push(News::NotSaved(error));
            self.unsaved.push(game.clone());
        }
        match game.sheet.standing.claim {
            _ if game.sheet.lone_human().is_none() => {}
            Claim::None => {}
            Claim::Ended => self.update_profile(Reach::Folder),
            Claim::TakenBack => self.update_profile(Reach::Autosave),
        }
        written.is_ok()
    }

    fn write(&mut self, game: &mut OpenGame, destination: Destination) -> Result<(), DiskError> {
        let spare_id = self.new_id();
        let written = self.folder.write_game(&mut game.sheet, game.seen.as_ref(), destination, spare_id)?;
        // What has taken its place in the autosave meanwhile is the game of another copy of the program.
        let was_on_board = game.seen.replace(written.seen).is_some_and(|seen| seen.name == AUTOSAVE);
        self.news.extend(written.shelved.filter(|_| !was_on_board).map(News::Shelved));
        if game.sheet.identity.id == spare_id {
            self.news.push(News::Split);
        }
        Ok(())
    }

    fn update_profile(&mut self, reach: Reach) {
        if let Err(error) = self.try_to_update_profile(reach) {
            self.news.push(News::ProgressNotSaved(error));
        }
    }

    fn try_to_update_profile(&mut self, reach: Reach) -> Result<(), ProfileError> {
        let reach = if self.is_profile_behind { Reach::Folder } else { reach };
        let updated = self.folder.update_profile(&mut self.profile, &self.unwritten_facts, reach);
        for game in &self.unsaved {
            self.profile.of_mut(game.sheet.game()).settle(&game.sheet);
        }
        self.is_profile_behind = updated.is_err();
        self.news.extend(updated?.map(News::ProgressSetAside));
        self.unwritten_facts.clear();
        Ok(())
    }
}

#[cfg(test)]
mod tests;
