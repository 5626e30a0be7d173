//! Board Game Arena's log, in English: a sentence for each half of a move, and for each one taken back.

use crate::prelude::*;
use crate::record::error::{RecordFault, excerpt};
use crate::record::format::Format;
use crate::record::paste::markup::{tag_length, undecorated};
use crate::record::paste::typos::is_a_mistyped_move;
use crate::record::remark::RemarkKind;
use crate::record::tags::player_tag;
use crate::record::transcript::{Claim, StepKind, Transcript, Winner, WrittenMove};
use crate::record::words::{cells, is_blank, is_line_end, is_one_of, is_quote, offset, strip_word};
use crate::rules::{GameKind, Side};
use crate::sheet::{Cause, MAX_PLIES};

/// A log may have a post's greeting above it.
const LINES_THAT_TELL: usize = 60;
/// More than the two sides' longest turns have.
const DEEPEST_TAKE_BACK: usize = 16;
/// A slip of a finger leaves two of these in any deed.
const DEED_WORDS: [&str; 12] = [
    "places", "moves a", "a row", "a ring", "a marker", "ring on", "from", "takes", "back", "restarts",
    "their", "turn",
];
const FIRST_PLACING_NUMBER: u32 = 2;
const LONGEST_SENTENCE_WORDS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
enum Deed {
    PlacesRing(String),
    PlacesMarker(String),
    MovesRing(String, String),
    RemovesRow(String, String),
    RemovesRing(String),
    TakesBack,
    Restarts,
    Concedes,
    /// It tells what the moves have shown.
    Nothing,
}

#[derive(Debug)]
pub struct BoardGameArena;

impl Format for BoardGameArena {
    fn recognises(&self, text: &str) -> bool {
        let lines = text.split(is_line_end).filter(|line| !line.trim().is_empty()).take(LINES_THAT_TELL);
        let mut lines = lines.take_while(|line| !line.contains('{') && !line.starts_with("1."));
        lines.any(|line| matches!(sentence(&words(line)), Some((_, Deed::PlacesRing(_)))))
    }

    fn first_game<'a>(&self, text: &'a str) -> Option<(Transcript<'a>, usize)> {
        let mut log = ArenaLog::default();
        let (mut is_over, mut first_number) = (false, None);
        for line in text.split(is_line_end) {
            let (at, words) = (offset(text, line), words(line));
            // A log that was copied without its last line is followed by one whose numbers start again.
            let number = heading_number(line);
            if number.is_some_and(|number| Some(number) <= first_number) && log.deeds.len() > 1 && !is_over {
                log.written.remark(at, RemarkKind::NextGame);
                return Some((log.finish(), at));
            }
            first_number = first_number.or(number).filter(|&first| first <= FIRST_PLACING_NUMBER);
            match sentence(&words) {
                Some((_, Deed::PlacesRing(_))) if is_over => return Some((log.finish(), at)),
                Some((name, deed)) => log.follow(at, line, name, deed),
                None if words.join(" ").eq_ignore_ascii_case("end of game") => {
                    is_over = !log.names.is_empty()
                }
                None => log.pass_over(at, line, &words),
            }
        }
        (!log.names.is_empty()).then(|| (log.finish(), text.len()))
    }
}

fn heading_number(line: &str) -> Option<u32> {
    strip_word(line.trim_start(), "move ")?.split([' ', ':']).next()?.parse().ok()
}

/// The words of a line, without a bullet or the heading `Move 2 : 6/1/2026 1:00:00 PM`.
fn words(line: &str) -> Vec<&str> {
    let line = undecorated(line);
    let closing_tag = line.rfind("[/").filter(|&at| tag_length(&line[at..]).is_some());
    let line = line[..closing_tag.unwrap_or(line.len())]
        .trim_matches(|c| is_blank(c) || is_quote(c) || ">*•;,.".contains(c));
    let words = line.split(is_blank).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(LONGEST_SENTENCE_WORDS).collect();
    let is_stamp = |word: &str| !word.contains(char::is_alphabetic) || is_one_of(word, &["am", "pm"]);
    if matches!(words[..], [first, number, ..] if first.eq_ignore_ascii_case("move") && is_stamp(number)) {
        words.drain(..1 + words[1..].iter().take_while(|word| is_stamp(word)).count());
    }
    words
}

/// Who does what. A name may hold spaces, and even the verbs.
fn sentence(words: &[&str]) -> Option<(String, Deed)> {
    let lowered: Vec<String> = words.iter().map(|word| word.to_ascii_lowercase()).collect();
    let lowered: Vec<&str> = lowered.iter().map(String::as_str).collect();
    (1..words.len())
        .find_map(|verb| Some((deed(&lowered[verb..])?, verb)))
        .map(|(deed, verb)| (words[..verb].join(" "), deed))
}

