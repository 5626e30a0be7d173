//! What the window shows, and which cell of it the mouse is on.

use std::cell::RefCell;
use std::time::Duration;

use minifb::Window;

use super::Event;
use crate::app::App;
use crate::host::monitor::Monitor;
use crate::pc::mouse::MouseEvent;
use crate::pc::vga::{Phase, Raster, Vga};

/// A restored window stays black until it is given its picture again.
const REFRESH: Duration = Duration::from_millis(1_500);

/// Presents a picture only when it has changed, as that is what costs processor time.
#[derive(Default)]
pub struct Screen {
    monitor: Monitor,
    shown: Option<(Vga, Phase)>,
    next_refresh: Duration,
    pointed_at: Option<MouseEvent>,
}

impl Screen {
    pub fn present(&mut self, window: &mut Window, app: &RefCell<App>, now: Duration) {
        let (width, height) = window.get_size();
        // Minimised, it would refuse new pixels, and on Windows paint from the old ones after we freed them.
        if width == 0 || height == 0 {
            return;
        }
        let has_changed = self.draw(width, height, &app.borrow(), now);
        if has_changed || now >= self.next_refresh {
            self.next_refresh = now + REFRESH;
            window
                .update_with_buffer(self.monitor.pixels(), width, height)
                .expect("the pixels fill the window");
        }
    }

    /// Returns whether the picture has changed.
    fn draw(&mut self, width: usize, height: usize, app: &App, now: Duration) -> bool {
        let phase = app.vga().visible_phase(now);
        let changed = self.monitor.adjust(width, height, app.wants_scan_lines())
            || self.shown.as_ref().is_none_or(|(vga, shown_phase)| (vga, *shown_phase) != (app.vga(), phase));
        if changed {
            self.monitor.show(Raster::of(app.vga(), phase));
            self.shown = Some((app.vga().clone(), phase));
        }
        changed
    }

    #[cfg(all(unix, not(target_os = "macos")))]
    pub fn expose(&mut self) {
        self.next_refresh = Duration::ZERO;
    }

    /// The event for the program, unless the mouse is off the picture or still in the same cell.
    pub fn locate(&mut self, event: Event) -> Option<MouseEvent> {
        match event {
            Event::Moved(x, y) => {
                let event = self.monitor.cell_at(x, y).map(MouseEvent::Moved);
                event.filter(|_| std::mem::replace(&mut self.pointed_at, event) != event)
            }
            Event::LeftDown(x, y) => self.monitor.cell_at(x, y).map(MouseEvent::LeftClick),
            Event::LeftUp(x, y) => Some(MouseEvent::LeftRelease(self.monitor.cell_at(x, y))),
            Event::RightDown => Some(MouseEvent::RightClick),
            _ => None,
        }
    }
}
