//! A game of Abalone, as its manual describes it.

use abalone94::rules::Abalone;

use super::keypad::{self, cell, click};
use super::*;

const HUMANS: &[&str] = &["--white", "human"];
const RED: [u8; 2] = [0x4, 0xC];

/// Two humans, with this on row E. The cursor starts on its middle cell.
fn on_row_e(row: &str, counters: &str, keys: &str) -> Run {
    let position = format!("w..../....../......./......../{row}/......../......./....../..... b {counters}");
    script(&["--white", "human", "--position", &position], &format!("1 {keys}"))
}

#[test]
fn a_whole_game_is_won_on_the_keypad_alone() {
    let game = keypad::game_against_easy::<Abalone>();
    let keys = format!("kp2 kp2 kp1 {}", keypad::blacks(&game, &keypad::abalone_keys(&game)));
    let run = script(&[], &keys);
    assert_eq!((&run.moves, run.result.as_deref(), run.beeps()), (&keypad::texts(&game), Some("black"), 0));
    run.expect("Noir gagne. La bille décisive est éjectée.").expect("Score : 5 à");
    assert!((run.tones.last().unwrap().hz - 1047.0).abs() < 1.0, "the victory tune ends it");
    script(&[], &format!("{keys} kp5 kp9 kpenter kp+ kp* space")).expect("Fin de la partie");
    for leave in ["esc", "kp0"] {
        script(&[], &format!("{keys} {leave}")).expect("1  Jouer une partie");
    }
}

#[test]
fn the_four_zones_stand_where_the_manual_puts_them() {
    let run = script(&[], "1");
    assert_eq!(
        [run.cell(cell("a1")), run.cell(cell("i9"))].map(|(glyph, attribute)| (glyph, attribute & 15)),
        [('█', 0), ('█', 15)]
    );
    assert!(run.screen[22].contains("Choisissez le pion de tête"));
    assert!(run.screen[0].chars().skip(60).collect::<String>().contains("Éjectées"));
    run.expect("Touches").expect("F1   / Conseil").expect("F2   * Sauver");
}

#[test]
fn the_red_circle_starts_on_e5_and_follows_the_six_keys() {
    for (keys, place) in
        [("", "e5"), ("kp7", "f5"), ("kp9", "f6"), ("kp4", "e4"), ("kp6", "e6"), ("kp1", "d4"), ("kp3", "d5")]
    {
        let run = script(&[], &format!("1 {keys}"));
        let (glyph, attribute) = run.cell(cell(place));
        assert_eq!((run.cursor(), glyph, RED.contains(&(attribute & 15))), (place, '○', true));
    }
}

#[test]
fn the_circle_zigzags_stops_at_the_edge_and_works_without_a_keypad() {
    assert_eq!(script(&[], "1 kp8 kp8 kp8 kp8 kp8").cursor(), "i7");
    assert_eq!(script(&[], "1 kp6 kp6 kp6 kp6 kp6 kp9").cursor(), "e9");
    for keys in ["home pgup right down down", "e R f x c", "7 9 6 1 3"] {
        assert_eq!(script(&[], &format!("1 {keys}")).cursor(), "e6", "{keys}");
    }
}

#[test]
fn the_head_must_be_a_marble_of_your_colour() {
    for keys in ["1 enter", "1 kp8 kp8 enter"] {
        assert_eq!(script(&[], keys).expect("pas de bille de votre couleur").expect("1/3").beeps(), 1);
    }
}

#[test]
fn the_group_grows_in_line_to_three_and_shrinks_again() {
    let moves = |keys| on_row_e("....bbbb.", "0 0", keys);
    assert_eq!(moves("enter kp6 kp6 enter kp9").moves, ["e5e7f6"]);
    assert_eq!(moves("enter kp6 kp6 kp4 enter kp9").moves, ["e5e6f6"]);
    assert_eq!(moves("enter kp6 kp4 enter kp9").moves, ["e5f6"]);
    assert_eq!(moves("enter kp6 kp6 kp6").expect("Trois billes au plus").beeps(), 1);
    assert_eq!(moves("enter kp4 kp6 kp9 kp8").expect("2/3").beeps(), 3);
}

