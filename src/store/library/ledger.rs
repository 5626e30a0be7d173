//! Keeping the file of progress in step with the games. A game is written first and says what it is owed, so
//! neither a crash nor a full disk can keep the game and lose its result.

use super::shelf::{FINISHED, SAVE, UNCOUNTED};
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind};
use crate::sheet::{GameId, Scoresheet};
use crate::store::disk::{MAX_FILE_BYTES, Place};
use crate::store::folder::{AUTOSAVE, DataFolder};
use crate::store::profile::{
    Day, GameResult, OwnPuzzle, Profile, ProfileError, Progress, ReviewedGame, file,
};
use crate::store::save;

/// A change to the profile that no save speaks of.
pub(super) enum Fact {
    Helped(GameKind, GameId),
    Identified(GameKind, GameResult),
    Solved(GameKind, String),
    /// One of the game that has this origin.
    Mistake(GameKind, GameId, OwnPuzzle),
    Reviewed(GameKind, ReviewedGame),
    /// A try at one of the player's own puzzles, and whether it has solved it.
    Tried(AnyPosition, bool, Day),
    /// The progress of a backup.
    #[cfg(feature = "roomy")]
    Restored(Box<Profile>),
    /// The latest version of a game, which a result of that backup may be older than.
    #[cfg(feature = "roomy")]
    Reopened(Box<Scoresheet>),
}

/// Where to look for results that are owed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Autosave,
    /// It lists the folder, which may be large.
    Folder,
}

/// What the disk lacks.
struct Arrears {
    is_outdated: bool,
    damaged: Option<Vec<u8>>,
    /// The games that wait under that name, oldest first.
    uncounted: Vec<(String, Scoresheet)>,
}

impl DataFolder {
    /// Reads the profile, adds `facts` and the results that are owed, and writes it if it has changed.
    /// `profile` gets all that even if the disk does not. Returns the new name of a damaged file.
    pub(super) fn update_profile(
        &self,
        profile: &mut Profile,
        facts: &[Fact],
        reach: Reach,
    ) -> Result<Option<String>, ProfileError> {
        let arrears = self.catch_up(profile, facts, reach)?;
        // The lock would make the data folder, which looking does not.
        if !arrears.is_outdated && arrears.uncounted.is_empty() {
            return Ok(None);
        }
        let _turn = self.disk.lock()?;
        let Arrears { is_outdated, damaged, uncounted } = self.catch_up(profile, facts, reach)?;
        let set_aside = damaged.map(|bytes| self.write_numbered("damaged", "a94", &bytes)).transpose()?;
        if is_outdated {
            self.disk.write(file::NAME, &file::encode(profile))?;
        }
        for (name, game) in uncounted {
            // One that keeps its name is looked at again, and no harm is done.
            let _ = self.disk.rename(&name, &self.name_on_shelf(&game, None));
        }
        Ok(set_aside)
    }

    fn catch_up(&self, profile: &mut Profile, facts: &[Fact], reach: Reach) -> Result<Arrears, ProfileError> {
        let stored = self.stored_profile();
        if let Ok((stored, _)) = &stored {
            profile.clone_from(stored);
        }
        for fact in facts {
            match fact {
                Fact::Helped(game, origin) => profile.of_mut(*game).add_helped(*origin),
                Fact::Identified(game, result) => profile.of_mut(*game).identify(*result),
                Fact::Solved(game, position) => profile.of_mut(*game).add_solved(position),
                Fact::Mistake(game, origin, puzzle) => {
                    profile.of_mut(*game).training.add_puzzle(*origin, puzzle)
                }
                Fact::Reviewed(game, reviewed) => profile.of_mut(*game).training.add_game(*reviewed),
                Fact::Tried(position, is_solved, day) => {
                    profile.of_mut(position.game()).training.note_try(position, *is_solved, *day)
                }
                #[cfg(feature = "roomy")]
                Fact::Restored(other) => profile.merge(other),
                #[cfg(feature = "roomy")]
                Fact::Reopened(game) => profile.of_mut(game.game()).settle(game),
            }
        }
        let uncounted = if reach == Reach::Folder { self.uncounted_games() } else { Vec::new() };
        for game in uncounted.iter().map(|(_, game)| game).chain(&self.game_in(AUTOSAVE)) {
            self.settle(profile.of_mut(game.game()), game);
        }
        let (stored, damaged) = stored?;
        Ok(Arrears { is_outdated: stored != *profile || damaged.is_some(), damaged, uncounted })
    }

    /// When a result is withdrawn, a game that has split from its game and has ended too gives its own.
    fn settle(&self, progress: &mut Progress, game: &Scoresheet) {
        let had_a_result = progress.place_of(game).is_some();
        progress.settle(game);
        if had_a_result && progress.place_of(game).is_none() {
            for name in self.oldest_first(FINISHED) {
                let bytes = self.read(&name, MAX_FILE_BYTES).ok().flatten().unwrap_or_default();
                if save::origin_of(&bytes) == Some(game.identity.origin)
                    && let Ok(other) = save::decode(&bytes)
                {
                    progress.settle(&other);
                }
            }
        }
    }

    fn uncounted_games(&self) -> Vec<(String, Scoresheet)> {
        self.oldest_first(UNCOUNTED).filter_map(|name| self.game_in(&name).map(|game| (name, game))).collect()
    }

    /// The names of the saves that are numbered after `stem`.
    fn oldest_first(&self, stem: &str) -> impl Iterator<Item = String> {
        let (_, files) = self.browse(&Place::DATA_FOLDER).unwrap_or_default();
        files.into_iter().rev().map(|file| file.name).filter(move |name| self.is_numbered(name, stem, SAVE))
    }
}
