//! The PC in a window of minifb.
//!
//! minifb opens the window and shows the picture. Its input loses quick clicks, modifiers and the places of
//! keys, and it has no full screen, so each system has a module that does these itself.

mod screen;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos/mod.rs")]
mod system;

use std::cell::RefCell;
use std::rc::Rc;

use minifb::{ScaleMode, Window, WindowOptions};
use thiserror::Error;

use super::clipboard::Clipboard;
use super::real_time::{Clock, FRAME};
use super::signals::Flag;
use super::sound::Sound;
use crate::app::{App, ClipboardRequest};
use crate::pc::keyboard::Key;
use screen::Screen;
use system::System;

/// The adapter's picture at 4:3, as the monitor showed it.
const UNIT_SIZE: [f64; 2] = [720.0, 540.0];

#[derive(Debug, Error)]
#[error(
    "cannot open a window ({0}). Without a display, try `abalone --terminal`; `script`, `think`, `match` and the other commands work too"
)]
pub struct NoWindow(String);

/// What a system reports. The mouse's place is in pixels, from the window's top left corner.
#[derive(Clone, Copy)]
enum Event {
    Key(Key),
    /// A key that is held has come again.
    Repeat(Key),
    Moved(i32, i32),
    LeftDown(i32, i32),
    LeftUp(i32, i32),
    RightDown,
    /// Part of the window has lost its picture.
    #[cfg(all(unix, not(target_os = "macos")))]
    Exposed,
    /// The window is gone or asked to go, and minifb does not know it.
    #[cfg(unix)]
    Closed,
}

impl Event {
    fn of_key(key: Key, is_repeat: bool) -> Event {
        if is_repeat { Event::Repeat(key) } else { Event::Key(key) }
    }
}

/// Called by a system that is about to end the process, from within one of its own functions.
type LastResort = Box<dyn FnOnce()>;

