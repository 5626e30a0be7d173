//! Entering a move in the manual's three phases: the head, the marbles that go with it, the direction.

use core::time::Duration;

use super::places::direction_of;
use crate::app::context::View;
use crate::app::games::{BoardPoint, Cursor, Entered, MoveEntry, turned_arrow};
use crate::app::ui::input::{Arrow, Gesture};
use crate::prelude::*;
use crate::rules::abalone::{Cell, Direction, Move};
use crate::rules::{Abalone, Game, MoveError};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum MovePhase {
    #[default]
    Head,
    Group,
    Direction,
}

/// A marble under a button that is still down, and the ends of the group that it would drag along.
#[derive(Clone, Copy)]
struct Grip {
    marble: Cell,
    ends: [Cell; 2],
    /// What letting go would play.
    dragged: Option<Move>,
}

impl Grip {
    /// The move of a drag that ends on `cell`. A marble by itself drives the own marbles that stand before it.
    fn move_to(self, position: &Abalone, cell: Cell) -> Result<Option<Move>, MoveError> {
        if cell == self.marble {
            return Ok(None);
        }
        let (direction, _) = self.marble.line_to(cell).ok_or(MoveError::NotInLine)?;
        let [head, mut tail] = self.ends;
        if head == tail {
            tail = head.ray(direction).take_while(|&cell| is_own(position, cell)).last().unwrap_or(head);
        }
        position.group_move(head, tail, direction).map(Some)
    }
}

#[derive(Default)]
pub struct MarbleSelection {
    cursor: Cursor<Cell>,
    phase: MovePhase,
    /// The marble at the other end of the group, once it has more than the head.
    tail: Option<Cell>,
    grip: Option<Grip>,
}

fn is_own(position: &Abalone, cell: Cell) -> bool {
    position.marble(cell) == Some(position.mover())
}

impl MarbleSelection {
    /// Where the red circle is.
    pub fn head(&self) -> Cell {
        self.cursor.at()
    }

    /// The chosen marbles, from the head.
    pub fn group(&self) -> impl Iterator<Item = Cell> + use<> {
        let (along, steps) = self.line().unwrap_or((Direction::East, 0));
        self.head().ray(along).take(if self.phase == MovePhase::Head { 0 } else { usize::from(steps) + 1 })
    }

    /// The move that the mouse is dragging out.
    pub fn dragged(&self) -> Option<Move> {
        self.grip?.dragged
    }

