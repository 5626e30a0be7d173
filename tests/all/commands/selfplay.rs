//! `abalone selfplay --samples`. The planes and stages are those that the first release writes.

use super::{assert_bad_input, run};

const TERMS: usize = 32;

/// The planes, the stage and the chance of winning that a game of one ply gives.
fn sample(game: &str, line: &str) -> (Vec<u128>, u8, f32) {
    let bytes = run(&format!("selfplay --game {game} --samples"), line).stdout;
    let (rest, chance) = bytes.split_last_chunk().unwrap();
    let (&stage, rest) = rest.split_last().unwrap();
    let (planes, []) = rest[..rest.len() - TERMS].as_chunks() else { panic!("{} bytes", bytes.len()) };
    (planes.iter().copied().map(u128::from_le_bytes).collect(), stage, f32::from_le_bytes(*chance))
}

#[test]
fn samples_keep_the_layout_of_the_first_release() {
    let board = "ww.bb/wbwbwb/.ww.bb./......../........./......../bbb.ww./bwb.bw/.bwww";
    let planes = vec![0x8001802ac034401c800c00541d82a002];
    assert_eq!(sample("abalone", &format!("3\t{board} b 0 0\tc3b3 0")), (planes, 14, 0.5));

    let board =
        "..b./......./..bb..../..B....../.b..BWBb../...bW..b./..b.w.b.../........./.....w../...Wwww/....";
    let planes = vec![
        0x2000400000000001002000000000000,
        0x2000000000000000005000800000000,
        0x3801000002a08808200003000008,
        0x3801000000800000000000000000,
    ];
    assert_eq!(sample("yinsh", &format!("3\t{board} w 2 2\tj8-j7 0")), (planes, 0, 0.5));
}

#[test]
fn a_line_that_is_no_game_is_refused_by_its_number() {
    assert_bad_input("selfplay --samples", "a1b2", "line 1 is no self-play game");
}
