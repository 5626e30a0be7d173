//! Games as Boardspace.net keeps them: SGF whose moves are the gestures of its board.

use super::sgf::{self, Property};
use crate::prelude::*;
use crate::record::error::{RecordFault, excerpt};
use crate::record::format::Format;
use crate::record::paste::claim;
use crate::record::tags::player_tag;
use crate::record::transcript::{Claim, StepKind, Transcript, Winner, WrittenMove};
use crate::record::words::{fold, is_blank, is_quote, offset};
use crate::rules::{GameKind, Side};
use crate::sheet::Cause;

/// SGF's number for YINSH on Boardspace.
const YINSH: &str = "24";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

#[derive(Debug)]
pub struct Boardspace;

impl Format for Boardspace {
    fn recognises(&self, text: &str) -> bool {
        sgf::is_sgf(text)
    }

    fn first_game<'a>(&self, text: &'a str) -> Option<(Transcript<'a>, usize)> {
        let opening = sgf::opening(text)?;
        let mut written = Transcript { game: Some(GameKind::Yinsh), ..Transcript::default() };
        pass_over(text, &text[..opening], &mut written);
        let (properties, mut end) = sgf::main_line(text, opening);
        match properties {
            Ok(properties) => read(&properties, &mut written),
            Err(fault) => written.refuse(opening, fault),
        }
        if sgf::opening(&text[end..]).is_none() {
            pass_over(text, &text[end..], &mut written);
            end = text.len();
        }
        Some((written, end))
    }
}

/// What stands outside a game's brackets is no part of it, unless one of them is a slip.
fn pass_over(text: &str, outside: &str, written: &mut Transcript) {
    for line in outside.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric)) {
        if line.contains("P0[") || line.contains("P1[") {
            written.refuse(offset(text, line), RecordFault::NotUnderstood(excerpt(line)));
        }
        written.skip(offset(text, line), line);
    }
}

fn read<'a>(properties: &[Property<'a>], written: &mut Transcript<'a>) {
    let named = |name: &str| properties.iter().find(|property| property.name.eq_ignore_ascii_case(name));
    let is_swapped = named("CM").is_some_and(|colours| colours.value.trim_start().starts_with('1'));
    let first_player = if is_swapped { Side::Black } else { Side::White };
    let mut gestures = Gestures::default();
    for &Property { at, name, value } in properties {
        match name.to_ascii_uppercase().as_str() {
            "GM" if value.trim() != YINSH => {
                written.refuse(at, RecordFault::OtherGame(format!("SGF's type {}", excerpt(value))));
            }
            "SU" => written.add_tag(at, "Variant", value),
            "GN" => written.add_tag(at, "Event", value),
            "DT" => written.add_tag(at, "Date", date(value).unwrap_or(value.to_owned())),
            "C" => gestures.comments.push((at, value.replace("\\]", "]"))),
            player @ ("P0" | "P1") => {
                let side = if player == "P0" { first_player } else { first_player.other() };
                match value.trim().split_once(is_blank).filter(|(verb, _)| verb.eq_ignore_ascii_case("id")) {
                    Some((_, name)) => {
                        written.add_tag(at, player_tag(side), name.trim().trim_matches(is_quote))
                    }
                    None => gestures.follow(at, side, value),
                }
            }
            _ if holds_a_move(value) => written.refuse(at, RecordFault::NotUnderstood(excerpt(value))),
            _ => {}
        }
    }
    gestures.write_down(written);
    if let Some(result) =
        named("RE").filter(|result| written.claim.is_none() && !result.value.trim().is_empty())
    {
        match winner(result.value, written) {
            Some(claim) => written.claim = Some((result.at, claim)),
            None => written.skip(result.at, result.value),
        }
    }
}

fn holds_a_move(value: &str) -> bool {
    let words: Vec<&str> = value.split([' ', '[']).filter(|word| !word.is_empty()).collect();
    let is_a_point = |pair: &[&str]| pair[0].len() == 1 && pair[1].parse::<u8>().is_ok();
    words.iter().any(|word| ["place", "move", "remove", "board"].contains(word))
        && words.windows(2).any(is_a_point)
}