fn deed(words: &[&str]) -> Option<Deed> {
    Some(match *words {
        ["places", "a", "ring", "on", point] => Deed::PlacesRing(point.into()),
        ["places", "a", "marker", "on", point] => Deed::PlacesMarker(point.into()),
        ["moves", "a", "ring", "from", from, "to", to]
        | ["moves", "a", "ring", "from", from, "to", to, "and", "flips", _, _] => {
            Deed::MovesRing(from.into(), to.into())
        }
        ["removes", "a", "row", "of", "markers", "from", from, "to", to] => {
            Deed::RemovesRow(from.into(), to.into())
        }
        ["removes", "a", "ring", "from", point] => Deed::RemovesRing(point.into()),
        ["takes", "back", "their" | "his" | "her", "last", "move"] => Deed::TakesBack,
        ["restarts", "their" | "his" | "her", "turn"] => Deed::Restarts,
        ["concedes" | "conceded", "the" | "this", "game"] => Deed::Concedes,
        ["has", "removed", _, "ring" | "rings"] | ["passes"] => Deed::Nothing,
        _ => return None,
    })
}

#[derive(Default)]
struct ArenaLog<'a> {
    written: Transcript<'a>,
    /// The first to place is White.
    names: Vec<String>,
    /// The lines that stand.
    deeds: Vec<(usize, &'a str, Side, Deed)>,
}

impl<'a> ArenaLog<'a> {
    fn follow(&mut self, at: usize, line: &'a str, name: String, deed: Deed) {
        let Some(side) = self.side_of(at, name) else { return self.refuse(at, line) };
        let mut recent = self.deeds.iter().rev().take(DEEPEST_TAKE_BACK);
        match deed {
            Deed::TakesBack => match recent.position(|done| done.2 == side) {
                Some(back) => drop(self.deeds.remove(self.deeds.len() - 1 - back)),
                None => self.refuse(at, line),
            },
            Deed::Restarts => while self.deeds.pop_if(|done| done.2 == side).is_some() {},
            Deed::Concedes => {
                let claim = Claim { winner: Winner::Side(side.other()), cause: Some(Cause::Resignation) };
                self.written.claim = Some((at, claim));
            }
            Deed::Nothing => {}
            _ if self.deeds.len() == 2 * MAX_PLIES => self.written.refuse(at, RecordFault::TooManyPlies),
            _ => self.deeds.push((at, line, side, deed)),
        }
    }

    /// A third name has none.
    fn side_of(&mut self, at: usize, name: String) -> Option<Side> {
        let seat = self.names.iter().position(|known| *known == name).unwrap_or(self.names.len());
        let side = *[Side::White, Side::Black].get(seat)?;
        if seat == self.names.len() {
            self.written.add_tag(at, player_tag(side), name.clone());
            self.names.push(name);
        }
        Some(side)
    }

    /// A line that names a point, or might take a move back, is not to be skipped.
    fn pass_over(&mut self, at: usize, line: &str, words: &[&str]) {
        let names_a_point = words.iter().any(|word| cells(word).is_some() || is_a_mistyped_move(word));
        let lowered = words.join(" ").to_ascii_lowercase();
        let is_like_a_deed = DEED_WORDS.iter().filter(|word| lowered.contains(*word)).count() > 1;
        if names_a_point && words.len() > 2 || is_like_a_deed {
            self.refuse(at, line);
        } else if words.iter().any(|word| word.contains(char::is_alphabetic)) {
            self.written.skip(at, line);
        }
    }

    fn refuse(&mut self, at: usize, line: &str) {
        self.written.refuse(at, RecordFault::NotUnderstood(excerpt(line)));
    }

    /// Joins the two lines of each move.
    fn finish(mut self) -> Transcript<'a> {
        let mut deeds = core::mem::take(&mut self.deeds).into_iter().peekable();
        while let Some((at, line, side, deed)) = deeds.next() {
            let next = deeds.peek().filter(|next| next.2 == side).map(|next| next.3.clone());
            let text = match (deed, next) {
                (Deed::PlacesRing(point), _) => point,
                (Deed::MovesRing(from, to), _) => format!("{from}-{to}"),
                (Deed::PlacesMarker(point), Some(Deed::MovesRing(from, _))) if point == from => continue,
                (Deed::RemovesRow(from, to), Some(Deed::RemovesRing(ring))) => {
                    deeds.next();
                    format!("x{from}-{to}x{ring}")
                }
                (Deed::RemovesRing(ring), _) => format!("x{ring}"),
                // The log was copied in the middle of a move.
                _ if deeds.peek().is_none() => {
                    self.written.skip(at, line);
                    continue;
                }
                _ => {
                    self.refuse(at, line);
                    continue;
                }
            };
            self.written.push(at, StepKind::Move(WrittenMove::whole(text, Some(side))));
        }
        Transcript { game: Some(GameKind::Yinsh), ..self.written }
    }
}
