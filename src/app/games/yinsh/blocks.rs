//! The board in plain code page 437.

use super::places::{FELT, Lattice, direction_of};
use super::spots::{PLACED, Pieces};
use crate::app::games::colour_of;
use crate::app::games::spots::{Role, Spot, Stroke};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Arrow;
use crate::pc::vga::Colour;
use crate::rules::Side;
use crate::rules::yinsh::{Direction, Piece, Point};

const LINES: Colour = Colour::Blue;
const CURSOR_LINES: Colour = Colour::White;

pub fn draw(canvas: &mut Canvas, lattice: Lattice, pieces: &Pieces) {
    draw_lines(canvas, lattice, pieces);
    for (point, spot) in pieces.shown() {
        let (x, y) = lattice.centre(point);
        match spot.piece {
            Some(Piece::Marker(side)) => draw_marker(canvas, (x, y), side, spot.blinks),
            Some(Piece::Ring(side)) => draw_ring(canvas, (x, y), side),
            None => canvas.ink(x, y, '•', LINES),
        }
    }
    for (point, spot) in pieces.shown() {
        draw_marks(canvas, lattice.centre(point), spot);
    }
}

/// The columns, the three lines through the cursor, and the shafts of arrows.
fn draw_lines(canvas: &mut Canvas, lattice: Lattice, pieces: &Pieces) {
    for point in Point::all() {
        draw_link(canvas, lattice, point, Direction::North, LINES);
    }
    for (cursor, _) in pieces.shown().filter(|(_, spot)| spot.is_cursor) {
        for direction in Direction::ALL {
            for point in core::iter::successors(Some(cursor), |point| point.step(direction)) {
                draw_link(canvas, lattice, point, direction, CURSOR_LINES);
            }
        }
    }
    for (point, spot) in pieces.shown() {
        for stroke in spot.strokes().filter(|stroke| !stroke.is_tip) {
            if let Some(direction) = direction_of(stroke.heading) {
                draw_link(canvas, lattice, point, direction, stroke.role.colour(FELT));
            }
        }
    }
}

/// The line from a point to its neighbour, if it has one.
#[cfg_attr(for_size, inline(never), optimize(speed))]
fn draw_link(canvas: &mut Canvas, lattice: Lattice, point: Point, direction: Direction, colour: Colour) {
    let Some(next) = point.step(direction) else { return };
    let ((x, y), (next_x, next_y)) = (lattice.centre(point), lattice.centre(next));
    if x == next_x {
        return canvas.put(x, (y + next_y) / 2, '│', colour.on(FELT));
    }
    let forwards = (next_x - x).signum();
    canvas.put(x + forwards, y, '-', colour.on(FELT));
    for step in 2..lattice.pitch() - 1 {
        canvas.put(x + step * forwards, y.min(next_y), '_', colour.on(FELT));
    }
    canvas.put(next_x - forwards, next_y, '-', colour.on(FELT));
}

fn draw_marker(canvas: &mut Canvas, (x, y): (i32, i32), side: Side, blinks: bool) {
    let attribute = colour_of(side).on(FELT);
    for (part, x) in ['▐', '█', '▌'].into_iter().zip(x - 1..) {
        canvas.put(x, y, part, if blinks { attribute.blinking() } else { attribute });
    }
}

fn draw_ring(canvas: &mut Canvas, (x, y): (i32, i32), side: Side) {
    let colour = colour_of(side);
    for (part, x) in "▐   ▌".chars().zip(x - 2..) {
        canvas.put(x, y, part, colour.on(FELT));
    }
    // Rings are drawn from one end of a column, so a neighbour may have taken the other half of a row.
    for (half_row, other_half) in [(2 * y - 1, 0), (2 * y + 2, 1)] {
        let row = half_row.div_euclid(2);
        let neighbour = canvas.halves(x, row)[other_half];
        for x in x - 1..=x + 1 {
            if neighbour == colour {
                // Two halves of one colour would make a solid block, like a marker.
                canvas.put(x, row, '═', colour.on(FELT));
            } else {
                canvas.pixel(x, half_row, colour);
            }
        }
    }
}

fn draw_marks(canvas: &mut Canvas, (x, y): (i32, i32), spot: &Spot<Piece>) {
    let is_ring = matches!(spot.piece, Some(Piece::Ring(_)));
    if let Some([left, right]) = spot.rim() {
        let [left_part, right_part] = if is_ring { ['█', '█'] } else { ['►', '◄'] };
        canvas.put(x - 2, y, left_part, left.on(FELT));
        canvas.put(x + 2, y, right_part, right.on(FELT));
    }
    let behind = if let Some(Piece::Marker(side)) = spot.piece { colour_of(side) } else { FELT };
    let stroke = spot.stroke().map(|stroke| (sign_of(stroke), stroke.role));
    let tip = stroke.filter(|_| spot.stroke().is_some_and(|stroke| stroke.is_tip));
    let circle = spot.is_cursor.then_some(('○', Role::Cursor));
    let picked = spot.sign.filter(|&sign| sign == (PLACED, Role::Cursor));
    let Some((sign, role)) = picked.or(circle).or(spot.sign).or(stroke) else { return };
    // While the adapter blinks it has no white background, and a sign would turn a white marker grey.
    if spot.blinks || behind == Colour::White && canvas.vga().blink_enabled {
        if let Some((sign, role)) = spot.sign {
            canvas.put(x + 1, y, sign, role.on(FELT));
        }
        return;
    }
    let attribute = match spot.piece {
        Some(Piece::Ring(side)) if picked.is_some() => colour_of(side).on(FELT),
        _ if role == Role::Cursor && behind == FELT => Colour::White.on(Colour::Red),
        _ => role.on(behind),
    };
    canvas.put(x, y, sign, attribute);
    // The move being entered ends at the cursor, and needs no second tip.
    if let Some((tip, role)) =
        tip.filter(|&(tip, role)| tip != sign && role != Role::Played && behind == FELT)
    {
        canvas.put(x + 1, y, tip, role.on(FELT));
    }
}

fn sign_of(stroke: Stroke) -> char {
    match stroke.heading {
        _ if stroke.is_tail => '•',
        Arrow::Up => '▲',
        Arrow::Down => '▼',
        Arrow::UpLeft | Arrow::DownLeft => '◄',
        _ => '►',
    }
}
