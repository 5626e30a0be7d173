//! A game of YINSH and its tutor, as the tutor's manual describes them.

use abalone94::rules::Yinsh;

use super::keypad::{self, click, point};
use super::*;

const YINSH: &[&str] = &["--game", "yinsh"];
const JUMP: &str =
    "..../W....../W......./W......../W........./W..wb..../........../........./......../......B/BBBB w 0 0";
const ONE_ROW: &str =
    "..../W....../W......./W......../W........./.wwwwW.../........../........./......../......B/BBBB w 0 0";
const SIX_IN_A_ROW: &str =
    "..../W....../W......./W......../W........./wwWwww.../........../........./......../......B/BBBB w 0 0";

/// Two humans. A word such as `@f6` stands for a click on that point.
fn from(position: &str, keys: &str) -> Run {
    let words: Vec<String> = keys
        .split(' ')
        .map(|word| word.strip_prefix('@').map_or(word.to_owned(), |name| click(point(name))))
        .collect();
    script(
        &["--game", "yinsh", "--white", "human", "--position", position],
        &format!("1 {}", words.join(" ")),
    )
}

#[test]
fn a_whole_game_is_won_by_mouse_and_equally_on_the_keypad() {
    let game = keypad::game_against_easy::<Yinsh>();
    for keys in [keypad::yinsh_clicks(&game), keypad::yinsh_keys(&game)] {
        let run = script(&["--level", "easy"], &format!("kp+ kp1 {}", keypad::blacks(&game, &keys)));
        assert_eq!(
            (&run.moves, run.result.as_deref(), run.beeps()),
            (&keypad::texts(&game), Some("black"), 0)
        );
        run.expect("Noir gagne. L'anneau décisif est retiré.").expect("Score : 3 à");
    }
}

#[test]
fn white_places_first_and_a_taken_point_is_refused() {
    let run = script(&["--game", "yinsh", "--white", "human"], "1 enter enter");
    assert_eq!((run.expect("déjà occupée").beeps(), &run.moves[..]), (1, &["f6".to_owned()][..]));
    assert!(run.position.unwrap().contains("/....W..../"));
}

#[test]
fn the_markers_left_the_action_and_the_slots_stand_right_of_the_board() {
    from(JUMP, "").expect("Marqueurs   49").expect("Poser marqueur");
    let run = from(ONE_ROW, "@f7 @g7 @b1");
    assert_eq!(
        [1, 2, 4, 5].map(|row| run.screen[row].chars().skip(64).take(5).collect::<String>()),
        ["Blanc", "▄▀▀▄ ", "Noir ", "┌  ┐ "]
    );
}

#[test]
fn a_picked_ring_shows_where_it_may_go_and_what_it_would_flip() {
    let run = from(JUMP, "@f2 kp8 kp8 kp8 kp8 kp8");
    assert_eq!(
        ["f3", "f4", "f5", "f6", "f7", "f8"].map(|name| run.cell(point(name)).0),
        ['♦', '♦', '↕', '↕', '○', '•']
    );
    let run = from(JUMP, "@f2 @f7");
    assert_eq!(
        run.expect("Coup 1 - Blanc : f2-f7").cell(point("f7")),
        ('▲', 0x3E),
        "the last move is marked"
    );
}

#[test]
fn an_illegal_choice_gets_the_sound_and_its_reason() {
    for (keys, reason) in [
        ("@k7", "pas d'anneau de votre couleur"),
        ("@f2 @f8", "juste après les marqueurs"),
        ("@f2 @g4", "sur une même ligne"),
        ("@b1 @f5", "déjà occupée"),
        ("@e1 @g3", "ne saute jamais"),
    ] {
        let run = from(JUMP, keys);
        assert_eq!((run.expect(reason).beeps(), run.moves.len()), (1, 0));
    }
}

