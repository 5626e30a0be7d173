//! The picture of the board.

use super::arrow_of;
use super::entry::Selection;
use crate::app::canvas::{Area, Canvas};
use crate::app::games::{View, colour_of, slab};
use crate::pc::vga::Colour;
use crate::rules::abalone::{Cell, Direction, Move};
use crate::rules::{Abalone, Game, Side};

pub const WOOD: Colour = Colour::Brown;
const CURSOR: Colour = Colour::LightRed;
const HINT: Colour = Colour::LightGreen;

/// The board, with e5 at this place on the screen.
#[derive(Clone, Copy)]
pub struct Board(pub i32, pub i32);

impl Board {
    pub const IN_GAME: Board = Board(31, 10);

    pub fn centre(self, cell: Cell) -> (i32, i32) {
        self.centre_of(cell.row().into(), cell.number().into())
    }

    /// Also for the places just off the board.
    fn centre_of(self, row: i32, number: i32) -> (i32, i32) {
        (self.0 + 6 * (number - 5) - 3 * (row - 4), self.1 - 2 * (row - 4))
    }

    pub fn draw_empty(self, canvas: &mut Canvas) {
        canvas.allow_bright_backgrounds();
        slab::draw(canvas, (self.0, self.1), WOOD, |across, down| down < 20.0 && across + 0.75 * down < 29.5);
        for (x, y) in Cell::all().map(|cell| self.centre(cell)) {
            canvas.ink(x, y, '•', Colour::Black);
        }
    }

    fn draw_labels(self, canvas: &mut Canvas) {
        for index in 0..9 {
            let (x, y) = self.centre_of(index, (index - 4).max(0));
            canvas.ink(x - 1, y, char::from(b'A' + index as u8), Colour::LightCyan);
            let (x, y) = self.centre_of((index - 5).max(-1), index + 1);
            let (x, y) = if index < 5 { (x + 1, y + 1) } else { (x + 2, y) };
            canvas.ink(x, y, char::from(b'1' + index as u8), Colour::LightCyan);
        }
    }

    /// The marbles of `position`, with those that `moves` shift gone `progress` of their way.
    pub fn draw_marbles(self, canvas: &mut Canvas, position: &Abalone, moves: &[Move], progress: f64) {
        let shifts = |&each: &Move, cell: Cell| {
            each.marbles().chain(position.pushed(each)).any(|shifted| shifted == cell)
        };
        for cell in Cell::all() {
            let Some(side) = position.marble(cell) else { continue };
            let (x, y) = self.centre(cell);
            let (across, down) =
                moves.iter().find(|each| shifts(each, cell)).map_or((0, 0), |each| stride(each.direction()));
            let part = |whole: i32| (f64::from(whole) * progress).round() as i32;
            draw_marble(canvas, (x + part(across), y + part(down)), side);
        }
    }

    /// Writes on each marble of a move the key that plays it, and marks where they go.
    pub fn draw_suggestion(self, canvas: &mut Canvas, position: &Abalone, suggested: Move) {
        for cell in suggested.marbles() {
            self.mark(canvas, position, cell, arrow_of(suggested.direction()).digit(), [HINT, Colour::Green]);
            let target = cell
                .step(suggested.direction())
                .filter(|&target| position.marble(target) != Some(position.mover()));
            target
                .into_iter()
                .for_each(|target| self.mark(canvas, position, target, '♦', [HINT, Colour::Green]));
        }
    }

    /// A sign in the middle of a cell: in the second colour on a white marble, else in the first.
    pub fn mark(self, canvas: &mut Canvas, position: &Abalone, cell: Cell, sign: char, colours: [Colour; 2]) {
        let (x, y) = self.centre(cell);
        canvas.ink(x, y, sign, colours[usize::from(position.marble(cell) == Some(Side::White))]);
    }

    fn draw_last_move(self, canvas: &mut Canvas, position: &Abalone, last: Move) {
        for cell in last.marbles() {
            if position.marble(cell).is_none() {
                self.mark(canvas, position, cell, '•', [Colour::LightCyan; 2]);
            }
            let arrived = cell.step(last.direction());
            arrived
                .into_iter()
                .for_each(|cell| self.mark(canvas, position, cell, '•', [Colour::LightCyan, Colour::Cyan]));
        }
    }

    fn draw_selection(self, canvas: &mut Canvas, view: &View<Abalone>, selection: &Selection) {
        let position = &view.position;
        // A marble of the hint stays half green under the cursor.
        let rim = |cell: Cell, shaded: Colour| {
            let is_hinted = view.hint.is_some_and(|hint| hint.marbles().any(|each| each == cell));
            [CURSOR, if is_hinted { HINT } else { shaded }]
        };
        for (target, direction) in selection.targets(position) {
            self.mark(canvas, position, target, arrow_of(direction).digit(), [Colour::Yellow, Colour::Brown]);
        }
        for cell in selection.group() {
            draw_rim(canvas, self.centre(cell), rim(cell, Colour::Red));
            self.mark(canvas, position, cell, '•', [CURSOR, Colour::Red]);
        }
        if selection.group().next().is_none() {
            draw_rim(canvas, self.centre(selection.head()), rim(selection.head(), CURSOR));
        }
        self.mark(canvas, position, selection.head(), '○', [CURSOR, Colour::Red]);
    }
}

/// A step on screen, in columns and rows.
fn stride(direction: Direction) -> (i32, i32) {
    [(6, 0), (3, -2), (-3, -2), (-6, 0), (-3, 2), (3, 2)][direction as usize]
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

pub fn draw(canvas: &mut Canvas, view: &View<Abalone>) {
    let board = Board::IN_GAME;
    board.draw_empty(canvas);
    board.draw_labels(canvas);
    if let (Some((before, moving)), Some(progress)) = (view.last, view.motion) {
        return board.draw_marbles(canvas, &before, &[moving], progress);
    }
    board.draw_marbles(canvas, &view.position, &[], 0.0);
    if let Some((_, last)) = view.last {
        board.draw_last_move(canvas, &view.position, last);
    }
    if let Some(hint) = view.hint {
        hint.marbles().for_each(|cell| draw_rim(canvas, board.centre(cell), [HINT, Colour::Green]));
        board.draw_suggestion(canvas, &view.position, hint);
    }
    if let Some(selection) = view.entry {
        board.draw_selection(canvas, view, selection);
    }
}

/// A small picture of a position, in the middle of `area`.
pub fn draw_miniature(canvas: &mut Canvas, area: Area, position: &Abalone) {
    let Area { x, y, .. } = area.middle(1, 1);
    slab::draw(canvas, (x, y), WOOD, |across, down| down < 14.0 && across + down * 2.0 / 3.0 < 19.5);
    for cell in Cell::all() {
        let (rows, numbers) = (i32::from(cell.row()) - 4, i32::from(cell.number()) - 5);
        let (column, half_row) = (x + 4 * numbers - 2 * rows, 2 * y - 3 * rows);
        let Some(side) = position.marble(cell) else { continue };
        for (x, half_row) in Area::new(column - 1, half_row, 3, 2).cells() {
            canvas.pixel(x, half_row, colour_of(side));
        }
    }
}
