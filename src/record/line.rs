//! A game as one line of letters and digits, which no chat takes for markup. `docs/formats.md` gives the layout.

use core::time::Duration;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, GameKind, NamedStart, Outcome, Side};
use crate::sheet::{
    Cause, Ending, Friend, GameId, Identity, MAX_PLIES, Scoresheet, Seat, TimeControl, harmless,
};

const MARK: &str = "A94GAME";
const FORMAT: u8 = b'1';
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// So many digits hold a block of eight bytes.
const BLOCK_DIGITS: usize = 11;
/// So many give the number of blocks.
const COUNT_DIGITS: usize = 2;
/// The room for a name, and the room that is left when the start has to be spelt out.
const NAME_BYTES: [usize; 2] = [60, 24];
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
}

#[derive(Serialize, Deserialize)]
struct Packed {
    game: u8,
    /// Empty for the usual one, or a layout's name, or a position.
    start: String,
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

#[derive(Serialize, Deserialize)]
struct Sender {
    origin: [u8; 8],
    side: u8,
    offers_a_draw: bool,
}

/// What only a live game has.
#[derive(Serialize, Deserialize)]
struct Live {
    /// Each side's initial time and increment, in nanoseconds.
    time_controls: [Option<[u64; 2]>; 2],
    /// The milliseconds that each move took, and then those of the turn under way. Empty without clocks.
    spent: Vec<u64>,
}

fn layout() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<{ 1 << 17 }>()
}

/// The game proper, without notes, side lines or clocks. Only that of a game by post can be answered.
#[allow(dead_code)]
pub fn write(sheet: &Scoresheet) -> String {
    text_of(&pack(sheet, sheet.own_side().filter(|_| !sheet.is_live())))
}

/// A live game with its clocks, for the friend's program.
pub fn write_live(sheet: &Scoresheet) -> String {
    let nanos = |time: Duration| time.as_nanos() as u64;
    let nodes = sheet.tree().line_to(sheet.end());
    let spent = nodes.iter().skip(1).map(|&node| sheet.tree().notes(node).spent.unwrap_or_default());
    let spent = spent.chain([sheet.thinking_time]).filter(|_| sheet.terms.has_clocks());
    let live = Live {
        time_controls: sheet
            .terms
            .time_controls
            .map(|each| each.map(|it| [it.initial, it.increment].map(nanos))),
        spent: spent.map(|time| time.as_millis() as u64).collect(),
    };
    text_of(&Packed { live: Some(live), ..pack(sheet, sheet.own_side()) })
}

/// The game of each line in `text`, whatever breaks, quotes or punctuation a chat has put into it. The sender of
/// a game that can be answered is its [friend](Scoresheet::friend).
pub fn read_all(text: &str) -> Vec<Result<Scoresheet, LineFault>> {
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).collect();
    letters.split(MARK).skip(1).map(|rest| read(rest.as_bytes())).collect()
}

fn pack(sheet: &Scoresheet, sender: Option<Side>) -> Packed {
    let (history, game) = (sheet.history(), sheet.game());
    let start = history.start();
    let is_start = |text: &str| AnyPosition::parse(game, text, start.win()).ok() == Some(start);
    let layout = NamedStart::of(game).find(|layout| is_start(layout.text)).map(|layout| layout.name);
    let known_start = is_start(game.start()).then_some("").or(layout);
    let name = |seat: &Seat| {
        let name = if seat.is_human() { seat.name.clone() } else { seat.record_name() };
        name[..name.floor_char_boundary(NAME_BYTES[usize::from(known_start.is_none())])].to_owned()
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
        start: known_start.map_or_else(|| start.to_string(), str::to_owned),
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

fn unpack(packed: Packed) -> Option<Scoresheet> {
    let game = *GameKind::ALL.get(usize::from(packed.game))?;
    let start = match NamedStart::named(&packed.start) {
        _ if packed.start.is_empty() => game.start(),
        Some(layout) => layout.text,
        None => &packed.start,
    };
    let mut sheet = Scoresheet::new(AnyPosition::parse(game, start, packed.win).ok()?);
    sheet.terms.repetition_draws = packed.repetition_draws;
    sheet.terms.ply_limit = packed.ply_limit.map(usize::from);
    for (seat, name) in sheet.seats.iter_mut().zip(&packed.names) {
        seat.name = harmless(&name[..name.floor_char_boundary(NAME_BYTES[0])]);
    }
    let control = |[initial, increment]: [u64; 2]| TimeControl {
        initial: Duration::from_nanos(initial),
        increment: Duration::from_nanos(increment),
    };
    let mut spent = packed.live.iter().flat_map(|live| &live.spent).map(|&time| Duration::from_millis(time));
    if let Some(live) = &packed.live {
        sheet.terms.time_controls = live.time_controls.map(|each| each.map(control));
    }
    for &place in Some(&packed.moves).filter(|moves| moves.len() <= MAX_PLIES)? {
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
    if let Some(sender) = packed.sender {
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

/// The mark, the format, the number of blocks, and the blocks: a checksum, the game, and zeros to fill the last.
fn text_of(packed: &Packed) -> String {
    let mut body =
        bincode::serde::encode_to_vec(packed, layout()).expect("strings and integers always encode");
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
fn read(letters: &[u8]) -> Result<Scoresheet, LineFault> {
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
    packed.and_then(|(packed, _)| unpack(packed)).ok_or(LineFault::Damaged)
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
