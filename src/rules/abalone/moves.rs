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
        self.check(Move { first, along, length: steps + 1, direction })
    }

    /// The move in `direction` of the marble on `first` and all the mover's marbles in line ahead of it.
    #[inline]
    pub(super) fn line_move(&self, first: Cell, direction: Direction) -> Result<Move, MoveError> {
        let [second, third, fourth] = run_ahead(first.bit(), self.own, direction);
        let length =
            1 + u8::from(!second.is_empty()) + u8::from(!third.is_empty()) + u8::from(!fourth.is_empty());
        self.check(Move { first, along: direction, length, direction })
    }

    /// The opposing marbles that a move would push, nearest first.
    pub fn pushed(&self, of: Move) -> impl Iterator<Item = Cell> + use<> {
        let position = *self;
        let opposes =
            move |&cell: &Cell| !of.is_broadside() && position.marble(cell) == Some(position.mover().other());
        of.first.ray(of.direction).skip(of.length.into()).take_while(opposes)
    }

    #[cfg_attr(not(for_size), inline(always))]
    fn check(&self, candidate: Move) -> Result<Move, MoveError> {
        let checked = if self.is_won_on_score() {
            Err(MoveError::GameOver)
        } else if candidate.length > 3 {
            let is_own = candidate.marbles().all(|cell| self.own.contains(cell));
            Err(if is_own { MoveError::TooManyMarbles } else { MoveError::NotOwnMarble })
        } else if candidate.group().meets(!self.own) {
            Err(MoveError::NotOwnMarble)
        } else if candidate.is_broadside() {
            self.check_broadside(candidate)
        } else {
            self.check_in_line(candidate)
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

    fn check_in_line(&self, candidate: Move) -> Result<(), MoveError> {
        let (group, direction) = (candidate.group(), candidate.direction);
        let pushed = run_ahead(group, self.theirs, direction);
        let moving = group | pushed[0] | pushed[1];
        match direction.ahead(moving) & !moving {
            _ if !pushed[usize::from(candidate.length) - 1].is_empty() => Err(MoveError::Pac),
            beyond if beyond.is_empty() && moving == group => Err(MoveError::OffBoard),
            beyond if beyond.meets(self.own) => Err(MoveError::OwnMarbleInTheWay),
            _ => Ok(()),
        }
    }
}

/// The next three cells after `from`, for as long as they are `among` those given.
#[inline]
fn run_ahead(from: CellSet, among: CellSet, direction: Direction) -> [CellSet; 3] {
    let first = direction.ahead(from) & among;
    let second = direction.ahead(first) & among;
    [first, second, direction.ahead(second) & among]
}
