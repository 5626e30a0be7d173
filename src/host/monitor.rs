//! The monitor: the adapter's picture at 4:3, as large as fits the window.
//!
//! Each pixel is the mean of the light that falls in it, so all strokes weigh the same at any size.

use core::ops::Range;

use crate::pc::mouse::Pointer;
use crate::pc::vga::{COLUMNS, Colour, HEIGHT, ROWS, Raster, WIDTH};
use crate::prelude::*;

/// What is left of the light between two scan lines.
const SCAN_GAP: f32 = 0.35;

/// Light is taken as the square of a channel's value, which is close to a screen's gamma.
type Light = [f32; 3];

/// The source pixels under one pixel of the window, and the share of each.
struct Footprint {
    first: usize,
    shares: Vec<f32>,
}

impl Footprint {
    fn along(source: usize, shown: usize) -> Vec<Footprint> {
        let footprint = |index: usize| {
            let (start, end) = (index * source, (index + 1) * source);
            let overlap = |pixel: usize| {
                (end.min((pixel + 1) * shown) - start.max(pixel * shown)) as f32 / source as f32
            };
            Footprint {
                first: start / shown,
                shares: (start / shown..end.div_ceil(shown)).map(overlap).collect(),
            }
        };
        (0..shown).map(footprint).collect()
    }

    fn span(&self) -> Range<usize> {
        self.first..self.first + self.shares.len()
    }

    #[inline(always)]
    fn blend(&self, line: &[Light]) -> Light {
        self.shares.iter().zip(&line[self.first..]).fold([0.0; 3], |sum, (share, light)| {
            [sum[0] + share * light[0], sum[1] + share * light[1], sum[2] + share * light[2]]
        })
    }
}

#[derive(Default)]
pub struct Monitor {
    size: (usize, usize),
    scan_lines: bool,
    columns: Vec<Footprint>,
    rows: Vec<Footprint>,
    pixels: Vec<u32>,
    shown: Option<Raster>,
}

fn packed(light: Light) -> u32 {
    light.iter().fold(0, |pixel, channel| pixel << 8 | (channel.sqrt() + 0.5) as u32)
}

