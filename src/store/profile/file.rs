//! The bytes of `progress.a94`. `docs/formats.md` describes them; a change to them is a new format.

use serde::{Deserialize, Serialize};

use super::{GameResult, Profile, Progress, Training};
use crate::engine::Strength;
use crate::prelude::*;
use crate::rules::{GameKind, Outcome, Side};
use crate::sheet::GameId;
use crate::store::disk::DiskError;
use crate::store::sealed::{self, Magic};

pub const NAME: &str = "progress.a94";
pub const MAGIC: &Magic = b"ABAL94P\x1A";
const FORMAT: u16 = 3;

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

/// All that format 1 has of a game.
#[derive(Serialize, Deserialize)]
struct StoredProgress {
    game: String,
    results: Vec<StoredResult>,
    solved: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredResult {
    date: i64,
    origin: u64,
    side: String,
    opponent: String,
    outcome: String,
    rating: Option<u16>,
}

/// What follows it in format 2.
#[derive(Serialize, Deserialize)]
struct StoredIdentities {
    /// One for each result.
    games: Vec<Option<u64>>,
    helped: Vec<u64>,
}

/// Format 3 adds the training.
type StoredGame = (StoredProgress, StoredIdentities, Training);

pub fn encode(profile: &Profile) -> Vec<u8> {
    let stored_result = |result: &GameResult| StoredResult {
        date: result.date,
        origin: result.origin.0,
        side: result.side.to_string(),
        opponent: result.opponent.to_string(),
        outcome: result.outcome.to_string(),
        rating: result.rating,
    };
    let games = profile.games.each_ref().map(|Progress { game, results, solved, helped, training }| {
        let identities = StoredIdentities {
            games: results.iter().map(|result| result.game.map(|id| id.0)).collect(),
            helped: helped.iter().map(|origin| origin.0).collect(),
        };
        let results = results.iter().map(stored_result).collect();
        (
            StoredProgress { game: game.name().to_owned(), results, solved: solved.clone() },
            identities,
            training,
        )
    });
    sealed::seal(MAGIC, FORMAT, &games.as_slice())
}

/// Nothing, if the bytes are damaged.
pub fn decode(bytes: &[u8]) -> Result<Option<Profile>, ProfileError> {
    let games = match sealed::unseal(MAGIC, bytes) {
        Some((1, body)) => sealed::read_body(body).map(from_format_1).map(from_format_2),
        Some((2, body)) => sealed::read_body(body).map(from_format_2),
        Some((FORMAT, body)) => sealed::read_body(body),
        Some((format, _)) if format > FORMAT => return Err(ProfileError::Newer),
        _ => None,
    };
    Ok(games.and_then(profile_of))
}

fn from_format_1(games: Vec<StoredProgress>) -> Vec<(StoredProgress, StoredIdentities)> {
    let with_no_identities = |progress: StoredProgress| {
        let identities = StoredIdentities { games: vec![None; progress.results.len()], helped: Vec::new() };
        (progress, identities)
    };
    games.into_iter().map(with_no_identities).collect()
}

fn from_format_2(games: Vec<(StoredProgress, StoredIdentities)>) -> Vec<StoredGame> {
    games.into_iter().map(|(progress, identities)| (progress, identities, Training::default())).collect()
}

fn profile_of(games: Vec<StoredGame>) -> Option<Profile> {
    let mut profile = Profile::default();
    for (stored, identities, training) in games {
        if identities.games.len() != stored.results.len() {
            return None;
        }
        let progress = profile.of_mut(GameKind::named(&stored.game)?);
        progress.results =
            stored.results.iter().zip(identities.games).map(result_of).collect::<Option<_>>()?;
        progress.solved = stored.solved;
        progress.helped = identities.helped.into_iter().map(GameId).collect();
        progress.training = training;
    }
    Some(profile)
}

fn result_of((stored, game): (&StoredResult, Option<u64>)) -> Option<GameResult> {
    Some(GameResult {
        date: stored.date,
        game: game.map(GameId),
        origin: GameId(stored.origin),
        side: Side::named(&stored.side)?,
        opponent: Strength::named(&stored.opponent)?,
        outcome: Outcome::named(&stored.outcome)?,
        rating: stored.rating,
    })
}
