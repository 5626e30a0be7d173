//! What 1994 did not have: undo, resigning, review, practice, options and screenshots.

use abalone94::rules::{Abalone, Game, History, Yinsh};

use super::*;

const TWO_TURNS: &str = "1 kp2 kp2 kp5 kp5 kp9 kp9 kp5 kp5 kp1";

#[test]
fn undo_goes_back_to_the_players_own_turn_and_redo_returns() {
    let played = script(&[], TWO_TURNS).moves;
    let after = |keys| script(&[], &format!("{TWO_TURNS} {keys}"));
    assert_eq!((played.len(), &after("kp-").moves[..]), (4, &played[..2]));
    assert_eq!(after("f3 f3 f3").expect("aucun coup à reprendre").moves.len(), 0);
    assert_eq!(after("kp- kp- kp+ f4").moves, played);
    after("kp- kp- kp1 kp5 kp5 kp7 kp+").expect("aucun coup à rejouer");
    assert_eq!(script(&["--game", "yinsh"], "1 kp2 kp5 kp-").moves.len(), 1);
}

#[test]
fn resigning_asks_ends_the_game_and_can_be_taken_back() {
    let resign = |keys| script(&[], &format!("{TWO_TURNS} do:resign {keys}"));
    assert_eq!(resign("do:no").result, None);
    assert_eq!(resign("do:yes").expect("Noir abandonne").result.as_deref(), Some("white"));
    let reopened = resign("do:yes do:undo");
    assert_eq!((reopened.result, reopened.moves.len()), (None, 4));
}

#[test]
fn review_marks_a_missed_win_shows_the_better_move_and_plays_on_from_there() {
    let position = "b..../w...../w....../......../....b.bbw/......../......./....../..... b 4 4";
    let review = |keys| {
        script(&["--white", "human", "--position", position], &format!("1 kp5 kp5 kp4 do:review {keys}"))
    };
    review("").expect("Coups analysés : 1/1").expect("1. e5e4??");
    assert_eq!(review("kp3").expect("Mieux : e7e8").cell(keypad::cell("e7")), ('─', 0x0A));
    assert_eq!(review("kp0").moves, ["e5e4"]);
    assert_eq!(review("kp4 do:play-on kp6 kp6 kp5 kp6 kp5 kp6").result.as_deref(), Some("black"));
}

fn keys_for<G: Game>(position: &str, text: &str, keys: fn(&History<G>) -> Vec<String>) -> String {
    let mut game = History::new(G::parse(position, G::DEFAULT_WIN).unwrap());
    game.play_text(text).unwrap();
    keys(&game).concat()
}

#[test]
fn the_tutorial_ends_with_exercises_that_take_only_the_move_asked_for() {
    for language in ["fr", "en"] {
        let options = ["--lang", language];
        let mut keys = format!("6 {}", "kp6 ".repeat(8));
        let wrong = script(&options, &format!("{keys} kp5 kp5 kp9"));
        assert_eq!((wrong.beeps(), wrong.moves.len()), (1, 0));
        for solution in ["e4e6d4", "e4e5", "e3e4", "c3d4", "e5e6", "e9f9"] {
            keys += &keys_for::<Abalone>(
                &script(&options, &keys).position.unwrap(),
                solution,
                keypad::abalone_keys,
            );
            assert_eq!(script(&options, &keys).moves, [solution]);
            keys += "kp5 ";
        }
        script(&options, &keys).expect("═ Menu ═");
    }
}

/// Solves the hardest win in three by following its hints.
fn check_hardest_puzzle<G: Game>(clicks: fn(&History<G>) -> String) {
    let options = ["--game", G::KIND.name()];
    let mut keys = "do:puzzles kp1 kp8 kp4 kp5 ".to_owned();
    script(&options, &keys).expect("gagne en 3 coups").expect("Problème 38/38");
    while let Run { hint: Some(hint), position: Some(position), .. } =
        script(&options, &format!("{keys} kp/"))
    {
        let mut game = History::new(G::parse(&position, G::DEFAULT_WIN).unwrap());
        game.play_text(&hint).unwrap();
        keys += &clicks(&game);
    }
    let run = script(&options, &keys);
    assert!(run.expect("Bravo").result.is_some() && run.moves.len() >= 5 && run.beeps() == 0);
}

#[test]
fn a_puzzle_defends_itself_until_it_is_solved() {
    check_hardest_puzzle::<Yinsh>(|game| keypad::yinsh_clicks(game).concat());
    check_hardest_puzzle::<Abalone>(|game| {
        let cells: Vec<String> = game.moves()[0].marbles().map(|cell| cell.to_string()).collect();
        let direction = keypad::abalone_keys(game)[0].split_whitespace().last().unwrap().to_owned();
        cells.iter().map(|name| keypad::click(keypad::cell(name)) + " ").collect::<String>()
            + &direction
            + " "
    });
}

#[test]
fn f12_saves_the_screen_as_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let expected = folder.path().join("expected.png");
    script(&["--png", text_of(&expected)], "1");
    script(&["--data-dir", text_of(folder.path())], "1 f12").expect("screenshot-001.png");
    assert_eq!(
        std::fs::read(folder.path().join("screenshot-001.png")).unwrap(),
        std::fs::read(expected).unwrap()
    );
}
