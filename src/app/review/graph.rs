//! The evaluation over a game, as bars of half cells.

use crate::app::canvas::{Area, Canvas};
use crate::pc::vga::Colour;

/// The score at which a bar has three quarters of its full height.
const SCALE: f64 = 200.0;

/// The plies that a column stands for: at least one, and many if the game is longer than the graph is wide.
pub fn plies_under(area: Area, x: i32, plies: usize) -> core::ops::Range<usize> {
    let edge = |x: i32| (x - area.x) as usize * plies / area.width as usize;
    edge(x)..edge(x + 1).max(edge(x) + 1).min(plies)
}

/// `scores` are White's, for as many of the game's `plies` as have been analysed. White's lead goes up.
pub fn draw(canvas: &mut Canvas, area: Area, scores: &[i32], plies: usize, current: usize) {
    let middle = 2 * area.y + area.height;
    for x in area.x..area.x + area.width {
        let span = plies_under(area, x, plies);
        let is_current = span.contains(&current.min(plies.saturating_sub(1)));
        canvas.fill(Area { x, width: 1, ..area }, if is_current { Colour::Red } else { Colour::Cyan });
        let Some(&score) = scores.get(if is_current && span.contains(&current) {
            current
        } else {
            span.end.wrapping_sub(1)
        }) else {
            continue;
        };
        let height = ((f64::from(score).abs() / SCALE).tanh() * f64::from(area.height)).ceil() as i32;
        let (half_rows, colour) = if score > 0 {
            (middle - height..middle, Colour::White)
        } else {
            (middle..middle + height, Colour::Black)
        };
        half_rows.for_each(|half_row| canvas.pixel(x, half_row, colour));
    }
}
