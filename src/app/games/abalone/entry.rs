//! Entering a move in the manual's three phases: the head, the marbles that go with it, the direction.

use core::time::Duration;

use super::arrow_of;
use super::board::Board;
use crate::app::context::Context;
use crate::app::games::cursor::{Cursor, pointed_at};
use crate::app::games::{Entered, Entry};
use crate::app::input::{Arrow, Command};
use crate::app::text::Texts;
use crate::prelude::*;
use crate::rules::abalone::{Cell, Direction, Move};
use crate::rules::{Abalone, Game, MoveError};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Head,
    Group,
    Direction,
}

pub struct Selection {
    cursor: Cursor<Cell>,
    phase: Phase,
    /// The marble at the other end of the group, once it has more than the head.
    tail: Option<Cell>,
}

impl Default for Selection {
    fn default() -> Self {
        Selection { cursor: Cursor::new(Cell::CENTRE), phase: Phase::Head, tail: None }
    }
}

fn direction_of(arrow: Arrow) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| arrow_of(direction) == arrow)
}

fn is_own(position: &Abalone, cell: Cell) -> bool {
    position.marble(cell) == Some(position.mover())
}

impl Selection {
    /// Where the red circle is.
    pub fn head(&self) -> Cell {
        self.cursor.at()
    }

    /// The chosen marbles, from the head.
    pub fn group(&self) -> impl Iterator<Item = Cell> + use<> {
        let (along, steps) = self.line().unwrap_or((Direction::East, 0));
        self.head().ray(along).take(if self.phase == Phase::Head { 0 } else { usize::from(steps) + 1 })
    }

    /// In the third phase, a cell that stands for each legal direction.
    pub fn targets(&self, position: &Abalone) -> Vec<(Cell, Direction)> {
        let legal = |&direction: &Direction| {
            self.phase == Phase::Direction && self.move_in(position, direction).is_ok()
        };
        Direction::ALL
            .into_iter()
            .filter(legal)
            .filter_map(|direction| Some((self.target(direction)?, direction)))
            .collect()
    }

    /// The first cell outside the group, going from the head.
    fn target(&self, direction: Direction) -> Option<Cell> {
        self.head().ray(direction).find(|&cell| self.group().all(|member| member != cell))
    }

    fn line(&self) -> Option<(Direction, u8)> {
        self.head().line_to(self.tail?)
    }

    fn move_in(&self, position: &Abalone, direction: Direction) -> Result<Move, MoveError> {
        position.group_move(self.head(), self.tail.unwrap_or(self.head()), direction)
    }

    fn walk(&mut self, arrow: Arrow) {
        let at = self.head();
        let sides = match (arrow, direction_of(arrow)) {
            (_, Some(direction)) => return self.cursor.go(at.step(direction)),
            (Arrow::Up, _) => [Direction::NorthWest, Direction::NorthEast],
            _ => [Direction::SouthWest, Direction::SouthEast],
        };
        self.cursor.zigzag(sides.map(|side| at.step(side)), |cell| Board::IN_GAME.centre(cell).0);
    }

    fn grow(&mut self, position: &Abalone, direction: Direction) -> Result<(), MoveError> {
        let next = self.tail.unwrap_or(self.head()).step(direction);
        match self.line() {
            Some((along, _)) if along == direction.opposite() => {
                self.tail = next.filter(|&cell| cell != self.head())
            }
            Some((along, _)) if along != direction => return Err(MoveError::NotInLine),
            Some((_, 2)) => return Err(MoveError::TooManyMarbles),
            _ => {
                self.tail = Some(next.filter(|&cell| is_own(position, cell)).ok_or(MoveError::NotOwnMarble)?)
            }
        }
        Ok(())
    }

    /// A click on an own marble starts, ends or drops the group. A click beside the group moves it.
    fn click(&mut self, position: &Abalone, cell: Cell) -> Result<Option<Move>, MoveError> {
        if self.phase != Phase::Head && !is_own(position, cell) {
            let from_each =
                self.group().filter_map(|member| member.line_to(cell).filter(|&(_, steps)| steps == 1));
            let mut attempts = from_each.map(|(direction, _)| self.move_in(position, direction));
            let from_nearest_the_head = attempts.next().unwrap_or(Err(MoveError::NotInLine));
            return from_nearest_the_head
                .or_else(|reason| attempts.find(Result::is_ok).unwrap_or(Err(reason)))
                .map(Some);
        }
        let head = self.head();
        let joins = |(along, steps): (Direction, u8)| {
            steps <= 2 && head.step(along).is_some_and(|next| is_own(position, next))
        };
        if self.phase != Phase::Head && cell == head {
            self.phase = if self.tail.take().is_some() { Phase::Direction } else { Phase::Head };
        } else if self.phase != Phase::Head && head.line_to(cell).is_some_and(joins) {
            (self.phase, self.tail) = (Phase::Direction, Some(cell));
        } else {
            self.cursor.go(Some(cell));
            self.take_head(position, Phase::Direction)?;
        }
        Ok(None)
    }

    fn take_head(&mut self, position: &Abalone, next: Phase) -> Result<(), MoveError> {
        if !is_own(position, self.head()) {
            return Err(MoveError::NotOwnMarble);
        }
        (self.phase, self.tail) = (next, None);
        Ok(())
    }

    fn advance(&mut self, position: &Abalone, command: Command) -> Result<Option<Move>, MoveError> {
        let under = |pointer| pointed_at(pointer, Cell::all(), |cell| Board::IN_GAME.centre(cell));
        match (self.phase, command) {
            (_, Command::Click(pointer)) => {
                return under(pointer).map_or(Ok(None), |cell| self.click(position, cell));
            }
            (Phase::Head, Command::Hover(pointer)) => self.cursor.go(under(pointer)),
            (Phase::Head, Command::Step(arrow)) => self.walk(arrow),
            (Phase::Head, Command::Confirm) => self.take_head(position, Phase::Group)?,
            (Phase::Group, Command::Confirm) => self.phase = Phase::Direction,
            (Phase::Group, Command::Back) => (self.phase, self.tail) = (Phase::Head, None),
            (Phase::Direction, Command::Back) => self.phase = Phase::Group,
            (phase, Command::Step(arrow)) => match direction_of(arrow) {
                Some(direction) if phase == Phase::Group => self.grow(position, direction)?,
                Some(direction) => return self.move_in(position, direction).map(Some),
                None => {}
            },
            _ => {}
        }
        Ok(None)
    }
}

impl Entry<Abalone> for Selection {
    fn begin(&mut self, _position: &Abalone, _now: Duration) {
        (self.phase, self.tail) = (Phase::Head, None);
        self.cursor.go(Some(self.head()));
    }

    fn input(&mut self, position: &Abalone, command: Command, context: &Context) -> Entered<Move> {
        let texts = context.texts();
        match (self.phase, command) {
            (Phase::Head, Command::Back) => Entered::Leave,
            (Phase::Group | Phase::Direction, Command::Step(Arrow::Up | Arrow::Down))
            | (Phase::Direction, Command::Confirm) => Entered::Refused(texts.abalone.six_directions),
            _ => match self.advance(position, command) {
                Ok(chosen) => chosen.map_or(Entered::Nothing, Entered::Move),
                Err(reason) => Entered::Refused(texts.refusal(reason)),
            },
        }
    }

    fn prompt(&self, texts: &Texts) -> String {
        format!("^{}/3^  {}", self.phase as usize + 1, texts.abalone.phases[self.phase as usize])
    }

    fn cursor(&self) -> String {
        self.head().to_string()
    }
}
