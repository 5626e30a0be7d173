//! PlayStrategy's export: tags and a list of moves, with its own names for the sides and the layout.

use super::nacre;
use crate::prelude::*;
use crate::record::error::{RecordFault, excerpt};
use crate::record::transcript::Transcript;
use crate::record::words::{fold, is_cross};
use crate::rules::abalone::{Abalone, Move};
use crate::rules::{Game, GameKind, MoveError};

/// Says in our tags what PlayStrategy's mean, if a game has those.
pub fn adopt(written: &mut Transcript) {
    let has_its_sides = written.tag("P1").is_some() && written.tag("Black").is_none();
    let Some(tag) = written.tag("Variant") else {
        // Its layout must not be guessed, and the tag that names it may be misspelt.
        if has_its_sides && written.tag("P2").is_some() {
            translate_tags(written, 0);
        }
        return;
    };
    let name = fold(&tag.value);
    if name == "abalone" {
        translate_tags(written, tag.at);
    } else if has_its_sides && written.tag("Notation").is_none() || name == "grand abalone" {
        written.refuse(tag.at, RecordFault::OtherGame(excerpt(&tag.value)));
    }
}

fn translate_tags(written: &mut Transcript, at: usize) {
    written.game = Some(GameKind::Abalone);
    written.tags.retain(|tag| tag.name != "Variant");
    written.add_tag(at, "Variant", "belgian");
    written.add_tag(at, "Notation", "PlayStrategy");
    for (theirs, ours) in [("P1", "Black"), ("P2", "White")] {
        let is_free = written.tag(ours).is_none();
        if let Some(tag) =
            written.tags.iter_mut().find(|tag| is_free && tag.name.eq_ignore_ascii_case(theirs))
        {
            tag.name = ours;
        }
    }
}

/// Two cells in line give the rearmost marble and the direction, however far a push goes. Others are Nacre.
pub fn parse_move(position: &Abalone, text: &str) -> Result<Move, MoveError> {
    let text = text.replace(is_cross, "");
    let [first, second] = nacre::two_cells(&text)?;
    match first.line_to(second).and_then(|(direction, _)| first.step(direction)) {
        Some(next) => position.parse_move(&format!("{first}{next}")),
        None => nacre::parse_move(position, &text),
    }
}

/// With no tag to name the notation, the second cell must be the very one that PlayStrategy would write:
/// where the last marble that moves lands, or the cell that it falls from.
pub fn parse_exact_move(position: &Abalone, text: &str) -> Result<Move, MoveError> {
    let played = parse_move(position, text)?;
    let [_, second] = nacre::two_cells(&text.replace(is_cross, ""))?;
    let last = played.marbles().chain(position.pushed(played)).last();
    let landing = last.map(|last| last.step(played.direction()).unwrap_or(last));
    if played.is_broadside() || landing == Some(second) { Ok(played) } else { Err(MoveError::NotInLine) }
}

/// Its first exports seem to swap letter and digit: their `e1` is our `a5`.
pub fn parse_early_move(position: &Abalone, text: &str) -> Result<Move, MoveError> {
    let swapped = nacre::two_cells(&text.replace(is_cross, ""))?
        .map(|cell| format!("{}{}", char::from(b'a' + cell.number() - 1), cell.row() + 1));
    parse_exact_move(position, &swapped.concat())
}