    /// In the third phase, a cell that stands for each legal direction.
    pub fn targets(&self, position: &Abalone) -> Vec<(Cell, Direction)> {
        let legal = |&direction: &Direction| {
            self.phase == MovePhase::Direction && self.move_in(position, direction).is_ok()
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

    pub fn move_in(&self, position: &Abalone, direction: Direction) -> Result<Move, MoveError> {
        position.group_move(self.head(), self.tail.unwrap_or(self.head()), direction)
    }

    fn select(&mut self, phase: MovePhase, tail: Option<Cell>) {
        self.phase = phase;
        self.tail = tail;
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

    /// The way from a lone head to `cell`, if only its own marbles stand between them, and the last of those.
    fn line_up_to(&self, position: &Abalone, cell: Cell) -> Option<(Direction, Cell)> {
        let (direction, _) = self.head().line_to(cell).filter(|_| self.tail.is_none())?;
        let front = self.head().ray(direction).take_while(|&each| is_own(position, each)).last()?;
        (front.step(direction) == Some(cell)).then_some((direction, front))
    }

    /// A click on an own marble starts, ends or drops the group. A click beside the group moves it, and so does
    /// one ahead of the line that a lone head would drive.
    fn click(&mut self, position: &Abalone, cell: Cell) -> Result<Option<Move>, MoveError> {
        if self.phase != MovePhase::Head && !is_own(position, cell) {
            if let Some((direction, front)) = self.line_up_to(position, cell) {
                return position.group_move(self.head(), front, direction).map(Some);
            }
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
        if self.phase != MovePhase::Head && cell == head {
            self.phase = if self.tail.take().is_some() { MovePhase::Direction } else { MovePhase::Head };
        } else if self.phase != MovePhase::Head && head.line_to(cell).is_some_and(joins) {
            self.select(MovePhase::Direction, Some(cell));
        } else {
            self.cursor.go(Some(cell));
            self.take_head(position, MovePhase::Direction)?;
        }
        Ok(None)
    }

    /// A click that may be the start of a drag.
    fn press(&mut self, position: &Abalone, cell: Cell) -> Result<Option<Move>, MoveError> {
        let ends = |selection: &Self| selection.tail.map(|tail| [selection.head(), tail]);
        // The click breaks up a group that it lands in, but a drag takes it whole.
        let whole = ends(self).filter(|_| self.group().any(|member| member == cell));
        let chosen = self.click(position, cell)?;
        let grip = Grip { marble: cell, ends: whole.or(ends(self)).unwrap_or([cell; 2]), dragged: None };
        self.grip = is_own(position, cell).then_some(grip);
        Ok(chosen)
    }

    fn drag(&mut self, position: &Abalone, cell: Option<Cell>) {
        if let Some(grip) = &mut self.grip {
            grip.dragged = cell.and_then(|cell| grip.move_to(position, cell).ok()?);
        }
    }

    fn release(&mut self, position: &Abalone, cell: Option<Cell>) -> Result<Option<Move>, MoveError> {
        self.grip.take().zip(cell).map_or(Ok(None), |(grip, cell)| grip.move_to(position, cell))
    }

    fn take_head(&mut self, position: &Abalone, next: MovePhase) -> Result<(), MoveError> {
        if !is_own(position, self.head()) {
            return Err(MoveError::NotOwnMarble);
        }
        self.select(next, None);
        Ok(())
    }

    fn advance(
        &mut self,
        position: &Abalone,
        gesture: Gesture,
        view: &View,
    ) -> Result<Option<Move>, MoveError> {
        let is_turned = view.is_turned();
        let under = |pointer| Cell::under(pointer, &view.preferences);
        match (self.phase, gesture) {
            (_, Gesture::Click(pointer)) => {
                return under(pointer).map_or(Ok(None), |cell| self.press(position, cell));
            }
            (_, Gesture::Release(pointer)) => return self.release(position, pointer.and_then(under)),
            (_, Gesture::Hover(pointer)) if self.grip.is_some() => self.drag(position, under(pointer)),
            (MovePhase::Head, Gesture::Hover(pointer)) => self.cursor.go(under(pointer)),
            (MovePhase::Head, Gesture::Step(arrow)) => self.cursor.step(arrow, is_turned),
            (MovePhase::Head, Gesture::Accept) => self.take_head(position, MovePhase::Group)?,
            (MovePhase::Group, Gesture::Accept) => self.phase = MovePhase::Direction,
            (MovePhase::Group, Gesture::Back) => self.select(MovePhase::Head, None),
            // A finger has no second phase.
            (MovePhase::Direction, Gesture::Back) if view.is_by_finger => self.select(MovePhase::Head, None),
            (MovePhase::Direction, Gesture::Back) => self.phase = MovePhase::Group,
            (phase, Gesture::Step(arrow)) => match direction_of(turned_arrow(arrow, is_turned)) {
                Some(direction) if phase == MovePhase::Group => self.grow(position, direction)?,
                Some(direction) => return self.move_in(position, direction).map(Some),
                None => {}
            },
            _ => {}
        }
        Ok(None)
    }
}

impl MoveEntry<Abalone> for MarbleSelection {
    fn begin(&mut self, _position: &Abalone, _now: Duration) {
        self.select(MovePhase::Head, None);
        self.grip = None;
        self.cursor.go(Some(self.head()));
    }

    fn input(&mut self, position: &Abalone, gesture: Gesture, view: &View) -> Entered<Move> {
        let texts = view.texts;
        if !gesture.is_in_passing() {
            self.grip = None;
        }
        match (self.phase, gesture) {
            (MovePhase::Head, Gesture::Back) => Entered::Leave,
            (MovePhase::Group | MovePhase::Direction, Gesture::Step(Arrow::Up | Arrow::Down))
            | (MovePhase::Direction, Gesture::Accept) => Entered::Refused(texts.abalone.six_directions),
            _ => match self.advance(position, gesture, view) {
                Ok(chosen) => chosen.map_or(Entered::Nothing, Entered::Move),
                Err(reason) => Entered::Refused(texts.refusal(reason)),
            },
        }
    }

    fn prompt(&self, view: &View) -> String {
        let texts = &view.texts.abalone;
        if view.is_by_finger {
            return texts.touches[usize::from(self.phase != MovePhase::Head)].to_owned();
        }
        format!("^{}/3^  {}", self.phase as usize + 1, texts.phases[self.phase as usize])
    }

    fn cursor(&self) -> String {
        self.head().to_string()
    }
}
