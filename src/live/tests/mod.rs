//! Random actions on two copies of the program over one folder, with restarts, crashes and refused writes.
//! After each step the folder is held against a [`Model`] of what the players have been told.

mod model;

use core::time::Duration;

use fastrand::Rng;

use super::*;
use crate::engine::{Skill, Strength};
use crate::pc::cpu::Processor;
use crate::record::{DefaultStart, Records};
use crate::rules::{AnyMove, AnyPosition, GameKind, Side};
use crate::sheet::{Mark, Node, Player, Scoresheet, Seat, TimeControl};
use crate::store::disk::{DiskError, Fingerprint};
use crate::store::folder::DataFolder;
use crate::store::library::{DeleteError, Handle, Library, News, OpenGame};
use crate::store::memory_disk::MemoryDisk;
use crate::store::save::{self, Version};
use model::{Model, contents, is_a_copy, saves_on};

const STEPS_A_RUN: usize = 150;
const RECORDS: [&str; 3] = [
    include_str!("../../../tests/data/records/cases/playstrategy.pgn"),
    "[Black \"Ann\"]\n[White \"Bob\"]\n[TimeControl \"300\"]\n1. a1b2 *",
    "1. a1b2 i5h5 2. a2b3",
];

/// One copy of the program.
struct Program {
    library: Library,
    game: Option<LiveGame>,
    /// The saves as menu 5 showed them, perhaps some time ago.
    listed: Vec<(String, Vec<u8>)>,
}

struct Run {
    random: Rng,
    disk: MemoryDisk,
    lab: Lab,
    now: Duration,
    model: Model,
}

fn table(players: [Player; 2]) -> [Seat; 2] {
    players.map(|player| Seat::new(player, Strength::Skill(Skill::LOWEST)))
}

impl Run {
    fn boot(&mut self) -> Program {
        let library = Library::open(DataFolder::on(self.disk.clone()), self.random.u64(..));
        Program { library, game: None, listed: Vec::new() }
    }

    fn world<'a>(&'a self, library: &'a mut Library) -> World<'a> {
        let machine = Machine { now: self.now, processor: Processor::default(), turbo: true };
        World { machine, outside: &self.lab, library }
    }

    fn is_disk_sound(&self) -> bool {
        !self.disk.is_full.get() && self.disk.changes_left.get().is_none()
    }

    /// Does `work`, and tells the model of each game that the library has taken meanwhile.
    fn watch(&mut self, program: &mut Program, work: impl FnOnce(&mut Run, &mut Program)) {
        let on_board = program.game.as_ref().map(|game| game.open.clone());
        let waiting = program.library.unsaved().to_vec();
        work(self, program);
        let splits = program.library.take_news().iter().filter(|&news| *news == News::Split).count();
        let mut found_splits = 0;
        let handle_on_board = program.game.as_ref().map(|game| game.open.handle);
        if let (Some(before), Some(game)) = (on_board, &program.game) {
            let (after, is_unsaved) = (&game.open, game.is_unsaved(&program.library));
            let text = |game: &OpenGame| crate::record::text(&game.sheet, &|_| 0);
            if after.handle != before.handle {
                // A finished game has been made into another.
                self.model.note_help(&after.sheet, false);
                self.model.open(after.handle, None);
                if !is_unsaved {
                    self.model.note_written(after.handle, after.sheet.identity.id, &after.sheet);
                }
            } else if after.sheet.identity.revision > before.sheet.identity.revision {
                found_splits += self.model.note_written(after.handle, before.sheet.identity.id, &after.sheet);
            } else {
                assert!(text(after) == text(&before) || is_unsaved, "a change is neither kept nor listed");
            }
        }
        for game in waiting.iter().filter(|game| Some(game.handle) != handle_on_board) {
            if !program.library.is_unsaved(game) {
                found_splits += self.model.note_written_later(game, &self.disk);
            }
        }
        assert_eq!(splits, found_splits, "the player is told of each split");
    }

    fn leave(&mut self, program: &mut Program) {
        self.watch(program, |_, Program { library, game, .. }| {
            game.iter_mut().for_each(|game| game.save(library))
        });
        program.game = None;
    }

