//! The library's copies of the games that friends hold too.

use super::shelf::{FINISHED, SAVE, Seen};
use super::{Library, OpenGame};
use crate::prelude::*;
use crate::sheet::{Identity, Scoresheet};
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
        let origin = other.identity.origin;
        let is_it =
            |sheet: &Scoresheet| (sheet.identity.origin, sheet.own_side()) == (origin, other.own_side());
        if let Some(unsaved) = self.unsaved.iter().rfind(|game| is_it(&game.sheet)) {
            return Some(unsaved.clone());
        }
        // A floppy is slow, and the other program does not wait long.
        let is_new = other.is_live() && other.plies() == 0;
        let files = self.saves(!is_new).filter(|(_, bytes)| save::origin_of(bytes) == Some(origin));
        let copies = files.filter_map(|(name, bytes)| {
            Some((save::decode(&bytes).ok().filter(is_it)?, Seen { version: Version::of(&bytes), name }))
        });
        let (sheet, seen) =
            copies.max_by_key(|(_, seen)| (seen.version.revision, self.folder.is_movable(&seen.name)))?;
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
