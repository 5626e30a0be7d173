//! A game as one line of letters and digits, which no chat takes for markup. `docs/formats.md` gives the layout.

use core::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, GameKind, Outcome, Side};
use crate::sheet::{
    Cause, Ending, Friend, GameId, Identity, MAX_PLIES, Scoresheet, Seat, TimeControl, harmless, stage,
};

const MARK: &str = "A94GAME";
const FORMAT: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// So many digits hold a block of eight bytes.
const BLOCK_DIGITS: usize = 11;
/// So many give the number of blocks.
const COUNT_DIGITS: usize = 2;
/// What the start and the two names may take, if 200 plies are to stay under 500 characters.
const ROOM_BYTES: usize = 122;
/// A position's text has only these, so two of them share a byte.
const POSITION_LETTERS: &[u8; 16] = b" ./bwBW012345678";
/// A line stores an outcome and a cause by their places here, so the order never changes.
const OUTCOMES: [Outcome; 3] = [Outcome::Win(Side::Black), Outcome::Win(Side::White), Outcome::Draw];
const CAUSES: [Option<Cause>; 5] =
    [None, Some(Cause::Resignation), Some(Cause::Time), Some(Cause::Agreement), Some(Cause::Forfeit)];

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum LineFault {
    #[error("the game's line is cut short; ask for all of it")]
    CutShort,
    #[error("the game's line is cut short or has been changed; ask for it again")]
    Damaged,
    #[error("the game's line comes from a newer version of the program")]
    Newer,
    #[error("a game may have {MAX_PLIES} plies at most")]
    TooLong,
    #[error(
        "one of the game's lines is cut short or has been changed, and may be the newest; give the newest alone"
    )]
    OneOfSeveral,
}

/// A line that is whole. Its moves have yet to be played.
#[derive(Debug)]
pub(super) struct Checked(Packed);

#[derive(Debug, Serialize, Deserialize)]
struct Packed {
    game: u8,
    /// A position's text, or nothing for the usual one.
    start: Vec<u8>,
    win: u8,
    repetition_draws: bool,
    ply_limit: Option<u16>,
    names: [String; 2],
    sender: Option<Sender>,
    /// An outcome, and its cause. One that a record only declares has none.
    end: Option<[u8; 2]>,
    /// The place of each among the legal moves, in the order of their codes.
    moves: Vec<u16>,
    live: Option<Live>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Sender {
    origin: [u8; 8],
    side: u8,
    offers_a_draw: bool,
}

/// What only a live game has.
#[derive(Debug, Serialize, Deserialize)]
struct Live {
    /// Each side's initial time and increment, in nanoseconds.
    time_controls: [Option<[u64; 2]>; 2],
    /// The milliseconds that each move took, and then those of the turn under way. Empty without clocks.
    spent: Vec<u64>,
}

fn layout() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<{ 1 << 17 }>()
}

/// The game proper, without notes, side lines or clocks. It can be answered if it has a sender.
pub fn write(sheet: &Scoresheet, sender: Option<Side>) -> String {
    text_of(&pack(sheet, sender))
}

/// A live game with its clocks, for the friend's program.
pub fn write_live(sheet: &Scoresheet) -> String {
    let nodes = sheet.tree().line_to(sheet.end());
    let spent = nodes.iter().skip(1).map(|&node| sheet.tree().notes(node).spent.unwrap_or_default());
    let spent = spent.chain([sheet.thinking_time]).filter(|_| sheet.terms.has_clocks());
    let live = Live {
        time_controls: sheet.terms.time_controls.map(|each| each.map(TimeControl::nanos)),
        spent: spent.map(|time| time.as_millis() as u64).collect(),
    };
    text_of(&Packed { live: Some(live), ..pack(sheet, sheet.own_side()) })
}

/// The game of each line in `text`, whatever breaks, quotes or punctuation a chat has put into it. The sender of
/// a game that can be answered is its [friend](Scoresheet::friend).
pub fn read_all(text: &str) -> Vec<Result<Scoresheet, LineFault>> {
    check_all(text).into_iter().map(|line| line?.sheet()).collect()
}

/// Whether a line begins anywhere in `text`.
pub fn is_in(text: &str) -> bool {
    let mark = MARK.bytes().fold(0, |last, letter| last << 8 | u64::from(letter));
    let mut last = 0;
    text.bytes().filter(u8::is_ascii_alphanumeric).any(|letter| {
        last = last << 8 | u64::from(letter);
        last << 8 == mark << 8
    })
}

