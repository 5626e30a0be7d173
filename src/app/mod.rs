//! The program of 1994: keys and ticks in, text cells and tones out.

mod context;
mod dispatch;
mod games;
mod hosts;
mod line;
mod navigation;
mod rendezvous;
mod screens;
mod stack;
mod startup;
mod text;
mod ui;

use core::time::Duration;

pub use context::ClipboardRequest;
#[cfg(feature = "desktop")]
pub use context::Entrant;
#[cfg(feature = "desktop")]
pub use hosts::film::Film;
#[cfg(feature = "desktop")]
pub use line::Awaited;
pub use rendezvous::MeetError;
pub use screens::teaching::annotate;
#[cfg(feature = "desktop")]
pub use screens::watch::study;
pub use startup::{Startup, StartupError};
#[cfg(feature = "desktop")]
pub use text::Texts;
pub use ui::keys::Shortcut;
pub use ui::screen::GameReport;

use crate::live::{Attention, Outside};
use crate::pc::keyboard::Keyboard;
use crate::prelude::*;
use crate::rules::GameKind;
use crate::store::folder::DataFolder;
use crate::store::record_file::{FileError, GameFile};
use context::{Context, Preferences};
use screens::menu::Menu;
use stack::Stack;
use ui::canvas::Canvas;
use ui::legend::Legend;
use ui::screen::{Layer, Screen};
use ui::zones;

/// The PC with the program running on it.
pub struct App {
    keyboard: Keyboard,
    context: Context,
    screens: Stack,
    last_game: Option<GameReport>,
    canvas: Canvas,
    /// Those that the picture was drawn with. While the options are open, they are their draft.
    shown_preferences: Preferences,
    /// Whether the button is held after a click on the top screen, and not on one of its keys.
    is_dragging: bool,
    /// Whether the host hides the picture.
    is_covered: bool,
}

impl App {
    /// `entropy` differs from one run to the next.
    pub fn new(
        startup: &Startup,
        entropy: u64,
        folder: DataFolder,
        outside: Box<dyn Outside>,
    ) -> Result<App, StartupError> {
        let context = startup.context(entropy, folder, outside)?;
        Ok(App::showing(Box::new(Menu::new(&context)), context))
    }

    fn showing(first: Box<dyn Screen>, context: Context) -> App {
        let mut app = App {
            keyboard: Keyboard::default(),
            screens: Stack::new(first),
            shown_preferences: context.preferences(),
            context,
            last_game: None,
            canvas: Canvas::default(),
            is_dragging: false,
            is_covered: false,
        };
        app.refresh();
        app
    }

    /// Opens game `index` of a file, from 1.
    pub fn load(
        &mut self,
        file: GameFile,
        name: &str,
        index: usize,
        startup: &Startup,
    ) -> Result<(), FileError> {
        let next = startup.open(file, name, index, &mut self.context)?;
        self.follow(next);
        Ok(())
    }

    /// Invites or calls a friend, if the options ask for that. It comes after any [`load`](App::load).
    pub fn meet(&mut self, startup: &Startup) -> Result<(), MeetError> {
        let next = startup.friend.meet(startup.players, self.screens.has_board(), &mut self.context)?;
        self.follow(next);
        Ok(())
    }

    /// Sets the clock, lets the program do what is due, and draws it if its picture may have changed.
    pub fn tick(&mut self, now: Duration) {
        let is_still = self.is_still();
        self.set_clock(now);
        if self.follow_line() || !is_still {
            self.refresh();
        }
    }

    /// Lets time pass without drawing. A person's clock runs only with the board in full sight, but a friend
    /// on the line does not wait.
    pub fn set_clock(&mut self, now: Duration) {
        let passed = self.context.set_clock(now);
        let is_out_of_sight = self.is_covered || self.screens.active().attention() == Attention::Away;
        if is_out_of_sight && !self.context.game().sheet().is_live() {
            return;
        }
        let was_over = self.context.game().is_over();
        self.context.run_game_clock(passed);
        if self.context.game().is_over() != was_over {
            self.screens.close_overlays();
            if self.has_line() {
                self.call_to_the_board(false);
            }
            self.refresh();
        }
    }

