//! The program of 1994: keys and ticks in, text cells and tones out.

mod analysis;
mod autosave;
mod canvas;
mod context;
mod dialogs;
mod editor;
mod export;
mod farewell;
mod front_panel;
mod games;
mod input;
mod library;
mod menu;
mod move_list;
mod outside;
mod play;
mod practice;
mod profile;
mod progress;
#[cfg(any(feature = "dos", all(clippy, test)))]
mod real_pc;
mod review;
mod screen;
mod seating;
mod startup;
mod table;
mod teaching;
mod text;
mod zones;

use core::time::Duration;

pub use games::Presented;
pub use outside::{ClipboardRequest, FinishedJob, Job, Outside};
pub use screen::GameReport;
pub use startup::{Startup, StartupError};
pub use teaching::annotate;

use crate::pc::keyboard::{Key, Keyboard};
use crate::pc::mouse::MouseEvent;
use crate::pc::speaker::Tone;
use crate::pc::vga::Vga;
use crate::prelude::*;
use crate::rules::with_game;
use crate::store::folder::DataFolder;
use crate::store::record_file::{FileError, GameFile};
use crate::store::save::SaveError;
use canvas::Canvas;
use context::Context;
use dialogs::{Help, Setting};
use input::{Command, Input};
use menu::Menu;
use progress::ProgressPage;
use screen::{Next, Screen};
use text::fill;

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
    /// `seed` is for a `startup` that has none.
    pub fn new(
        startup: &Startup,
        seed: u64,
        folder: DataFolder,
        outside: Box<dyn Outside>,
    ) -> Result<App, StartupError> {
        let mut context = Context::new(folder, outside);
        startup.apply(&mut context, seed)?;
        let mut app = App {
            keyboard: Keyboard::default(),
            context,
            screens: vec![Box::new(Menu::default())],
            last_game: None,
            canvas: Canvas::default(),
            is_dragging: false,
            shows_scan_lines: false,
        };
        app.refresh();
        Ok(app)
    }

    /// Goes on with game `index` of a file, from 1.
    pub fn load(
        &mut self,
        file: &GameFile,
        name: &str,
        index: usize,
        startup: &Startup,
    ) -> Result<(), FileError> {
        let opened = startup.opened(file, name, index, &mut self.context)?;
        self.follow(Next::Play(opened));
        Ok(())
    }

    /// For a host that can show only code page 437.
    pub fn keep_to_blocks(&mut self) {
        self.context.keeps_to_blocks = true;
        self.refresh();
    }

    pub fn press(&mut self, key: Key) {
        self.keyboard.press(key);
        if key == Key::NumLock {
            self.context.notice = None;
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

    /// Opens the game or the position in `text`, unless the player is typing. It is empty if the host has no
    /// text to give.
    pub fn paste(&mut self, text: &str) {
        self.context.notice = None;
        let next = if text.trim().is_empty() {
            self.context.refuse(self.context.texts().files.nothing_pasted);
            Next::Stay
        } else if self.has_exited() || self.screens.last_mut().is_some_and(|top| top.takes_text(text)) {
            Next::Stay
        } else {
            library::open_pasted(text, &mut self.context)
        };
        self.follow(next);
    }

    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.context.clipboard_request.take()
    }

    /// Sets the clock, lets the program do what is due, and draws it if its picture may have changed.
    pub fn tick(&mut self, now: Duration) {
        let is_still = self.screens[self.first_shown()..].iter().all(|screen| screen.is_still(&self.context));
        let passed = now.saturating_sub(core::mem::replace(&mut self.context.now, now));
        if !is_still {
            if let Some(top) = self.screens.last_mut() {
                top.spend(passed, &mut self.context);
            }
            self.refresh();
        }
    }

    /// Saves what is not saved yet. A host calls it before it ends, for whatever reason.
    pub fn hang_up(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.leave(&mut self.context));
        autosave::shelve_unsaved(&mut self.context);
    }

    /// When the program next does something by itself. Until then only progress and motion change.
    pub fn next_event(&self) -> Option<Duration> {
        let shown = self.screens[self.first_shown()..].iter();
        shown.filter_map(|screen| screen.busy_until(&self.context)).min().filter(|_| !self.has_exited())
    }

    pub fn needs_human(&self) -> bool {
        self.has_exited() || self.screens.last().is_none_or(|top| top.busy_until(&self.context).is_none())
    }

    pub fn has_exited(&self) -> bool {
        self.context.exited
    }

    pub fn vga(&self) -> &Vga {
        self.canvas.vga()
    }

    pub fn take_tones(&mut self) -> Vec<Tone> {
        self.context.speaker.take_tones()
    }

    pub fn wants_sound(&self) -> bool {
        self.context.settings.sound
    }

    pub fn wants_scan_lines(&self) -> bool {
        self.shows_scan_lines
    }

    pub fn wants_full_screen(&self) -> bool {
        self.context.settings.full_screen
    }

    /// Whether ending now would lose a game, but for [`parting_words`](App::parting_words).
    pub fn has_unsaved_games(&self) -> bool {
        !self.context.unsaved.is_empty()
    }

    /// The game in progress, or else the last one played.
    pub fn game(&self) -> Option<GameReport> {
        self.screens.iter().rev().find_map(|screen| screen.report()).or_else(|| self.last_game.clone())
    }

    /// What stays on the terminal afterwards: the authors' notice, and any game that no disk would take.
    pub fn parting_words(&self) -> Vec<String> {
        let texts = self.context.texts();
        let notice = texts.menu.farewell.into_iter().filter(|_| self.has_exited());
        let records = self.context.unsaved.iter().filter_map(|game| export::record_of(game).ok());
        let unsaved = records.map(|record| format!("{}\n{record}", texts.files.unsaved_record));
        notice.map(str::to_owned).chain(unsaved).collect()
    }

    /// What to show instead, on a terminal of too few columns or rows.
    pub fn too_small(&self, (columns, rows): (u16, u16)) -> String {
        fill(self.context.texts().menu.too_small, &[&columns, &rows])
    }

    fn first_shown(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0)
    }

    /// Lets the screens that show do what is due, and draws them.
    fn refresh(&mut self) {
        let first_shown = self.first_shown();
        let shown = &mut self.screens[first_shown..];
        shown.iter_mut().for_each(|screen| screen.tick(&mut self.context));
        let draft = shown.iter_mut().find_map(|screen| screen.draft().copied());
        let in_force = self.context.swap(draft.unwrap_or(self.context.draft()));
        self.canvas = Canvas::new(self.context.pieces());
        for screen in shown {
            if screen.is_dialog() {
                self.canvas.forget_buttons();
                self.canvas.dim(zones::DESK);
            }
            screen.draw(&mut self.canvas, &self.context);
        }
        zones::draw_notice(&mut self.canvas, &self.context);
        zones::draw_lamps(&mut self.canvas, &self.context, self.keyboard.num_lock(), first_shown == 0);
        self.shows_scan_lines = self.context.swap(in_force).settings.crt;
    }

    fn deliver(&mut self, input: Input) {
        if self.has_exited() {
            return;
        }
        if !input.command.is_some_and(|command| command.is_in_passing() || command == Command::Screenshot) {
            self.context.notice = None;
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
            Some(Command::Progress) => next = Next::open(ProgressPage::new(&mut self.context)),
            Some(Command::Help) if !top.is_dialog() => next = Next::open(Help),
            _ => next = top.input(input, &mut self.context),
        }
        self.follow(next);
    }

    /// A setting that has a key of its own changes at once, and in the options too if they are open.
    fn switch(&mut self, setting: Setting) {
        let mut changed = self.context.draft();
        let drafts = self.screens.iter_mut().filter_map(|screen| screen.draft());
        for draft in drafts.chain([&mut changed]) {
            with_game!(self.context.game, G => setting.turn::<G>(true, draft));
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
                    self.screens.iter_mut().for_each(|below| below.leave(&mut self.context));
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
            Next::Play(opened) => self.open_over_menu(|context| play::open(opened, context)),
            Next::Analyse(opened, ply) => self.open_over_menu(|context| analysis::open(opened, ply, context)),
        }
        self.refresh();
    }

    fn open_over_menu(&mut self, open: impl FnOnce(&mut Context) -> Result<Box<dyn Screen>, SaveError>) {
        self.screens.iter_mut().for_each(|screen| screen.leave(&mut self.context));
        match open(&mut self.context) {
            Ok(screen) => _ = self.screens.splice(1.., [screen]),
            Err(error) => self.context.refuse(self.context.texts().save_fault(&error)),
        }
    }

    fn close_top(&mut self) {
        self.last_game = self.game();
        if self.screens.len() > 1
            && let Some(mut top) = self.screens.pop()
        {
            top.leave(&mut self.context);
        }
    }

    fn save_screenshot(&mut self) {
        let Some(picture) = self.context.outside.picture(self.vga()) else { return };
        let written = self.context.folder.write_numbered("screenshot", "png", &picture);
        self.context.report_write(written, self.context.texts().files.screenshot_saved);
    }
}

#[cfg(test)]
mod tests;
