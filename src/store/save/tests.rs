use core::time::Duration;

use super::*;
use crate::engine::{Level, Strength};
use crate::fuzz;
use crate::rules::{AnyPosition, GameKind, MoveError, Outcome, Side};
use crate::sheet::{Cause, Claim, Ending, Identity, MAX_PLIES, Mark, Node, Player, Seat, TimeControl};

/// Each was written byte by byte from `docs/formats.md`, not by this code.
const FORMAT_1: &[u8] = include_bytes!("../../../tests/data/format-1.sav");
const FORMAT_2: &[u8] = include_bytes!("../../../tests/data/format-2.sav");
const FORMAT_3: &[u8] = include_bytes!("../../../tests/data/format-3.sav");

pub fn sheet(moves: &str) -> Scoresheet {
    let mut sheet = Scoresheet::new(AnyPosition::start(GameKind::Abalone));
    sheet.seats = Player::ALL.map(|player| Seat::new(player, Strength::Level(Level::Hard)));
    (sheet.seed, sheet.played_at) = (94, Some(770_472_000));
    for text in moves.split_whitespace() {
        sheet.play(sheet.position().parse_move(text).unwrap());
    }
    sheet
}

/// What the sample of format 2 holds: something in each field.
fn full_sheet() -> Scoresheet {
    let seconds = Duration::from_secs;
    let mut sheet = sheet("a1b2 i5h5 c4c5d5");
    sheet.undo();
    let side_line =
        sheet.add_line(Node::START, AnyPosition::start(GameKind::Abalone).parse_move("a5b5").unwrap());
    let notes = sheet.notes_mut(side_line);
    (notes.comment, notes.mark) = ("à voir".to_owned(), Some(Mark::Interesting));
    (notes.spent, notes.clock, notes.declared) = (Some(seconds(3)), Some(seconds(907)), Some(Outcome::Draw));
    sheet.notes_mut(Node::START).comment = "Round 1".to_owned();
    sheet.seats[0].name = "Łucja".to_owned();
    sheet.tags.add("Event", "Club");
    sheet.terms.time_controls[0] = Some(TimeControl { initial: seconds(900), increment: seconds(10) });
    (sheet.terms.repetition_draws, sheet.terms.ply_limit) = (true, Some(300));
    (sheet.standing.is_assisted, sheet.thinking_time) = (true, seconds(2));
    sheet.stopped = Some(Ending::lost_by(Side::Black, Cause::Resignation));
    sheet
}

pub fn in_format_2(sheet: &Scoresheet) -> Vec<u8> {
    sealed::seal(MAGIC, 2, &Body::of(sheet, 0))
}

fn resealed(bytes: &[u8]) -> Vec<u8> {
    sealed::with_checksum(bytes[..bytes.len().saturating_sub(4)].to_vec())
}

/// A game of an older format, without the identity that it is given.
fn migrated(bytes: &[u8]) -> Scoresheet {
    let mut sheet = decode(bytes).unwrap();
    sheet.identity = Identity::default();
    sheet
}

#[test]
fn format_1_opens_whole() {
    let mut expected = sheet("a1b2 i5h5 c4c5d5 i9h8");
    assert_eq!(migrated(FORMAT_1), expected);
    let date = 770_472_000_i64.to_le_bytes();
    let after_date = FORMAT_1.windows(8).position(|bytes| bytes == date).unwrap() + 8;
    let resigned =
        [&FORMAT_1[..after_date], &5_u64.to_le_bytes(), b"white", &FORMAT_1[after_date + 8..]].concat();
    expected.stopped = Some(Ending { outcome: Outcome::Win(Side::Black), cause: Cause::Resignation });
    assert_eq!(migrated(&resealed(&resigned)), expected);
}

#[test]
fn format_2_opens_whole() {
    let mut expected = full_sheet();
    // Only a record gives a game tags.
    expected.standing.is_imported = true;
    assert_eq!(migrated(FORMAT_2), expected);
}

#[test]
fn format_3_opens_whole_and_is_what_we_write() {
    let mut expected = full_sheet();
    let (id, origin) = (GameId(0x1994_0601_1200_0001), GameId(0x1994_0601_1200_0000));
    expected.identity = Identity { id, origin, revision: 7 };
    expected.standing.is_imported = true;
    expected.standing.was_hurried = true;
    expected.standing.claim = Claim::Ended;
    assert_eq!((decode(FORMAT_3), encode(&expected).as_slice()), (Ok(expected), FORMAT_3));
    assert_eq!((Version::of(FORMAT_3).id, Version::of(FORMAT_3).revision), (id, 7));
}

#[test]
fn two_older_saves_under_one_seed_are_two_games_and_each_keeps_its_identity_when_it_is_written() {
    let [one, other] = ["a1b2", "a2b3"].map(|moves| decode(&in_format_2(&sheet(moves))).unwrap());
    assert_ne!(one.identity.id, other.identity.id);
    assert_eq!(decode(&encode(&one)).unwrap().identity, one.identity);
}

#[test]
fn an_older_save_gives_a_named_persons_seat_back() {
    let mut taken_over = sheet("a1b2");
    taken_over.seats[1].name = "Hélène".to_owned();
    assert_eq!(migrated(&in_format_2(&taken_over)).seats[1].player, Player::Human);
    taken_over.seats[1].name = "ABALONE 94 (hard)".to_owned();
    assert_eq!(migrated(&in_format_2(&taken_over)).seats[1].player, Player::Computer);
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused_as_damage() {
    for sample in [FORMAT_1, FORMAT_2, FORMAT_3] {
        for length in 1..sample.len() {
            assert_eq!(decode(&sample[..length]), Err(SaveError::Damaged), "{length} bytes");
        }
        for bit in 0..sample.len() * 8 {
            let mut bytes = sample.to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(decode(&bytes), Err(SaveError::Damaged), "bit {bit}");
        }
    }
}

#[test]
fn a_newer_foreign_overlong_or_illegal_save_says_so() {
    let mut newer = FORMAT_2.to_vec();
    newer[8] = 4;
    assert_eq!(decode(&resealed(&newer)), Err(SaveError::Newer(4)));
    assert_eq!(decode(b"MZ and so on"), Err(SaveError::Foreign));
    let overlong = sheet(&"c3d3 g5f5 d3c3 f5g5 ".repeat(MAX_PLIES / 4 + 1));
    assert_eq!(decode(&encode(&overlong)), Err(SaveError::TooLong));
    let mut illegal = encode(&sheet("a1b2 i5h5"));
    let second_move = illegal.windows(4).position(|bytes| bytes == b"i5h5").unwrap();
    illegal[second_move..][..4].copy_from_slice(b"a2b3");
    assert_eq!(
        decode(&resealed(&illegal)),
        Err(SaveError::Move { number: 2, reason: MoveError::NotOwnMarble })
    );
}

#[test]
fn a_forged_save_with_a_good_checksum_is_refused_or_reads_back() {
    for bytes in [FORMAT_1, FORMAT_2, FORMAT_3].into_iter().flat_map(fuzz::mutations) {
        if let Ok(sheet) = decode(&resealed(&bytes)) {
            assert_eq!(decode(&encode(&sheet)), Ok(sheet));
        }
    }
}
