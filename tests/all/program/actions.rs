//! Actions by name, in a script and in its report.

use super::files::{OPENING, folder_with, in_folder};
use super::*;

#[test]
fn an_action_that_the_screen_lacks_ends_the_script_with_status_1_and_the_game_is_kept() {
    let folder = folder_with(&[]);
    let keys = format!("{OPENING} do:rematch");
    let output = support::abalone(&["script", "--data-dir", text_of(folder.path()), "--keys", &keys])
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), error.lines().count()), (Some(1), 1));
    assert!(error.contains("do:rematch") && error.contains("resign"), "{error}");
    assert_eq!(in_folder(&folder, "do:load do:accept").moves.len(), 2);
}

#[test]
fn each_key_in_the_report_does_what_its_action_does() {
    for way in
        ["", "1 kp2 kp2", "do:lessons", "1 do:resign", "1 do:type-move", "1 do:type-move a", "do:tutorial"]
    {
        for action in script(&[], way).actions {
            let by_name = script(&[], &format!("{way} do:{}", action.name)).screen;
            for key in &action.keys {
                assert_eq!(script(&[], &format!("{way} {key}")).screen, by_name, "{key} after {way}");
            }
        }
    }
}

#[test]
fn the_report_gives_labels_in_the_players_language_and_the_rating_of_the_chosen_game() {
    let run = script(&["--lang", "en"], "do:play");
    let hint = run.actions.iter().find(|action| action.name == "hint").unwrap();
    assert_eq!((hint.label.as_str(), hint.keys.join(" ")), ("Hint", "kp/ f1".to_owned()));
    let lost = format!("{OPENING} do:resign do:yes do:back");
    let rating_after = |keys: &str| script(&["--skill", "1"], keys).rating;
    assert_eq!(["", &lost, &format!("{lost} do:other-game")].map(rating_after), [500, 320, 500]);
}

#[test]
fn an_action_is_done_by_name_from_the_options_too() {
    assert_eq!(script(&[], "do:play do:options do:resign do:yes").result.as_deref(), Some("white"));
}

#[test]
fn a_line_of_the_options_that_the_game_has_overtaken_does_nothing_else() {
    let run = script(&[], &format!("{OPENING} wait:1s do:options wait:1min do:move-now"));
    assert_eq!(run.expect("ce n'est plus possible").moves.len(), 2);
}

#[test]
fn from_the_title_one_key_gives_english_and_one_menu_all_that_a_newcomer_needs() {
    script(&[], "").expect("9 English");
    script(&[], "kp9").expect("Play a game").expect("9 Français").expect("8 Lessons");
    script(&[], "kp9 kp.").expect("Analysis board").expect("An easier opponent");
    script(&[], "kp9 do:opponent kp4 kp5").expect("skill 7");
    let keys_page = script(&["--lang", "en"], &format!("do:tutorial {}", "do:next ".repeat(6)));
    keys_page.expect("must be lit").expect("mouse").expect("finger");
}

#[test]
fn the_analysis_board_names_the_players_and_the_result_and_numbers_moves_as_the_record_does() {
    let folder =
        folder_with(&[("game.apgn", b"[Black \"Ann\"]\n[White \"Bob\"]\n1. a1b2 i5h5 2. a5b5 {hm} 0-1\n")]);
    let board = in_folder(&folder, "do:load do:analyse do:last");
    board
        .expect("Noir (Ann)   Blanc (Bob)  Blanc gagne")
        .expect(" 1. a1b2")
        .expect("    i5h5")
        .expect("2. a5b5  hm");
    in_folder(&folder, "do:load do:analyse do:last do:type-move").expect("2... Blanc");
    in_folder(&folder, "do:load do:review").expect(" 2. a5b5");
}
