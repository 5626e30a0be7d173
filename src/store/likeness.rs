//! What two records of one game have in common, wherever they come from.

use super::disk::Fingerprint;
use crate::prelude::*;
use crate::sheet::{GameId, Scoresheet, TERMINATION};

/// Tags that one record of a game may have and another lack. The date is compared by itself.
const PASSING_TAGS: [&str; 4] = ["Date", "Variant", "Annotator", TERMINATION];

/// Two hashes of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    /// Of its start, its moves, its players, its result and its tags.
    pub play: u64,
    /// Of its comments, marks and side lines. It is 0 if there are none.
    pub notes: u64,
}

impl Likeness {
    pub fn of(sheet: &Scoresheet) -> Likeness {
        Likeness { play: hash_of_play(sheet), notes: hash_of_notes(sheet) }
    }

    /// The identity of the record that it is taken from, so that the same import is known again.
    pub fn id(self, sheet: &Scoresheet) -> GameId {
        let hashes = [self.play, self.notes, sheet.played_at.unwrap_or(0) as u64].map(u64::to_le_bytes);
        let date = sheet.tags.known("Date").unwrap_or_default().as_bytes();
        GameId(Fingerprint::of(&[hashes.as_flattened(), date].concat()).0)
    }
}

fn hash_of_play(sheet: &Scoresheet) -> u64 {
    let mut bytes = Vec::with_capacity(2 * sheet.plies() + 128);
    bytes.extend(sheet.history().start().key().to_le_bytes());
    for played in sheet.history().moves() {
        bytes.extend(played.code().to_le_bytes());
    }
    for name in sheet.seats.iter().map(|seat| seat.record_name()) {
        bytes.extend(Fingerprint::of(name.as_bytes()).0.to_le_bytes());
    }
    bytes.extend(sheet.result().map(|outcome| outcome.index() as u8));
    // A sum, since the order of tags means nothing.
    let mut hash = Fingerprint::of(&bytes).0;
    for (name, value) in sheet.tags.iter() {
        let is_passing = PASSING_TAGS.iter().any(|passing| passing.eq_ignore_ascii_case(name));
        if !is_passing && value.contains(|letter| letter != '?') {
            let tag = [name.to_ascii_lowercase().as_bytes(), &[0], value.as_bytes()].concat();
            hash = hash.wrapping_add(Fingerprint::of(&tag).0);
        }
    }
    hash
}

fn hash_of_notes(sheet: &Scoresheet) -> u64 {
    let (tree, mut bytes) = (sheet.tree(), Vec::new());
    // The walk begins with the game itself.
    for (index, (node, ply)) in tree.walk().enumerate() {
        let notes = tree.notes(node);
        if index > sheet.plies() || notes.mark.is_some() || !notes.comment.is_empty() {
            bytes.extend((ply as u32).to_le_bytes());
            bytes.extend(tree.played(node).map_or(0, |played| played.code()).to_le_bytes());
            bytes.extend(notes.mark.map(|mark| mark as u8));
            // A record may break a comment's lines anywhere.
            bytes.extend(notes.comment.bytes().filter(|byte| !byte.is_ascii_whitespace()));
        }
    }
    if bytes.is_empty() { 0 } else { Fingerprint::of(&bytes).0 }
}
