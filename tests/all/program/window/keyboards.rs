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
        desktop.play(&format!("kp+ kp1 {}", keypad::yinsh_keys(&game).concat()));
        desktop.expect_moves(&keypad::texts(&game));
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