/// Readies the process for a window.
///
/// # Safety
/// It writes to the environment, so no other thread may exist yet.
pub unsafe fn prepare() {
    // minifb crashes when this names an input method that is not running. "none" keeps dead keys.
    #[cfg(all(unix, not(target_os = "macos")))]
    // SAFETY: the caller vouches that no thread reads the environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

/// Runs the program until it leaves or its window is closed. Without a `scale`, the window fits a monitor.
///
/// `leave` is called once at the end, even when the desktop goes away and takes the process with it.
pub fn run(app: App, scale: Option<f64>, leave: fn(&mut App)) -> Result<(), NoWindow> {
    // No borrow of the program lasts into a call to the system, so the last resort finds it free.
    let app = Rc::new(RefCell::new(app));
    let stranded = Rc::downgrade(&app);
    let last_resort = move || stranded.upgrade().iter().for_each(|app| leave(&mut app.borrow_mut()));
    let mut desktop = Desktop::open(scale, Flag::to_leave(), Box::new(last_resort));
    if let Ok(desktop) = &mut desktop {
        desktop.run(&app, || true);
    }
    leave(&mut app.borrow_mut());
    drop(app);
    desktop.map(drop)
}

/// The window of a command that has other work to do, and so catches the signals itself.
pub struct Viewer(Desktop);

impl Viewer {
    /// The error is the bare cause.
    pub fn open() -> Result<Viewer, String> {
        Desktop::open(None, Flag::default(), Box::new(|| ())).map(Viewer).map_err(|NoWindow(cause)| cause)
    }

    /// Runs `app` until it leaves, its window is closed, or it is no longer wanted.
    pub fn run(mut self, app: App, is_wanted: impl Fn() -> bool) {
        self.0.run(&RefCell::new(app), is_wanted);
    }
}

/// The largest step of one half that leaves room for a title bar and a task bar, or less if need be.
fn fitting_scale(room: [f64; 2]) -> f64 {
    let (across, down) = (room[0] / UNIT_SIZE[0], room[1] / UNIT_SIZE[1]);
    let step = (down * 0.85 * 2.0).floor().max(2.0) / 2.0;
    step.min(across * 0.95).min(down * 0.92)
}

/// The window, and all else that the program is plugged into.
struct Desktop {
    /// On Windows minifb paints from the screen's pixels, so the window is dropped first.
    window: Window,
    screen: Screen,
    system: System,
    clock: Clock,
    sound: Sound,
    clipboard: Clipboard,
    asked_to_leave: Flag,
    is_closed: bool,
    is_full_screen: bool,
}

impl Desktop {
    fn open(scale: Option<f64>, asked_to_leave: Flag, last_resort: LastResort) -> Result<Desktop, NoWindow> {
        let mut system = System::connect(last_resort).map_err(NoWindow)?;
        let scale = scale.unwrap_or_else(|| fitting_scale(system.room()));
        let quarter = (UNIT_SIZE[0] * scale / 4.0).round() as usize;
        let (width, height) = (4 * quarter, 3 * quarter);
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut window =
            Window::new("ABALONE", width, height, options).map_err(|error| NoWindow(format!("{error:?}")))?;
        // The loop sleeps by itself, after it has answered a key rather than before.
        window.set_target_fps(0);
        system.attach(&mut window).map_err(NoWindow)?;
        Ok(Desktop {
            window,
            screen: Screen::default(),
            system,
            clock: Clock::start(),
            sound: Sound::default(),
            clipboard: Clipboard::default(),
            asked_to_leave,
            is_closed: false,
            is_full_screen: false,
        })
    }

    fn is_open(&self) -> bool {
        self.window.is_open() && !self.is_closed && !self.asked_to_leave.take()
    }

    fn run(&mut self, app: &RefCell<App>, is_wanted: impl Fn() -> bool) {
        while self.is_open() && !app.borrow().has_exited() && is_wanted() {
            self.run_frame(app);
            std::thread::sleep(FRAME);
        }
    }

    fn run_frame(&mut self, app: &RefCell<App>) {
        self.window.update();
        for event in self.system.take_events() {
            self.deliver(event, &mut app.borrow_mut());
            self.serve_clipboard(app);
        }
        self.clock.tick_if_due(&mut app.borrow_mut());
        self.sound.follow(&mut app.borrow_mut());
        if self.is_full_screen != app.borrow().wants_full_screen() {
            self.is_full_screen ^= true;
            self.system.set_full_screen(self.is_full_screen);
        }
        self.screen.present(&mut self.window, app, self.clock.now());
    }

    fn deliver(&mut self, event: Event, app: &mut App) {
        match event {
            Event::Key(key) => {
                self.clock.tick(app);
                app.press(key);
            }
            Event::Repeat(key) => {
                self.clock.tick(app);
                app.repeat(key);
            }
            #[cfg(all(unix, not(target_os = "macos")))]
            Event::Exposed => self.screen.expose(),
            #[cfg(unix)]
            Event::Closed => self.is_closed = true,
            pointing => {
                if let Some(event) = self.screen.locate(pointing) {
                    self.clock.tick(app);
                    app.mouse(event);
                }
            }
        }
    }

    fn serve_clipboard(&mut self, app: &RefCell<App>) {
        let request = app.borrow_mut().take_clipboard_request();
        match request {
            Some(ClipboardRequest::Copy(text)) => self.clipboard.copy(&text),
            Some(ClipboardRequest::Paste) => {
                let text = self.clipboard.text();
                app.borrow_mut().paste(&text);
            }
            None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_any_monitor_and_uses_most_of_it() {
        for room in
            [[640, 480], [800, 600], [1366, 768], [1920, 1080], [1080, 1920], [3840, 2160], [480, 800]]
        {
            let room = room.map(f64::from);
            let shares = [0, 1].map(|axis| fitting_scale(room) * UNIT_SIZE[axis] / room[axis]);
            assert!((0.65..=0.96).contains(&shares[0].max(shares[1])), "{room:?}: {shares:?}");
        }
    }
}
