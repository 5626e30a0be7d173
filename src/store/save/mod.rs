//! The bytes of a saved game. `docs/formats.md` gives the layout.

mod body;
mod error;
mod format_1;
mod format_2;
mod format_3;

pub use error::SaveError;

use super::disk::Fingerprint;
use super::profile;
use super::sealed::{self, Magic};
use crate::prelude::*;
use crate::rules::AnyMove;
use crate::sheet::{GameId, Scoresheet};
use body::Body;
use error::FORMAT;
use format_3::Head;

const MAGIC: &Magic = b"ABAL94S\x1A";

/// One state of one game, as a file holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    pub id: GameId,
    pub revision: u32,
    pub fingerprint: Fingerprint,
}

impl Version {
    /// It reads no move. Bytes that name no identity, as those of the older formats, are their own.
    pub fn of(bytes: &[u8]) -> Version {
        let fingerprint = Fingerprint::of(bytes);
        let (id, revision) = head_of(bytes).map_or((fingerprint.0, 0), |head| (head.id, head.revision));
        Version { id: GameId(id), revision, fingerprint }
    }
}

/// It reads no move, and so finds none in the older formats.
pub fn origin_of(bytes: &[u8]) -> Option<GameId> {
    head_of(bytes).map(|head| GameId(head.origin))
}

fn head_of(bytes: &[u8]) -> Option<Head> {
    match sealed::unseal(MAGIC, bytes)? {
        (FORMAT, content) => sealed::read_start(content),
        _ => None,
    }
}

/// Whether these bytes are meant as a save, even one that is cut short or hit in its first bytes.
pub fn is_meant_by(bytes: &[u8]) -> bool {
    let wrong = bytes.iter().zip(MAGIC).filter(|(found, expected)| found != expected).count();
    let is_progress = bytes.starts_with(profile::file::MAGIC);
    !bytes.is_empty() && !is_progress && wrong <= usize::from(bytes.len() >= MAGIC.len())
}

pub fn encode(sheet: &Scoresheet) -> Vec<u8> {
    sealed::seal(MAGIC, FORMAT, &(Head::of(sheet), Body::of(sheet, 0)))
}

/// The game, replayed by the rules.
pub fn decode(bytes: &[u8]) -> Result<Scoresheet, SaveError> {
    if !is_meant_by(bytes) {
        return Err(SaveError::Foreign);
    }
    let older = match sealed::unseal(MAGIC, bytes) {
        None | Some((0, _)) => None,
        Some((1, content)) => sealed::read_body(content).and_then(format_1::FirstBody::migrate),
        Some((2, content)) => sealed::read_body(content),
        Some((FORMAT, content)) => {
            let (head, body): (Head, Body) = sealed::read_body(content).ok_or(SaveError::Damaged)?;
            return head.complete(body.sheet(&[])?);
        }
        Some((newer, _)) => return Err(SaveError::Newer(newer)),
    };
    let body: Body = older.ok_or(SaveError::Damaged)?;
    Ok(format_2::migrate(body.sheet(&[])?, Version::of(bytes).id))
}

/// A game as a collection holds it: a save with no frame, and with the moves of the game itself as codes.
pub fn pack(sheet: &Scoresheet) -> Vec<u8> {
    let codes: Vec<u16> = sheet.history().moves().map(AnyMove::code).collect();
    sealed::write_body(&(Head::of(sheet), Body::of(sheet, codes.len()), codes))
}

pub fn unpack(bytes: &[u8]) -> Result<Scoresheet, SaveError> {
    let (head, body, codes): (Head, Body, Vec<u16>) = sealed::read_body(bytes).ok_or(SaveError::Damaged)?;
    head.complete(body.sheet(&codes)?)
}

/// The identity and the revision of a packed game. It reads no move.
pub fn packed_version(bytes: &[u8]) -> Option<(GameId, u32)> {
    sealed::read_start(bytes).map(|head: Head| (GameId(head.id), head.revision))
}

#[cfg(test)]
pub(super) mod tests;