#[test]
fn the_only_row_blinks_and_leaves_by_itself_and_then_a_ring_is_picked() {
    let blinks =
        |run: &Run| ["f3", "f4", "f5", "f6", "f7"].map(|name| run.cell(point(name))) == [('█', 0xBF); 5];
    assert!(blinks(&from(ONE_ROW, "@f7 @g7 wait:1s")));
    let run = from(ONE_ROW, "@f7 @g7");
    assert_eq!(run.expect("Retirer anneau").expect("Marqueurs   51").cell(point("f4")).0, '•');
    assert_eq!(from(ONE_ROW, "@f7 @g7 @b1").moves, ["f7-g7", "xf3-f7xb1"]);
}

#[test]
fn of_a_longer_row_the_player_picks_the_ends_and_may_step_back() {
    from(SIX_IN_A_ROW, "@f4 @g4").expect("le premier marqueur");
    assert_eq!(from(SIX_IN_A_ROW, "@f4 @g4 @f4 @f2 @f7").beeps(), 2);
    assert_eq!(from(SIX_IN_A_ROW, "@f4 @g4 @f2 @f6 kp0 @f7 @f3 @b1").moves[1], "xf3-f7xb1");
}

#[test]
fn a_blocked_side_passes_by_itself_with_a_message() {
    let blocked = "B.../WbbbbwB/wb....bw/b.w...b.b/WbwwbwwbwB/b..w.b..w/.b..wb..b./.w..b..w./.b.bw.b./.ww.ww./Wwwb w 2 2";
    from(blocked, "wait:1s").expect("le tour passe");
    assert_eq!(from(blocked, "").moves, ["pass"]);
}

#[test]
fn keys_4_and_6_zigzag_sideways() {
    assert_eq!(script(&["--game", "yinsh", "--white", "human"], "1 kp6 kp6 kp6 kp6").cursor(), "j8");
}

fn tutor(keys: &str) -> Run {
    script(YINSH, &format!("6 {keys}"))
}

#[test]
fn each_command_opens_its_chapter_and_suite_goes_round() {
    let topics = [
        "51 marqueurs",
        "emplacements",
        "Blanc",
        "Clique",
        "change de couleur",
        "clignotent",
        "troisième",
        ":o)",
        "51 marqueurs",
    ];
    for (index, topic) in topics.into_iter().enumerate() {
        let letter = char::from(b'a' + index as u8 % 8);
        for keys in [
            format!("type:@{letter} enter"),
            "type:@suite enter ".repeat(index + 1),
            "kpenter ".repeat(index + 1),
        ] {
            let run = tutor(&keys);
            assert!(run.screen[..12].concat().contains(&format!("═ @{letter} ")), "{keys}");
            let pane: Vec<String> = run
                .screen
                .iter()
                .map(|line| line.chars().skip(51).take(28).collect::<String>().trim().to_owned())
                .collect();
            assert!(pane.join(" ").contains(topic), "{topic}: {pane:?}");
        }
    }
}

#[test]
fn debut_restarts_merci_leaves_and_fr_and_en_switch_the_language() {
    tutor("type:@f enter space type:@ space type:DÉBUT space enter").expect("@a Le but");
    tutor("type:@Merci enter").expect("1  Jouer une partie");
    tutor("type:@en enter enter").expect("@a The goal");
    tutor("type:@en enter type:@fr enter").expect("en français").expect("@debut").expect("Précédent");
    tutor("kp6 kp6 kp6 kp4").expect("@b L'écran");
    tutor("type:@zz backspace enter")
        .expect("Je ne connais pas")
        .expect("@suite")
        .expect("@merci")
        .expect("@en");
}

#[test]
fn a_chapter_plays_its_point_on_the_board() {
    let marker_on_f5 = |wait| tutor(&format!("type:@e enter wait:{wait}")).cell((23, 12));
    assert_eq!([marker_on_f5("0s"), marker_on_f5("2s")], [('▐', 0x3F), ('▐', 0x30)], "a jump flips it");
}

#[test]
fn the_at_sign_opens_the_tutor_during_a_game_which_then_goes_on() {
    script(YINSH, "1 type:@c enter").expect("@c Les anneaux");
    assert_eq!(script(YINSH, "1 @ kp0").expect("Posez un anneau").moves.len(), 1);
}
