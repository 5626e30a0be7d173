//! Random keys and clicks through the whole program. In a test build, drawing also asserts that no text
//! is cut off, so this checks the layout of every screen that it reaches, in both languages.

use std::collections::HashSet;

use super::*;
use crate::engine::Level;
use crate::pc::mouse::Pointer;
use crate::rules::GameKind;
use crate::store::folder::DataFolder;
use crate::store::save::Player;
use crate::store::settings::{Language, Settings};

const INPUTS_A_RUN: usize = 2_000;

/// Searches run at once if `patient`, and else only at the end, as on a very slow host.
struct Lab {
    patient: bool,
    put_off: std::cell::RefCell<Vec<Box<dyn FnOnce() + Send>>>,
}

impl Outside for Lab {
    fn date(&self) -> jiff::ZonedDateTime {
        jiff::Timestamp::UNIX_EPOCH.to_zoned_datetime(jiff::tz::TimeZone::UTC)
    }

    fn run(&self, work: Box<dyn FnOnce() + Send>) {
        if self.patient { work() } else { self.put_off.borrow_mut().push(work) }
    }

    fn is_reproducible(&self) -> bool {
        true
    }
}

fn boot(run: usize, folder: &std::path::Path) -> App {
    let game = GameKind::ALL[run % 2];
    // A position near its end lets random play reach rows, ejections and endings.
    let puzzles = crate::rules::with_game!(game, G => <G as games::Presented>::PUZZLES);
    let setup = Setup {
        folder: DataFolder::at(folder.to_owned()),
        settings: Settings {
            language: Language::ALL[run / 2 % 2],
            level: Level::Easy,
            ..Settings::default()
        },
        settings_damaged: run.is_multiple_of(7),
        game,
        position: puzzles.lines().nth(run % 30 + 1).and_then(|row| row.split('\t').nth(1)).map(str::to_owned),
        players: [Player::Human, Player::ALL[run / 4 % 2]],
        seed: run as u64,
    };
    App::new(setup, Box::new(Lab { patient: run % 5 != 4, put_off: Default::default() }))
}

fn random_key(random: &mut fastrand::Rng) -> Key {
    let others = [Key::Esc, Key::Tab, Key::Backspace, Key::PadDot, Key::PadMinus, Key::PadPlus, Key::NumLock];
    match random.u8(..100) {
        0..50 => Key::Pad(random.u8(1..=9)),
        50..75 => Key::Enter,
        75..80 => Key::Grey(random.u8(..=9)),
        80..82 => Key::Function(random.u8(1..=12)),
        82..88 => {
            Key::Character(random.choice("@@abhé-'à^{}È\u{1b}☺ ony".chars().collect::<Vec<_>>()).unwrap())
        }
        _ => random.choice(others).unwrap(),
    }
}

fn goes_back_to_the_menu(app: &mut App) -> bool {
    for _ in 0..12 {
        app.tick(app.context.now + Duration::from_secs(2));
        if app.screens.len() == 1 || app.has_exited() {
            return true;
        }
        let asks_to_leave = app.vga().lines().concat().contains(app.context.texts().play.leave);
        app.press(if asks_to_leave { Key::Enter } else { Key::Pad(0) });
    }
    false
}

#[test]
fn random_keys_and_clicks_never_panic_and_always_leave_a_way_to_the_menu() {
    let mut seen = HashSet::new();
    for run in 0..crate::fuzz::rounds(40_000) / INPUTS_A_RUN {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(run as u64));
        let mut app = boot(run, folder.path());
        for count in 1..=INPUTS_A_RUN {
            let pointer = Pointer::at(random.i32(0..80), random.i32(0..25)).unwrap();
            match random.u8(..20) {
                0..4 => app.mouse(MouseEvent::LeftClick(pointer)),
                4 => {
                    app.mouse(if random.bool() { MouseEvent::Moved(pointer) } else { MouseEvent::RightClick })
                }
                _ => app.press(random_key(&mut random)),
            }
            app.tick(app.context.now + Duration::from_millis(random.u64(..600)));
            seen.extend(app.game().and_then(|game| game.result));
            if count % 200 == 0 {
                assert!(goes_back_to_the_menu(&mut app), "run {run}:\n{}", app.vga().lines().join("\n"));
            }
            if app.has_exited() {
                app = boot(run, folder.path());
            }
        }
    }
    assert!(seen.contains("black") && seen.contains("white"), "the keys never finished a game");
}
