//! Random keys and clicks through the whole program. In a test build, drawing also asserts that no text
//! is cut off, so this checks the layout of every screen that it reaches, in both languages.

mod database;
mod friend;
mod grammar;
mod manual;
mod phone;
mod post;
mod review;
mod tour;
mod viewer;

use std::collections::HashSet;
use std::rc::Rc;

use super::*;
use crate::engine::request::{Reply, Request};
use crate::engine::{Level, Strength};
use crate::live::{Job, Lab};
use crate::pc::keyboard::Key;
use crate::pc::mouse::{MouseEvent, Pointer};
use crate::pc::vga::Colour;
use crate::rules::{GameKind, with_game};
use crate::sheet::Player;
use crate::store::disk::{Disk, Fingerprint};
use crate::store::memory_disk::MemoryDisk;
use crate::store::settings::{Language, Pieces};

const INPUTS_A_RUN: usize = 2_000;

/// A world whose searches never end, and which counts those that have not been stopped.
#[derive(Default)]
struct Watched(Rc<()>);

struct WatchedJob {
    _counted: Rc<()>,
}

impl Job for WatchedJob {
    fn poll(&mut self) -> Option<Reply> {
        None
    }
}

impl Outside for Watched {
    fn date(&self) -> i64 {
        0
    }

    fn search(&self, _request: Request) -> Box<dyn Job> {
        Box::new(WatchedJob { _counted: self.0.clone() })
    }
}

fn boot(run: usize, disk: &MemoryDisk) -> App {
    let game = GameKind::ALL[run % 2];
    // A position near its end lets random play reach rows, ejections and endings.
    let puzzles = with_game!(game, G => <G as crate::engine::solver::Provable>::PUZZLES);
    let startup = Startup {
        game: Some(game),
        seed: Some(run as u64),
        position: puzzles.lines().nth(run % 30 + 1).and_then(|row| row.split('\t').nth(1)).map(str::to_owned),
        win: Some(game.default_win()),
        language: Some(Language::ALL[run / 2 % 2]),
        pieces: Some(Pieces::ALL[run / 3 % 2]),
        strength: (run % 7 != 6).then_some(Strength::Level(Level::Easy)),
        players: [Some(Player::Human), Some(Player::ALL[run / 4 % 2])],
        clock: run.is_multiple_of(3).then_some((Duration::from_secs(20), Duration::from_secs(1))),
        ..Startup::default()
    };
    if run.is_multiple_of(7) {
        let _ = disk.write(
            "settings.ini",
            "volume = Ł^\x1b and so on, for longer than a notice has room\n?".as_bytes(),
        );
    }
    if run % 7 > 4 {
        let _ = disk.write("settings.ini", b"coach = on\nadaptive = on");
    }
    let outside: Box<dyn Outside> =
        if run % 5 == 4 { Box::new(Watched::default()) } else { Box::new(Lab::default()) };
    // Each start of the program has entropy of its own.
    let entropy =
        disk.files.borrow().iter().fold(run as u64, |hash, (_, bytes)| hash ^ Fingerprint::of(bytes).0);
    App::new(&startup, entropy, DataFolder::on(disk.clone()), outside).unwrap()
}

fn random_key(random: &mut fastrand::Rng) -> Key {
    let others = [
        Key::Esc,
        Key::Tab,
        Key::Backspace,
        Key::PadDot,
        Key::PadMinus,
        Key::PadPlus,
        Key::PadSlash,
        Key::PadStar,
        Key::NumLock,
    ];
    match random.u8(..100) {
        0..50 => Key::Pad(random.u8(1..=9)),
        50..75 => Key::Enter,
        75..80 => Key::Grey(random.u8(..=9)),
        80..82 => Key::Function(random.u8(1..=12)),
        82..88 => Key::Character(
            random.choice("@@::;!?<>Łaabhé-'à^{}È\u{1b}☺ ony".chars().collect::<Vec<_>>()).unwrap(),
        ),
        88..89 => Key::Control(if random.bool() { 'c' } else { 'v' }),
        _ => random.choice(others).unwrap(),
    }
}

fn goes_back_to_the_menu(app: &mut App) -> bool {
    for _ in 0..16 + app.screens.all().len() {
        app.tick(app.context.now() + Duration::from_secs(2));
        if app.screens.all().len() == 1 || app.has_exited() {
            return true;
        }
        let (screen, texts) = (app.vga().lines().concat(), app.context.texts());
        let asks_to_leave = screen.contains(texts.play.leave) || screen.contains(texts.editor.leave);
        if !(asks_to_leave && app.perform("yes")) {
            app.press(Key::Esc);
        }
    }
    false
}

