use fastrand::Rng;

use super::*;
use crate::fuzz;
use crate::record::{DefaultStart, RecordFault, Records};
use crate::rules::NamedStart;

/// Its two lines were written byte by byte from `docs/formats.md`, not by this code.
const FORMAT_1: &str = include_str!("../../../tests/data/line-1.txt");

fn read(text: &str) -> Result<Scoresheet, LineFault> {
    let [line] = <[_; 1]>::try_from(read_all(text)).unwrap();
    line
}

/// It stops short of any end.
fn random_game(start: AnyPosition, plies: usize, random: &mut Rng) -> Scoresheet {
    let mut sheet = Scoresheet::new(start);
    sheet.identity = Identity::new(GameId(random.u64(..)));
    while sheet.plies() < plies {
        let position = sheet.position();
        let mut moves = position.legal_moves();
        moves.retain(|&each| position.after(each).outcome().is_none());
        let Some(chosen) = random.choice(moves) else { break };
        sheet.play(chosen);
    }
    sheet
}

fn starts() -> Vec<AnyPosition> {
    let mut starts = Vec::new();
    for game in GameKind::ALL {
        for text in NamedStart::of(game).map(|layout| layout.text).chain([game.start()]) {
            starts.push(AnyPosition::parse(game, text, game.max_win()).unwrap());
        }
    }
    for (game, handicap) in GameKind::ALL.into_iter().zip([
        ".www./wwwwww/..www../......../........./......../..bbb../bbbbbb/bbbbb b 0 2",
        "..../......./......../..W....../....WB..../..B...W../....WB..../........./....W.../......./.... w 0 2",
    ]) {
        starts.push(AnyPosition::parse(game, handicap, game.default_win()).unwrap());
    }
    starts
}

/// The lines of one game by post, after each of its first plies.
fn correspondence(seed: u64) -> [String; 3] {
    [1, 2, 3].map(|plies| {
        let sheet = random_game(AnyPosition::start(GameKind::Abalone), plies, &mut Rng::with_seed(seed));
        write(&sheet, Some(sheet.position().mover().other()))
    })
}

/// The plies of each game that a text gives, or its fault.
fn plies_in(text: &str) -> Vec<Result<usize, RecordFault>> {
    let records = Records::new(text.to_owned(), DefaultStart::default()).unwrap();
    let plies = |index| records.read(index).map(|reading| reading.sheet.plies()).map_err(|error| error.fault);
    (1..=records.count()).map(plies).collect()
}

#[test]
fn the_sample_of_format_1_is_read_and_written_as_it_is() {
    let lines: Vec<&str> = FORMAT_1.lines().collect();
    let posted = read(lines[0]).unwrap();
    assert_eq!(posted.history().move_texts(), ["f6", "a2", "k10"]);
    assert_eq!(posted.seats.clone().map(|seat| seat.name), ["Bob", "Zoé"]);
    assert_eq!((posted.identity.origin, posted.terms.repetition_draws), (GameId(1994), true));
    assert_eq!((posted.own_side(), posted.draw_offer()), (Some(Side::Black), Some(Side::White)));
    assert_eq!(write(&posted, Some(Side::White)), lines[0]);

    let record = read(lines[1]).unwrap();
    let start = "ww.../....../......./..bbb.../...bbbwwb/..bbb.../......./....../..... b 4 4";
    assert_eq!(record.position(), AnyPosition::parse(GameKind::Abalone, start, 5).unwrap());
    assert_eq!(record.stopped, Some(Ending::lost_by(Side::Black, Cause::Resignation)));
    assert_eq!((record.friend, record.terms.ply_limit), (None, Some(300)));
    assert_eq!(write(&record, None), lines[1]);
}

#[test]
fn a_game_from_any_start_comes_back_with_its_names_its_sender_and_its_end() {
    let mut random = Rng::with_seed(94);
    for start in starts() {
        for (cause, outcome) in CAUSES.into_iter().flat_map(|cause| OUTCOMES.map(|outcome| (cause, outcome)))
        {
            let mut sheet = random_game(start, random.usize(..70), &mut random);
            sheet.seats[random.usize(..2)].name = "Łukasz Żółć, 李".to_owned();
            let sender = random.choice(Side::BOTH).filter(|_| cause.is_some());
            match cause {
                Some(cause) => sheet.stopped = Some(Ending { outcome, cause }),
                None => sheet.notes_mut(sheet.end()).declared = Some(outcome),
            }
            let line = write(&sheet, sender);
            sheet.friend = sender.map(|side| Friend::new(side, true));
            if sender.is_none() {
                sheet.identity = Identity::default();
            }
            assert_eq!(read(&line).unwrap(), sheet);
        }
    }
}

