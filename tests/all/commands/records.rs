use super::*;

const BELGIAN_DAISY: &str = "ww.bb/wwwbbb/.ww.bb./......../........./......../.bb.ww./bbbwww/bb.ww b 0 0";
const APGN: &str = "[Event \"Club\"]\n[Date \"1994.06.01\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n[Variant \"belgian\"]\n\
    [Result \"1-0\"]\n[Notation \"Aba-Pro\"]\n\n1. a1b2 i5h5 2. c2c3d2 {a broadside} a5b5 1-0\n";
const MOVES: [&str; 4] = ["a1b2", "i5h5", "c2c3d2", "a5b5"];

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn moves(options: &str, record: impl AsRef<[u8]>) -> Vec<String> {
    serde_json::from_value(json(&format!("replay - {options}"), record)["moves"].take()).unwrap()
}

#[test]
fn a_plain_list_starts_from_the_options_and_tells_its_game_by_its_moves() {
    let game = json(&format!("replay - --position '{WIN_IN_ONE}'"), "c3b2");
    assert_eq!([&game["start"], &game["position"], &game["result"]], [WIN_IN_ONE, BLACK_HAS_WON, "black"]);
    assert_eq!(json("replay -", format!("{WIN_IN_ONE}\nc3b2"))["position"], BLACK_HAS_WON);
    assert_eq!(json("replay -", "1.e3 2.f6")["game"], "yinsh");
}

#[test]
fn apgn_ends_at_six_and_its_result_counts_only_as_a_claim() {
    let game = json("replay - --game yinsh --win 2", APGN);
    assert_eq!(
        [&game["game"], &game["start"], &game["declared_result"]],
        ["abalone", BELGIAN_DAISY, "black"]
    );
    assert_eq!((&game["win"], &game["result"]), (&6.into(), &Value::Null));
}

#[test]
fn a_position_tag_overrides_the_variant_in_each_notation() {
    let ours = "ww.bb/wwwbbb/.ww.bb./......../........./......../.bb.ww./bbbwww/b.... w 1 2";
    for position in [
        ours,
        "ww1bb/wwwbbb/1ww1bb1/8/9/8/1bb1ww1/bbbwww/b4-1b2w w",
        "ss1SS/sssSSS/1ss1SS1/8/9/8/1SS1ss1/SSSsss/S4 2 1 w 0 1",
    ] {
        let game =
            json("replay -", format!("[Variant \"standard\"]\n[Position \"{position}\"]\n\n1... i5h5 *"));
        assert_eq!(game["start"], ours);
    }
}

#[test]
fn nacre_is_read_under_its_tag_or_where_only_it_fits() {
    let nacre = "1. a1d4 i9f6 2. d4e4 g5f5 3. c3c2 h4g4 4. c4d6";
    let expected = ["a1b2", "i9h8", "d4e4", "g5f5", "c3c2", "h4g4", "c4c5d5"];
    assert_eq!(moves("", format!("[Notation \"Nacre\"]\n{nacre}")), expected);
    assert_eq!(moves("", nacre), expected);
    assert_bad_input(
        "replay -",
        format!("[Notation \"Aba-Pro\"]\n{nacre}"),
        "a1d4: the cells are not in line",
    );
}

