//! The program of 1994: keys and ticks in, text cells and tones out.

mod context;
mod games;
mod hosts;
mod screens;
mod startup;
mod text;
mod ui;

use core::time::Duration;

pub use context::ClipboardRequest;
pub use screens::teaching::annotate;
pub use startup::{Startup, StartupError};
pub use ui::screen::GameReport;

use crate::live::{Attention, Outside};
use crate::pc::keyboard::{Key, Keyboard};
use crate::pc::mouse::MouseEvent;
use crate::prelude::*;
use crate::store::folder::DataFolder;
use crate::store::record_file::{FileError, GameFile};
use context::Context;
use screens::analysis::Analysis;
use screens::library;
use screens::menu::Menu;
use screens::options::Setting;
use screens::play::Play;
use screens::practice::Practice;
use screens::progress::ProgressPage;
use ui::canvas::Canvas;
use ui::dialogs::Help;
use ui::input::{Command, Input};
use ui::screen::{Arrival, Next, Screen};
use ui::zones;

/// The PC with the program running on it.
pub struct App {
    keyboard: Keyboard,
    context: Context,
    /// The menu, then each screen that has been opened over it.
    screens: Vec<Box<dyn Screen>>,
    last_game: Option<GameReport>,
    canvas: Canvas,
    /// Whether the button is held after a click on the top screen, and not on one of its keys.
    is_dragging: bool,
    shows_scan_lines: bool,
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
        let mut app = App {
            keyboard: Keyboard::default(),
            screens: vec![Box::new(Menu::new(&context))],
            context,
            last_game: None,
            canvas: Canvas::default(),
            is_dragging: false,
            shows_scan_lines: false,
        };
        app.refresh();
        Ok(app)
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

    pub fn press(&mut self, key: Key) {
        self.keyboard.press(key);
        if key == Key::NumLock {
            self.context.feedback().notice = None;
            self.refresh();
        }
        while let Some(keystroke) = self.keyboard.read() {
            self.deliver(Input::from(keystroke));
        }
    }

    pub fn mouse(&mut self, event: MouseEvent) {
        let command = match event {
            MouseEvent::Moved(pointer) => Command::Hover(pointer),
            MouseEvent::LeftClick(pointer) => {
                let button = self.canvas.button_at(pointer);
                self.is_dragging = button.is_none();
                button.unwrap_or(Command::Click(pointer))
            }
            MouseEvent::LeftRelease(pointer) if core::mem::take(&mut self.is_dragging) => {
                Command::Release(pointer)
            }
            MouseEvent::LeftRelease(_) => return,
            MouseEvent::RightClick => Command::Back,
        };
        self.deliver(command.into());
    }

    /// Opens the game or the position in `text`, unless the screen has a use for it. It is empty if the host has
    /// no text to give.
    pub fn paste(&mut self, text: &str) {
        self.context.feedback().notice = None;
        let next = if text.trim().is_empty() {
            self.context.refuse(self.context.texts().files.nothing_pasted);
            Next::Stay
        } else if self.has_exited()
            || self.screens.last_mut().is_some_and(|top| top.takes_text(text, &mut self.context))
        {
            Next::Stay
        } else {
            library::open_loose(self.context.texts().load.clipboard, text.into(), &mut self.context)
        };
        self.follow(next);
    }

    /// Sets the clock, lets the program do what is due, and draws it if its picture may have changed.
    pub fn tick(&mut self, now: Duration) {
        let is_still = self.is_still();
        self.set_clock(now);
        if !is_still {
            self.refresh();
        }
    }

    /// Lets time pass without drawing. A person's clock runs only with the board in full sight.
    pub fn set_clock(&mut self, now: Duration) {
        let passed = self.context.set_clock(now);
        if self.screens.last().is_some_and(|top| top.attention() != Attention::Away) {
            self.context.run_game_clock(passed);
        }
    }

    /// Saves what is not saved yet. A host calls it before it ends, for whatever reason.
    pub fn on_exit(&mut self) {
        self.hide_screens();
        self.context.save_all();
    }

    /// When the program next does something by itself. Until then only progress and motion change.
    pub fn next_event(&self) -> Option<Duration> {
        let shown = self.screens[self.first_shown()..].iter();
        let of_screens = shown.filter_map(|screen| screen.busy_until(self.context.now()));
        of_screens.chain(self.next_game_event()).min().filter(|_| !self.has_exited())
    }