#[test]
fn a_game_that_was_won_on_the_board_comes_back_won() {
    let mut random = Rng::with_seed(1);
    for game in GameKind::ALL {
        let mut sheet = Scoresheet::new(AnyPosition::parse(game, game.start(), 1).unwrap());
        while sheet.ending().is_none() {
            sheet.play(random.choice(sheet.position().legal_moves()).unwrap());
        }
        assert_eq!(read(&write(&sheet, None)).unwrap().ending().map(|end| end.cause), Some(Cause::Rules));
    }
}

#[test]
fn two_hundred_plies_stay_under_500_characters_at_worst() {
    for start in starts() {
        let mut sheet = random_game(start, 200, &mut Rng::with_seed(5));
        sheet.terms.ply_limit = Some(MAX_PLIES);
        sheet.stopped = Some(Ending::lost_by(Side::Black, Cause::Resignation));
        for seat in &mut sheet.seats {
            seat.name = "x".repeat(300);
        }
        let mut packed = pack(&sheet, Some(Side::Black));
        // The markers of YINSH run out before that.
        packed.moves.resize(200, 0);
        assert!(text_of(&packed).len() < 500, "{start}");
    }
}

#[test]
fn a_line_that_is_cut_anywhere_or_changed_in_any_letter_is_refused() {
    let line = FORMAT_1.lines().next().unwrap();
    for place in MARK.len()..line.len() {
        let (before, after) = (&line[..place], &line[place + 1..]);
        assert_eq!(read(before), Err(LineFault::CutShort));
        assert!(read(&format!("{before}… {}", "See you soon! ".repeat(9))).is_err());
        for &letter in DIGITS.iter().filter(|&&letter| letter != line.as_bytes()[place]) {
            assert!(read(&format!("{before}{}{after}", char::from(letter))).is_err());
        }
    }
    assert_eq!(read(&line.replace("GAME1", "GAME2")), Err(LineFault::Newer));
}

#[test]
fn mangled_text_gives_the_same_game_or_none() {
    let line = FORMAT_1.lines().next().unwrap();
    let whole = read(line).unwrap();
    for bytes in fuzz::mutations(line.as_bytes()) {
        assert!(read_all(&String::from_utf8_lossy(&bytes)).iter().flatten().all(|sheet| *sheet == whole));
    }
}

#[test]
fn any_bytes_under_a_right_checksum_are_refused_or_are_a_legal_game() {
    let (mut taken, mut refused) = (0, 0);
    for start in [starts()[1], AnyPosition::start(GameKind::Yinsh)] {
        let packed = pack(&random_game(start, 30, &mut Rng::with_seed(3)), Some(Side::White));
        for body in fuzz::mutations(&bincode::serde::encode_to_vec(&packed, layout()).unwrap()) {
            let Ok(sheet) = read(&seal(body)) else {
                refused += 1;
                continue;
            };
            taken += 1;
            let mut replayed = Scoresheet::new(sheet.history().start());
            assert!(sheet.history().move_texts().iter().all(|text| replayed.play_text(text).is_ok()));
        }
    }
    assert!(taken > 0 && refused > 0);
}

#[test]
fn a_line_survives_what_a_chat_does_to_it() {
    let [.., line] = correspondence(1);
    let broken =
        |joint: &str| Vec::from_iter(line.as_bytes().chunks(5).map(String::from_utf8_lossy)).join(joint);
    for text in [
        format!("Ann wrote:\r\n> > {}\r\n\r\nYour move, and e5 is mine!", broken("\r\n> > ")),
        format!("[12:03] Ann: « {} » 😀", broken("\u{200b}")),
        format!("```\n{}\n```", broken("-\n")),
        format!("<https://example.org/a94/?lang=en#{line}>."),
        format!("[https://example.org/#{}…](https://example.org/#{line})", &line[..30]),
    ] {
        assert_eq!(plies_in(&text), [Ok(3)], "{text}");
    }
}

#[test]
fn a_thread_gives_the_latest_line_of_each_game_in_any_order() {
    let ([first, second, third], [other, ..]) = (correspondence(1), correspondence(2));
    assert_eq!(plies_in(&format!("{third}\n> {second}\n> > {first}")), [Ok(3)]);
    assert_eq!(plies_in(&format!("{first} {other} {third} {second}")), [Ok(3), Ok(1)]);
}

#[test]
fn an_older_line_never_stands_in_for_one_that_is_cut() {
    let [_, older, newest] = correspondence(1);
    for cut in (MARK.len()..newest.len()).map(|length| &newest[..length]) {
        for text in [format!("{cut}\n> {older}"), format!("> {older}\n{cut}")] {
            assert_eq!(plies_in(&text), [Err(RecordFault::Line(LineFault::OneOfSeveral))], "{text}");
        }
    }
}

#[test]
fn a_record_that_only_mentions_a_line_stays_that_record() {
    let [line, ..] = correspondence(1);
    assert_eq!(plies_in(&format!("[Site \"{line}\"]\n[Result \"*\"]\n\n1. a1b2 i5h5 *\n")), [Ok(2)]);
}
