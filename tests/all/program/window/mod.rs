//! The real window, with real key events and the real audio stream.

mod desktop;

use abalone94::engine::Playable;
use abalone94::rules::{Abalone, History, Side, Yinsh};

use super::*;
use desktop::Desktop;

const BLUE: u32 = 0x0000AA;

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
        desktop.play(&keys[ply]);
    }
    desktop.expect_moves(&moves[..plies.end]);
}

#[test]
fn a_whole_game_is_played_heard_saved_left_loaded_and_won_on_the_keypad() {
    let mut desktop = Desktop::start();
    let heard = desktop.plug_in_sound();
    let game = keypad::game_against_easy::<Abalone>();
    desktop.launch(&[]);
    desktop.play("kp2 kp2 kp1 kpenter");
    eventually("the board is drawn", || {
        ["a1", "i9"].map(|name| desktop.colour(keypad::cell(name))) == [0, 0xFFFFFF]
    });
    eventually("120 ms of 896 Hz", || {
        let wave: Vec<f32> =
            heard.lock().unwrap().iter().copied().skip_while(|&sample| sample == 0.0).take(48_000).collect();
        let cycles = wave.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
        wave.len() == 48_000 && (106..=109).contains(&cycles)
    });
    play_black(&desktop, &game, &keypad::abalone_keys(&game), 0..10);
    desktop.play("kp* kp0 kp5 kp7");
    assert!(desktop.expect_exit().0.contains("shareware"));

    desktop.launch(&[]);
    desktop.play("kp5 kp2 kp5");
    let mut rest = History::new(game.positions()[10]);
    game.moves()[10..].iter().for_each(|&played| rest.play(played));
    let keys = [vec![String::new(); 10], keypad::abalone_keys(&rest)].concat();
    play_black(&desktop, &game, &keys, 10..game.moves().len());
    eventually("the ending screen", || desktop.colour((0, 0)) == 0 && desktop.colour((40, 6)) == BLUE);
}

#[test]
fn yinsh_is_won_by_instant_clicks_in_a_resized_window_with_no_sound_card() {
    let mut desktop = Desktop::start();
    let game = keypad::game_against_easy::<Yinsh>();
    desktop.launch(&["--game", "yinsh", "--level", "easy"]);
    desktop.resize(1201, 613);
    desktop.play("click:30,14");
    play_black(&desktop, &game, &keypad::yinsh_clicks(&game), 0..game.moves().len());
    eventually("the ending screen", || desktop.colour((0, 0)) == 0 && desktop.colour((40, 6)) == BLUE);
    desktop.play("kp0 kp7 kp5");
    assert_eq!(desktop.expect_exit().1, "", "no flood of errors");
}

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
    eventually("the tutor hears @en", || {
        std::fs::read_to_string(desktop.path("data/settings.ini"))
            .is_ok_and(|kept| kept.contains("lang = en"))
    });
}
