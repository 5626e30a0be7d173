//! The hint that explains itself, the coach, the review's second tries, and the player's progress.

use abalone94::engine::{Control, Level, Skill};
use abalone94::rules::{Abalone, Game, History, Side};

use super::*;

/// Black wins by e7e8.
const WIN_IN_ONE: &str = "w..../....../......./......../....b.bbw/......../......./....../..... b 0 4";
/// White threatens to win on e9. Black is far ahead once that marble is safe.
const THREAT: &str = "ww.../....../......./..bbb.../...bbbwwb/..bbb.../......./....../..... b 4 4";
pub const PROGRESS: &str = "do:progress";
pub const RESIGN: &str = "do:resign do:yes";

pub fn typed(played: &str) -> String {
    format!(": type:{played} enter")
}

#[test]
fn a_second_hint_says_why_and_the_next_ones_walk_the_line_without_playing_it() {
    let after = |keys| script(&["--position", WIN_IN_ONE], &format!("1 {keys}"));
    after("f1").expect("Conseil : e7e8").expect("Pourquoi ?");
    after("f1 f1")
        .expect("e7e8 gagne la partie, et éjecte la bille en e9 (éject).")
        .expect("Vos chances de gain : 100%");
    assert!(after("kp/ kp/ kp/").expect("rien n'est joué").moves.is_empty());
    assert!(!after("f1 f1 f1 esc").expect("Conseil : e7e8").shows("Quitter"));
    assert_eq!(after("f1 f1 esc kp6 kp6 kp5 kp6 kp5 kp6").result.as_deref(), Some("black"));
}

#[test]
fn the_coach_shows_a_threat_and_offers_to_take_a_blunder_back() {
    let after = |keys: &str| {
        script(
            &["--position", THREAT, "--level", "easy"],
            &format!("do:opponent do:last do:right do:accept 1 {keys}"),
        )
    };
    after("").expect("Blanc menace d'éjecter e9.");
    let blunder = typed("d3c3");
    let offer = after(&blunder);
    assert_eq!(offer.expect("→ 0%").expect("d3c3 laisse Blanc gagner aussitôt, par e7e8.").moves, ["d3c3"]);
    assert!(after(&format!("{blunder} kp5")).moves.is_empty());
    assert_eq!(after(&format!("{blunder} kp0")).result.as_deref(), Some("white"));
    assert!(!script(&["--position", THREAT], "1").shows("menace"), "there is no coach unless asked for");
}

#[test]
fn the_review_puts_the_players_mistake_in_words_and_lets_them_try_again() {
    let options = ["--position", THREAT, "--level", "easy", "--lang", "en"];
    let after = |keys: &str| script(&options, &format!("1 {} f6 {keys}", typed("d3c3")));
    after("").expect("Blunders: 1 ").expect("100%").expect("1. d3c3??");
    after("kp3")
        .expect("d3c3 lets White win the game at once, with e7e8.")
        .expect("Better: ")
        .expect("Mistake 1 of 1");
    after("do:summary").expect("Black's chance of winning").expect("mistakes   inaccuracies");
    assert!(after("do:retry kp5 kp5 kp5 kp0 kp0").shows("d3c3"));
    let best = after("do:retry f1").hint.unwrap();
    let keys_of = |text: &str| {
        let mut game = History::new(Abalone::parse(THREAT, 5).unwrap());
        game.play_text(text).unwrap();
        keypad::abalone_keys(&game).concat()
    };
    let wrong = format!("do:retry {}", keys_of("d3c3"));
    assert!(after(&wrong).expect("Blunder").expect("with e7e8").moves.is_empty());
    assert_ne!(after(&wrong).cell(keypad::cell("e7")), after("do:retry").cell(keypad::cell("e7")));
    after(&format!("{wrong} kp0")).expect("Find a better move.");
    after(&format!("do:retry {}", keys_of(&best))).expect("Well done!");
    after(&format!("do:retry {} kp5", keys_of(&best))).expect("Mistake 1 of 1");
}

/// Black is far behind, and White threatens to eject b6.
const FAR_BEHIND: &str = "...../.www../...www./..www.../...www.../..b.ww../bbbbbbb/..b.bb/b.bb. b 0 0";
const WITH_COACH: &str = "do:opponent do:last do:right do:accept 1";

#[test]
fn a_marble_that_is_given_away_in_a_lost_game_is_named_by_the_coach_and_the_review() {
    let after = |keys| {
        script(&["--position", FAR_BEHIND, "--lang", "en"], &format!("{WITH_COACH} {} {keys}", typed("b5a5")))
    };
    let fault = "b5a5 lets White play f6e6, which ejects your marble on b6";
    assert!(
        !after("").expect(fault).expect("Your chance of winning").shows("b6a5"),
        "the coach tells no move"
    );
    assert_eq!(after("do:hint").expect("f6e6 ejects your marble on b6").moves, ["b5a5"]);
    after("do:hint do:previous do:back").expect("Take it back");
    after("do:back do:review do:next-mistake").expect(fault).expect("saves your marble on b6");
    let reply = after("do:back do:review do:next-mistake do:next");
    assert!(!reply.expect("White's chance of winning").shows("Your"));
}

