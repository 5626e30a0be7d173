//! The slab of a board, with its shadow.

use crate::app::canvas::Canvas;
use crate::pc::vga::Colour;

/// Draws the shape around a centre cell. `covers` gets a pixel's distance from the middle of that cell,
/// in columns and in half rows.
pub fn draw(canvas: &mut Canvas, (x, y): (i32, i32), colour: Colour, covers: impl Fn(f64, f64) -> bool) {
    let pixels = || (-22..24).flat_map(|down| (-31..=31).map(move |across| (across, down)));
    let covered =
        |&(across, down): &(i32, i32)| covers(f64::from(across).abs(), (f64::from(down) - 0.5).abs());
    for (paint, offset) in [(Colour::Black, 1), (colour, 0)] {
        for (across, down) in pixels().filter(covered) {
            canvas.pixel(x + across + offset, 2 * y + down + offset, paint);
        }
    }
}
