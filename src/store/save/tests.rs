use core::time::Duration;

use super::*;
use crate::engine::{Level, Strength};
use crate::fuzz;
use crate::rules::{Abalone, Outcome, Side};
use crate::sheet::{Cause, Ending, Mark, Node, Player, Seat, TimeControl};

/// Both were written byte by byte from `docs/formats.md`, not by this code.
const FORMAT_1: &[u8] = include_bytes!("../../../tests/data/format-1.sav");
const FORMAT_2: &[u8] = include_bytes!("../../../tests/data/format-2.sav");

pub fn sheet(moves: &str) -> Scoresheet<Abalone> {
    let mut sheet = Scoresheet::new(Abalone::start());
    sheet.seats = Player::ALL.map(|player| Seat::new(player, Strength::Level(Level::Hard)));
    (sheet.seed, sheet.played_at) = (94, Some(770_472_000));
    for text in moves.split_whitespace() {
        sheet.play(sheet.position().parse_move(text).unwrap());
    }
    sheet
}

/// What the sample of format 2 holds: something in each field.
fn full_sheet() -> Scoresheet<Abalone> {
    let seconds = Duration::from_secs;
    let mut sheet = sheet("a1b2 i5h5 c4c5d5");
    sheet.undo();
    let side_line = sheet.add_line(Node::START, Abalone::start().parse_move("a5b5").unwrap());
    let notes = sheet.notes_mut(side_line);
    (notes.comment, notes.mark) = ("à voir".to_owned(), Some(Mark::Interesting));
    (notes.spent, notes.clock, notes.declared) = (Some(seconds(3)), Some(seconds(907)), Some(Outcome::Draw));
    sheet.notes_mut(Node::START).comment = "Round 1".to_owned();
    sheet.seats[0].name = "Łucja".to_owned();
    sheet.tags.add("Event", "Club");
    sheet.terms.time_controls[0] = Some(TimeControl { initial: seconds(900), increment: seconds(10) });
    (sheet.terms.repetition_draws, sheet.terms.ply_limit) = (true, Some(300));
    (sheet.is_assisted, sheet.thinking_time) = (true, seconds(2));
    sheet.stopped = Some(Ending::lost_by(Side::Black, Cause::Resignation));
    sheet
}

fn resealed(bytes: &[u8]) -> Vec<u8> {
    sealed::with_checksum(bytes[..bytes.len().saturating_sub(4)].to_vec())
}

fn read(bytes: &[u8]) -> Result<Scoresheet<Abalone>, SaveError> {
    Save::decode(bytes)?.sheet()
}

#[test]
fn format_1_opens_whole() {
    let mut expected = sheet("a1b2 i5h5 c4c5d5 i9h8");
    assert_eq!(read(FORMAT_1), Ok(expected.clone()));
    let date = 770_472_000_i64.to_le_bytes();
    let after_date = FORMAT_1.windows(8).position(|bytes| bytes == date).unwrap() + 8;
    let resigned =
        [&FORMAT_1[..after_date], &5_u64.to_le_bytes(), b"white", &FORMAT_1[after_date + 8..]].concat();
    expected.stopped = Some(Ending { outcome: Outcome::Win(Side::Black), cause: Cause::Resignation });
    assert_eq!(read(&resealed(&resigned)), Ok(expected));
}

#[test]
fn format_2_opens_whole_and_is_what_we_write() {
    assert_eq!(read(FORMAT_2), Ok(full_sheet()));
    assert_eq!(Save::of(&full_sheet()).encode(), FORMAT_2);
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused_as_damage() {
    for sample in [FORMAT_1, FORMAT_2] {
        for length in 1..sample.len() {
            assert_eq!(Save::decode(&sample[..length]), Err(SaveError::Damaged), "{length} bytes");
        }
        for bit in 0..sample.len() * 8 {
            let mut bytes = sample.to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(Save::decode(&bytes), Err(SaveError::Damaged), "bit {bit}");
        }
    }
}

#[test]
fn a_newer_foreign_overlong_or_illegal_save_says_so() {
    let mut newer = FORMAT_2.to_vec();
    newer[8] = 3;
    assert_eq!(read(&resealed(&newer)), Err(SaveError::Newer(3)));
    assert_eq!(read(b"MZ and so on"), Err(SaveError::Foreign));
    let overlong = sheet(&"c3d3 g5f5 d3c3 f5g5 ".repeat(MAX_PLIES / 4 + 1));
    assert_eq!(read(&Save::of(&overlong).encode()), Err(SaveError::TooLong));
    let mut illegal = Save::of(&sheet("a1b2 i5h5"));
    illegal.body.moves[1].text = "a2b3".to_owned();
    assert_eq!(read(&illegal.encode()), Err(SaveError::Move { number: 2, reason: MoveError::NotOwnMarble }));
}

#[test]
fn a_forged_save_with_a_good_checksum_is_refused_or_reads_back() {
    for bytes in fuzz::mutations(FORMAT_1).chain(fuzz::mutations(FORMAT_2)) {
        if let Ok(sheet) = read(&resealed(&bytes)) {
            assert_eq!(read(&Save::of(&sheet).encode()), Ok(sheet));
        }
    }
}