#[test]
fn a_row_that_is_made_for_the_opponent_is_laid_to_the_move_and_not_to_the_removal() {
    let start = "..../......W/B......./.....W..W/...bbwbb../..wwbww../B........./B.......W/......../B....W./B... w 0 0";
    let options =
        ["--game", "yinsh", "--lang", "en", "--white", "human", "--black", "computer", "--position", start];
    let review = format!("1 {} {} do:review do:first", typed("d6-g6"), typed("xf4-f8xb7"));
    script(&options, &review).expect("d6-g6 scores, but makes a row for Black.");
    script(&options, &format!("{review} do:next")).expect("xf4-f8xb7 scores, and gives up the ring on b7.");
}

#[test]
fn the_best_move_of_a_lost_game_is_not_praised() {
    let hopeless = FAR_BEHIND.replace("b 0 0", "b 3 0").replace("b.bb. ", "..... ");
    let options = ["--position", &hopeless, "--lang", "en"];
    let best = script(&options, "1 do:hint").hint.unwrap();
    let review = script(&options, &format!("1 {} do:review do:first", typed(&best)));
    assert!(!review.expect("Your chance of winning").shows("good move") && !review.shows("best move"));
}

#[test]
fn a_mistake_of_the_players_own_game_becomes_a_puzzle_and_leads_to_its_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["--data-dir", text_of(folder.path()), "--lang", "en", "--position", FAR_BEHIND];
    let due = |keys: &str| {
        let page = script(&options, &format!("{keys} {PROGRESS}"));
        let line = page.screen.iter().find_map(|line| line.split_once("due today")).unwrap().1;
        line.split_whitespace().next().unwrap().to_owned()
    };
    let game = format!("1 {}", typed("b5a5"));
    assert_eq!(due(&game), "0", "only a review finds mistakes");
    assert_eq!(due(&format!("{game} do:copy do:paste do:review")), "0", "a pasted game is anybody's");
    let taken_over = format!("{game} do:copy do:paste do:play-on do:review");
    assert_eq!(due(&taken_over), "0", "and so are its moves, once the player has taken it over");
    assert_eq!([due(&format!("{game} do:review do:back do:review")), due("")], ["1", "1"]);
    script(&options, PROGRESS).expect("leaving a marble to be ejected");
    script(&options, &format!("{PROGRESS} kp6")).expect("═ Defence ═");
    script(&options, &format!("{PROGRESS} kp6 kp0")).expect("Your mistakes");

    let solution = ["b6", "a5"].map(|name| keypad::click(keypad::cell(name))).join(" wait:1s ");
    script(&options, &format!("{PROGRESS} kp4")).expect("In the game, b5a5 was played.");
    script(&options, &format!("{PROGRESS} kp4 {solution}")).expect("Well done! It comes back tomorrow.");
    script(&options, &format!("{PROGRESS} kp4")).expect("No puzzle is due today.");
    assert_eq!(due("do:load do:review"), "0");
}

/// The keys with which Black beats skill 1, in a game to `win` marbles.
pub fn winning_keys(win: u8) -> String {
    let (mut game, mut keys) = (History::new(Abalone::parse(Abalone::START, win).unwrap()), "1".to_owned());
    while game.position().outcome().is_none() {
        let thought = match game.position().mover() {
            Side::Black => Level::Expert.think(&game, 0, &Control::default()),
            Side::White => Skill::LOWEST.think(&game, 0, &Control::default()),
        };
        let best = thought.unwrap().best;
        if game.position().mover() == Side::Black {
            keys = format!("{keys} {}", typed(&best.to_string()));
        }
        game.play(best);
    }
    keys
}

#[test]
fn a_win_raises_the_rating_for_later_runs_and_the_matched_skill_follows_it() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["--data-dir", text_of(folder.path()), "--lang", "en"];
    let first_game = [&options[..], &["--skill", "1"]].concat();
    script(&first_game, &winning_keys(5)).expect("Your rating: 680 (+180). Your match is skill 2.");
    script(&options, PROGRESS).expect("against skill 1").expect("won       680 (+180)");
    script(&options, &format!("{PROGRESS} kp5")).expect("White (skill 2)");
    script(&options, &format!("{PROGRESS} kp+")).expect("Finish a game against the computer");
    script(&options, "do:opponent do:down do:right do:accept").expect("skill 2 (matched)");
    script(&options[..2], "").expect("force 2 (adaptée)");
    script(&options, "1").expect("White (skill 2)");
    script(&options, "2 1").expect("White (easy)");
}

#[test]
fn only_a_fair_game_without_help_is_rated_and_only_once() {
    let ending = |options: &[&str], keys: &str| {
        script(&[options, &["--skill", "1"]].concat(), &format!("1 {} {keys} {RESIGN}", typed("c3d3")))
    };
    ending(&[], "").expect("Votre classement : 320 (-180)");
    ending(&[], "f1").expect("non classée : aide");
    ending(&[], "kp- kp+").expect("non classée : aide");
    let other_start = Abalone::START.replacen("wwwww", "wwww.", 1);
    ending(&["--position", &other_start], "").expect("non classée : handicap");

    let folder = tempfile::tempdir().unwrap();
    let options = ["--data-dir", text_of(folder.path())];
    ending(&options, "f2");
    let copy = folder.path().join("abalone-001.sav");
    script(&[&options[..], &["--load", text_of(&copy)]].concat(), &format!("{RESIGN} enter"))
        .expect("figure déjà");
}

#[test]
fn a_damaged_file_of_progress_is_set_aside_and_named() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("progress.a94"), "scribble").unwrap();
    script(&["--data-dir", text_of(folder.path())], "").expect("damaged-001.a94");
    assert_eq!(std::fs::read(folder.path().join("damaged-001.a94")).unwrap(), b"scribble");
}