    fn start(&mut self, program: &mut Program) {
        self.leave(program);
        let mut sheet = Scoresheet::new(AnyPosition::start(GameKind::ALL[self.random.usize(..2)]));
        sheet.seats =
            table([Player::Human, if self.random.u8(..4) == 0 { Player::Human } else { Player::Computer }]);
        sheet.seats[0].name = "Ann".to_owned();
        let clock = TimeControl { initial: Duration::from_mins(10), increment: Duration::ZERO };
        sheet.terms.time_controls = [self.random.bool().then_some(clock); 2];
        // Every game has the same seed, as under `--seed`.
        let game = LiveGame::start(sheet, &mut self.world(&mut program.library));
        self.model.open(game.open.handle, None);
        program.game = Some(game);
    }

    /// A game of the folder, one that waits in memory, or a record.
    fn find(&mut self, library: &mut Library) -> OpenGame {
        if let Some(game) = library.unsaved().first().filter(|_| self.random.bool()) {
            return game.clone();
        }
        let mut saves = saves_on(&self.disk);
        // The newest are the likeliest to be in use.
        saves.drain(..saves.len().saturating_sub(4));
        if let Some((name, bytes)) = self.random.choice(saves).filter(|_| self.random.u8(..6) > 0) {
            let sheet = save::decode(&bytes).unwrap();
            let game = library.open_save(sheet.clone(), Version::of(&bytes), &name);
            assert_eq!(game.sheet, sheet, "a game of the library opens as it is");
            self.model.open(game.handle, Some(contents(&sheet)));
            return game;
        }
        let records = Records::new(self.random.choice(RECORDS).unwrap().to_owned(), DefaultStart::default());
        let mut game = library.open_record(records.unwrap().get(1).unwrap().reading().unwrap().sheet);
        seat_record(&mut game.sheet, table([Player::Human, Player::Computer]));
        self.model.open(game.handle, None);
        self.model.note_help(&game.sheet, true);
        game
    }

    /// Opens a game, and leaves it on screen for an hour.
    fn open(&mut self, program: &mut Program) {
        self.leave(program);
        let game = LiveGame::open(self.find(&mut program.library));
        let (sheet, saves) = (game.sheet().clone(), saves_on(&self.disk));
        let is_the_computers_own_turn = sheet.result().is_none() && {
            let seat = sheet.seat(sheet.position().mover());
            seat.player == Player::Computer && seat.name.is_empty()
        };
        program.game = Some(game);
        if !is_the_computers_own_turn {
            self.wait(program, Duration::from_hours(1));
            assert_eq!(program.game.as_ref().unwrap().sheet(), &sheet, "looking has changed the game");
            assert!(saves_on(&self.disk) == saves, "looking has changed a save");
        }
    }

    fn review(&mut self, program: &mut Program) {
        self.leave(program);
        let (game, saves) = (self.find(&mut program.library), saves_on(&self.disk));
        program.library.note_help(&game);
        self.model.note_help(&game.sheet, self.is_disk_sound());
        assert!(saves_on(&self.disk) == saves, "a review has changed a save");
    }

    fn wait(&mut self, program: &mut Program, time: Duration) {
        self.now += time;
        self.watch(program, |run, Program { library, game, .. }| {
            game.iter_mut().for_each(|game| game.run_clock(time, &mut run.world(library)))
        });
        self.watch(program, |run, Program { library, game, .. }| {
            let Some(game) = game else { return };
            let before = game.sheet().clone();
            game.tick(Attention::Ready, &mut run.world(library));
            let (mover, has_moved) = (before.position().mover(), game.sheet().plies() > before.plies());
            let had_no_choice = before.position().legal_moves().len() == 1;
            assert!(
                !has_moved || !before.seat(mover).is_human() || had_no_choice,
                "it has moved for a person"
            );
        });
    }

    fn any_action(&mut self, sheet: &Scoresheet) -> Option<Action> {
        let nodes: Vec<Node> = sheet.tree().walk().map(|(node, _)| node).collect();
        let (node, kind) = (self.random.choice(nodes)?, self.random.u8(..32));
        let mut any_move = |from: AnyPosition| -> Option<AnyMove> { self.random.choice(from.legal_moves()) };
        Some(match kind {
            0..16 => Action::Move(any_move(sheet.position())?),
            16..20 => Action::Resign,
            20 | 21 => Action::Undo,
            22 => Action::Redo,
            23 => Action::OfferDraw,
            24 => Action::AcceptDraw,
            25 => Action::TakeHelp,
            26 => Action::GoOn,
            27 => Action::Edit(Edit::AddLine(node, vec![any_move(sheet.history_to(node).position())?])),
            28 => Action::Edit(Edit::Promote(node)),
            29 => Action::Edit(Edit::Delete(node)),
            30 => Action::Edit(Edit::Mark(node, self.random.bool().then_some(Mark::Good))),
            _ => Action::Edit(Edit::Comment(node, ["", "hm", "so"][self.random.usize(..3)].to_owned())),
        })
    }

