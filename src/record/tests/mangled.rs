//! Mangled input, which must be refused in plain words or else mean one thing.

use super::*;
use crate::fuzz::mutations;
use crate::record::abalone::nacre;
use crate::rules::{MoveError, with_game};

const YINSH_WITH_A_ROW: &str =
    "..../......./......../WWWWW..../wwwww...../BBBBB..../........../........./......../......./.... b 0 0";

fn mangled(sample: &str) -> impl Iterator<Item = String> {
    mutations(sample.as_bytes()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Writing may tidy a game once, and then nothing more may change.
fn assert_it_travels<G: Game>(record: &Record) -> Result<(), RecordError> {
    let sheet = record.reading::<G>()?.sheet;
    let written = text(&sheet);
    let again = only_game::<G>(&written);
    assert_eq!(again.sheet.history(), sheet.history(), "{written}");
    assert_eq!((text(&again.sheet), again.remarks), (written, vec![]));
    Ok(())
}

#[test]
fn a_mangled_record_is_refused_or_can_be_written_and_read_again() {
    for sample in [
        "Title\n[Black “A\\\"n] \\\\”]\n[Position \"2w2/6/7/8/9/8/2bbb2/6/5-1b2w w\"]\n[Result \"½–½\"]\n1... I7 – I8 {x} 2.c3c5d4! ½-½",
        "[Notation Nacre][Black 'é']\n[Variant \"belgian\"][Win \"3\"] 1. a1d4 (a2c2) i5f5 1 - 0\n[Event \"\"]\n% note\n*",
        "ss1SS/sssSSS/1ss1SS1/8/9/8/1SS1ss1/SSSsss/SS1ss 0 0 b 0 1\na1b2, i5h5",
        &format!("[Position \"{YINSH_WITH_A_ROW}\"]\n1.× e1-e5 xd1 2.f2-g2;pass"),
        "(;GM[24]DT[Mon Mar 7 2005]P1[id \"Zoé\\]\"];P0[1 place wr E 1];P0[pick board];P0[drop board E 2](;P1[resign])(;))",
        include_str!("../../../tests/data/records/yinsh.txt"),
    ] {
        for text in mangled(sample) {
            let travels = |record: &Record| with_game!(record.game, G => assert_it_travels::<G>(record));
            if let Err(error) = read(&text).and_then(|records| records.iter().try_for_each(travels)) {
                assert!(!error.to_string().contains(char::is_control), "{text:?}");
            }
        }
    }
}

fn fuzz_positions<G: Game>(sample: &str) {
    for position in mangled(sample).filter_map(|text| parse_position::<G>(&text, G::DEFAULT_WIN).ok()) {
        assert_eq!(G::parse(&position.to_string(), G::DEFAULT_WIN), Ok(position));
        assert_eq!(position.legal_moves().is_empty(), position.outcome().is_some(), "{position}");
    }
}

#[test]
fn a_mangled_position_is_refused_or_prints_as_itself() {
    fuzz_positions::<Abalone>(Abalone::START);
    fuzz_positions::<Abalone>("ww1bb/wwwbbb/1ww1bb1/8/9/8/1bb1ww1/bbbwww/b4-1b2w w");
    fuzz_positions::<Abalone>("ss1SS/sssSSS/1ss1SS1/8/9/8/1SS1ss1/SSSsss/S4 2 1 w 0 1");
    fuzz_positions::<Yinsh>(YINSH_WITH_A_ROW);
}

fn fuzz_moves<G: Game>(position: G, sample: &str, parse: fn(&G, &str) -> Result<G::Move, MoveError>) {
    assert!(parse(&position, sample).is_ok());
    for parsed in mangled(sample).filter_map(|text| parse(&position, &text).ok()) {
        assert!(position.legal_moves().contains(&parsed), "{parsed}");
    }
}

#[test]
fn a_mangled_move_is_refused_or_legal() {
    fuzz_moves(Abalone::start(), "C3–C5–D4", Abalone::parse_move);
    fuzz_moves(Abalone::start(), "c3d6", nacre::parse_move);
    fuzz_moves(Yinsh::parse(YINSH_WITH_A_ROW, 3).unwrap(), "xe1-e5xd1", Yinsh::parse_move);
}

#[test]
fn every_move_can_be_said_in_nacre_unless_a_smaller_group_fits_too() {
    let position = crate::rules::abalone::Layout::named("star").unwrap().position(6).unwrap();
    for position in [Abalone::start(), position] {
        for each in position.legal_moves() {
            let marbles: Vec<_> = each.marbles().collect();
            let landing = marbles[marbles.len() - 1].step(each.direction()).unwrap();
            let read = nacre::parse_move(&position, &format!("{}{landing}", marbles[0])).unwrap();
            assert!(read == each || read.marbles().count() < marbles.len(), "{each} was read as {read}");
        }
    }
}

#[test]
fn a_forced_pass_may_be_left_out() {
    let blocked = "B.../WbbbbwB/wb....bw/b.w...b.b/WbwwbwwbwB/b..w.b..w/.b..wb..b./.w..b..w./.b.bw.b./.ww.ww./Wwwb w 2 2";
    let position = Yinsh::parse(blocked, 3).unwrap();
    let answer = position.after(position.parse_move("pass").unwrap()).legal_moves()[0].to_string();
    let sheet = only_game::<Yinsh>(&format!("{blocked}\n{answer}")).sheet;
    assert_eq!(sheet.history().move_texts(), ["pass", &answer]);
}

#[test]
fn a_control_character_at_the_end_of_a_name_leaves_no_space() {
    assert_eq!(only_game::<Abalone>("[Black \"Ann\u{1b}\"]").sheet.seats[0].name, "Ann");
}
