//! The program of 1994: keys and ticks in, text cells and tones out.

mod canvas;
mod context;
mod games;
mod input;
mod outside;
mod play;
mod screen;
mod screens;
mod text;
mod zones;

use core::time::Duration;

pub use context::Setup;
pub use outside::Outside;
pub use screen::GameReport;

use crate::pc::keyboard::{Key, Keyboard};
use crate::pc::mouse::MouseEvent;
use crate::pc::speaker::Tone;
use crate::pc::vga::{Phase, Raster, Vga};
use crate::prelude::*;
use crate::store::save::{Save, SaveError};
use canvas::Canvas;
use context::Context;
use input::{Command, Input};
use screen::{Next, Screen};
use screens::{Help, Menu};
use text::fill;

/// The PC with the program running on it.
pub struct App {
    keyboard: Keyboard,
    context: Context,
    /// The menu, then each screen that has been opened over it.
    screens: Vec<Box<dyn Screen>>,
    last_game: Option<GameReport>,
    canvas: Canvas,
}

impl App {
    pub fn new(setup: Setup, outside: Box<dyn Outside>) -> App {
        let mut app = App {
            keyboard: Keyboard::default(),
            context: Context::new(setup, outside),
            screens: vec![Box::new(Menu::default())],
            last_game: None,
            canvas: Canvas::default(),
        };
        app.tick(Duration::ZERO);
        app
    }

    /// Goes on with a saved game.
    pub fn resume(&mut self, save: Save) -> Result<(), SaveError> {
        let game = play::resume(save, &mut self.context)?;
        self.follow(Next::Play(game));
        Ok(())
    }

    pub fn press(&mut self, key: Key) {
        self.keyboard.press(key);
        if key == Key::NumLock {
            self.context.notice = None;
            self.tick(self.context.now);
        }
        while let Some(keystroke) = self.keyboard.read() {
            self.deliver(Input::from(keystroke));
        }
    }

    pub fn mouse(&mut self, event: MouseEvent) {
        self.deliver(Input::from(match event {
            MouseEvent::Moved(pointer) => Command::Hover(pointer),
            MouseEvent::LeftClick(pointer) => {
                self.canvas.button_at(pointer).unwrap_or(Command::Click(pointer))
            }
            MouseEvent::LeftRelease(_) => return,
            MouseEvent::RightClick => Command::Back,
        }));
    }

    /// Sets the clock, lets the program do what is due, and draws it.
    pub fn tick(&mut self, now: Duration) {
        self.context.now = now;
        let first_shown = self.first_shown();
        self.canvas = Canvas::default();
        for screen in &mut self.screens[first_shown..] {
            screen.tick(&mut self.context);
            if screen.is_dialog() {
                self.canvas.forget_buttons();
                self.canvas.dim(zones::DESK);
            }
            screen.draw(&mut self.canvas, &self.context);
        }
        zones::draw_notice(&mut self.canvas, &self.context);
        zones::draw_lamps(&mut self.canvas, &self.context, self.keyboard.num_lock());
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
        self.context.settings.crt
    }

    /// The game in progress, or else the last one played.
    pub fn game(&self) -> Option<GameReport> {
        self.screens.iter().rev().find_map(|screen| screen.report()).or_else(|| self.last_game.clone())
    }

    /// What stays on the terminal afterwards: the authors' notice, and any game that no disk would take.
    pub fn parting_words(&self) -> Vec<String> {
        let texts = self.context.texts();
        let notice = texts.menu.farewell.into_iter().filter(|_| self.has_exited());
        let unsaved = self
            .context
            .unsaved
            .iter()
            .map(|game| format!("{}\n{}", texts.files.unsaved_record, play::record_of(game)));
        notice.map(str::to_owned).chain(unsaved).collect()
    }

    /// What to show instead, on a terminal of too few columns or rows.
    pub fn too_small(&self, (columns, rows): (u16, u16)) -> String {
        fill(self.context.texts().menu.too_small, &[&columns, &rows])
    }

    fn first_shown(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0)
    }

    fn deliver(&mut self, input: Input) {
        if self.has_exited() {
            return;
        }
        if !matches!(input.command, Some(Command::Hover(_) | Command::Screenshot)) {
            self.context.notice = None;
        }
        let Some(top) = self.screens.last_mut() else { return };
        let next = match input.command {
            Some(Command::Turbo) => {
                self.context.turbo ^= true;
                Next::Stay
            }
            Some(Command::Screenshot) => {
                self.save_screenshot();
                Next::Stay
            }
            Some(Command::Help) if !top.is_dialog() => Next::open(Help),
            _ => top.input(input, &mut self.context),
        };
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Close => self.close_top(),
            Next::CloseWith(command) => {
                self.close_top();
                self.tick(self.context.now);
                return self.deliver(command.into());
            }
            Next::Replace(screen) => {
                self.close_top();
                self.screens.push(screen);
            }
            Next::Play(game) => {
                self.screens.truncate(1);
                self.screens.push(game);
            }
        }
        self.tick(self.context.now);
    }

    fn close_top(&mut self) {
        if self.screens.len() > 1 {
            self.last_game = self.game();
            self.screens.pop();
        }
    }

    fn save_screenshot(&mut self) {
        let picture = Raster::of(self.vga(), Phase::LIT).to_png();
        let written = self.context.folder.write_numbered("screenshot", "png", &picture);
        self.context.report_write(written, |texts, name| fill(texts.files.screenshot_saved, &[&name]));
    }
}

#[cfg(test)]
mod tests;