    fn act(&mut self, program: &mut Program) {
        let Some(before) = program.game.as_ref().map(|game| game.sheet().clone()) else {
            return self.start(program);
        };
        let Some(action) = self.any_action(&before) else { return };
        self.watch(program, |run, Program { library, game, .. }| {
            let game = game.as_mut().unwrap();
            let acted = game.act(action.clone(), &mut run.world(library));
            match (&action, acted) {
                (_, Err(_)) => assert_eq!(game.sheet(), &before, "a refused {action:?} has changed the game"),
                (Action::Move(_), _) => {
                    assert!(
                        before.seat(before.position().mover()).is_human(),
                        "a person has moved for the computer"
                    );
                    assert_eq!(before.result(), None, "a finished game has gone on");
                }
                (Action::Undo, _) => run.model.note_undo(&before),
                (Action::TakeHelp | Action::Edit(_), _) => run.model.note_help(&before, run.is_disk_sound()),
                _ => {}
            }
        });
    }

    fn write_copy(&mut self, program: &mut Program) {
        self.watch(program, |run, Program { library, game, .. }| {
            let Some(game) = game else { return };
            if let Ok(name) = game.write_copy(library) {
                run.model.note_copy(&name, game.sheet());
            }
        });
    }

    /// Deletes a game that menu 5 showed when it was last opened.
    fn delete(&mut self, program: &mut Program) {
        self.leave(program);
        let listed = core::mem::take(&mut program.listed);
        let Some((name, bytes)) = self.random.choice(listed).filter(|(name, _)| !is_a_copy(name)) else {
            return;
        };
        let is_unchanged = saves_on(&self.disk).contains(&(name.clone(), bytes.clone()));
        match program.library.delete(&name, Some(Fingerprint::of(&bytes))) {
            Ok(()) => {
                assert!(is_unchanged, "it has deleted what the player had not seen");
                self.model.note_deleted(Version::of(&bytes).id);
            }
            Err(DeleteError::Changed) => assert!(!is_unchanged),
            Err(DeleteError::Disk(error)) => {
                assert_eq!((error, self.is_disk_sound()), (DiskError::Failed, false))
            }
        }
    }

    fn quit(&mut self, program: &mut Program) {
        self.watch(program, |_, Program { library, game, .. }| {
            game.iter_mut().for_each(|game| game.save_all(library))
        });
        *program = self.boot();
    }

    fn step(&mut self, program: &mut Program) {
        self.lab.date.set(self.lab.date.get() + 1);
        // The disk fails after a few changes, and half of the time that is the program's end.
        let fails = self.random.u8(..8) == 0;
        self.disk.changes_left.set(fails.then(|| self.random.u32(..4)));
        match self.random.u8(..50) {
            0..24 => self.act(program),
            24..34 => self.wait(program, Duration::from_secs(5)),
            34 => self.wait(program, Duration::from_hours(1)),
            35..38 => self.start(program),
            38..43 => self.open(program),
            43 => self.review(program),
            44 => self.write_copy(program),
            45 => program.listed = saves_on(&self.disk),
            46 => self.delete(program),
            47 => self.quit(program),
            _ => self.disk.is_full.set(self.random.u8(..3) == 0),
        }
        self.disk.changes_left.set(None);
        if fails && self.random.bool() {
            *program = self.boot();
        }
    }
}

#[test]
fn two_copies_that_crash_and_meet_a_full_disk_keep_every_promise_made_to_the_player() {
    let mut seen = model::Coverage::default();
    for seed in 0..crate::fuzz::rounds(12_000) / STEPS_A_RUN {
        let (disk, lab, model) = Default::default();
        let mut run = Run { random: Rng::with_seed(seed as u64), disk, lab, now: Duration::ZERO, model };
        let (mut programs, mut turn) = ([run.boot(), run.boot()], 0);
        for step in 0..STEPS_A_RUN {
            // A failing test shows what it has printed.
            println!("seed {seed}, step {step}");
            turn ^= usize::from(run.random.u8(..5) == 0);
            run.step(&mut programs[turn]);
            run.model.check(&run.disk, &mut seen);
        }
    }
    seen.check();
}
