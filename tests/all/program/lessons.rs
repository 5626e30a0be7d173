//! The lessons and the puzzles, from the menu.

use super::*;

/// Ejects nothing in the last exercise of the first lesson, and leaves the marble on e9 to its fate.
fn careless_move() -> String {
    ["e5", "e4"].map(|name| keypad::click(keypad::cell(name))).join(" ")
}

fn yinsh_clicks(points: &[&str]) -> String {
    points.iter().map(|name| keypad::click(keypad::point(name)) + " ").collect()
}

#[test]
fn the_menus_bottom_line_leads_to_the_lessons_by_keypad_keyboard_and_mouse() {
    for (game, language, label) in [("abalone", "fr", "8 Leçons"), ("yinsh", "en", "8 Lessons")] {
        let options = ["--game", game, "--lang", language, "--cpu", "pentium100"];
        let menu = script(&options, "");
        let column = menu.expect("Pentium 100").screen[24].split_once(label).unwrap().0.chars().count();
        for keys in ["kp8".to_owned(), "8".to_owned(), format!("click:{column},24")] {
            script(&options, &keys).expect("0/30").expect("0/38");
        }
    }
    script(&[], "do:lessons kp5").expect("Tutorial 1/8");
    script(&[], "do:lessons kp5 kp0 kp0").expect("═ Menu ═");
}

#[test]
fn a_wrong_try_is_refuted_on_the_board_and_the_next_key_goes_back_to_the_position() {
    let open = "do:lessons kp2 kp4 kp5";
    let (before, refuted) = (script(&[], open), script(&[], &format!("{open} {}", careless_move())));
    refuted.expect("e5e4 échoue. Blanc répond : e7e8");
    assert_eq!((refuted.beeps(), &refuted.position), (1, &before.position));
    let on_e7 = |run: &Run| run.cell(keypad::cell("e7"));
    assert_ne!(on_e7(&refuted), on_e7(&before));
    let back = script(&[], &format!("{open} {} kp9", careless_move()));
    assert_eq!((on_e7(&back), back.expect("sauvez-la").cursor()), (on_e7(&before), "f6"));
    assert_eq!(script(&[], &format!("{open} {} kp0", careless_move())).screen, before.screen);
}

#[test]
fn ticks_are_kept_between_runs_and_the_list_opens_on_what_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["--game", "yinsh", "--data-dir", text_of(folder.path())];
    script(&options, &format!("do:lessons kp2 kp5 {}", yinsh_clicks(&["f6", "f8"]))).expect("Bravo");
    script(&options, "do:lessons").expect("1/6").expect("1 √").expect("son exercice 2");
    script(&options, "do:lessons kp5").expect("Exercice 2/6 ·");
    script(&["--data-dir", text_of(folder.path())], "do:lessons").expect("0/6");
}

#[test]
fn an_exercise_that_makes_a_row_ends_once_a_ring_is_removed() {
    let row = format!("do:lessons kp2 kp6 kp6 kp6 kp5 {}", yinsh_clicks(&["f8", "f9"]));
    assert!(!script(&["--game", "yinsh"], &row).shows("Bravo"));
    script(&["--game", "yinsh"], &(row + &yinsh_clicks(&["b6"]))).expect("Bravo");
}

#[test]
fn the_puzzles_of_the_options_lead_to_the_list_and_its_wins_in_four() {
    let list = "do:puzzles";
    script(&[], list).expect("ouvre le problème 1");
    let last = script(&[], &format!("{list} kp1 kp4 kp5"));
    last.expect("gagne en 4 coups").expect("Problème 30/30");
    script(&[], &format!("{list} kp5 kp+ kp0")).expect("ouvre le problème 2");
    script(&[], &format!("{list} kp5 do:lessons kp0")).expect("═ Menu ═");
}

#[test]
fn a_try_that_threatens_nothing_is_told_so() {
    let step_away = ["e6", "e7"].map(|name| keypad::click(keypad::cell(name))).join(" ");
    let attack = format!("do:lessons {} kp5", "kp2 ".repeat(5));
    script(&[], &format!("{attack} {step_away}")).expect("e6e7 ne gagne pas à temps. Sans menace directe");
}

#[test]
fn the_click_that_ends_a_refutation_is_never_refused_and_may_take_up_a_marble() {
    let refuted = format!("do:lessons kp2 kp4 kp5 {}", careless_move());
    for name in ["a1", "e7", "e9"] {
        let (column, row) = keypad::cell(name);
        let back = script(&[], &format!("{refuted} click:{column},{row} release:{column},{row}"));
        assert_eq!(back.expect("sauvez-la").beeps(), 1);
    }
    let rescue = ["e9", "d8"].map(|name| keypad::click(keypad::cell(name))).join(" ");
    script(&[], &format!("{refuted} {rescue}")).expect("Bravo");
}

#[test]
fn a_try_that_makes_the_opponents_row_is_told_so() {
    let keys = format!("do:lessons {} kp4 kp5 {}", "kp2 ".repeat(5), yinsh_clicks(&["d6", "g6"]));
    script(&["--game", "yinsh", "--lang", "en"], &keys).expect("d6-g6 makes a row for Black.");
}
