//! A small picture of a position, for choosing a layout.

use super::slab::Slab;
use crate::app::games::colour_of;
use crate::app::ui::canvas::{Area, Canvas, Tile};
use crate::pc::vga::Colour;
use crate::rules::Abalone;
use crate::rules::abalone::Cell;

const SLAB: Slab = Slab { radius: 158, reach: 148, rows: 7 };

// The rows are a row and a half of text apart. Each sheet has a marble and an empty place.
static LEVEL: [Tile<3, 1>; 2] = Tile::sheet(include_str!("../../../../font/abalone/miniature-level.txt"));
static ASTRIDE: [Tile<3, 2>; 2] = Tile::sheet(include_str!("../../../../font/abalone/miniature-astride.txt"));

/// In the middle of `area`.
pub fn draw(canvas: &mut Canvas, area: Area, position: &Abalone) {
    let Area { x, y, .. } = area.middle(1, 1);
    SLAB.draw(canvas, (x, y));
    for cell in Cell::all() {
        let (rows, numbers) = (i32::from(cell.row()) - 4, i32::from(cell.number()) - 5);
        let (left, half_row) = (x + 4 * numbers - 2 * rows - 1, 2 * y - 3 * rows);
        let marble = position.marble(cell).map(colour_of);
        let (tile, colour) = (usize::from(marble.is_none()), marble.unwrap_or(Colour::Black));
        match (canvas.has_round_pieces(), marble) {
            (true, _) if half_row % 2 == 0 => canvas.ink_tile((left, half_row / 2), &LEVEL[tile], colour),
            (true, _) => canvas.ink_tile((left, half_row / 2), &ASTRIDE[tile], colour),
            (false, Some(colour)) => {
                for (x, half_row) in Area::new(left, half_row, 3, 2).cells() {
                    canvas.pixel(x, half_row, colour);
                }
            }
            (false, None) => {}
        }
    }
}