pub(super) fn check_all(text: &str) -> Vec<Result<Checked, LineFault>> {
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    let (mut lines, mut last_head) = (Vec::new(), None);
    for rest in letters.split(MARK).skip(1) {
        // A chat may shorten a link, and give it whole beside that. The checksum is in the first block.
        let head = rest.get(..1 + COUNT_DIGITS + BLOCK_DIGITS);
        let mut line = check(rest.as_bytes());
        if head.is_some() && head == last_head {
            line = lines.pop().and_then(Result::ok).map_or(line, Ok);
        }
        lines.push(line);
        last_head = head;
    }
    lines
}

impl Checked {
    pub fn sheet(&self) -> Result<Scoresheet, LineFault> {
        if self.0.moves.len() > MAX_PLIES {
            return Err(LineFault::TooLong);
        }
        unpack(&self.0).ok_or(LineFault::Damaged)
    }

    /// The origin of a game by post.
    pub fn origin(&self) -> Option<[u8; 8]> {
        self.0.sender.as_ref().filter(|_| self.0.live.is_none()).map(|sender| sender.origin)
    }

    pub fn stage(&self) -> u32 {
        let has_offer = self.0.sender.as_ref().is_some_and(|sender| sender.offers_a_draw);
        stage(self.0.moves.len(), has_offer, self.0.end.is_some())
    }
}

fn pack(sheet: &Scoresheet, sender: Option<Side>) -> Packed {
    let (history, game) = (sheet.history(), sheet.game());
    let start = history.start();
    let mut start_bytes = Vec::new();
    if AnyPosition::parse(game, game.start(), start.win()).ok() != Some(start) {
        for pair in start.to_string().as_bytes().chunks(2) {
            let half = |index: usize| place_in(POSITION_LETTERS, *pair.get(index).unwrap_or(&b' '));
            start_bytes.push(half(0) | half(1) << 4);
        }
    }
    let name_bytes = (ROOM_BYTES - start_bytes.len()) / 2;
    let name = |seat: &Seat| {
        let name = if seat.is_human() { seat.name.clone() } else { seat.record_name() };
        name[..name.floor_char_boundary(name_bytes)].to_owned()
    };
    let end = match sheet.ending() {
        Some(_) => sheet.stopped.map(|ending| (ending.outcome, Some(ending.cause))),
        None => sheet.declared().map(|outcome| (outcome, None)),
    };
    // Whoever reads it seats people, who would play on past the limit of two engines.
    let has_reached_its_limit = sheet.ending().is_some_and(|ending| ending.cause == Cause::PlyLimit);
    let place_among_legal = |(position, played): (AnyPosition, AnyMove)| {
        legal_codes(position).partition_point(|&code| code < played.code()) as u16
    };
    Packed {
        game: game as u8,
        start: start_bytes,
        win: start.win(),
        repetition_draws: sheet.terms.repetition_draws,
        ply_limit: (has_reached_its_limit || sheet.terms.ply_limit.is_some())
            .then(|| sheet.ply_limit() as u16),
        names: sheet.seats.each_ref().map(name),
        sender: sender.map(|side| Sender {
            origin: sheet.identity.origin.0.to_le_bytes(),
            side: side.index() as u8,
            offers_a_draw: sheet.draw_offer() == Some(side),
        }),
        end: end.map(|(outcome, cause)| [place_in(&OUTCOMES, outcome), place_in(&CAUSES, cause)]),
        moves: history.positions().zip(history.moves()).map(place_among_legal).collect(),
        live: None,
    }
}