    pub fn needs_human(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_dialog()) || self.next_event().is_none()
    }

    pub fn has_exited(&self) -> bool {
        self.screens.last().is_some_and(|top| top.ends_the_program())
    }

    /// The game on screen, or else the last one that was.
    pub fn game(&self) -> Option<GameReport> {
        let view = self.context.view();
        self.screens.iter().rev().find_map(|screen| screen.report(&view)).or_else(|| self.last_game.clone())
    }

    fn first_shown(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0)
    }

    fn attention(&self) -> Attention {
        self.screens[self.first_shown()].attention()
    }

    fn next_game_event(&self) -> Option<Duration> {
        let view = self.context.view();
        view.game.next_event(view.machine()).filter(|_| self.attention() == Attention::Ready)
    }

    fn is_still(&self) -> bool {
        let shows_a_running_clock =
            self.attention() != Attention::Away && self.context.game().is_clock_running();
        let mut shown = self.screens[self.first_shown()..].iter();
        !shows_a_running_clock
            && self.next_game_event().is_none()
            && shown.all(|screen| screen.is_still(self.context.now()))
    }

    /// Lets the game and the screens that show do what is due, and draws them.
    fn refresh(&mut self) {
        self.tick_screens();
        self.context.tick_game(self.attention());
        if self.attention() != Attention::Away && self.context.game().has_events() {
            self.tick_screens();
        }
        self.context.report_news();
        self.draw();
    }

    fn tick_screens(&mut self) {
        let first_shown = self.first_shown();
        for screen in &mut self.screens[first_shown..] {
            screen.tick(&mut self.context);
        }
    }

    fn draw(&mut self) {
        let first_shown = self.first_shown();
        let shown = &mut self.screens[first_shown..];
        let draft = shown.iter_mut().find_map(|screen| screen.draft().copied());
        let view = self.context.view_with(draft.unwrap_or(self.context.preferences()));
        self.canvas = Canvas::new(view.preferences.pieces());
        for screen in shown {
            if screen.is_dialog() {
                self.canvas.forget_buttons();
                self.canvas.dim(zones::DESK);
            }
            screen.draw(&mut self.canvas, &view);
        }
        if let Some(notice) = self.context.notice() {
            zones::draw_notice(&mut self.canvas, notice);
        }
        zones::draw_lamps(&mut self.canvas, &view, self.keyboard.num_lock(), first_shown == 0);
        self.shows_scan_lines = view.preferences.settings.crt;
    }

    fn deliver(&mut self, input: Input) {
        if self.has_exited() {
            return;
        }
        if !input.command.is_some_and(|command| command.is_in_passing() || command == Command::Screenshot) {
            self.context.feedback().notice = None;
        }
        let Some(top) = self.screens.last_mut() else { return };
        let mut next = Next::Stay;
        match input.command {
            Some(Command::Turbo) => self.switch(Setting::Turbo),
            Some(Command::TurnBoard) => self.switch(Setting::Turned),
            Some(Command::Pieces) => self.switch(Setting::Pieces),
            Some(Command::FullScreen) => self.switch(Setting::FullScreen),
            Some(Command::Screenshot) => self.save_screenshot(),
            Some(Command::Paste) => self.context.ask_to_paste(),
            Some(Command::Progress(game)) => next = Next::open(ProgressPage::new(game, &mut self.context)),
            Some(Command::Exercises(game)) => {
                next = Next::open(Practice::first_exercises(game, self.context.now()))
            }
            Some(Command::Help) if !top.is_dialog() => next = Next::open(Help),
            _ => next = top.input(input, &mut self.context),
        }
        self.follow(next);
    }

    /// A setting that has a key of its own changes at once, and in the options too if they are open.
    fn switch(&mut self, setting: Setting) {
        let mut changed = self.context.preferences();
        let drafts = self.screens.iter_mut().filter_map(|screen| screen.draft());
        for draft in drafts.chain([&mut changed]) {
            setting.turn(self.context.next_game.kind, true, draft);
        }
        self.context.accept(changed);
    }

    fn follow(&mut self, next: Next) {
        if !matches!(next, Next::Stay) {
            self.is_dragging = false;
        }
        match next {
            Next::Stay => {}
            Next::Open(screen) => {
                if !screen.is_dialog() {
                    self.hide_screens();
                }
                self.screens.push(screen);
            }
            Next::Close => self.close_top(),
            Next::CloseWith(command) => {
                self.close_top();
                self.refresh();
                return self.deliver(command.into());
            }
            Next::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Next::Board(arrival) => self.put_on_board(arrival),
        }
        self.refresh();
    }

    fn hide_screens(&mut self) {
        for screen in &mut self.screens {
            screen.on_hide(&mut self.context);
        }
    }

    fn put_on_board(&mut self, Arrival { game, analysed_from, is_loose }: Arrival) {
        self.hide_screens();
        self.screens.truncate(1);
        self.context.clear_board();
        self.context.put_on_board(*game, is_loose);
        self.screens.push(match analysed_from {
            Some(ply) => Box::new(Analysis::new(ply, false, &mut self.context)),
            None => Box::new(Play::new(&self.context)),
        });
    }

    fn close_top(&mut self) {
        self.last_game = self.game();
        self.screens.truncate(self.screens.len().max(2) - 1);
        if self.screens.len() == 1 {
            self.context.clear_board();
        }
        if let Some(top) = self.screens.last_mut() {
            top.on_return(&mut self.context);
        }
    }

    fn save_screenshot(&mut self) {
        let Some(picture) = self.context.outside().picture(self.vga()) else { return };
        let written = self.context.library.folder().write_numbered("screenshot", "png", &picture);
        self.context.report_write(written, self.context.texts().files.screenshot_saved);
    }
}

#[cfg(test)]
mod tests;
