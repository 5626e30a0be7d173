use std::io::{BufRead, BufReader};

use super::*;
use crate::support::table;

/// The engine's answers to `input`, without its `info` lines.
fn answers(options: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    let output = text(&format!("engine {options}"), input);
    output.lines().filter(|line| !line.starts_with("info")).map(str::to_owned).collect()
}

#[test]
fn the_engine_introduces_itself_and_its_options() {
    let lines = answers("--win 6", "ugi\r\nisready\r\n");
    assert!(lines[0].starts_with("id name ") && lines[1].starts_with("id author "));
    assert!(lines.contains(&"option name MaxPlies type spin default 400 min 1 max 10000".to_owned()));
    assert!(lines.contains(&"option name Win type spin default 6 min 1 max 6".to_owned()));
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn each_kind_of_go_ends_in_a_bestmove_of_two_words() {
    let limits =
        ["depth 2", "nodes 99", "movetime 9", "p1time 99 p2time 99 p1inc 1 p2inc 1", "depth 0", "p1time -5"];
    let input: String = limits.map(|limit| format!("position fen {WIN_IN_ONE}\ngo {limit}\n")).concat();
    assert_eq!(answers("", input), ["bestmove c3b2"; 6]);
    assert_eq!(answers("", format!("position fen {BLACK_HAS_WON}\ngo depth 1\n")), ["bestmove none"]);
}

#[test]
fn info_carries_each_figure_and_a_mate_in_plies() {
    let output = text("engine", format!("position fen {WIN_IN_ONE}\ngo depth 1\n"));
    let words: Vec<&str> = output.lines().next().unwrap().split(' ').collect();
    let ["info", "depth", _, "time", _, "nodes", _, "nps", _, ref rest @ ..] = words[..] else {
        panic!("{output}")
    };
    assert_eq!(rest, ["score", "mate", "1", "pv", "c3b2"]);
}

#[test]
fn multipv_gives_the_lines_that_think_gives() {
    let output = text("engine", "setoption name MultiPV value 3\ngo depth 2\n");
    let last: Vec<&str> = output.lines().filter(|line| line.starts_with("info depth 2 ")).collect();
    let report = json("think --depth 2 --lines 3", "");
    assert_eq!(last.len(), 3, "{output}");
    for (index, info) in last.iter().enumerate() {
        let line = &report["lines"][index];
        assert!(info.contains(&format!(" multipv {} ", index + 1)), "{info}");
        assert!(
            info.contains(&format!(" cp {} pv {}", line["score"], line["move"].as_str().unwrap())),
            "{info}"
        );
    }
    assert!(output.ends_with(&format!("bestmove {}\n", report["move"].as_str().unwrap())));
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let mut child = spawn("engine");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "position fen {WIN_IN_ONE}\ngo infinite").unwrap();
    assert!(lines.next().unwrap().starts_with("info"));
    let mut ask = |line: &str| {
        writeln!(input, "{line}").unwrap();
        lines.find(|answer| !answer.starts_with("info"))
    };
    assert_eq!(ask("isready").unwrap(), "readyok");
    assert_eq!(ask("stop").unwrap(), "bestmove c3b2");
    assert_eq!(ask("quit"), None);
    assert!(child.wait().unwrap().success());
}

#[test]
fn queries_follow_the_rule_cases() {
    for game in ["abalone", "yinsh"] {
        let first = if game == "abalone" { "black" } else { "white" };
        for row in table("rule-cases.tsv").iter().filter(|row| row[0] == game) {
            let expected = match row[3].as_str() {
                "illegal" => continue,
                side @ ("black" | "white") => ["true", if side == first { "p1win" } else { "p2win" }],
                "draw" => ["true", "draw"],
                _ => ["false", "none"],
            };
            let (position, moves) = (&row[1], &row[2]);
            let input = format!("position fen {position} moves {moves}\nquery gameover\nquery result\n");
            assert_eq!(
                answers(&format!("--game {game}"), input),
                expected.map(|word| format!("response {word}"))
            );
        }
    }
}

#[test]
fn player_one_is_black_in_abalone_and_white_in_yinsh() {
    let turns = ["response true", "response false", "response true"];
    assert_eq!(answers("", "query p1turn\nmoves a1b2\nquery p1turn\nuginewgame\nquery p1turn\n"), turns);
    assert_eq!(
        answers("--game yinsh", "query p1turn\nmoves f6\nquery p1turn\nmoves f7\nquery p1turn\n"),
        turns
    );
}

#[test]
fn a_game_at_the_ply_limit_is_reported_as_over() {
    let input = "setoption name MaxPlies value 2\nposition startpos moves a1b2\nquery gameover\n\
                 moves i9h8\nquery gameover\nquery result\n";
    assert_eq!(answers("", input), ["response false", "response true", "response draw"]);
}

#[test]
fn no_unknown_or_malformed_line_ends_the_engine_or_changes_its_position() {
    let mut input = format!(
        "position fen {WIN_IN_ONE}\n\nxyzzy\nposition\nposition fen 1/2 b\nposition startpos moves z9\n"
    );
    input +=
        "moves c3c4 a1a9\nquery\nsetoption\nsetoption name Hash value -1\nsetoption name Win value 9\nstop\n";
    let input =
        [input.as_bytes(), b"\xFF\x00\n", &vec![b'x'; 3 << 20], b"\ngo depth 1 ponder\nisready"].concat();
    let mut lines = answers("", input);
    lines.sort();
    assert_eq!(lines, ["bestmove c3b2", "readyok"]);
}

#[test]
fn on_an_emulated_processor_the_engine_searches_as_think_does() {
    let thought = json("think --cpu 286 --time 7s", "");
    let output = text("engine --cpu 286", "go movetime 7000\n");
    assert!(output.contains(&format!(" nodes {} ", thought["nodes"])), "{output}");
    assert!(output.ends_with(&format!("bestmove {}\n", thought["move"].as_str().unwrap())));
}