fn unpack(packed: &Packed) -> Option<Scoresheet> {
    let game = *GameKind::ALL.get(usize::from(packed.game))?;
    let mut start = String::new();
    for byte in &packed.start {
        start.push(char::from(POSITION_LETTERS[usize::from(byte & 15)]));
        start.push(char::from(POSITION_LETTERS[usize::from(byte >> 4)]));
    }
    let start = if start.is_empty() { game.start() } else { start.trim_end() };
    let mut sheet = Scoresheet::new(AnyPosition::parse(game, start, packed.win).ok()?);
    sheet.terms.repetition_draws = packed.repetition_draws;
    sheet.terms.ply_limit = packed.ply_limit.map(usize::from);
    for (seat, name) in sheet.seats.iter_mut().zip(&packed.names) {
        seat.name = harmless(&name[..name.floor_char_boundary(ROOM_BYTES / 2)]);
    }
    let mut spent = packed.live.iter().flat_map(|live| &live.spent).map(|&time| Duration::from_millis(time));
    if let Some(live) = &packed.live {
        sheet.terms.time_controls = live.time_controls.map(|each| each.map(TimeControl::of_nanos));
    }
    for &place in &packed.moves {
        let position = sheet.position();
        sheet.thinking_time = spent.next().unwrap_or_default();
        sheet.play(position.checked(*legal_codes(position).get(usize::from(place))?)?);
    }
    sheet.thinking_time = spent.next().unwrap_or_default();
    if let Some([outcome, cause]) = packed.end {
        let outcome = *OUTCOMES.get(usize::from(outcome))?;
        match *CAUSES.get(usize::from(cause))? {
            Some(cause) => sheet.stopped = Some(Ending { outcome, cause }),
            None if packed.sender.is_some() => return None,
            None => sheet.notes_mut(sheet.end()).declared = Some(outcome),
        }
    }
    if let Some(sender) = &packed.sender {
        let side = *Side::BOTH.get(usize::from(sender.side))?;
        sheet.identity = Identity::new(GameId(u64::from_le_bytes(sender.origin)));
        sheet.friend = Some(Friend::new(side, packed.live.is_none()));
        sheet.set_draw_offer(sender.offers_a_draw.then_some(side));
    }
    Some(sheet)
}

fn legal_codes(position: AnyPosition) -> Vec<u16> {
    let mut codes: Vec<u16> = position.legal_moves().into_iter().map(AnyMove::code).collect();
    codes.sort_unstable();
    codes
}

fn place_in<T: PartialEq>(values: &[T], value: T) -> u8 {
    values.iter().position(|each| *each == value).unwrap_or_default() as u8
}

fn text_of(packed: &Packed) -> String {
    seal(bincode::serde::encode_to_vec(packed, layout()).expect("strings and integers always encode"))
}

/// The mark, the format, the number of blocks, and the blocks: a checksum, the game, and zeros to fill the last.
fn seal(mut body: Vec<u8>) -> String {
    body.resize((body.len() + 4).next_multiple_of(8) - 4, 0);
    let bytes = [&crc32fast::hash(&body).to_le_bytes(), &body[..]].concat();
    let (blocks, _) = bytes.as_chunks();
    let mut text = format!("{MARK}{}", char::from(FORMAT));
    write_number(&mut text, blocks.len() as u64, COUNT_DIGITS);
    for &block in blocks {
        write_number(&mut text, u64::from_le_bytes(block), BLOCK_DIGITS);
    }
    text
}

/// What follows the mark. Letters beyond the last block are the chat's.
fn check(letters: &[u8]) -> Result<Checked, LineFault> {
    let (&format, rest) = letters.split_first().ok_or(LineFault::CutShort)?;
    if format != FORMAT {
        return Err(if matches!(format, b'2'..=b'9') { LineFault::Newer } else { LineFault::Damaged });
    }
    let (count, rest) = rest.split_at_checked(COUNT_DIGITS).ok_or(LineFault::CutShort)?;
    let count = read_number(count).ok_or(LineFault::Damaged)? as usize;
    let mut bytes = Vec::new();
    for block in rest.get(..count * BLOCK_DIGITS).ok_or(LineFault::CutShort)?.chunks(BLOCK_DIGITS) {
        bytes.extend(read_number(block).ok_or(LineFault::Damaged)?.to_le_bytes());
    }
    let checked =
        bytes.split_first_chunk().filter(|(sum, body)| crc32fast::hash(body).to_le_bytes() == **sum);
    let packed = checked.and_then(|(_, body)| bincode::serde::decode_from_slice(body, layout()).ok());
    packed.map(|(packed, _)| Checked(packed)).ok_or(LineFault::Damaged)
}

/// The lowest digit comes first.
fn write_number(text: &mut String, mut number: u64, digits: usize) {
    for _ in 0..digits {
        text.push(char::from(DIGITS[(number % 62) as usize]));
        number /= 62;
    }
}

fn read_number(digits: &[u8]) -> Option<u64> {
    digits.iter().rev().try_fold(0u64, |number, digit| {
        number.checked_mul(62)?.checked_add(DIGITS.iter().position(|known| known == digit)? as u64)
    })
}

#[cfg(test)]
mod tests;
