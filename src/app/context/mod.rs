//! What screens act on, a part for each job. They draw from a [`View`] of it, which can change nothing.

mod database;
mod feedback;
mod line;
mod preferences;
mod view;

use core::time::Duration;

pub use feedback::{ClipboardRequest, Feedback, Notice};
pub use preferences::{Entrant, NextGame, Preferences};
pub use view::View;

use super::text::Texts;
use super::ui::guard::Guard;
use crate::database::Database;
use crate::live::{Action, Attention, Event, LiveGame, Outside, Refusal, World};
use crate::prelude::*;
use crate::rules::AnyPosition;
use crate::sheet::Scoresheet;
use crate::store::disk::DiskError;
use crate::store::library::Library;
use line::Line;

pub struct Context {
    now: Duration,
    preferences: Preferences,
    pub next_game: NextGame,
    pub library: Library,
    /// The games of the library. It is read only once a screen asks for it.
    database: Database,
    pub guard: Guard,
    /// Whether the player has last used a finger, and not a key or the mouse.
    pub is_by_finger: bool,
    /// The game on the board. On the menu it is a blank one.
    game: LiveGame,
    pub line: Line,
    feedback: Feedback,
    outside: Box<dyn Outside>,
}

fn blank_game(library: &mut Library) -> LiveGame {
    LiveGame::open(library.add(Scoresheet::new(AnyPosition::start(Default::default()))))
}

impl Context {
    pub fn new(
        preferences: Preferences,
        next_game: NextGame,
        mut library: Library,
        outside: Box<dyn Outside>,
    ) -> Context {
        let game = blank_game(&mut library);
        Context {
            now: Duration::ZERO,
            preferences,
            next_game,
            library,
            database: Database::default(),
            guard: Guard::default(),
            is_by_finger: false,
            game,
            line: Line::default(),
            feedback: Feedback::default(),
            outside,
        }
    }

    pub fn view(&self) -> View<'_> {
        self.view_with(self.preferences)
    }

    /// As it would be with these preferences in force.
    pub fn view_with(&self, preferences: Preferences) -> View<'_> {
        View {
            now: self.now,
            texts: Texts::of(preferences.settings.language),
            preferences,
            is_by_finger: self.is_by_finger,
            next_game: &self.next_game,
            library: &self.library,
            database: &self.database,
            game: &self.game,
            meeting: self.line.meeting.as_ref(),
            said: self.line.said.as_deref(),
            outside: &*self.outside,
        }
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn texts(&self) -> &'static Texts {
        Texts::of(self.preferences.settings.language)
    }

    pub fn outside(&self) -> &dyn Outside {
        &*self.outside
    }

    pub fn game(&self) -> &LiveGame {
        &self.game
    }

    /// The only way in which a screen changes the game on the board.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let is_play = !matches!(action, Action::SetSpeed(_) | Action::TakeHelp | Action::Edit(_));
        if is_play && self.catch_up_with_library() {
            return Err(Refusal::NotAllowed);
        }
        let (game, mut world) = self.game_in_world();
        game.act(action, &mut world)
    }

    /// A move in a game by post that has gone on in another window would rewrite its past.
    pub fn catch_up_with_library(&mut self) -> bool {
        let has_gone_on = self.game.catch_up_with_library(&mut self.library);
        if has_gone_on {
            self.refuse(self.texts().friend.gone_on);
        }
        has_gone_on
    }

    /// Says that the engine's opinion of the game on the board is shown.
    pub fn take_help(&mut self) {
        // No game refuses it.
        let _ = self.act(Action::TakeHelp);
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }

    /// Writes a numbered copy of the game on the board, and returns its name.
    pub fn write_copy(&mut self) -> Result<String, DiskError> {
        self.game.write_copy(&mut self.library)
    }

    /// A new game, for `App` to put on the board.
    pub fn start(&mut self, sheet: Scoresheet) -> Box<LiveGame> {
        Box::new(LiveGame::start(sheet, &mut self.game_in_world().1))
    }

    fn game_in_world(&mut self) -> (&mut LiveGame, World<'_>) {
        let machine = self.view().machine();
        (&mut self.game, World { machine, outside: &*self.outside, library: &mut self.library })
    }
}

/// What only `App` does.
impl Context {
    /// Returns the time that has passed.
    pub(super) fn set_clock(&mut self, now: Duration) -> Duration {
        now.saturating_sub(core::mem::replace(&mut self.now, now))
    }

    pub(super) fn run_game_clock(&mut self, time: Duration) {
        let (game, mut world) = self.game_in_world();
        game.run_clock(time, &mut world);
    }

    pub(super) fn tick_game(&mut self, attention: Attention) {
        let (game, mut world) = self.game_in_world();
        game.tick(attention, &mut world);
    }

    /// Takes the game off the board. The menu goes over to a game that has been played, not only looked at.
    pub(super) fn clear_board(&mut self) {
        self.hang_up();
        self.game.save(&mut self.library);
        if self.game.is_in_play() {
            self.next_game.kind = self.game.sheet().game();
        }
        self.game = blank_game(&mut self.library);
    }

    /// `is_loose` says that no file holds it, so that it is kept even if nothing is played.
    pub(super) fn put_on_board(&mut self, game: LiveGame, is_loose: bool) {
        self.game = game;
        if is_loose {
            self.game.keep_unless_known(&mut self.library);
        }
    }

    pub(super) fn save_all(&mut self) {
        self.game.save_all(&mut self.library);
    }
}

#[cfg(test)]
impl Context {
    /// As the program of 1994 starts, on an empty disk and with searches that answer at once.
    pub fn for_tests() -> Context {
        use crate::store::folder::DataFolder;
        use crate::store::memory_disk::MemoryDisk;

        let library = Library::open(DataFolder::on(MemoryDisk::default()), 0);
        Context::new(
            Preferences::default(),
            NextGame::default(),
            library,
            Box::new(crate::live::Lab::default()),
        )
    }
}
