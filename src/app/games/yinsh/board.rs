//! The picture of the board. It uses no bright background, so that a row can really blink.

use super::entry::Selection;
use crate::app::canvas::Canvas;
use crate::app::games::{View, colour_of, slab};
use crate::pc::vga::{Attribute, Colour};
use crate::prelude::*;
use crate::rules::yinsh::{Move, Piece, Point};
use crate::rules::{Game, Side, Yinsh};

pub const FELT: Colour = Colour::Cyan;
const MIDDLE_ROW: i32 = 10;

/// How a sign is written on the felt, on a black marker, and on a white one.
type Ink = [Attribute; 3];
const CURSOR: Ink = ink(Colour::White.on(Colour::Red), Colour::LightRed, Colour::Red);
const HINT: Ink = ink(Colour::White.on(Colour::Green), Colour::LightGreen, Colour::Green);
const LAST: Ink = ink(Colour::Yellow.on(FELT), Colour::Yellow, Colour::Brown);
const CHOICE: Ink = ink(Colour::Yellow.on(FELT), Colour::Yellow, Colour::Blue);

const fn ink(on_felt: Attribute, on_black: Colour, on_white: Colour) -> Ink {
    [on_felt, on_black.on(Colour::Black), on_white.on(Colour::LightGrey)]
}

#[derive(Clone, Copy)]
pub struct Board {
    /// The screen column of F.
    x: i32,
    /// From one column of points to the next.
    pitch: i32,
}

impl Board {
    pub const IN_GAME: Board = Board { x: 30, pitch: 5 };
    pub const BESIDE_THE_TUTOR: Board = Board { x: 24, pitch: 4 };

    pub fn centre(self, point: Point) -> (i32, i32) {
        self.centre_of(point.column().into(), point.number().into())
    }

    /// Also for the places just off the board.
    fn centre_of(self, column: i32, number: i32) -> (i32, i32) {
        (self.x + self.pitch * (column - 5), MIDDLE_ROW + 7 + column - 2 * number)
    }

    pub fn draw(self, canvas: &mut Canvas, view: &View<Yinsh>) {
        self.draw_empty(canvas);
        match (view.last, view.motion) {
            (Some((before, Move::Slide { from, to })), Some(progress)) => {
                self.draw_slide(canvas, &before, [from, to], progress)
            }
            (Some((before, Move::Remove { row, ring })), Some(_)) => {
                self.draw_pieces(canvas, |point| before.piece(point));
                row.points().for_each(|point| self.draw_blinking(canvas, point, before.mover()));
                self.mark(canvas, ring, None, 'x', CURSOR);
            }
            _ => self.draw_at_rest(canvas, view),
        }
    }

    fn draw_at_rest(self, canvas: &mut Canvas, view: &View<Yinsh>) {
        let shown =
            |point| view.entry.map_or(view.position.piece(point), |entry| entry.shown(&view.position, point));
        self.draw_pieces(canvas, shown);
        let mut mark = |point: Point, sign: char, ink: Ink| self.mark(canvas, point, shown(point), sign, ink);
        if let Some((before, last)) = view.last {
            let changed = Point::all().filter(|&point| before.piece(point) != view.position.piece(point));
            changed
                .for_each(|point| mark(point, if ends_of(last).contains(&point) { '•' } else { '·' }, LAST));
        }
        if let Some(entry) = view.entry {
            entry.destinations(&view.position).for_each(|point| mark(point, '♦', CHOICE));
            entry.would_flip(&view.position).for_each(|point| mark(point, '↕', CURSOR));
        }
        if let Some(hint) = view.hint {
            let ends = ends_of(hint);
            ends.iter().for_each(|&point| mark(point, '☼', HINT));
            ends.iter().for_each(|&point| self.point_out(canvas, point, shown(point), Colour::LightGreen));
        }
        if let Some(entry) = view.entry {
            self.draw_selection(canvas, &view.position, entry);
        }
    }

    fn draw_selection(self, canvas: &mut Canvas, position: &Yinsh, entry: &Selection) {
        for point in entry.blinking(position) {
            self.draw_blinking(canvas, point, position.mover());
        }

        if let Some(point) = entry.first_marker() {
            self.mark(canvas, point, position.piece(point), '1', CHOICE);
        }
        let at = entry.at();
        if !entry.blinking(position).contains(&at) {
            self.mark(canvas, at, entry.shown(position, at), '○', CURSOR);
        }
        self.point_out(canvas, at, position.piece(at), Colour::Red);
        if let Some((x, y)) = entry.picked_ring().map(|ring| self.centre(ring)) {
            canvas.put(x, y, '■', colour_of(position.mover()).on(FELT));
        }
    }

