//! The wooden hexagon under the marbles, with its shadow. Lengths are in dots: 8 by 16 to a cell.

use crate::app::ui::canvas::{Area, Canvas, Tile};
use crate::pc::vga::{Colour, GLYPH_HEIGHT, Pattern};

pub const WOOD: Colour = Colour::Brown;
/// A cell has two colours, so the shadow falls far enough to have cells of its own.
const SHADOW_COLUMNS: i32 = 2;

pub struct Slab {
    /// From the middle to a corner at the side. At 2 more than a multiple of 4, a side crosses two cells a row.
    pub radius: i32,
    /// The same, once that corner is cut off.
    pub reach: i32,
    /// The rows of text on each side of the middle one.
    pub rows: i32,
}

impl Slab {
    /// Draws it around a cell, lit from the upper left.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn draw(&self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        let foot = self.half_width(16 * self.rows + 8) / 8;
        for column in SHADOW_COLUMNS - foot..=foot + 1 {
            canvas.pixel(x + column, 2 * (y + self.rows + 1), Colour::Black);
        }
        for row in -self.rows..=self.rows {
            // The first row is half as tall, so that the slab stands clear of the top of the screen.
            let first_line = if row == -self.rows { 8 } else { 0 };
            let mut widths = [0; GLYPH_HEIGHT];
            for (width, line) in widths.iter_mut().zip(0..).skip(first_line) {
                *width = self.half_width(16 * row + line - 8);
            }
            let whole = (widths[first_line].min(widths[GLYPH_HEIGHT - 1]) - 4) / 8;
            if row > 1 {
                canvas.fill(Area::new(x + whole + 1, y + row, SHADOW_COLUMNS, 1), Colour::Black);
                draw_edge(canvas, (x + SHADOW_COLUMNS, y + row), 1, whole, &widths, Colour::Black);
            }
            if first_line == 0 {
                canvas.fill(Area::new(x - whole, y + row, 2 * whole + 1, 1), WOOD);
            } else {
                (x - whole..=x + whole).for_each(|x| canvas.pixel(x, 2 * (y + row) + 1, WOOD));
            }
            for side in [-1, 1] {
                draw_edge(canvas, (x, y + row), side, whole, &widths, WOOD);
            }
        }
    }

    /// On a scan line, counted from the middle. The sides run as the diagonals do: 24 across for 32 down.
    fn half_width(&self, line: i32) -> i32 {
        (self.radius - (3 * (2 * line + 1).abs() + 4) / 8).min(self.reach)
    }
}

/// The two cells in which a side crosses a row. They lie beyond `whole` columns, to the right if `side` is 1.
#[cfg_attr(for_size, optimize(speed))]
fn draw_edge(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    side: i32,
    whole: i32,
    widths: &[i32; GLYPH_HEIGHT],
    colour: Colour,
) {
    for column in whole + 1..=whole + 2 {
        let covered = |line: usize| (widths[line] + 4 - 8 * column).clamp(0, 8);
        let x = x + side * column;
        if canvas.has_round_pieces() {
            let mut edge = Pattern::BLANK;
            for (line, dots) in edge.glyph.iter_mut().enumerate() {
                *dots = (if side < 0 { (1 << covered(line)) - 1 } else { 0xFF00 >> covered(line) }) as u8;
            }
            canvas.ink_tile((x, y), &Tile([[edge]]), colour);
        } else {
            for (half, line) in [(0, 4), (1, 11)] {
                if covered(line) >= 4 {
                    canvas.pixel(x, 2 * y + half, colour);
                }
            }
        }
    }
}