#[test]
fn random_keys_and_clicks_never_panic_and_always_leave_a_way_to_the_menu() {
    let mut seen = HashSet::new();
    for run in 0..crate::fuzz::rounds(40_000) / INPUTS_A_RUN {
        let (disk, mut random) = (MemoryDisk::default(), fastrand::Rng::with_seed(run as u64));
        let mut app = boot(run, &disk);
        let mut clipboard = "Ł^ e5e6 {".to_owned();
        for count in 1..=INPUTS_A_RUN {
            let pointer = Pointer::at(random.i32(0..80), random.i32(0..25)).unwrap();
            match random.u8(..20) {
                0..4 => app.mouse(MouseEvent::LeftClick(pointer)),
                4 => app.mouse(MouseEvent::LeftRelease(Some(pointer))),
                5 => {
                    app.mouse(if random.bool() { MouseEvent::Moved(pointer) } else { MouseEvent::RightClick })
                }
                6 => _ = random.choice(app.actions()).map(|binding| app.perform(binding.name)),
                7 => app.repeat(random_key(&mut random)),
                _ => app.press(random_key(&mut random)),
            }
            match app.take_clipboard_request() {
                Some(ClipboardRequest::Copy(text)) => clipboard = text,
                Some(ClipboardRequest::Paste) => app.paste(&clipboard),
                None => {}
            }
            disk.is_full.set(count % 500 > 450);
            app.tick(app.context.now() + Duration::from_millis(random.u64(..600)));
            seen.extend(app.game().and_then(|game| game.result));
            if !app.has_exited() {
                grammar::check_table(&app);
            }
            if count % 200 == 0 {
                assert!(goes_back_to_the_menu(&mut app), "run {run}:\n{}", app.vga().lines().join("\n"));
            }
            if app.has_exited() {
                app = boot(run, &disk);
            }
        }
    }
    assert!(seen.contains("black") && seen.contains("white"), "the keys never finished a game");
}

#[test]
fn the_analysis_board_runs_one_search_and_stops_it_when_it_is_left() {
    let jobs = Rc::new(());
    let (folder, outside) = (DataFolder::on(MemoryDisk::default()), Box::new(Watched(jobs.clone())));
    let mut app = App::new(&Startup::default(), 0, folder, outside).unwrap();
    let running_after = |action: &str| {
        assert!(app.perform(action));
        Rc::strong_count(&jobs) - 2
    };
    assert_eq!(["analyse", "last", "edit-position", "back", "back"].map(running_after), [1, 1, 0, 1, 0]);
}

#[test]
fn the_seed_varies_the_moves_of_max_in_a_script_too() {
    let opening = |seed| {
        let startup = Startup {
            strength: Some(Strength::Level(Level::Max)),
            players: [Some(Player::Computer), Some(Player::Human)],
            seed: Some(seed),
            ..Startup::default()
        };
        let folder = DataFolder::on(MemoryDisk::default());
        let mut app = App::new(&startup, 0, folder, Box::new(Lab::default())).unwrap();
        app.press(Key::Pad(1));
        app.game().unwrap().moves.remove(0)
    };
    assert!((0..12).map(opening).collect::<HashSet<_>>().len() > 1);
    assert_eq!(opening(5), opening(5));
}

#[test]
fn menu_5_neither_deletes_nor_opens_what_another_copy_has_put_in_the_place_of_its_entry() {
    let press = |app: &mut App, keys: &str| {
        for typed in keys.chars() {
            app.press(if typed == '\n' { Key::Enter } else { Key::Character(typed) });
        }
    };
    for actions in [&["delete", "yes"][..], &["accept"]] {
        let disk = MemoryDisk::default();
        let startup = Startup { players: [Some(Player::Human); 2], ..Startup::default() };
        let [mut one, mut other] = [1, 2].map(|entropy| {
            App::new(&startup, entropy, DataFolder::on(disk.clone()), Box::new(Lab::default())).unwrap()
        });
        press(&mut one, "1:a1b2\n0\n5");
        press(&mut other, "1:a5b5\n");
        let files = disk.files.borrow().clone();
        assert!(actions.iter().all(|action| one.perform(action)));
        let screen = one.vga().lines().concat();
        assert!(screen.contains("a changé entre-temps") && screen.contains("unfinished-001.sav"), "{screen}");
        assert_eq!(*disk.files.borrow(), files);
    }
}
