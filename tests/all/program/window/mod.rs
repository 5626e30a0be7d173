//! The real window, with real key events and the real audio stream.

mod desktop;
mod keyboards;
mod leaving;
mod manners;
mod packages;
mod sound;
mod sound_card;
mod watching;

use abalone94::engine::Playable;
use abalone94::rules::{Abalone, History, Side, Yinsh};

use super::*;
use desktop::Desktop;
use sound_card::SoundCard;

const RED: u32 = 0xAA0000;
const BROWN: u32 = 0xAA5500;

fn shows_board(desktop: &Desktop, [black, white]: [&str; 2]) -> bool {
    [black, white, "e1"].map(|name| desktop.colour(keypad::cell(name))) == [0, 0xFFFFFF, BROWN]
}

#[track_caller]
fn expect_board(desktop: &Desktop, marbles: [&str; 2]) {
    eventually("the marbles are drawn", || shows_board(desktop, marbles));
}

#[track_caller]
fn expect_ending(desktop: &Desktop) {
    eventually("the ending screen", || desktop.colour((64, 12)) == RED);
}

/// While a row blinks, the ring under the cursor cannot be taken, so a player waits before removing one.
fn let_a_row_blink(next_move: &str) {
    if next_move.starts_with('x') {
        std::thread::sleep(Duration::from_millis(2_500));
    }
}

/// Enters Black's moves among `plies`, each once the computer has replied.
fn play_black<G: Playable>(
    desktop: &Desktop,
    game: &History<G>,
    keys: &[String],
    plies: std::ops::Range<usize>,
) {
    let moves = keypad::texts(game);
    for ply in plies.clone().filter(|&ply| game.positions()[ply].mover() == Side::Black) {
        if ply > 0 {
            desktop.expect_moves(&moves[..ply]);
        }
        let_a_row_blink(&moves[ply]);
        desktop.play(&keys[ply]);
    }
    desktop.expect_moves(&moves[..plies.end]);
}

#[test]
fn a_whole_game_is_played_heard_saved_left_loaded_and_won_on_the_keypad() {
    let mut desktop = Desktop::start();
    let card = SoundCard::plug_in(&desktop, "card");
    let game = keypad::game_against_easy::<Abalone>();
    desktop.launch(&[]);
    desktop.play("kp2 kp2 kp1 kpenter");
    expect_board(&desktop, ["a1", "i9"]);
    card.expect_beep();
    play_black(&desktop, &game, &keypad::abalone_keys(&game), 0..10);
    desktop.play("kp* kp0 kp5 kp7");
    assert!(desktop.expect_exit().0.contains("shareware"));

    desktop.launch(&[]);
    desktop.play("kp5 kp2 kp5");
    let mut rest = History::new(game.positions()[10]);
    game.moves()[10..].iter().for_each(|&played| rest.play(played));
    let keys = [vec![String::new(); 10], keypad::abalone_keys(&rest)].concat();
    play_black(&desktop, &game, &keys, 10..game.moves().len());
    expect_ending(&desktop);
}

#[test]
fn yinsh_is_won_by_instant_clicks_in_a_resized_window_with_no_sound_card() {
    let mut desktop = Desktop::start();
    let game = keypad::game_against_easy::<Yinsh>();
    desktop.launch(&["--game", "yinsh", "--level", "easy"]);
    desktop.resize(1201, 613);
    desktop.play("click:30,14");
    play_black(&desktop, &game, &keypad::yinsh_clicks(&game), 0..game.moves().len());
    expect_ending(&desktop);
    desktop.play("kp0 kp7 kp5");
    assert_eq!(desktop.expect_exit().1, "", "no flood of errors");
}
