//! A cell of the board in plain code page 437.

use super::slab::WOOD;
use crate::app::games::colour_of;
use crate::app::games::spots::{Role, Spot};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Arrow;
use crate::pc::vga::Colour;
use crate::rules::Side;

pub fn draw(canvas: &mut Canvas, (x, y): (i32, i32), spot: &Spot<Side>) {
    if let Some((sign, role)) = spot.lone_sign() {
        canvas.put(x - 1, y, '▐', role.on(WOOD));
        canvas.put(x, y, sign, Colour::Black.on(role.colour(WOOD)));
        return canvas.put(x + 1, y, '▌', role.on(WOOD));
    }
    let body = spot.piece.map_or(WOOD, colour_of);
    match spot.piece {
        Some(side) => draw_marble(canvas, (x, y), side),
        None => canvas.ink(x, y, '•', Colour::Black),
    }
    if let Some([left, right]) = spot.rim() {
        let shaded = if spot.is_chosen && right == Role::Cursor { Colour::Red } else { right.colour(WOOD) };
        draw_rim(canvas, (x, y), [left.colour(WOOD), shaded]);
    }
    let mut write =
        |across: i32, (sign, role): (char, Role)| canvas.ink(x + across, y, sign, role.colour(body));
    let circle = spot.is_cursor.then_some(('○', Role::Cursor));
    let middle = circle.or(spot.sign);
    let mut free_side = 1;
    // The key on a hint's head already gives its direction.
    let is_spelt_out = spot.is_head && spot.sign.is_some_and(|(_, role)| role == Role::Hint);
    if let Some(stroke) = spot.stroke().filter(|stroke| !(is_spelt_out && stroke.role == Role::Hint)) {
        let (shaft, tip, ahead) = arrow_parts(stroke.heading);
        write(ahead, (tip, stroke.role));
        write(if middle.is_some() { -ahead } else { 0 }, (shaft, stroke.role));
        free_side = -ahead;
    } else if spot.is_chosen {
        write(0, ('•', Role::Cursor));
    }
    if let Some(middle) = middle {
        write(0, middle);
    }
    if let Some(displaced) = circle.and(spot.sign) {
        write(free_side, displaced);
    }
}

/// The code page has no slanting arrow, so each is a shaft, a tip, and the side that the tip is on.
fn arrow_parts(heading: Arrow) -> (char, char, i32) {
    match heading {
        Arrow::UpRight => ('/', '▲', 1),
        Arrow::UpLeft => ('\\', '▲', -1),
        Arrow::DownLeft => ('/', '▼', -1),
        Arrow::DownRight => ('\\', '▼', 1),
        Arrow::Left => ('─', '◄', -1),
        _ => ('─', '►', 1),
    }
}

fn draw_marble(canvas: &mut Canvas, (x, y): (i32, i32), side: Side) {
    let body = colour_of(side);
    draw_rim(canvas, (x, y), [body, if side == Side::White { Colour::LightGrey } else { body }]);
    for across in -1..=1 {
        canvas.put(x + across, y, '█', body.on(WOOD));
    }
    if side == Side::Black {
        // A gleam, which also tells the colours apart in a screen that is read as plain text.
        canvas.put(x - 1, y, '▀', Colour::DarkGrey.on(body));
    }
}

/// The outline of a marble, lit from the upper left.
fn draw_rim(canvas: &mut Canvas, (x, y): (i32, i32), [lit, shaded]: [Colour; 2]) {
    for across in -1..=1 {
        canvas.pixel(x + across, 2 * y - 1, lit);
        canvas.pixel(x + across, 2 * y + 2, shaded);
    }
    canvas.ink(x - 2, y, '▐', lit);
    canvas.ink(x + 2, y, '▌', shaded);
}
