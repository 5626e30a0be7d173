//! The viewer of a study, fed from a list.

use core::cell::RefCell;
use std::collections::VecDeque;

use super::*;
use crate::app::study::{Bout, Bulletin, Scores, Tally};
use crate::pc::cpu::Processor;
use crate::rules::{AnyPosition, Side};
use crate::sheet::{Evaluation, Figures, Scoresheet, Seat};
use crate::store::settings::Settings;

type Queue = Rc<RefCell<VecDeque<Bulletin>>>;

/// Two games of three plies, which the second engine loses by forfeit.
fn study(game: GameKind, engines: usize, name: &str) -> VecDeque<Bulletin> {
    let scores = |games: u32| Scores {
        planned: 2,
        engines: Vec::from_iter((0..engines).map(|engine| Tally {
            name: format!("{name}{engine}"),
            wins: if engine == 0 { games } else { 0 },
            losses: if engine == 1 { games } else { 0 },
            draws: 0,
        })),
    };
    let mut bulletins = VecDeque::from([Bulletin::Scores(scores(0))]);
    for (number, engines, loser) in [(1, [0, 1], Side::White), (2, [1, 0], Side::Black)] {
        let mut sheet = Scoresheet::new(AnyPosition::start(game));
        sheet.seats = engines.map(|engine| Seat {
            name: format!("{name}{engine}"),
            player: Player::Computer,
            processor: Some(Processor::HOST),
            ..Seat::default()
        });
        bulletins.push_back(Bulletin::Start(Bout { number, engines, sheet: sheet.clone() }));
        for (score, nodes) in [(35, 12_345), (i32::MIN, u64::MAX), (i32::MAX, 0)] {
            let played = sheet.position().legal_moves()[0];
            sheet.play(played);
            let figures = Figures {
                evaluation: Some(Evaluation::Hundredths(score)),
                depth: Some(score.unsigned_abs()),
                nodes: Some(nodes),
                line: vec![played; 30],
                ..Figures::default()
            };
            bulletins.push_back(Bulletin::Move(played, figures));
        }
        sheet.forfeit(loser, "crashed");
        bulletins.push_back(Bulletin::End(Bout { number, engines, sheet }, scores(number)));
    }
    bulletins.push_back(Bulletin::Over);
    bulletins
}

fn view(bulletins: VecDeque<Bulletin>, language: Language) -> (App, Queue) {
    let queue = Rc::new(RefCell::new(bulletins));
    let fed = queue.clone();
    let feed = Box::new(move || fed.borrow_mut().pop_front());
    (App::viewer(feed, Settings { language, ..Settings::default() }, Box::new(Lab::default())), queue)
}

fn wait(app: &mut App, seconds: u64) {
    for _ in 0..seconds * 20 {
        app.tick(app.context.now() + Duration::from_millis(50));
    }
}

#[track_caller]
fn expect(app: &App, text: &str) {
    let screen = app.vga().lines().join("\n");
    assert!(
        screen.split_whitespace().collect::<Vec<_>>().join(" ").contains(text),
        "no {text:?} in\n{screen}"
    );
}

#[test]
fn a_pause_holds_the_study_and_a_step_takes_one_move_of_it() {
    let (mut app, queue) = view(study(GameKind::Abalone, 2, "Bot"), Language::English);
    assert!(app.perform("pause"));
    let left = queue.borrow().len();
    wait(&mut app, 60);
    assert!(app.perform("step"));
    wait(&mut app, 60);
    assert_eq!(queue.borrow().len(), left - 1);
    expect(&app, "+0.35 depth 35 12k pos.");
    expect(&app, "Bot0 0/0 Bot1 0/0 Paused x4 Game 1/2");
    assert!(app.perform("next-game"));
    expect(&app, "Bot0 1/1 Bot1 0/1 Paused x4 Game 2/2");
}

#[test]
fn the_result_and_the_standings_follow_each_game_and_the_last_ones_end_the_program() {
    let (mut app, _) = view(study(GameKind::Yinsh, 2, "Bot"), Language::English);
    wait(&mut app, 2);
    expect(&app, "Black wins (white crashed).");
    wait(&mut app, 2);
    expect(&app, "games played: 1 of 2");
    wait(&mut app, 10);
    expect(&app, "The study is over.");
    expect(&app, "1 Bot0 2 0 0 2 100%");
    assert!(app.perform("pause"));
    wait(&mut app, 60);
    assert!(!app.has_exited() && app.perform("pause"));
    wait(&mut app, 6);
    assert!(app.has_exited());
}

#[test]
fn the_standings_of_many_engines_have_pages_and_going_back_leaves_them_first() {
    let (mut app, _) = view(study(GameKind::Abalone, 64, "Bot"), Language::English);
    for action in ["standings", "page-down", "page-down", "page-down", "page-down"] {
        assert!(app.perform(action));
    }
    expect(&app, "Bot63");
    assert!(app.perform("back") && !app.has_exited());
    expect(&app, "Ejected");
    assert!(app.perform("back") && app.has_exited());
}

#[test]
fn random_keys_keep_the_grammar_fit_every_text_and_lead_to_no_other_page() {
    for run in 0..40 {
        let mut random = fastrand::Rng::with_seed(run as u64);
        let bulletins = study(GameKind::ALL[run % 2], [2, 64][run / 2 % 2], &"Ł李^ ".repeat(200));
        let (mut app, _) = view(bulletins, Language::ALL[run / 4 % 2]);
        for _ in 0..200 {
            if app.has_exited() {
                break;
            }
            grammar::check_table(&app);
            assert!(app.screens.shows_title() && app.actions().iter().all(|action| action.name != "paste"));
            match random.u8(..4) {
                0 => app.press(random_key(&mut random)),
                1 => _ = random.choice(app.actions()).map(|binding| app.perform(binding.name)),
                _ => app.tick(app.context.now() + Duration::from_millis(random.u64(..900))),
            }
        }
    }
}
