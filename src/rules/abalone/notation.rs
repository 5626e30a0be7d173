//! Positions as text, and moves in Aba-Pro notation.

use core::fmt;

use arrayvec::ArrayString;

use super::cell::WRITTEN_ORDER;
use super::{Abalone, Cell, CellSet, Move};
use crate::prelude::*;
use crate::rules::typed::{Fields, bare_move, coordinate};
use crate::rules::{Game, MoveError, PositionError, Side};

const MARBLES_A_SIDE: u32 = 14;
const ROWS: [(char, usize); 9] =
    [('I', 5), ('H', 6), ('G', 7), ('F', 8), ('E', 9), ('D', 8), ('C', 7), ('B', 6), ('A', 5)];

pub(super) fn parse_position(text: &str, win: u8) -> Result<Abalone, PositionError> {
    let fields = Fields::split(text, win, Abalone::MAX_WIN)?;
    let mut marbles = [CellSet::EMPTY; 2];
    fields.each_piece(&ROWS, |place, found| {
        let cell = WRITTEN_ORDER[place];
        match found.to_ascii_lowercase() {
            'b' => marbles[Side::Black.index()] |= cell.bit(),
            'w' => marbles[Side::White.index()] |= cell.bit(),
            _ => return Err(PositionError::Cell { found, allowed: "b w ." }),
        }
        Ok(())
    })?;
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

#[inline]
pub(super) fn parse_move(position: &Abalone, text: &str) -> Result<Move, MoveError> {
    let (first, other_end, target) = plain_cells(text.as_bytes()).map_or_else(|| typed_cells(text), Ok)?;
    let direction = first.direction_to(target).ok_or(MoveError::NotInLine)?;
    match other_end {
        Some(other_end) => position.group_move(first, other_end, direction),
        None => position.line_move(first, direction),
    }
}

/// The first marble, the other end of a broadside, and where the first goes.
type MoveCells = (Cell, Option<Cell>, Cell);

/// Those of a move that is written as we write it, as in any large collection.
#[cfg_attr(not(for_size), inline(always))]
fn plain_cells(text: &[u8]) -> Option<MoveCells> {
    let cell = |&[letter, digit]: &[u8; 2]| Cell::new(letter.wrapping_sub(b'a'), digit.wrapping_sub(b'0'));
    match text.as_chunks() {
        ([first, target], []) => Some((cell(first)?, None, cell(target)?)),
        ([first, other_end, target], []) => Some((cell(first)?, Some(cell(other_end)?), cell(target)?)),
        _ => None,
    }
}

#[cold]
fn typed_cells(text: &str) -> Result<MoveCells, MoveError> {
    let bare = bare_move(text).ok_or(MoveError::Notation)?;
    plain_cells(&bare).ok_or_else(|| {
        let mut rests = core::iter::successors(Some(&bare[..]), |rest| Some(coordinate(rest)?.1));
        if matches!(rests.position(<[u8]>::is_empty), Some(2 | 3)) {
            MoveError::OffBoard
        } else {
            MoveError::Notation
        }
    })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other_end = self.is_broadside().then(|| self.marbles().last()).flatten();
        let cells = [Some(self.first), other_end, self.first.step(self.direction)];
        let mut text = ArrayString::<6>::new();
        for cell in cells.into_iter().flatten() {
            text.push(char::from(b'a' + cell.row()));
            text.push(char::from(b'0' + cell.number()));
        }
        f.pad(&text)
    }
}
