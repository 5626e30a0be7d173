//! A move, and the check that says why a move is not legal.

use super::{Abalone, Cell, CellSet, Direction};
use crate::rules::{Game, MoveError};

/// One to three marbles in line, and the direction in which they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    /// The rearmost marble of an in-line move, or the lower end of a broadside.
    pub(crate) first: Cell,
    /// From `first` to the others. It equals `direction` in an in-line move.
    pub(crate) along: Direction,
    pub(crate) length: u8,
    pub(crate) direction: Direction,
}

impl Move {
    /// Where the marbles go.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The mover's marbles, before the move.
    pub fn marbles(self) -> impl Iterator<Item = Cell> {
        self.first.ray(self.along).take(self.length.into())
    }

    /// Whether the marbles move sideways rather than along their line.
    #[inline(always)]
    pub fn is_broadside(self) -> bool {
        self.along != self.direction
    }

    /// The mover's marbles as a set.
    #[inline(always)]
    pub(crate) fn group(self) -> CellSet {
        static GROUPS: [[[CellSet; 4]; 6]; 64] = groups();
        GROUPS[self.first.index() % 64][self.along as usize][usize::from(self.length) % 4]
    }
}

/// The set of cells for each first cell, direction and length.
const fn groups() -> [[[CellSet; 4]; 6]; 64] {
    let mut table = [[[CellSet::EMPTY; 4]; 6]; 64];
    let mut pair = 0;
    while pair < super::CELLS * 6 {
        let (first, along) = (CellSet(1 << (pair / 6)), Direction::ALL[pair % 6]);
        let two = CellSet(first.0 | along.ahead(first).0);
        let three = CellSet(two.0 | along.ahead(two).0);
        table[pair / 6][pair % 6] = [CellSet::EMPTY, first, two, three];
        pair += 1;
    }
    table
}

impl Abalone {
    /// The move of the marbles from `one_end` to `other_end` in `direction`, or why it is not legal.
    pub fn group_move(
        &self,
        one_end: Cell,
        other_end: Cell,
        direction: Direction,
    ) -> Result<Move, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let (towards_other, steps) = match one_end.line_to(other_end) {
            Some(line) => line,
            None if one_end == other_end => (direction, 0),
            None => return Err(MoveError::NotInLine),
        };
        let along = if towards_other.axis() == direction.axis() { direction } else { towards_other.axis() };
        let first = if along == towards_other { one_end } else { other_end };
        let candidate = Move { first, along, length: steps + 1, direction };
        if candidate.marbles().any(|cell| self.marble(cell) != Some(self.mover())) {
            return Err(MoveError::NotOwnMarble);
        }
        if candidate.length > 3 {
            return Err(MoveError::TooManyMarbles);
        }
        if candidate.is_broadside() {
            self.check_broadside(candidate)?;
        } else {
            self.check_in_line(candidate)?;
        }
        Ok(candidate)
    }

    /// The opposing marbles that a move would push, nearest first.
    pub fn pushed(&self, of: Move) -> impl Iterator<Item = Cell> + use<> {
        let position = *self;
        let opposes =
            move |&cell: &Cell| !of.is_broadside() && position.marble(cell) == Some(position.mover().other());
        of.first.ray(of.direction).skip(of.length.into()).take_while(opposes)
    }

    fn check_broadside(&self, candidate: Move) -> Result<(), MoveError> {
        candidate.marbles().try_for_each(|cell| {
            let target = cell.step(candidate.direction).ok_or(MoveError::OffBoard)?;
            match self.marble(target) {
                None => Ok(()),
                Some(side) if side == self.mover() => Err(MoveError::OwnMarbleInTheWay),
                Some(_) => Err(MoveError::Taken),
            }
        })
    }

    fn check_in_line(&self, candidate: Move) -> Result<(), MoveError> {
        let (own, pushed) = (usize::from(candidate.length), self.pushed(candidate).count());
        match candidate.first.ray(candidate.direction).nth(own + pushed) {
            _ if pushed >= own => Err(MoveError::Pac),
            None if pushed == 0 => Err(MoveError::OffBoard),
            Some(beyond) if self.marble(beyond).is_some() => Err(MoveError::OwnMarbleInTheWay),
            _ => Ok(()),
        }
    }
}
