//! A saved game, and its bytes. `docs/formats.md` gives the layout.

use bincode::Options;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::engine::Level;
use crate::prelude::*;
use crate::record::{Record, RecordError};
use crate::rules::{Game, GameKind, History, MoveError, Outcome, PositionError, Side, with_game};
use crate::sheet::{ENGINE_GAME_PLIES, MAX_PLIES};

pub use crate::sheet::Player;

/// The last byte is DOS's end of file, which stops `TYPE`.
const MAGIC: &[u8; 8] = b"ABAL94S\x1A";
const VERSION: u16 = 1;
/// Several times what the longest game needs.
pub const MAX_BYTES: usize = 1 << 20;

/// How a game between these players stands: by the rules, by resignation, or by its length.
pub fn outcome<G: Game>(
    history: &History<G>,
    players: [Player; 2],
    resigned: Option<Side>,
) -> Option<Outcome> {
    let limit = if players.contains(&Player::Human) { MAX_PLIES } else { ENGINE_GAME_PLIES };
    let position = history.position();
    let stopped = || (history.moves().len() >= limit).then(|| position.outcome_by_score());
    position.outcome().or(resigned.map(|side| Outcome::Win(side.other()))).or_else(stopped)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: GameKind,
    pub start: String,
    pub win: u8,
    /// Black, then White.
    pub players: [Player; 2],
    pub level: Level,
    pub seed: u64,
    /// Seconds since 1970, UTC.
    pub saved_at: i64,
    pub resigned: Option<Side>,
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum SaveError {
    #[error("it is not a save of ABALONE 94")]
    Foreign,
    #[error("the save is damaged")]
    Damaged,
    #[error(
        "the save comes from a newer version of the program (format {0}; this one reads format {VERSION})"
    )]
    Newer(u16),
    #[error("a save holds at most {MAX_PLIES} plies in {MAX_BYTES} bytes")]
    TooLong,
    #[error("the save starts from a bad position: {0}")]
    Position(#[from] PositionError),
    #[error("move {number} of the save is refused: {reason}")]
    Move { number: usize, reason: MoveError },
}

/// Format 1. Names are stored as text, so that no reordering of an enum can change a file's meaning.
#[derive(Serialize, Deserialize)]
struct Body {
    game: String,
    start: String,
    win: u8,
    players: [String; 2],
    level: String,
    seed: u64,
    saved_at: i64,
    resigned: String,
    moves: Vec<String>,
}

/// Unlike `bincode::deserialize`, these options refuse trailing bytes.
fn codec() -> impl Options {
    bincode::DefaultOptions::new().with_fixint_encoding()
}

impl Save {
    /// An undated game that nobody has resigned.
    pub fn of<G: Game>(history: &History<G>, players: [Player; 2], level: Level, seed: u64) -> Save {
        let (start, moves) = (history.start(), history.move_texts());
        Save {
            game: G::KIND,
            start: start.to_string(),
            win: start.win(),
            players,
            level,
            seed,
            saved_at: 0,
            resigned: None,
            moves,
        }
    }

    /// A text record, as a game to go on with.
    pub fn of_record(
        record: &Record,
        players: [Player; 2],
        level: Level,
        seed: u64,
    ) -> Result<Save, RecordError> {
        with_game!(record.game, G => Ok(Save::of(&record.history::<G>()?, players, level, seed)))
    }

    /// The game, replayed by the rules. `G` is the one that [`Save::game`] names.
    pub fn history<G: Game>(&self) -> Result<History<G>, SaveError> {
        let mut history = History::new(G::parse(&self.start, self.win)?);
        for (text, number) in self.moves.iter().zip(1..) {
            history.play_text(text).map_err(|reason| SaveError::Move { number, reason })?;
        }
        Ok(history)
    }

    /// Whether this is the same game as `earlier`, at the same point or later.
    pub(super) fn continues(&self, earlier: &Save) -> bool {
        (self.game, &self.start, self.win, self.seed)
            == (earlier.game, &earlier.start, earlier.win, earlier.seed)
            && self.moves.starts_with(&earlier.moves)
    }

    pub fn encode(&self) -> Vec<u8> {
        let body = Body {
            game: self.game.name().to_owned(),
            start: self.start.clone(),
            win: self.win,
            players: self.players.map(|player| player.name().to_owned()),
            level: self.level.name().to_owned(),
            seed: self.seed,
            saved_at: self.saved_at,
            resigned: self.resigned.map(|side| side.to_string()).unwrap_or_default(),
            moves: self.moves.clone(),
        };
        let body = codec().serialize(&body).expect("strings and integers always encode");
        sealed([MAGIC.as_slice(), &VERSION.to_le_bytes(), &body].concat())
    }
}

fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Whether these bytes are meant as a save, even one that is cut short or hit in its first bytes.
pub fn is_save(bytes: &[u8]) -> bool {
    let wrong = bytes.iter().zip(MAGIC).filter(|(found, expected)| found != expected).count();
    !bytes.is_empty() && wrong <= usize::from(bytes.len() >= MAGIC.len())
}

pub fn decode(bytes: &[u8]) -> Result<Save, SaveError> {
    if !is_save(bytes) {
        return Err(SaveError::Foreign);
    }
    if bytes.len() > MAX_BYTES {
        return Err(SaveError::TooLong);
    }
    let (content, checksum) = bytes.split_last_chunk().ok_or(SaveError::Damaged)?;
    let intact = content.strip_prefix(MAGIC).filter(|_| crc32fast::hash(content).to_le_bytes() == *checksum);
    let (version, body) = intact.and_then(<[u8]>::split_first_chunk).ok_or(SaveError::Damaged)?;
    let body: Body = match u16::from_le_bytes(*version) {
        VERSION => codec().deserialize(body).map_err(|_| SaveError::Damaged)?,
        0 => return Err(SaveError::Damaged),
        newer => return Err(SaveError::Newer(newer)),
    };
    if body.moves.len() > MAX_PLIES {
        return Err(SaveError::TooLong);
    }
    body.into_save().ok_or(SaveError::Damaged)
}

impl Body {
    fn into_save(self) -> Option<Save> {
        let resigned = Side::BOTH.into_iter().find(|side| side.to_string() == self.resigned);
        (resigned.is_some() || self.resigned.is_empty()).then_some(Save {
            game: GameKind::named(&self.game)?,
            start: self.start,
            win: self.win,
            players: [Player::named(&self.players[0])?, Player::named(&self.players[1])?],
            level: Level::named(&self.level)?,
            seed: self.seed,
            saved_at: self.saved_at,
            resigned,
            moves: self.moves,
        })
    }
}

#[cfg(test)]
pub(super) mod tests;
