//! The library's copies of the games that friends hold too.

use super::shelf::{FINISHED, SAVE, Seen};
use super::{Library, OpenGame};
use crate::prelude::*;
use crate::sheet::{GameId, Identity, Scoresheet};
use crate::store::disk::MAX_FILE_BYTES;
use crate::store::save::{self, Version};

impl Library {
    /// Gives a copy of a friend's game its identity here, and leaves it its origin. Nothing is written yet.
    pub fn add_copy(&mut self, mut sheet: Scoresheet) -> OpenGame {
        sheet.identity = Identity { id: self.new_id(), revision: 0, ..sheet.identity };
        self.with_handle(sheet, None)
    }

    /// The latest version of the game that has this origin, and its friend on the same side.
    pub fn copy_of(&mut self, other: &Scoresheet) -> Option<OpenGame> {
        // A floppy is slow, and the other program does not wait long.
        let is_new = other.is_live() && other.plies() == 0;
        self.best_copy(other.identity.origin, !is_new, &|sheet| {
            (sheet.own_side() == other.own_side()).then_some(0)
        })
    }

    /// The version that has followed `game`, which has a friend. Nobody could play on from the earlier one.
    pub fn later_version(&mut self, game: &OpenGame) -> Option<OpenGame> {
        let seen = game.seen.as_ref().filter(|_| game.sheet.friend.is_some())?;
        let latest = self.folder.latest(seen).ok()??;
        let is_later = latest.version.revision > seen.version.revision;
        let sheet = is_later.then(|| self.folder.game_in(&latest.name)).flatten()?;
        Some(self.with_handle(sheet, Some(latest)))
    }

    /// Of the games that have this origin and any `merit`, the latest version of the one that has most.
    pub(super) fn best_copy(
        &mut self,
        origin: GameId,
        with_finished: bool,
        merit: &dyn Fn(&Scoresheet) -> Option<u32>,
    ) -> Option<OpenGame> {
        let is_it = |sheet: &Scoresheet| sheet.identity.origin == origin && merit(sheet).is_some();
        if let Some(unsaved) = self.unsaved.iter().rfind(|game| is_it(&game.sheet)) {
            return Some(unsaved.clone());
        }
        let files = self.saves(with_finished).filter(|(_, bytes)| save::origin_of(bytes) == Some(origin));
        let copies = files.filter_map(|(name, bytes)| {
            Some((save::decode(&bytes).ok().filter(is_it)?, Seen { version: Version::of(&bytes), name }))
        });
        let (sheet, seen) = copies.max_by_key(|(sheet, seen)| {
            (merit(sheet), seen.version.revision, self.folder.is_movable(&seen.name))
        })?;
        Some(self.with_handle(sheet, Some(seen)))
    }

    /// The live games that are unfinished, the newest first. The last on the board counts even if it has ended,
    /// since the friend may not know that.
    pub fn live_games(&self) -> impl Iterator<Item = Scoresheet> {
        let unsaved = self.unsaved.iter().rev().map(|game| game.sheet.clone());
        // A copy that the player has asked for may be of a game that has ended since.
        let files = self.saves(false).filter(|(name, _)| self.folder.is_movable(name));
        let saved = files.filter_map(|(_, bytes)| save::decode(&bytes).ok());
        unsaved.chain(saved).filter(Scoresheet::is_live)
    }

    fn saves(&self, with_finished: bool) -> impl Iterator<Item = (String, Vec<u8>)> {
        let names = self.folder.own_saves().unwrap_or_default().into_iter();
        let wanted =
            names.filter(move |name| with_finished || !self.folder.is_numbered(name, FINISHED, SAVE));
        wanted.filter_map(|name| Some((name.clone(), self.folder.read(&name, MAX_FILE_BYTES).ok()??)))
    }
}
