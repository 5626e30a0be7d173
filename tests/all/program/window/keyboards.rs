//! The keyboards of several countries, by the places of their keys.

use super::*;

#[test]
fn no_quick_tap_is_lost_or_doubled_whatever_the_hosts_num_lock() {
    let game = keypad::game_against_easy::<Yinsh>();
    for host_num_lock in [false, true] {
        let mut desktop = Desktop::start();
        if host_num_lock {
            desktop.play("Num_Lock");
        }
        desktop.launch(&["--white", "human"]);
        let moves = keypad::texts(&game);
        desktop.play("kp+ kp1");
        for (ply, keys) in keypad::yinsh_keys(&game).iter().enumerate() {
            if moves[ply].starts_with('x') {
                desktop.expect_moves(&moves[..ply]);
                let_a_row_blink(&moves[ply]);
            }
            desktop.play(keys);
        }
        desktop.expect_moves(&moves);
    }
}

#[test]
fn a_french_keyboard_works_without_its_keypad() {
    let mut desktop = Desktop::start();
    desktop.run("setxkbmap", &["fr"]);
    desktop.launch(&[]);
    // By their places: the top row's 3, 1, 2, 2, 5, 5 and 9, which give " & é é ( ( ç.
    desktop.play("12 10 11 11 14 14 18");
    desktop.expect_moves(&["c4d5".to_owned()]);
    desktop.play("Escape Return Tab 15 at e n Return");
    desktop.expect_setting("lang = en");
}

#[test]
fn the_top_row_of_bepo_is_its_own_digits_and_its_letters_are_none() {
    let mut desktop = Desktop::start();
    desktop.run("setxkbmap", &["fr", "bepo"]);
    desktop.launch(&[]);
    // " and « are 1 and 2, though AZERTY has " for 3. é and à, which are AZERTY's 2 and 0, do nothing.
    desktop.play("10 11 11 25 52 14 14 kp9");
    desktop.expect_moves(&["c4d5".to_owned()]);
}

#[test]
fn the_comma_of_a_german_keypad_opens_the_options_whatever_the_hosts_num_lock() {
    let mut desktop = Desktop::start();
    desktop.run("setxkbmap", &["de"]);
    desktop.launch(&[]);
    desktop.play("kp1");
    for toggle in ["", "Num_Lock"] {
        expect_board(&desktop, ["a1", "i9"]);
        let before = desktop.colour(keypad::cell("g6"));
        desktop.play(&format!("{toggle} kp."));
        eventually("the options cover the board", || desktop.colour(keypad::cell("g6")) != before);
        desktop.play("Escape");
    }
}

#[test]
fn the_minus_of_the_main_keyboard_undoes_but_on_a_french_one_it_is_the_six() {
    for (layout, keys, moves) in
        [("us", "kp5 kp5 kp9 minus kp5 kp5 kp7", "c4d4"), ("fr", "15 kp5 kp5 kp9", "c5d6")]
    {
        let mut desktop = Desktop::start();
        desktop.run("setxkbmap", &[layout]);
        desktop.launch(&["--white", "human"]);
        desktop.play(&format!("kp1 kp2 kp2 {keys}"));
        desktop.expect_moves(&[moves.to_owned()]);
    }
}

#[test]
fn a_held_key_takes_one_screenshot_but_walks_the_cursor() {
    let mut desktop = Desktop::start();
    desktop.launch(&["--white", "human"]);
    let hold = |key| desktop.run("xdotool", &["keydown", key, "sleep", "1.5", "keyup", key]);
    desktop.play("kp1");
    hold("F12");
    hold("End");
    desktop.play("kp5 kp9 kp9 kp5 kp9");
    desktop.expect_moves(&["a1b2".to_owned()]);
    let exists = |name| desktop.path("data").join(name).exists();
    assert_eq!(["screenshot-001.png", "screenshot-002.png"].map(exists), [true, false]);
}
