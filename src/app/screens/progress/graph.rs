//! The player's rating from game to game, as bars of half cells.

use core::cmp::Ordering;

use crate::app::ui::canvas::{Area, Canvas};
use crate::pc::vga::Colour;
use crate::prelude::*;

/// The scale begins and ends on a multiple of this.
const ROUND: i32 = 100;
const LABEL_WIDTH: i32 = 5;
const WIDEST_BAR: i32 = 3;

/// The last of `ratings` that fit. A bar is green after a rise, and red after a fall.
pub fn draw(canvas: &mut Canvas, area: Area, ratings: &[u16]) {
    let plot = area.indented(LABEL_WIDTH + 1);
    let first = ratings.len().saturating_sub(plot.width as usize);
    let shown = || ratings[first..].iter().map(|&rating| i32::from(rating));
    let low = (shown().min().unwrap_or(0) - 1).max(0) / ROUND * ROUND;
    let high = shown().max().unwrap_or(0) / ROUND * ROUND + ROUND;
    for row in 0..area.height {
        let label = [(0, high), (area.height - 1, low)].into_iter().find(|&(at, _)| at == row);
        let text = label.map_or("│".to_owned(), |(_, rating)| format!("{rating}┤"));
        canvas.text_right(Area { width: LABEL_WIDTH + 1, ..area.row(row) }, &text, Colour::LightCyan);
    }
    let (floor, width) =
        (2 * (plot.y + plot.height), (plot.width / shown().count().max(1) as i32).min(WIDEST_BAR));
    for (place, rating) in shown().enumerate() {
        let colour = match (first + place).checked_sub(1).map(|before| rating.cmp(&ratings[before].into())) {
            Some(Ordering::Greater) => Colour::Green,
            Some(Ordering::Less) => Colour::Red,
            _ => Colour::LightGrey,
        };
        // The labels stand at the middle of their rows.
        let height = 1 + (rating - low) * (2 * plot.height - 2) / (high - low);
        let left = plot.x + place as i32 * width;
        for x in left..left + (width - 1).max(1) {
            for half_row in floor - height..floor {
                canvas.pixel(x, half_row, colour);
            }
        }
    }
}
