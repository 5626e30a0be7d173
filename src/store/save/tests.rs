use super::*;
use crate::fuzz;
use crate::rules::Abalone;

/// Written byte by byte from `docs/formats.md`, not by this code.
const FORMAT_1: &[u8] = include_bytes!("../../../tests/data/format-1.sav");

pub fn sample(moves: &str) -> Save {
    Save {
        game: GameKind::Abalone,
        start: Abalone::START.to_owned(),
        win: 5,
        players: [Player::Human, Player::Computer],
        level: Level::Hard,
        seed: 94,
        saved_at: 770_472_000,
        resigned: None,
        moves: moves.split_whitespace().map(str::to_owned).collect(),
    }
}

fn resealed(bytes: &[u8]) -> Vec<u8> {
    sealed(bytes[..bytes.len().saturating_sub(4)].to_vec())
}

#[test]
fn format_1_opens_whole_and_is_what_we_write() {
    let save = sample("a1b2 i5h5 c4c5d5 i9h8");
    assert_eq!(decode(FORMAT_1), Ok(save.clone()));
    assert_eq!(save.encode(), FORMAT_1);
    assert_eq!(save.history::<Abalone>().unwrap().moves().len(), 4);
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused_as_damage() {
    for length in 1..FORMAT_1.len() {
        assert_eq!(decode(&FORMAT_1[..length]), Err(SaveError::Damaged), "{length} bytes");
    }
    for bit in 0..FORMAT_1.len() * 8 {
        let mut bytes = FORMAT_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(decode(&bytes), Err(SaveError::Damaged), "bit {bit}");
    }
}

#[test]
fn a_newer_foreign_overlong_or_illegal_save_says_so() {
    let mut newer = FORMAT_1.to_vec();
    newer[8] = 2;
    assert_eq!(decode(&resealed(&newer)), Err(SaveError::Newer(2)));
    assert_eq!(decode(b"MZ and so on"), Err(SaveError::Foreign));
    assert_eq!(decode(&sample(&"a1b2 ".repeat(MAX_PLIES + 1)).encode()), Err(SaveError::TooLong));
    let refusal = SaveError::Move { number: 2, reason: MoveError::NotOwnMarble };
    assert_eq!(sample("a1b2 a2b3").history::<Abalone>(), Err(refusal));
}

#[test]
fn a_forged_save_with_a_good_checksum_is_refused_or_reads_back() {
    for bytes in fuzz::mutations(FORMAT_1) {
        if let Ok(save) = decode(&resealed(&bytes)) {
            assert_eq!(decode(&save.encode()).as_ref(), Ok(&save));
            assert!(save.history::<Abalone>().ok().is_none_or(|game| game.moves().len() == save.moves.len()));
        }
    }
}
