//! PlayStrategy's export: tags and a list of moves, with its own names for the sides and the layout.

use super::nacre;
use crate::prelude::*;
use crate::record::dialect::Dialects;
use crate::record::error::{RecordFault, excerpt};
use crate::record::format::Format;
use crate::record::list::MoveListFormat;
use crate::record::transcript::Transcript;
use crate::record::words::{fold, is_cross, is_quote, is_space, strip_word};
use crate::rules::abalone::{Abalone, Move};
use crate::rules::{Game, GameKind, MoveError};

#[derive(Debug)]
pub struct PlayStrategy;

impl Format for PlayStrategy {
    fn recognises(&self, text: &str) -> bool {
        let is_its_variant = |value: &str| {
            let value = value.trim_start_matches(|c| is_space(c) || is_quote(c));
            strip_word(value, "abalone").or(strip_word(value, "grand")).is_some()
        };
        let is_its_tag = |tag: &str| {
            strip_word(tag, "P1").is_some() || strip_word(tag, "Variant").is_some_and(is_its_variant)
        };
        text.match_indices('[').any(|(at, _)| is_its_tag(text[at + 1..].trim_start_matches(' ')))
    }

    /// Games from elsewhere may share the file.
    fn first_game(&self, text: &str, dialects: Dialects) -> Option<(Transcript, usize)> {
        let (mut written, length) = MoveListFormat.first_game(text, dialects)?;
        let variant = written.tag("Variant").map(|tag| (tag.at, fold(&tag.value), excerpt(&tag.value)));
        let has_its_sides = written.tag("P1").is_some() && written.tag("Black").is_none();
        match variant {
            Some((at, name, _)) if name == "abalone" => adopt(&mut written, at),
            Some((at, name, shown))
                if has_its_sides && written.tag("Notation").is_none() || name == "grand abalone" =>
            {
                written.refuse(at, RecordFault::OtherGame(shown));
            }
            // Its layout must not be guessed, and the tag that names it may be misspelt.
            None if has_its_sides && written.tag("P2").is_some() => adopt(&mut written, 0),
            _ => {}
        }
        Some((written, length))
    }
}

/// Says in our tags what PlayStrategy's mean.
fn adopt(written: &mut Transcript, at: usize) {
    written.game = Some(GameKind::Abalone);
    written.tags.retain(|tag| tag.name != "Variant");
    written.add_tag(at, "Variant", "belgian");
    written.add_tag(at, "Notation", "PlayStrategy");
    for (theirs, ours) in [("P1", "Black"), ("P2", "White")] {
        let is_free = written.tag(ours).is_none();
        if let Some(tag) =
            written.tags.iter_mut().find(|tag| is_free && tag.name.eq_ignore_ascii_case(theirs))
        {
            tag.name = ours.to_owned();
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
