//! YINSH games as Boardspace.net keeps them: SGF whose moves are the gestures of its board.

use super::error::excerpt;
use super::tags::Tags;
use super::words::is_blank;
use super::{Fault, MAX_PLIES, Record, variant};
use crate::prelude::*;
use crate::rules::{GameKind, Outcome, Side};

/// SGF's number for YINSH on Boardspace.
const YINSH: &str = "24";
/// A ply takes a few gestures.
const MAX_PROPERTIES: usize = 8 * MAX_PLIES;
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A name, and its value with the escapes still in it.
type Property<'a> = (&'a str, &'a str);

/// Where the first game opens, if `text` is SGF: a line begins with `(;` before any with a tag or a comment.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_blank);
        if opens_a_game(rest) {
            return Some(text.len() - rest.len());
        }
        let (line, after) = rest.split_once(['\n', '\r'])?;
        rest = Some(after).filter(|_| !line.starts_with('[') && !line.contains('{'))?;
    }
}

fn opens_a_game(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// Cuts the first game off `text`: the properties of its main line, and the text after it.
pub(super) fn cut(text: &str) -> Result<Option<(Vec<Property<'_>>, &str)>, Fault> {
    let Some((opening, _)) = text.match_indices('(').find(|&(at, _)| opens_a_game(&text[at..])) else {
        return Ok(None);
    };
    let (mut rest, mut properties) = (&text[opening..], Vec::new());
    let (mut depth, mut on_main_line) = (0_usize, true);
    loop {
        let (before, marked) = rest.split_at(rest.find(['(', ')', '[']).ok_or(Fault::Unclosed('('))?);
        rest = &marked[1..];
        match marked.as_bytes()[0] {
            b'(' => depth += 1,
            b')' if depth == 1 => return Ok(Some((properties, rest))),
            b')' => (depth, on_main_line) = (depth - 1, false),
            _ if properties.len() == MAX_PROPERTIES => return Err(Fault::TooManyPlies),
            _ => {
                let value = &rest[..value_length(rest).ok_or(Fault::Unclosed('['))?];
                let name =
                    before.trim_end().rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
                properties.extend(on_main_line.then_some((name, value)));
                rest = &rest[value.len() + 1..];
            }
        }
    }
}

fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })
}

pub(super) fn record(properties: &[Property<'_>], index: usize) -> Result<Record, Fault> {
    let (mut tags, mut gestures, mut win) = (Tags::default(), Gestures::default(), None);
    for &(name, value) in properties {
        match name.to_ascii_uppercase().as_str() {
            "GM" if value.trim() != YINSH => {
                return Err(Fault::OtherGame(format!("SGF's type {}", excerpt(value))));
            }
            "SU" => win = variant::is_blitz(value).then_some(1),
            "GN" => tags.add("Event", value)?,
            "DT" => tags.add("Date", &date(value).unwrap_or(value.to_owned()))?,
            player @ ("P0" | "P1") => {
                let (side, tag) =
                    if player == "P0" { (Side::White, "White") } else { (Side::Black, "Black") };
                match value.trim().split_once(is_blank).filter(|(verb, _)| verb.eq_ignore_ascii_case("id")) {
                    Some((_, name)) => tags.add(tag, name.trim().trim_matches(super::words::is_quote))?,
                    None => gestures.follow(side, value),
                }
            }
            _ => {}
        }
    }
    let Gestures { moves, declared, .. } = gestures;
    Ok(Record { game: GameKind::Yinsh, index, declared, tags, position: None, win, is_nacre: false, moves })
}

/// `Sun Dec 18 20:59:13 CET 2005` as `2005.12.18`.
fn date(text: &str) -> Option<String> {
    let [_, month, day, .., year] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let month = MONTHS.iter().position(|name| name.eq_ignore_ascii_case(month))? + 1;
    Some(format!("{year}.{month:02}.{day:0>2}"))
}

/// Turns gestures into moves. One that is not understood becomes a move that the rules will refuse.
#[derive(Default)]
struct Gestures {
    moves: Vec<String>,
    /// The beginning of a move that the next gesture ends: `f6-` or `xe5-e9`.
    begun: String,
    declared: Option<Outcome>,
}

impl Gestures {
    fn follow(&mut self, side: Side, gesture: &str) {
        let gesture = gesture.to_ascii_lowercase();
        let words: Vec<&str> =
            gesture.split_whitespace().skip_while(|word| word.parse::<u32>().is_ok()).collect();
        match words[..] {
            ["place", "wr" | "br", column, number] => self.moves.push(format!("{column}{number}")),
            ["place", "w" | "b", column, number] => self.begun = format!("{column}{number}-"),
            ["drop", "board", column, number] => self.finish(&format!("{column}{number}")),
            ["move", a, b, c, d] => self.moves.push(format!("{a}{b}-{c}{d}")),
            ["remove", "w" | "b", a, b, c, d] => self.begun = format!("x{a}{b}-{c}{d}"),
            ["remove", "wr" | "br", column, number] => self.finish(&format!("x{column}{number}")),
            ["pick", "board", ..] => {
                self.begun = self.moves.pop().unwrap_or_default();
                self.begun.truncate(self.begun.rfind(['-', 'x']).map_or(0, |at| at + 1));
            }
            ["resign", ..] => self.declared = Some(Outcome::Win(side.other())),
            []
            | ["start" | "done" | "time" | "ranking", ..]
            | ["pick" | "drop", "wr" | "br" | "w" | "b", ..] => {}
            _ => self.moves.push(words.join(" ")),
        }
    }

    fn finish(&mut self, end: &str) {
        self.moves.push(core::mem::take(&mut self.begun) + end);
    }
}
