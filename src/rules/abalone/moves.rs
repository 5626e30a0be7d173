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
        let (towards_other, steps) = match one_end.line_to(other_end) {
            Some(line) => line,
            None if one_end == other_end => (direction, 0),
            None => return Err(self.unless_over(MoveError::NotInLine)),
        };
        let along = if towards_other.axis() == direction.axis() { direction } else { towards_other.axis() };
        let first = if along == towards_other { one_end } else { other_end };
        let candidate = Move { first, along, length: steps + 1, direction };
        let is_own = match candidate.length {
            ..=3 => !candidate.group().meets(!self.own),
            _ => candidate.marbles().all(|cell| self.own.contains(cell)),
        };
        let last = if along == towards_other { other_end } else { one_end };
        self.check(candidate, is_own, last.step(direction))
    }

    /// The move in `direction` of the marble on `first` and all the mover's marbles in line ahead of it.
    #[inline]
    pub(super) fn line_move(&self, first: Cell, direction: Direction) -> Result<Move, MoveError> {
        let (length, ahead) = run(Some(first), self.own, direction);
        self.check(Move { first, along: direction, length, direction }, length > 0, ahead)
    }

    /// The opposing marbles that a move would push, nearest first.
    pub fn pushed(&self, of: Move) -> impl Iterator<Item = Cell> + use<> {
        let position = *self;
        let opposes =
            move |&cell: &Cell| !of.is_broadside() && position.marble(cell) == Some(position.mover().other());
        of.first.ray(of.direction).skip(of.length.into()).take_while(opposes)
    }

    /// `ahead` is the cell in front of the group's last marble.
    #[cfg_attr(not(for_size), inline(always))]
    fn check(&self, candidate: Move, is_own: bool, ahead: Option<Cell>) -> Result<Move, MoveError> {
        let checked = if self.is_won_on_score() {
            Err(MoveError::GameOver)
        } else if !is_own {
            Err(MoveError::NotOwnMarble)
        } else if candidate.length > 3 {
            Err(MoveError::TooManyMarbles)
        } else if candidate.is_broadside() {
            self.check_broadside(candidate)
        } else {
            self.check_in_line(candidate, ahead)
        };
        checked.map(|()| candidate).map_err(|reason| self.unless_over(reason))
    }

    /// A legal move shows that the mover is not blocked, so only a refusal has to look.
    #[cold]
    fn unless_over(&self, reason: MoveError) -> MoveError {
        if self.outcome().is_some() { MoveError::GameOver } else { reason }
    }

    fn check_broadside(&self, candidate: Move) -> Result<(), MoveError> {
        let (group, direction) = (candidate.group(), candidate.direction);
        match direction.ahead(group) {
            _ if group.meets(!direction.inland()) => Err(MoveError::OffBoard),
            targets if targets.meets(self.own) => Err(MoveError::OwnMarbleInTheWay),
            targets if targets.meets(self.theirs) => Err(MoveError::Taken),
            _ => Ok(()),
        }
    }

    #[inline]
    fn check_in_line(&self, candidate: Move, ahead: Option<Cell>) -> Result<(), MoveError> {
        match run(ahead, self.theirs, candidate.direction) {
            (pushed, _) if pushed >= candidate.length => Err(MoveError::Pac),
            (0, None) => Err(MoveError::OffBoard),
            (_, Some(beyond)) if self.own.contains(beyond) => Err(MoveError::OwnMarbleInTheWay),
            _ => Ok(()),
        }
    }
}

/// How many of `marbles` stand in line from `first` on, and the cell beyond them.
#[cfg_attr(not(for_size), inline(always))]
fn run(first: Option<Cell>, marbles: CellSet, direction: Direction) -> (u8, Option<Cell>) {
    let (mut count, mut next) = (0, first);
    while let Some(cell) = next.filter(|&cell| marbles.contains(cell)) {
        count += 1;
        next = cell.step(direction);
    }
    (count, next)
}