#[test]
fn a_record_as_people_type_it_reads_like_a_clean_one() {
    for typed in [
        APGN.to_uppercase(),
        APGN.replace('\n', "\r\n\r\n"),
        APGN.replace('\n', "\r"),
        APGN.replace('\n', " "),
        APGN.replace(' ', "\t"),
        APGN.replace(". ", "."),
        APGN.replace("1. ", "").replace("2. ", ""),
        APGN.replace("1. ", "1)").replace(" 2. ", ",2"),
        APGN.replace(" \"", " “").replace("\"]", "”]"),
        APGN.replace('"', ""),
        APGN.replace("a1b2", "A1 – B2,").replace("c2c3d2", "C2—C3—D2!?").replace("1-0", "1–0"),
        APGN.replace("a1b2 i5h5", "a1b2 - i5h5 (or i6h6 (never i9h8))").replace("c2c3d2", "c3c2d3"),
        format!("\u{feff}Our games (1994): Ann 1-0 Bob\n*****\n\n{APGN}\nThe end.\u{1a}"),
        format!("1. Round A1\n{APGN}"),
    ] {
        let game = json("replay -", &typed);
        assert_eq!(game["moves"], Value::from(MOVES.to_vec()), "{typed}");
        assert_eq!([&game["start"], &game["declared_result"]], [BELGIAN_DAISY, "black"], "{typed}");
        assert!(
            game["games"] == 1 && game["tags"]["White"].as_str().unwrap().eq_ignore_ascii_case("bob"),
            "{typed}"
        );
    }
    let utf16: Vec<u8> = format!("\u{feff}{APGN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(moves("", &utf16), MOVES);
    assert_bad_input("replay -", &utf16[2..], "UTF-16 needs its byte-order mark");
    assert_eq!(moves("--layout belgian-daisy", "Ann against Bob\n1,a1b2,i5h5\n2;c2c3d2;a5b5"), MOVES);
}

#[test]
fn a_yinsh_turn_splits_into_its_plies_however_it_is_typed() {
    let clean = sample("yinsh.txt");
    let expected = moves("", &clean);
    assert!(expected.contains(&"xc7-g7xc4".to_owned()) && expected.len() == 48);
    for typed in
        [clean.replace(';', ""), clean.replace('x', " x"), clean.replace('x', " × "), clean.to_uppercase()]
    {
        assert_eq!(moves("", &typed), expected, "{typed}");
        assert_eq!(moves("", typed.replace('-', " – ")), expected, "{typed}");
    }
}

#[test]
fn boardspace_gestures_give_the_same_game_as_the_official_notation() {
    let (sgf, official) = (json("replay -", sample("yinsh.sgf")), json("replay -", sample("yinsh.txt")));
    for field in ["moves", "position", "result", "tags"] {
        assert_eq!(sgf[field], official[field]);
    }
    assert_bad_input("replay -", "(;GM[1];B[dd])", "a game of SGF's type 1");
}

#[test]
fn what_is_written_reads_back_the_same_from_any_start() {
    let layouts =
        abalone94::rules::abalone::Layout::all().map(|layout| format!("--layout {}", layout.name()));
    let others =
        ["--game yinsh --win 1".to_owned(), format!("--position '{}'", WIN_IN_ONE.replace(" b ", " w "))];
    for start in layouts.chain(others) {
        let list = text(&format!("moves {start}"), "").lines().next().unwrap().to_owned();
        let written = text(&format!("replay - --record {start}"), &list);
        assert_eq!(json("replay -", &written), json(&format!("replay - {start}"), &list), "{written}");
    }
}

#[test]
fn apgn_is_written_with_its_seven_tags_in_order() {
    let expected = APGN.replace("} ", "} 2... ").replace("\"]\n\n", "\"]\n[Plies \"4\"]\n\n") + "\n";
    assert_eq!(text("replay - --record", APGN), expected);
}

#[test]
fn a_wrong_move_is_reported_with_its_game_its_number_and_the_reason() {
    let two = format!("{APGN}\n{}", APGN.replace("a5b5", "e5e6"));
    assert_bad_input(
        "replay - --json",
        &two,
        "game 2: move 2 (ply 4), e5e6: the side to move has no marble there",
    );
    assert_eq!(moves("--index 1", &two), MOVES);
    assert_bad_input("replay - --index 3", &two, "the file holds 2");
    assert_bad_input("replay -", "a1b2 oops i9h8", "move 1 (ply 2), oops: it is not written as a move");
    assert_bad_input("replay -", "1.f6 2.f7 3.f6", "move 3 (ply 3), f6: the cell is taken");
}

#[test]
fn a_record_that_could_be_misread_is_refused() {
    for (from, to, cause) in [
        ("a5b5 1-0", "a5b5 0-1", "the Result tag and the result after the moves differ"),
        ("belgian", "korean_daisy", "the variant korean_daisy is not known here"),
        ("Aba-Pro", "Morse", "the tag Notation cannot be Morse"),
        ("broadside}", "broadside", "the { is never closed"),
        ("Bob\"]", "Bob", "the [ is never closed"),
        (APGN, "Dear diary", "there is no move and no tag"),
        (APGN, "", "it is empty"),
        (APGN, "\u{89}PNG\0\0\0\rIHDR", "neither a save nor a text record"),
    ] {
        assert_bad_input("replay -", APGN.replace(from, to), cause);
    }
    assert_bad_input("replay no-such-file", "", "no-such-file: it cannot be read");
}

#[test]
fn no_name_steers_a_terminal_or_breaks_a_record() {
    let hostile = APGN.replace("Ann", "A\u{1b}[2J\u{9b}\\\"] \\”] {\\\\");
    assert_eq!(json("replay -", &hostile)["tags"]["Black"], "A [2J \"] ”] {\\");
    assert!(!text("replay -", &hostile).contains(['\u{1b}', '\u{9b}']));
    assert_eq!(json("replay -", text("replay - --record", &hostile)), json("replay -", &hostile));
    assert_bad_input("replay -", "a1b2 \u{1b}c i9h8", "?c: it is not written");
}

/// Games of others may not be kept here, so this reads them from a folder with their `expected.tsv`.
#[test]
#[ignore = "needs ABALONE_GAMES_DIR"]
fn real_games_reach_their_expected_positions() {
    let folder = std::path::PathBuf::from(std::env::var_os("ABALONE_GAMES_DIR").unwrap());
    for row in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
        let [file, index, plies, result, position] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let game = json(&format!("replay {} --index {index}", quoted(&folder.join(file))), "");
        assert_eq!(game["moves"].as_array().unwrap().len().to_string(), plies, "{row}");
        assert_eq!(
            [game["result"].as_str().unwrap_or("none"), game["position"].as_str().unwrap()],
            [result, position]
        );
    }
}

#[test]
fn no_move_is_lost_by_being_taken_for_a_title() {
    assert_eq!(moves("", "Ann against Bob, in the club: 1. a1b2\ni5h5"), MOVES[..2]);
    assert_bad_input("replay -", "alb2 i9h8\na2b3 i8h7", "move 1 (ply 1), alb2");
}

#[test]
fn a_save_is_told_by_its_content_and_refused_when_damaged() {
    let mut save = include_bytes!("../../data/format-1.sav").to_vec();
    assert_eq!(moves("", text("replay - --record", &save)), moves("", &save));
    assert_bad_input("replay - --index 2", &save, "a save holds one");
    save[40] ^= 1;
    assert_bad_input("replay -", &save, "the save is damaged");
}
