//! The picture for the canvas, and the same screen as text.

use core::time::Duration;

use super::page::{self, Span};
use crate::app::App;
use crate::host::monitor::Monitor;
use crate::pc::vga::{HEIGHT, Phase, Raster, Vga};
use crate::prelude::*;

/// The web's accessibility guidelines allow no longer, and a page that is left open then costs nothing.
const LONGEST_BLINKING: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Display {
    monitor: Monitor,
    /// The canvas, in the device's own pixels.
    size: (usize, usize),
    shown: Option<(Vga, Phase)>,
    changed_at: Duration,
}

impl Display {
    /// A canvas that is given a size forgets its picture, so all of it is painted again.
    pub fn of_size(size: (usize, usize)) -> Display {
        Display { size, ..Display::default() }
    }

    pub fn blank(&self) -> Display {
        Display::of_size(self.size)
    }

    /// Hands the page what has changed.
    pub fn show(&mut self, app: &App, now: Duration) {
        let vga = app.vga();
        let shown_phase = self.shown.as_ref().filter(|(shown, _)| shown == vga).map(|&(_, phase)| phase);
        if shown_phase.is_none() {
            self.changed_at = now;
            page::show_text(&Span::text(&vga.lines().join("\n")));
        }
        let is_blinking = now < self.changed_at + LONGEST_BLINKING;
        let phase = if is_blinking { vga.visible_phase(now) } else { Phase::LIT };
        let (width, height) = self.size;
        let is_adjusted = self.monitor.adjust(width, height, app.wants_scan_lines());
        if shown_phase == Some(phase) && !is_adjusted {
            return;
        }
        let rows = self.monitor.show(Raster::of(vga, phase));
        let pixels = &self.monitor.pixels()[rows.start * width..rows.end * width];
        if !pixels.is_empty() {
            let rgba: Vec<u32> = pixels.iter().map(|pixel| (pixel << 8 | 0xFF).to_be()).collect();
            page::paint(&Span::of(&rgba), rows.start);
        }
        self.shown = Some((vga.clone(), phase));
    }
}

/// At the adapter's own size.
pub fn png_of(screen: &Vga) -> Vec<u8> {
    let raster = Raster::of(screen, Phase::LIT);
    let colours = (0..HEIGHT).flat_map(|line| raster.line(line)).map(|colour| colour.rgb());
    let rgba: Vec<[u8; 4]> = colours.map(|[red, green, blue]| [red, green, blue, 0xFF]).collect();
    page::encode_png(&Span::of(&rgba), raster.width());
    page::take()
}