#[test]
fn esc_goes_back_a_phase_and_then_leaves_after_a_question() {
    let run = |keys| on_row_e("....bb...", "0 0", keys);
    assert_eq!(run("enter kp6 enter esc enter kp9").moves, ["e5e6f6"], "the group is kept");
    run("enter kp6 esc").expect("1/3");
    run("esc").expect("Quitter la partie ?");
    run("kp0 kp0").expect("1/3");
    run("esc enter").expect("1  Jouer une partie");
}

#[test]
fn an_invalid_move_gets_the_sound_and_its_reason_and_the_phase_stays() {
    for (row, keys, reason) in [
        ("....bw...", "enter enter kp6", "Pac"),
        ("....bbwb.", "enter kp6 enter kp6", "Une de vos billes bloque"),
        ("........b", "kp6 kp6 kp6 kp6 enter enter kp6", "sortirait du plateau"),
        ("....b....", "enter enter kp8", "Les directions sont"),
    ] {
        let run = on_row_e(row, "0 0", keys);
        assert_eq!((run.expect(reason).expect("3/3").beeps(), run.moves.len()), (1, 0));
    }
    let beside = "w..../....../......./....w.../....bb.../......../......./....../..... b 0 0";
    script(&["--position", beside], "1 enter kp6 enter kp9").expect("déjà occupée");
}

#[test]
fn a_push_is_seen_moving_and_then_stays_marked() {
    let white_columns = |wait| {
        let run = on_row_e("....bbw..", "0 0", &format!("enter kp6 enter kp6 wait:{wait}"));
        (32..60).find(|&column| run.cell((column, 10)) == ('█', 0x6F)).unwrap()
    };
    assert_eq!(["0ms", "100ms", "200ms", "300ms"].map(white_columns), [42, 44, 46, 48]);
    let run = on_row_e("....bbw..", "0 0", "enter kp6 enter kp6");
    assert_eq!(run.expect("Coup 1 - Noir : e5e6").cell(cell("e7")), ('─', 0x0E));
}

#[test]
fn an_ejection_sounds_is_counted_and_four_is_danger() {
    let eject = |counters| on_row_e("......bbw", counters, "kp6 kp6 enter kp6 enter kp6");
    let third = eject("0 2");
    assert!(!third.expect("Blanches     3").shows("DANGER") && third.tones.len() > 1);
    eject("0 3").expect("Blanches     4").expect("DANGER");
    assert_eq!(eject("0 4").result.as_deref(), Some("black"));
}

#[test]
fn f1_and_f2_work_in_each_phase() {
    for (keys, phase) in [("", "1/3"), ("enter", "2/3"), ("enter enter", "3/3")] {
        let run = on_row_e("....b.bbw", "0 4", &format!("{keys} f1"));
        assert_eq!(run.expect(phase).expect("Conseil : e7e8").hint.as_deref(), Some("e7e8"));
        assert_eq!(run.cell(cell("e7")), ('6', 0x0A), "the hint is on the board");
        on_row_e("....b....", "0 0", &format!("{keys} f2")).expect(phase).expect("abalone-001.sav");
    }
}

#[test]
fn a_hinted_marble_stays_half_green_under_the_cursor() {
    let (column, row) = cell("e7");
    let run = on_row_e("....b.bbw", "0 4", "kp6 kp6 f1");
    assert_eq!([-2, 2].map(|side| run.cell((column + side, row)).1 & 0x0F), [0x0C, 0x0A]);
}

#[test]
fn each_players_cursor_stays_where_it_was_left() {
    assert_eq!(script(HUMANS, "1 kp2 kp2 kp5 kp5 kp9").cursor(), "e5");
    assert_eq!(script(HUMANS, "1 kp2 kp2 kp5 kp5 kp9 kp8 kp8 kp5 kp5 kp1").cursor(), "c4");
}