    /// Saves what is not saved yet. A host calls it before it ends, for whatever reason.
    pub fn on_exit(&mut self) {
        self.hide_screens();
        self.context.hang_up();
        self.context.save_all();
    }

    /// When the program next does something by itself. Until then only progress and motion change.
    pub fn next_event(&self) -> Option<Duration> {
        let now = self.context.now();
        let of_screens = self.screens.shown().iter().filter_map(|screen| screen.busy_until(now));
        let events = of_screens.chain(self.next_game_event()).chain(self.context.guard.busy_until(now));
        events.min().filter(|_| !self.has_exited())
    }

    pub fn needs_human(&self) -> bool {
        self.screens.active().layer() == Layer::Dialog || self.next_event().is_none()
    }

    pub fn has_exited(&self) -> bool {
        self.screens.top().ends_the_program()
    }

    /// The game on screen, or else the last one that was.
    pub fn game(&self) -> Option<GameReport> {
        let view = self.context.view();
        let on_screen = self.screens.all().iter().rev().find_map(|screen| screen.report(&view));
        on_screen.or_else(|| self.last_game.clone())
    }

    /// The player's rating in the chosen game.
    pub fn rating(&self) -> u16 {
        self.context.view().progress(self.chosen_game()).rating()
    }

    /// The game on the board, or else the one that the title shows.
    fn chosen_game(&self) -> GameKind {
        if self.screens.has_board() {
            self.context.game().sheet().game()
        } else {
            self.context.next_game.kind
        }
    }

    fn attention(&self) -> Attention {
        self.screens.shown()[0].attention()
    }

    fn next_game_event(&self) -> Option<Duration> {
        let view = self.context.view();
        view.game.next_event(view.machine()).filter(|_| self.attention() == Attention::Ready)
    }

    fn is_still(&self) -> bool {
        let shows_a_running_clock =
            self.attention() != Attention::Away && self.context.game().is_clock_running();
        !shows_a_running_clock
            && self.next_game_event().is_none()
            && self.screens.shown().iter().all(|screen| screen.is_still(self.context.now()))
    }

    /// Lets the game and the screens that show do what is due, and draws them.
    fn refresh(&mut self) {
        self.tick_screens();
        self.context.tick_game(self.attention());
        self.follow_line();
        if self.attention() != Attention::Away && self.context.game().has_events() {
            self.tick_screens();
        }
        self.context.report_news();
        self.draw();
    }

    fn tick_screens(&mut self) {
        for screen in self.screens.shown_mut() {
            screen.tick(&mut self.context);
        }
    }

    fn draw(&mut self) {
        let draft = self.screens.shown_mut().iter_mut().find_map(|screen| screen.draft().copied());
        self.shown_preferences = draft.unwrap_or(self.context.preferences());
        let view = self.context.view_with(self.shown_preferences);
        self.canvas = Canvas::new(view.preferences.pieces());
        let shown = self.screens.shown();
        for (index, screen) in shown.iter().enumerate() {
            self.canvas.forget_buttons();
            if screen.layer() == Layer::Dialog {
                self.canvas.dim(zones::DESK);
            }
            let table = dispatch::bindings_of(&**screen, &view);
            let legend =
                Legend { bindings: table.rows(), texts: view.texts, is_live: index + 1 == shown.len() };
            screen.draw(&mut self.canvas, &view, &legend);
        }
        if let Some(notice) = self.context.notice() {
            zones::draw_notice(&mut self.canvas, notice);
        }
        if view.preferences.is_viewer {
            return;
        }
        // The menu shows the badge itself.
        let has_badge = !self.screens.shows_title() && shown[0].shows_processor(&view);
        zones::draw_lamps(&mut self.canvas, &view, self.keyboard.num_lock(), has_badge);
    }
}

#[cfg(test)]
mod tests;
