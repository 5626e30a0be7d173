//! The sound card, as it comes and goes.

use super::*;

/// In a new game the cursor is on a cell without a marble.
const BEEP: &str = "kpenter";

#[test]
fn sound_reaches_a_card_that_is_plugged_in_later_and_the_one_that_replaces_it() {
    let mut desktop = Desktop::start();
    desktop.launch(&[]);
    desktop.play("kp1");
    for name in ["first", "second"] {
        let card = SoundCard::plug_in(&desktop, name);
        desktop.play(BEEP);
        card.expect_beep();
        drop(card);
        eventually("the dead card is let go", || !sound_card::holds(&desktop, &desktop.path(name)));
    }
    desktop.run("xdotool", &["windowclose", &desktop.window]);
    assert_eq!(desktop.expect_exit().1, "", "no flood of errors");
}

#[test]
fn the_card_is_held_only_while_sound_is_on() {
    let mut desktop = Desktop::start();
    let card = SoundCard::plug_in(&desktop, "card");
    desktop.launch(&[]);
    eventually("the card is opened", || card.is_held(&desktop));
    let options = script(&[], "kp. kp-");
    let row = options.screen.iter().position(|line| line.contains(" Son ")).unwrap();
    desktop.play(&format!("kp. kp- click:20,{row} kpenter"));
    eventually("the card is released", || !card.is_held(&desktop));
    desktop.play(&format!("kp. kp- click:20,{row} kpenter kp1 {BEEP}"));
    card.expect_beep();
}
