//! Mangled input, which must be refused in plain words or else mean one thing.

use super::*;
use crate::fuzz::mutations;
use crate::rules::MoveError;

const YINSH_WITH_A_ROW: &str =
    "..../......./......../WWWWW..../wwwww...../BBBBB..../........../........./......../......./.... b 0 0";

fn mangled(sample: &str) -> impl Iterator<Item = String> {
    mutations(sample.as_bytes()).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// Writing may tidy a game once, and then nothing more may change.
fn assert_it_travels(records: &Records, index: usize) -> Result<(), RecordError> {
    let sheet = records.get(index)?.reading()?.sheet;
    let written = text(&sheet, &|_| 0);
    assert!(apgn::read(&written).is_some(), "{written}");
    let again = only_game(&written);
    assert_eq!(again.sheet.history(), sheet.history(), "{written}");
    assert_eq!((text(&again.sheet, &|_| 0), again.remarks), (written, vec![]));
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
        "[P1 \"Ann\"]\n[P2 \"Bob\"]\n[Variant \"Abalone\"]\n1. h9f8 { [%clk 0:04:59] } 1... h4h9 2. f8e8 h5xh9 1-0",
        "Move 2 : 1:00 PM\nAnn B places a ring on F6\nBob places a ring on E5\nBob takes back their last move\nBob places a ring on E4\nBob restarts their turn\nEnd of game",
        "0a12b123c23g78h789i89_0a45b456c56g45h456i56\tN\ti9i8 g5h6\n0a1a2b1,0i8i9h9\t?\ta1b2",
        "Hi,\n> Noir : Ann\n[code]Marguerite belge\n1) a1 b2 ; ok\n2) i5h5 [good] abandon[/code]\nGame 2\n1;Noir;a1b2\nb) i5h5",
    ] {
        for text in mangled(sample) {
            let travels =
                |all: Records| (1..=all.count()).try_for_each(|index| assert_it_travels(&all, index));
            if let Err(error) = Records::new(text.clone(), DefaultStart::default()).and_then(travels) {
                assert!(!error.to_string().contains(char::is_control), "{text:?}");
            }
        }
    }
}

fn fuzz_positions<G: Game>(sample: &str) {
    for position in mangled(sample).filter_map(|text| parse_position(G::KIND, &text, G::DEFAULT_WIN).ok()) {
        assert_eq!(AnyPosition::parse(G::KIND, &position.to_string(), G::DEFAULT_WIN), Ok(position));
        assert_eq!(position.legal_moves().is_empty(), position.outcome().is_some(), "{position}");
    }
}

#[test]
fn a_mangled_position_is_refused_or_prints_as_itself() {
    fuzz_positions::<Abalone>(Abalone::START);
    fuzz_positions::<Abalone>("ww1bb/wwwbbb/1ww1bb1/8/9/8/1bb1ww1/bbbwww/b4-1b2w w");
    fuzz_positions::<Abalone>("ss1SS/sssSSS/1ss1SS1/8/9/8/1SS1ss1/SSSsss/S4 2 1 w 0 1");
    fuzz_positions::<Abalone>("0a12b123c23g78h789i89_0a45b456c56g45h456i56");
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
    fuzz_moves(Abalone::start(), "c3d6", |&position, text| {
        parse_move(&AnyPosition::of(position), text).map(|read| *read.typed())
    });
    fuzz_moves(Yinsh::parse(YINSH_WITH_A_ROW, 3).unwrap(), "xe1-e5xd1", Yinsh::parse_move);
}

#[test]
fn a_forced_pass_may_be_left_out() {
    let blocked = "B.../WbbbbwB/wb....bw/b.w...b.b/WbwwbwwbwB/b..w.b..w/.b..wb..b./.w..b..w./.b.bw.b./.ww.ww./Wwwb w 2 2";
    let position = Yinsh::parse(blocked, 3).unwrap();
    let answer = position.after(position.parse_move("pass").unwrap()).legal_moves()[0].to_string();
    let sheet = only_game(&format!("{blocked}\n{answer}")).sheet;
    assert_eq!(sheet.history().move_texts(), ["pass", &answer]);
}

#[test]
fn a_control_character_at_the_end_of_a_name_leaves_no_space() {
    assert_eq!(only_game("[Black \"Ann\u{1b}\"]").sheet.seats[0].name, "Ann");
}
