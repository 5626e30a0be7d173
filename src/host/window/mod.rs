//! The PC in a window of minifb.

mod keys;
mod monitor;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "x11.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "polled.rs")]
mod system;

use std::time::Duration;

use minifb::{ScaleMode, Window, WindowOptions};
use thiserror::Error;

use super::real_time::{Clock, FRAME};
use super::sound::Sound;
use crate::app::App;
use crate::pc::mouse::MouseEvent;
use crate::pc::vga::{Phase, Raster, Vga};
use monitor::Monitor;

/// The 720 by 400 picture at 4:3, as the monitor showed it.
const UNIT_SIZE: (usize, usize) = (720, 540);
/// A restored window stays black until it is given its picture again.
const REFRESH: Duration = Duration::from_millis(1_500);

#[derive(Debug, Error)]
#[error(
    "cannot open a window ({0}). Without a display, try `abalone --terminal`; `script`, `think`, `match` and the other commands work too"
)]
pub struct NoWindow(String);

/// What the mouse has done, and where in the window, in pixels.
#[derive(Clone, Copy)]
enum Pointing {
    Moved(i32, i32),
    LeftClick(i32, i32),
    RightClick,
}

/// Runs the program until it leaves or its window is closed. Without a `scale`, the window fits the screen.
pub fn run(app: &mut App, scale: Option<f64>) -> Result<(), NoWindow> {
    let mut system = system::System::connect().map_err(NoWindow)?;
    // The largest step of one half that leaves room for a title bar and a task bar.
    let fitting = || (system.screen_height() * 0.85 / UNIT_SIZE.1 as f64 * 2.0).floor().max(2.0) / 2.0;
    let scale = scale.unwrap_or_else(fitting);
    let [width, height] = [UNIT_SIZE.0, UNIT_SIZE.1].map(|length| (length as f64 * scale) as usize);
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
    let mut window =
        Window::new("ABALONE", width, height, options).map_err(|error| NoWindow(format!("{error:?}")))?;
    // The loop sleeps by itself, after it has answered a key rather than before.
    window.set_target_fps(0);
    let keys = keys::listen(&mut window);
    system.attach(&mut window);

    let (mut clock, mut sound, mut screen) = (Clock::start(), Sound::default(), Screen::default());
    while window.is_open() && !app.has_exited() {
        window.update();
        for key in keys.try_iter() {
            clock.tick(app);
            app.press(key);
        }
        for event in system.pointing(&window).into_iter().filter_map(|pointing| screen.locate(pointing)) {
            clock.tick(app);
            app.mouse(event);
        }
        clock.tick_if_due(app);
        screen.present(&mut window, app, clock.now(), system.take_exposure());
        sound.follow(app);
        std::thread::sleep(FRAME);
    }
    Ok(())
}

/// Presents a picture only when it has changed, as that is what costs processor time.
#[derive(Default)]
struct Screen {
    monitor: Monitor,
    shown: Option<(Vga, Phase)>,
    presented_at: Duration,
    pointed_at: Option<MouseEvent>,
}

impl Screen {
    fn present(&mut self, window: &mut Window, app: &App, now: Duration, exposed: bool) {
        let (width, height) = window.get_size();
        let phase = app.vga().visible_phase(now);
        let changed = self.monitor.adjust(width, height, app.wants_scan_lines())
            || self.shown.as_ref().is_none_or(|(vga, shown_phase)| (vga, *shown_phase) != (app.vga(), phase));
        if changed {
            self.monitor.show(Raster::of(app.vga(), phase));
            self.shown = Some((app.vga().clone(), phase));
        }
        if changed || exposed || now >= self.presented_at + REFRESH {
            self.presented_at = now;
            // A minimised window has no size and takes no picture.
            if window.update_with_buffer(self.monitor.pixels(), width, height).is_err() {
                self.shown = None;
            }
        }
    }

    /// The event for the program, unless the mouse is off the picture or still in the same cell.
    fn locate(&mut self, pointing: Pointing) -> Option<MouseEvent> {
        match pointing {
            Pointing::Moved(x, y) => {
                let event = self.monitor.cell_at(x, y).map(MouseEvent::Moved);
                event.filter(|_| std::mem::replace(&mut self.pointed_at, event) != event)
            }
            Pointing::LeftClick(x, y) => self.monitor.cell_at(x, y).map(MouseEvent::LeftClick),
            Pointing::RightClick => Some(MouseEvent::RightClick),
        }
    }
}
