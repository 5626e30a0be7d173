//! A cell of the board in tiles.
//!
//! A cell of text has two colours. The three in the middle of a marble hold no wood, so their second
//! colour is free for a gleam, a shade or an arrow.

use super::places::direction_of;
use super::slab::WOOD;
use crate::app::games::colour_of;
use crate::app::games::spots::{Role, Spot, Stroke};
use crate::app::ui::canvas::{Canvas, Tile};
use crate::pc::vga::Colour;
use crate::rules::Side;

static OUTLINE: Tile<5, 3> = Tile::single(include_str!("../../../../font/abalone/outline.txt"));
static MIDDLES: [Tile<3, 1>; 4] = Tile::sheet(include_str!("../../../../font/abalone/middles.txt"));
static ARROWS: [Tile<3, 1>; 6] = Tile::sheet(include_str!("../../../../font/abalone/arrows.txt"));
static SMALL_ARROWS: [Tile<1, 1>; 6] = Tile::sheet(include_str!("../../../../font/abalone/small-arrows.txt"));
static CIRCLE: Tile<1, 1> = Tile::single(include_str!("../../../../font/abalone/circle.txt"));

pub fn draw(canvas: &mut Canvas, (x, y): (i32, i32), spot: &Spot<Side>) {
    let [shade, gleam, core, hollow] = &MIDDLES;
    let body = spot.piece.map_or(WOOD, colour_of);
    let middle = (x - 1, y);
    if let Some(rim) = spot.rim() {
        return draw_rimmed(canvas, (x, y), spot, rim.map(|role| role.colour(WOOD)));
    }
    if let Some((sign, role)) = spot.lone_sign() {
        canvas.put_tile(middle, core, role.on(WOOD));
        return canvas.put(x, y, sign, Colour::Black.on(role.colour(WOOD)));
    }
    let is_marked = spot.sign.is_some() || spot.stroke().is_some();
    if let Some(side) = spot.piece {
        let shaded = if side == Side::White && !is_marked { Colour::LightGrey } else { body };
        draw_outline(canvas, (x, y), [body, shaded]);
        for across in -1..=1 {
            canvas.put(x + across, y, '█', body.on(WOOD));
        }
    }
    match (spot.sign, spot.stroke(), spot.piece) {
        (Some((sign, role)), ..) => canvas.ink(x, y, sign, role.colour(body)),
        (_, Some(stroke), _) => canvas.ink_tile(middle, &ARROWS[index_of(stroke)], stroke.role.colour(body)),
        (.., Some(Side::White)) => canvas.ink_tile(middle, shade, Colour::LightGrey),
        (.., Some(Side::Black)) => canvas.stamp(middle, gleam, |(column, _), _| {
            if column == 0 { Colour::White } else { Colour::DarkGrey }.on(body)
        }),
        (.., None) => canvas.ink_tile(middle, hollow, Colour::Black),
    }
}

/// A coloured ring, which leaves one cell for a sign.
fn draw_rimmed(canvas: &mut Canvas, (x, y): (i32, i32), spot: &Spot<Side>, [left, right]: [Colour; 2]) {
    let [_, _, core, _] = &MIDDLES;
    let body = spot.piece.map_or(WOOD, colour_of);
    draw_outline(canvas, (x, y), [left, right]);
    canvas.stamp((x - 1, y), core, |(column, _), _| body.on(if column == 0 { left } else { right }));
    canvas.put(x, y, '█', body.on(WOOD));
    match (spot.sign, spot.stroke()) {
        (Some((sign, role)), _) => canvas.ink(x, y, sign, role.colour(body)),
        (_, Some(stroke)) => {
            canvas.ink_tile((x, y), &SMALL_ARROWS[index_of(stroke)], stroke.role.colour(body))
        }
        _ if spot.is_cursor => canvas.ink_tile((x, y), &CIRCLE, Role::Cursor.colour(body)),
        _ => {}
    }
}

/// The top and the left in one colour, the bottom and the right in another.
fn draw_outline(canvas: &mut Canvas, (x, y): (i32, i32), [lit, shaded]: [Colour; 2]) {
    canvas.stamp((x - 2, y - 1), &OUTLINE, |(column, row), behind| {
        if row == 0 || column == 0 { lit } else { shaded }.on(behind)
    });
}

fn index_of(stroke: Stroke) -> usize {
    direction_of(stroke.heading).map_or(0, |direction| direction as usize)
}
