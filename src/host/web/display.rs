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
    /// The screen whose text the page has.
    read: Option<Vga>,
    outline: String,
}

impl Display {
    /// A canvas that is given a size forgets its picture, so all of it is painted again.
    pub fn of_size(size: (usize, usize)) -> Display {
        Display { size, ..Display::default() }
    }

    pub fn blank(&self) -> Display {
        Display::of_size(self.size)
    }

    /// Hands the page what has changed. A phone cuts its figures from the picture of the outline.
    pub fn show(&mut self, app: &App, now: Duration, is_for_phone: bool) {
        if self.read.as_ref() != Some(app.vga()) {
            self.read = Some(app.vga().clone());
            page::show_text(&Span::text(&app.vga().lines().join("\n")));
        }
        let outline = (is_for_phone || app.is_by_finger()).then(|| app.outline());
        let json = serde_json::to_string(&outline).expect("an outline holds only text and numbers");
        if json != self.outline {
            page::show_outline(&Span::text(&json));
            self.outline = json;
        }
        let picture = outline.as_ref().filter(|_| is_for_phone).map(|outline| &outline.picture);
        self.paint(picture.unwrap_or(app.vga()), app.wants_scan_lines(), now);
    }

    fn paint(&mut self, vga: &Vga, has_scan_lines: bool, now: Duration) {
        let shown_phase = self.shown.as_ref().filter(|(shown, _)| shown == vga).map(|&(_, phase)| phase);
        if shown_phase.is_none() {
            self.changed_at = now;
        }
        let is_blinking = now < self.changed_at + LONGEST_BLINKING;
        let phase = if is_blinking { vga.visible_phase(now) } else { Phase::LIT };
        let (width, height) = self.size;
        let is_adjusted = self.monitor.adjust(width, height, has_scan_lines);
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
