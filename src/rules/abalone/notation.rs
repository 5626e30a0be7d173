//! Positions as text, and moves in Aba-Pro notation.

use core::fmt;

use arrayvec::ArrayVec;

use super::{Abalone, Cell, CellSet, Move};
use crate::prelude::*;
use crate::rules::typed::{Fields, bare_move, coordinates};
use crate::rules::{Game, MoveError, PositionError, Side};

const MARBLES_A_SIDE: u32 = 14;
const ROWS: [(char, usize); 9] =
    [('I', 5), ('H', 6), ('G', 7), ('F', 8), ('E', 9), ('D', 8), ('C', 7), ('B', 6), ('A', 5)];

pub(super) fn parse_position(text: &str, win: u8) -> Result<Abalone, PositionError> {
    let fields = Fields::split(text, win, Abalone::MAX_WIN)?;
    let mut marbles = [CellSet::EMPTY; 2];
    for (cell, found) in Cell::all().zip(fields.cells(&ROWS)?) {
        match found.to_ascii_lowercase() {
            'b' => marbles[Side::Black.index()] |= cell.bit(),
            'w' => marbles[Side::White.index()] |= cell.bit(),
            '.' => {}
            _ => return Err(PositionError::Cell { found, allowed: "b w ." }),
        }
    }
    if let Some(side) = Side::BOTH.into_iter().find(|side| marbles[side.index()].count() > MARBLES_A_SIDE) {
        return Err(PositionError::Marbles(side));
    }
    let (side, [black_lost, white_lost]) = (fields.side, fields.counters);
    let (own, theirs) = (marbles[side.index()], marbles[side.other().index()]);
    Ok(Abalone { own, theirs, side, scores: [white_lost, black_lost], win })
}

impl fmt::Display for Abalone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = Cell::all().map(|cell| self.marble(cell).map_or('.', Side::letter));
        let rows: Vec<String> =
            ROWS.iter().map(|&(_, length)| cells.by_ref().take(length).collect()).collect();
        write!(
            f,
            "{} {} {} {}",
            rows.join("/"),
            self.side.letter(),
            self.score(Side::White),
            self.score(Side::Black)
        )
    }
}

/// The two or three cells of a move. One that is written plainly, as in any large collection, allocates nothing.
fn cells_of(text: &str) -> Result<ArrayVec<Cell, 3>, MoveError> {
    let cell = |(row, number)| Cell::new(row, number).ok_or(MoveError::OffBoard);
    let (plain, _) = text.as_bytes().as_chunks();
    if matches!(text.len(), 4 | 6) && plain.iter().all(|pair| matches!(pair, [b'a'..=b'z', b'0'..=b'9'])) {
        return plain.iter().map(|[letter, digit]| cell((letter - b'a', digit - b'0'))).collect();
    }
    let pairs = coordinates(&bare_move(text)).filter(|pairs| matches!(pairs.len(), 2 | 3));
    pairs.ok_or(MoveError::Notation)?.into_iter().map(cell).collect()
}

pub(super) fn parse_move(position: &Abalone, text: &str) -> Result<Move, MoveError> {
    let cells = cells_of(text)?;
    let (first, target) = (cells[0], cells[cells.len() - 1]);
    let Some((direction, 1)) = first.line_to(target) else {
        return Err(MoveError::NotInLine);
    };
    let last = match cells[..] {
        [_, other_end, _] => other_end,
        _ => first
            .ray(direction)
            .take_while(|&cell| position.marble(cell) == Some(position.mover()))
            .last()
            .unwrap_or(first),
    };
    position.group_move(first, last, direction)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other_end = self.marbles().last().filter(|_| self.is_broadside());
        let cells = [Some(self.first), other_end, self.first.step(self.direction)];
        f.pad(&cells.iter().flatten().map(ToString::to_string).collect::<String>())
    }
}
