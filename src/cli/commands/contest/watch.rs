//! `--watch`: the study runs on a thread of its own, and hands each move to the window.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{panic, thread};

use super::options::ContestOptions;
use super::study::Study;
use crate::app::App;
use crate::app::study::{Bout, Bulletin, Scores, Tally};
use crate::arena::contest::{Fixture, Played, Spectator, Standings};
use crate::cli::commands::terminal::{note, stopped_by_ctrl_c};
use crate::cli::failure::{Done, Failure};
use crate::engine::{Control, Playable};
use crate::host::window::{self, Viewer};
use crate::host::{FileSystem, RealWorld};
use crate::rules::{AnyMove, Side};
use crate::sheet::{Figures, Scoresheet};
use crate::store::settings::Settings;

/// How long the window waits for a move that is due, so that quick engines can play several in one frame.
const PATIENCE: Duration = Duration::from_millis(2);

/// The standings, with the failure, if any, that has cut the study short.
pub type Conducted = Result<(Standings, Done), Failure>;

/// The study's end of the line. Each bulletin waits until the window takes it, or has closed.
pub struct Broadcast {
    sender: SyncSender<Bulletin>,
    names: Vec<String>,
    is_watched: Cell<bool>,
}

impl Broadcast {
    pub fn standings(&self, standings: &Standings) {
        self.send(|| Bulletin::Scores(self.scores(standings)));
    }

    pub fn result(&self, played: &Played, standings: &Standings) {
        self.send(|| Bulletin::End(bout(played.fixture, &played.sheet), self.scores(standings)));
    }

    fn send(&self, bulletin: impl FnOnce() -> Bulletin) {
        self.is_watched.set(self.is_watched.get() && self.sender.send(bulletin()).is_ok());
    }

    fn scores(&self, standings: &Standings) -> Scores {
        let tally = |(engine, name): (usize, &String)| {
            let [wins, losses, draws] = standings.total(engine);
            Tally { name: name.clone(), wins, losses, draws }
        };
        Scores { planned: standings.planned, engines: self.names.iter().enumerate().map(tally).collect() }
    }
}

impl Spectator for Broadcast {
    fn is_watching(&self) -> bool {
        self.is_watched.get()
    }

    fn see_start(&self, fixture: Fixture, sheet: &Scoresheet) {
        self.send(|| Bulletin::Start(bout(fixture, sheet)));
    }

    fn see_move(&self, played: AnyMove, figures: Figures) {
        self.send(|| Bulletin::Move(played, figures));
    }
}

fn bout(fixture: Fixture, sheet: &Scoresheet) -> Bout {
    Bout {
        number: fixture.index + 1,
        engines: Side::BOTH.map(|side| fixture.engine_of(side)),
        sheet: sheet.clone(),
    }
}

/// Opens the window, and only then lets `conduct` play the study.
pub fn in_a_window<G: Playable>(
    study: &Study<G>,
    options: &ContestOptions,
    conduct: impl FnOnce(&Control, &Broadcast) -> Conducted + Send,
) -> Conducted {
    // SAFETY: the first thread is the one that waits for Ctrl-C, below.
    unsafe { window::prepare() };
    let control = &*stopped_by_ctrl_c();
    let viewer =
        Viewer::open().map_err(|cause| Failure::input(format!("--watch cannot open a window: {cause}")))?;
    let (sender, bulletins) = mpsc::sync_channel(0);
    let names = study.contest.specs.iter().map(|spec| spec.name.clone()).collect();
    let broadcast = Broadcast { sender, names, is_watched: Cell::new(true) };
    let is_over = &AtomicBool::new(false);
    thread::scope(|scope| {
        let playing = scope.spawn(move || {
            let conducted = conduct(control, &broadcast);
            is_over.store(true, Ordering::Relaxed);
            if matches!(conducted, Ok((_, Ok(())))) && !control.is_stopped() {
                broadcast.send(|| Bulletin::Over);
            }
            conducted
        });
        let feed = move || match bulletins.recv_timeout(PATIENCE) {
            Ok(bulletin) => Some(bulletin),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Bulletin::Cut),
        };
        let app =
            App::viewer(Box::new(feed), kept_settings(options), Box::new(RealWorld(Default::default())));
        viewer.run(app, || !control.is_stopped());
        if !is_over.load(Ordering::Relaxed) && !control.is_stopped() {
            note("the window is closed: the games go on unseen, and Ctrl-C interrupts them");
        }
        playing.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

/// The player's language and look. Nothing is written there.
fn kept_settings(options: &ContestOptions) -> Settings {
    let folder = options.data_dir.folder(FileSystem::usual_data_folder()).ok();
    let kept: Settings = folder.and_then(|folder| folder.settings().ok()).unwrap_or_default().0;
    Settings { language: options.lang.unwrap_or(kept.language), ..kept }
}