    /// The ring stands on the point that it has reached, with what lies behind it already flipped.
    fn draw_slide(self, canvas: &mut Canvas, before: &Yinsh, [from, to]: [Point; 2], progress: f64) {
        let after = before.after(Move::Slide { from, to });
        let mut path: Vec<Point> = Point::each(from.between(to) | from.bit() | to.bit()).collect();
        if from > to {
            path.reverse();
        }
        let (passed, ahead) = path.split_at(((progress * path.len() as f64) as usize).min(path.len() - 1));
        self.draw_pieces(canvas, |point| {
            if point == from || passed.contains(&point) { after } else { *before }.piece(point)
        });
        self.draw_ring(canvas, ahead[0], before.mover());
    }

    fn draw_empty(self, canvas: &mut Canvas) {
        let pitch = f64::from(self.pitch);
        let covers = |across: f64, down: f64| {
            across <= 6.0 * pitch && down < 23.0 && down + 2.0 * across / pitch < 27.0
        };
        slab::draw(canvas, (self.x, MIDDLE_ROW), FELT, covers);
        for point in Point::all() {
            let (x, y) = self.centre(point);
            canvas.ink(x, y, '•', Colour::Blue);
            let (column, number) = (i32::from(point.column()), i32::from(point.number()));
            if Point::new(point.column(), point.number() - 1).is_none() {
                let (x, y) = self.centre_of(column, number - 1);
                canvas.put(x, y, char::from(b'A' + point.column()), Colour::Blue.on(FELT));
            }
            if point.column().checked_sub(1).and_then(|left| Point::new(left, point.number())).is_none() {
                let (x, y) = self.centre_of(column - 1, number);
                // The 1 would stand on the A.
                let x = x + if number == 1 { 3 } else { i32::from(number < 10) };
                for (digit, x) in number.to_string().chars().zip(x..) {
                    canvas.put(x, y, digit, Colour::Blue.on(FELT));
                }
            }
        }
    }

    fn draw_pieces(self, canvas: &mut Canvas, piece_on: impl Fn(Point) -> Option<Piece>) {
        for point in Point::all() {
            let (x, y) = self.centre(point);
            match piece_on(point) {
                Some(Piece::Marker(side)) => draw_marker(canvas, x, y, colour_of(side).on(FELT)),
                Some(Piece::Ring(side)) => {
                    canvas.ink(x, y, ' ', FELT);
                    self.draw_ring(canvas, point, side);
                }
                None => {}
            }
        }
    }

    fn draw_ring(self, canvas: &mut Canvas, point: Point, side: Side) {
        let (x, y) = self.centre(point);
        for across in -1..=1 {
            canvas.pixel(x + across, 2 * y - 1, colour_of(side));
            canvas.pixel(x + across, 2 * y + 2, colour_of(side));
        }
        self.draw_brackets(canvas, point, ['█', '█'], colour_of(side));
    }

    fn draw_blinking(self, canvas: &mut Canvas, point: Point, side: Side) {
        let (x, y) = self.centre(point);
        draw_marker(canvas, x, y, colour_of(side).on(FELT).blinking());
    }

    /// Arrows on both sides of a point. A ring's own sides take their colour instead.
    fn point_out(self, canvas: &mut Canvas, point: Point, piece: Option<Piece>, colour: Colour) {
        let sides = if matches!(piece, Some(Piece::Ring(_))) { ['█', '█'] } else { ['►', '◄'] };
        self.draw_brackets(canvas, point, sides, colour);
    }

    fn draw_brackets(self, canvas: &mut Canvas, point: Point, [left, right]: [char; 2], colour: Colour) {
        let (x, y) = self.centre(point);
        canvas.put(x - 2, y, left, colour.on(FELT));
        canvas.put(x + 2, y, right, colour.on(FELT));
    }

    fn mark(self, canvas: &mut Canvas, point: Point, piece: Option<Piece>, sign: char, ink: Ink) {
        let (x, y) = self.centre(point);
        let attribute = match piece {
            Some(Piece::Marker(Side::Black)) => ink[1],
            Some(Piece::Marker(Side::White)) => ink[2],
            _ => ink[0],
        };
        canvas.put(x, y, sign, attribute);
    }
}

fn draw_marker(canvas: &mut Canvas, x: i32, y: i32, attribute: Attribute) {
    for (piece, x) in ['▐', '█', '▌'].into_iter().zip(x - 1..) {
        canvas.put(x, y, piece, attribute);
    }
}

/// The points that a move is written with.
fn ends_of(action: Move) -> Vec<Point> {
    match action {
        Move::Place(point) => vec![point],
        Move::Slide { from, to } => vec![from, to],
        Move::Remove { row, ring } => row.ends().into_iter().chain([ring]).collect(),
        Move::Pass => Vec::new(),
    }
}
