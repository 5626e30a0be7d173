//! The picture of the board: its felt, its letters and numbers, and its points in either look.

use super::places::{FELT, Lattice};
use super::{blocks, round, spots};
use crate::app::games::{BoardPoint, TypedView};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Yinsh;
use crate::rules::yinsh::{Direction, Point};

#[cfg_attr(for_size, optimize(speed))]
pub fn draw(canvas: &mut Canvas, lattice: Lattice, view: &TypedView<Yinsh>) {
    let pieces = spots::of(view);
    // The adapter gives either bright backgrounds or blinking.
    if !pieces.shown().any(|(_, spot)| spot.blinks) {
        canvas.allow_bright_backgrounds();
    }
    canvas.fill(Area { width: 12 * lattice.pitch() + 2, ..zones::BOARD }, FELT);
    draw_labels(canvas, lattice, view.is_turned);
    if canvas.has_round_pieces() {
        round::draw(canvas, lattice, &pieces);
    } else {
        blocks::draw(canvas, lattice, &pieces);
    }
}

/// Each stands where its line would go on.
fn draw_labels(canvas: &mut Canvas, lattice: Lattice, is_turned: bool) {
    // A ring of blocks reaches into the row below its point.
    let below = if canvas.has_round_pieces() { 1 } else { 2 };
    for point in Point::all() {
        let ((x, y), named) = (lattice.centre(point), point.turned(is_turned));
        if point.step(Direction::South).is_none() {
            canvas.ink(x, y + below, char::from(b'A' + named.column()), Colour::Blue);
        }
        if point.step(Direction::NorthWest).is_none() {
            // Line 1 and column A would go on to the same place, and a low letter has taken it.
            let y = if point.number() == 1 && below > 1 { y } else { y - 1 };
            canvas.text_right(Area::new(x - 4, y, 2, 1), &named.number().to_string(), Colour::Blue);
        }
    }
}