#[test]
fn the_mouse_plays_lines_and_broadsides() {
    let moves = |cells: &[&str]| {
        script(HUMANS, &cells.iter().fold("1".to_owned(), |keys, name| keys + " " + &click(cell(name)))).moves
    };
    assert_eq!(moves(&["c3", "d4"]), ["c3d4"]);
    assert_eq!(moves(&["a1", "c3", "d4"]), ["a1b2"]);
    assert_eq!(moves(&["a1", "d4"]), ["a1b2"], "the last marble of a line drives the others");
    assert_eq!(moves(&["b2", "d4"]), ["b2c3"]);
    assert!(moves(&["a1", "e5"]).is_empty());
    assert_eq!(moves(&["c3", "c5", "d4"]), ["c3c5d4"]);
    assert_eq!(moves(&["c3", "c5", "d6"]), ["c3c5d4"]);
}

const OPENING: &str = "1 kp2 kp2 enter enter kp9";

#[test]
fn the_computer_waits_as_long_as_the_processor_and_plays_the_same_move() {
    let [on_486, on_8088, on_host] = ["486sx25", "8088", "host"].map(|cpu| script(&["--cpu", cpu], OPENING));
    assert_eq!((&on_486.moves, &on_486.moves), (&on_8088.moves, &on_host.moves));
    // The two-ply search sees some 2,200 positions here, at 470 a second; the move is then shown for 300 ms.
    assert!((4_000..9_000).contains(&on_486.clock_ms), "{}", on_486.clock_ms);
    let ratio = (on_8088.clock_ms - 300) as f64 / (on_486.clock_ms - 300) as f64;
    assert!((ratio - 9_100.0 / 240.0).abs() < 0.1, "{ratio}");
    assert!(on_host.clock_ms <= 600);
}

#[test]
fn a_think_shows_progress_drops_moves_typed_ahead_and_answers_other_keys() {
    let during = |keys| script(&["--level", "hard"], &format!("{OPENING} wait:60s {keys} wait:50ms"));
    let run = during("kp2 wait:0s enter");
    assert_eq!((run.expect("réfléchit").expect("■·").expect("1:00 / ").moves.len(), run.cursor()), (1, "c4"));
    during("f2").expect("abalone-001.sav");
    during("esc").expect("Quitter la partie ?");
    assert_eq!(during("f8").expect("■ Turbo").moves.len(), 2);
    assert_eq!(during("kp. wait:0s kpenter").expect("■ Turbo").moves.len(), 2);
    assert_eq!(during("kp+").expect("· Turbo").moves.len(), 2);
    assert_eq!(during("kp. wait:1h").expect("Adversaire").moves.len(), 2, "it goes on behind the options");
}

#[test]
fn two_computers_play_a_game_that_depends_on_the_seed() {
    let [first, again, other] =
        ["1", "1", "2"].map(|seed| script(&["--level", "easy", "--seed", seed], "4 1"));
    assert!(first.result.is_some() && first.moves == again.moves && first.moves != other.moves);
}

#[test]
fn the_tutorial_covers_the_rules_and_the_nine_words() {
    for (page, title) in
        ["Le but", "en ligne", "de front", "trois sumitos", "Le pac", "L'éjection", "Les touches"]
            .into_iter()
            .enumerate()
    {
        script(&[], &format!("6 {}", "kp6 ".repeat(page))).expect(title);
    }
    for language in ["fr", "en"] {
        let glossary = script(&["--lang", language], &format!("6 {}", "kp5 ".repeat(7)));
        for word in ["Appui", "Det", "Eject", "Flèche", "Gambit", "Ligne", "Pac", "Poussée", "Sumito"] {
            glossary.expect(word);
        }
    }
}

#[test]
fn the_beep_is_in_the_wav_at_its_time() {
    let folder = tempfile::tempdir().unwrap();
    let wav = folder.path().join("beep.wav");
    assert_eq!(script(&["--wav", text_of(&wav)], "1 wait:1s enter").tones[0].at_ms, 1_000);
    let samples: Vec<i16> = hound::WavReader::open(&wav).unwrap().samples().map(Result::unwrap).collect();
    assert!(
        samples[..48_000].iter().all(|&sample| sample == 0)
            && samples[48_000..].iter().any(|&sample| sample > 4_000)
    );
    assert!(script(&["--mute"], "1 enter").tones.is_empty());
}