/// The sentence is in the player's language, so only the name in it is understood. Where both names fit,
/// one is a part of the other, or a word of the sentence.
fn winner(sentence: &str, written: &Transcript) -> Option<Claim> {
    let is_in_a_name = |c: char| c.is_ascii_alphanumeric();
    let fit = |side| {
        let name = written.value(player_tag(side))?;
        let (at, _) = sentence.rmatch_indices(name).find(|&(at, _)| {
            !sentence[..at].ends_with(is_in_a_name) && !sentence[at + name.len()..].starts_with(is_in_a_name)
        })?;
        Some((fold(&sentence[at + name.len()..]).is_empty(), name.len()))
    };
    let side = match fit(Side::Black).cmp(&fit(Side::White)) {
        core::cmp::Ordering::Greater => Side::Black,
        core::cmp::Ordering::Less => Side::White,
        core::cmp::Ordering::Equal => return claim::read(&sentence.replace(" is ", " "), written),
    };
    Some(Claim { winner: Winner::Side(side), cause: None })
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
    moves: Vec<(usize, WrittenMove<'static>)>,
    comments: Vec<(usize, String)>,
    /// The beginning of a move that the next gesture ends: `f6-` or `xe5-e9`.
    begun: String,
    /// Who has placed a ring and may still place it elsewhere.
    placing: Option<Side>,
    /// Who has resigned and may still take it back.
    resigning: Option<Side>,
    claim: Option<(usize, Claim)>,
}

impl Gestures {
    fn follow(&mut self, at: usize, side: Side, gesture: &str) {
        let gesture = gesture.to_ascii_lowercase();
        let words: Vec<&str> =
            gesture.split_whitespace().skip_while(|word| word.parse::<u32>().is_ok()).collect();
        match words[..] {
            ["place", ring @ ("wr" | "br"), column, number] => {
                if self.placing == Some(side) {
                    self.moves.pop();
                }
                let colour = if ring == "wr" { Side::White } else { Side::Black };
                self.moves.push((at, WrittenMove::whole(format!("{column}{number}"), Some(colour))));
                self.placing = Some(side);
            }
            ["place", "w" | "b", column, number] => self.begun = format!("{column}{number}-"),
            ["drop", "board", column, number] => {
                self.placing = self.begun.is_empty().then_some(side);
                self.finish(at, &format!("{column}{number}"));
            }
            ["move", a, b, c, d] => self.add(at, format!("{a}{b}-{c}{d}")),
            ["remove", "w" | "b", a, b, c, d] => self.begun = format!("x{a}{b}-{c}{d}"),
            ["remove", "wr" | "br", column, number] => self.finish(at, &format!("x{column}{number}")),
            ["pick", "board", ..] => {
                self.placing = None;
                self.begun = self.moves.pop().map(|(_, last)| last.text.into_owned()).unwrap_or_default();
                self.begun.truncate(self.begun.rfind(['-', 'x']).map_or(0, |at| at + 1));
            }
            ["done", ..] => (self.placing, self.resigning) = (None, None),
            ["resign", ..] if self.resigning == Some(side) => (self.resigning, self.claim) = (None, None),
            ["resign", ..] => {
                self.resigning = Some(side);
                self.end(at, Winner::Side(side.other()), Cause::Resignation);
            }
            ["winontime", ..] => self.end(at, Winner::Mover, Cause::Time),
            ["acceptdraw", ..] => self.end(at, Winner::Nobody, Cause::Agreement),
            ["declinedraw", ..] => self.claim = None,
            []
            | ["start" | "time" | "ranking" | "offerdraw", ..]
            | ["pick" | "drop", "wr" | "br" | "w" | "b", ..] => {}
            _ => self.add(at, words.join(" ")),
        }
    }

    fn add(&mut self, at: usize, text: String) {
        self.moves.push((at, WrittenMove::whole(text, None)));
    }

    fn finish(&mut self, at: usize, end: &str) {
        let text = core::mem::take(&mut self.begun) + end;
        self.add(at, text);
    }

    fn end(&mut self, at: usize, winner: Winner, cause: Cause) {
        self.claim = Some((at, Claim { winner, cause: Some(cause) }));
    }

    fn write_down(self, written: &mut Transcript) {
        self.moves.into_iter().for_each(|(at, each)| written.push(at, StepKind::Move(each)));
        self.comments.into_iter().for_each(|(at, text)| written.push(at, StepKind::Aside(text.into())));
        written.steps.sort_by_key(|step| step.at);
        written.claim = self.claim;
    }
}