impl Monitor {
    /// Returns whether anything has changed, in which case the picture must be shown again.
    pub fn adjust(&mut self, width: usize, height: usize, scan_lines: bool) -> bool {
        if (self.size, self.scan_lines) == ((width, height), scan_lines) {
            return false;
        }
        *self = Monitor {
            size: (width, height),
            scan_lines,
            columns: Footprint::along(WIDTH, width.min(height * 4 / 3)),
            rows: Footprint::along(HEIGHT, height.min(width * 3 / 4)),
            pixels: vec![0; width * height],
            shown: None,
        };
        true
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture's top left corner in the window.
    fn corner(&self) -> (usize, usize) {
        ((self.size.0 - self.columns.len()) / 2, (self.size.1 - self.rows.len()) / 2)
    }

    pub fn cell_at(&self, x: i32, y: i32) -> Option<Pointer> {
        let (left, top) = self.corner();
        let cell = |pixel: i32, cells: i32, length: usize| (pixel * cells).checked_div_euclid(length as i32);
        Pointer::at(
            cell(x - left as i32, COLUMNS, self.columns.len())?,
            cell(y - top as i32, ROWS, self.rows.len())?,
        )
    }

    /// Redraws the lines that differ from the last picture, and returns the rows that hold them.
    pub fn show(&mut self, raster: Raster) -> Range<usize> {
        if self.shown.as_ref().is_none_or(|shown| shown.width() != raster.width()) {
            (self.columns, self.shown) = (Footprint::along(raster.width(), self.columns.len()), None);
        }
        let palette = Colour::ALL.map(|colour| colour.rgb().map(|channel| f32::from(channel).powi(2)));
        let (left, top) = self.corner();
        // A whole number of rows for each scan line, or the gaps would make a moiré.
        let scan_period = ((self.rows.len() + HEIGHT / 2) / HEIGHT).max(2);
        let (mut line, mut previous) = (vec![[0.0; 3]; raster.width()], None);
        let mut redrawn: Option<Range<usize>> = None;
        for (y, row) in self.rows.iter().enumerate() {
            if self
                .shown
                .as_ref()
                .is_some_and(|shown| row.span().all(|index| shown.line(index) == raster.line(index)))
            {
                continue;
            }
            redrawn.get_or_insert(top + y..0).end = top + y + 1;
            let start = (top + y) * self.size.0 + left;
            let gain = if self.scan_lines && y % scan_period == scan_period - 1 { SCAN_GAP } else { 1.0 };
            let only_line = Some(raster.line(row.first))
                .filter(|&first| row.span().all(|index| raster.line(index) == first));
            // Most rows repeat the one above.
            if only_line.is_some() && previous.replace((y + 1, only_line, gain)) == Some((y, only_line, gain))
            {
                let above = start - self.size.0;
                self.pixels.copy_within(above..above + self.columns.len(), start);
                continue;
            }
            line.fill([0.0; 3]);
            for (index, share) in row.span().zip(&row.shares) {
                let weighted = palette.map(|light| light.map(|channel| channel * share * gain));
                for (sum, &colour) in line.iter_mut().zip(raster.line(index)) {
                    let light = &weighted[colour as usize];
                    *sum = [sum[0] + light[0], sum[1] + light[1], sum[2] + light[2]];
                }
            }
            for (pixel, column) in self.pixels[start..].iter_mut().zip(&self.columns) {
                *pixel = packed(column.blend(&line));
            }
        }
        self.shown = Some(raster);
        redrawn.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pc::vga::{Cell, Phase, Vga};

    fn showing(width: usize, height: usize, code: u8, scan_lines: bool) -> Monitor {
        let mut vga = Vga::default();
        (0..2000).for_each(|index| {
            vga.set(index % 80, index / 80, Cell { code, attribute: Colour::White.on(Colour::Black) })
        });
        let mut monitor = Monitor::default();
        monitor.adjust(width, height, scan_lines);
        monitor.show(Raster::of(&vga, Phase::LIT));
        monitor
    }

    #[test]
    fn every_stroke_gives_the_same_light_at_an_odd_size() {
        let monitor = showing(1001, 751, 0xB3, false);
        let strokes =
            monitor.pixels()[300 * 1001..][..1001].split(|&pixel| pixel == 0).filter(|run| !run.is_empty());
        let lights: Vec<f64> = strokes
            .map(|run| run.iter().map(|pixel| (f64::from(pixel & 0xFF) / 255.0).powi(2)).sum())
            .collect();
        assert_eq!(lights.len(), 80);
        assert!(lights.iter().all(|light| (light - 2.0 * 1001.0 / 720.0).abs() < 0.02), "{lights:?}");
    }

    #[test]
    fn the_picture_keeps_4_to_3_and_the_mouse_follows_it() {
        let monitor = showing(1200, 600, 0xDB, false);
        assert_eq!(monitor.pixels().iter().filter(|&&pixel| pixel == 0xFF_FFFF).count(), 800 * 600);
        let cells = [(199, 0), (200, 0), (999, 599), (1000, 0)].map(|(x, y)| monitor.cell_at(x, y));
        assert_eq!(cells, [None, Pointer::at(0, 0), Pointer::at(79, 24), None]);
        assert_eq!(showing(0, 1, 0xDB, false).cell_at(0, 0), None);
    }

    #[test]
    fn the_picture_fills_the_same_place_when_the_adapter_goes_to_8_dots() {
        let mut monitor = showing(1280, 960, b' ', false);
        let mut vga = Vga::default();
        vga.is_eight_dot = true;
        vga.set(79, 0, Cell { code: 0xDB, attribute: Colour::White.on(Colour::Black) });
        monitor.show(Raster::of(&vga, Phase::LIT));
        let lit: Vec<usize> = (0..1280).filter(|&x| monitor.pixels()[x] != 0).collect();
        assert_eq!(lit, (1264..1280).collect::<Vec<_>>());
    }

    #[test]
    fn scan_lines_dim_every_other_row() {
        let monitor = showing(1080, 810, 0xDB, true);
        assert!(
            monitor.pixels().chunks(1080).enumerate().all(|(y, row)| (row[500] == 0xFF_FFFF) == (y % 2 == 0))
        );
    }
}
