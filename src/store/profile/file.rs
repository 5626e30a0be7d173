//! `progress.a94`. `docs/learning.md` describes its bytes; a change to them is a new format.

use serde::{Deserialize, Serialize};

use super::{GameResult, Profile, Progress};
use crate::engine::Strength;
use crate::prelude::*;
use crate::rules::{GameKind, Outcome, Side};
use crate::store::disk::DiskError;
use crate::store::folder::DataFolder;
use crate::store::record_file::MAX_FILE_BYTES;
use crate::store::sealed::{self, Magic};

pub(super) const NAME: &str = "progress.a94";
pub(super) const MAGIC: &Magic = b"ABAL94P\x1A";
const FORMAT: u16 = 1;
/// Of each game, the newest. With these the file stays well within the size that is read.
pub(super) const MOST_RESULTS: usize = 5_000;
const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::Black), Outcome::Win(Side::White), Outcome::Draw];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileError {
    Disk(DiskError),
    /// A later version of the program wrote it, so it is left as it is.
    Newer,
}

impl From<DiskError> for ProfileError {
    fn from(error: DiskError) -> ProfileError {
        ProfileError::Disk(error)
    }
}

impl DataFolder {
    /// The profile as the disk has it now. If the file was damaged, also the name that it was set aside under.
    pub fn profile(&self) -> Result<(Profile, Option<String>), ProfileError> {
        // Only a damaged file needs the lock, which would make the data folder.
        match self.read(NAME, MAX_FILE_BYTES)?.map_or(Ok(Some(Profile::default())), |bytes| decode(&bytes))? {
            Some(profile) => Ok((profile, None)),
            None => self.change_profile(&mut |_| {}),
        }
    }

    /// Changes what the disk has now, which another copy of the program may have added to.
    pub fn change_profile(
        &self,
        change: &mut dyn FnMut(&mut Profile),
    ) -> Result<(Profile, Option<String>), ProfileError> {
        let _turn = self.disk.lock()?;
        let (mut profile, mut set_aside) = (Profile::default(), None);
        if let Some(bytes) = self.read(NAME, MAX_FILE_BYTES)? {
            match decode(&bytes)? {
                Some(found) => profile = found,
                None => set_aside = Some(self.write_numbered("damaged", "a94", &bytes)?),
            }
        }
        change(&mut profile);
        for Progress { results, .. } in &mut profile.games {
            results.drain(..results.len().saturating_sub(MOST_RESULTS));
        }
        self.disk.write(NAME, &encode(&profile))?;
        Ok((profile, set_aside))
    }
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    game: String,
    results: Vec<StoredResult>,
    solved: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredResult {
    date: i64,
    game_id: u64,
    side: String,
    opponent: String,
    outcome: String,
    rating: Option<u16>,
}

pub(super) fn encode(profile: &Profile) -> Vec<u8> {
    let stored_result = |result: &GameResult| StoredResult {
        date: result.date,
        game_id: result.game_id,
        side: result.side.to_string(),
        opponent: result.opponent.to_string(),
        outcome: result.outcome.to_string(),
        rating: result.rating,
    };
    let stored_game = |game: GameKind| StoredGame {
        game: game.name().to_owned(),
        results: profile.of(game).results.iter().map(stored_result).collect(),
        solved: profile.of(game).solved.clone(),
    };
    sealed::seal(MAGIC, FORMAT, &Vec::from(GameKind::ALL.map(stored_game)))
}

/// Nothing, if the bytes are damaged.
fn decode(bytes: &[u8]) -> Result<Option<Profile>, ProfileError> {
    match sealed::unseal(MAGIC, bytes) {
        Some((FORMAT, body)) => Ok(sealed::read_body(body).and_then(profile_of)),
        Some((format, _)) if format > FORMAT => Err(ProfileError::Newer),
        _ => Ok(None),
    }
}

fn profile_of(games: Vec<StoredGame>) -> Option<Profile> {
    let mut profile = Profile::default();
    for StoredGame { game, results, solved } in games {
        let results = results.iter().map(result_of).collect::<Option<_>>()?;
        *profile.of_mut(GameKind::named(&game)?) = Progress { results, solved };
    }
    Some(profile)
}

fn result_of(stored: &StoredResult) -> Option<GameResult> {
    Some(GameResult {
        date: stored.date,
        game_id: stored.game_id,
        side: Side::BOTH.into_iter().find(|side| side.to_string() == stored.side)?,
        opponent: Strength::named(&stored.opponent)?,
        outcome: OUTCOMES.into_iter().find(|outcome| outcome.to_string() == stored.outcome)?,
        rating: stored.rating,
    })
}
