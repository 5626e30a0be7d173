//! Entering a move by pointing: a ring and where it goes, or a row and the ring that goes with it.

use core::time::Duration;

use super::ROW_BLINKS;
use super::board::Board;
use crate::app::context::Context;
use crate::app::games::cursor::{Cursor, pointed_at};
use crate::app::games::{Entered, Entry};
use crate::app::input::{Arrow, Command};
use crate::app::text::{StepTexts, Texts, YinshTexts};
use crate::prelude::*;
use crate::rules::yinsh::{Action, Direction, Move, Piece, Point, Row};
use crate::rules::{Game, MoveError, Yinsh};

/// What the player is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Place,
    PickRing,
    Land { from: Point },
    FirstMarker,
    LastMarker { first: Point },
    RowLeaves { row: Row, until: Duration },
    RemoveRing { row: Row },
    Pass,
    Over,
}

impl Step {
    /// The first step of a turn.
    pub fn opening(position: &Yinsh) -> Step {
        match position.action() {
            Some(Action::Place) => Step::Place,
            Some(Action::Slide) => Step::PickRing,
            Some(Action::Remove) => Step::FirstMarker,
            Some(Action::Pass) => Step::Pass,
            None => Step::Over,
        }
    }

    pub fn texts(self, texts: &YinshTexts) -> &StepTexts {
        match self {
            Step::Place => &texts.place,
            Step::PickRing => &texts.pick_ring,
            Step::Land { .. } => &texts.land,
            Step::FirstMarker => &texts.first_marker,
            Step::LastMarker { .. } => &texts.last_marker,
            Step::RowLeaves { .. } => &texts.row_leaves,
            Step::RemoveRing { .. } => &texts.remove_ring,
            Step::Pass => &texts.pass,
            Step::Over => &texts.over,
        }
    }
}

pub struct Selection {
    cursor: Cursor<Point>,
    step: Step,
}

impl Default for Selection {
    fn default() -> Self {
        Selection { cursor: Cursor::new(Point::CENTRE), step: Step::Over }
    }
}

impl Selection {
    pub fn at(&self) -> Point {
        self.cursor.at()
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn first_marker(&self) -> Option<Point> {
        if let Step::LastMarker { first } = self.step { Some(first) } else { None }
    }

    pub fn markers_returned(&self) -> u8 {
        if matches!(self.step, Step::RemoveRing { .. }) { 5 } else { 0 }
    }

    /// What a point shows: a row that has been chosen is already gone.
    pub fn shown(&self, position: &Yinsh, point: Point) -> Option<Piece> {
        position
            .piece(point)
            .filter(|_| !matches!(self.step, Step::RemoveRing { row } if row.set() & point.bit() != 0))
    }

    pub fn picked_ring(&self) -> Option<Point> {
        if let Step::Land { from } = self.step { Some(from) } else { None }
    }

    /// Where the picked ring may go.
    pub fn destinations(&self, position: &Yinsh) -> impl Iterator<Item = Point> {
        Point::all().filter(|&to| {
            self.picked_ring().is_some_and(|from| position.check(Move::Slide { from, to }).is_ok())
        })
    }

    /// The markers that the picked ring would flip on its way to the cursor.
    pub fn would_flip(&self, position: &Yinsh) -> impl Iterator<Item = Point> {
        let to = self.at();
        let from = self.picked_ring().filter(|&from| position.check(Move::Slide { from, to }).is_ok());
        Point::each(from.map_or(0, |from| from.between(to) & position.all_markers()))
    }

    pub fn blinking(&self, position: &Yinsh) -> Vec<Point> {
        let rows = match self.step {
            Step::FirstMarker => position.rows(),
            Step::LastMarker { first } => {
                position.rows().into_iter().filter(|row| row.ends().contains(&first)).collect()
            }
            Step::RowLeaves { row, .. } => vec![row],
            _ => Vec::new(),
        };
        rows.into_iter().flat_map(Row::points).collect()
    }

    fn walk(&mut self, arrow: Arrow) {
        let at = self.at();
        let mut zigzag = |sides: [Direction; 2]| {
            self.cursor.zigzag(sides.map(|side| at.step(side)), |point| Board::IN_GAME.centre(point).1);
        };
        let direction = match arrow {
            Arrow::Left => return zigzag([Direction::NorthWest, Direction::SouthWest]),
            Arrow::Right => return zigzag([Direction::NorthEast, Direction::SouthEast]),
            Arrow::UpLeft => Direction::NorthWest,
            Arrow::Up => Direction::North,
            Arrow::UpRight => Direction::NorthEast,
            Arrow::DownLeft => Direction::SouthWest,
            Arrow::Down => Direction::South,
            Arrow::DownRight => Direction::SouthEast,
        };
        self.cursor.go(at.step(direction));
    }

    fn choose(&mut self, position: &Yinsh, now: Duration) -> Result<Option<Move>, MoveError> {
        let at = self.at();
        let is_own_ring = position.piece(at) == Some(Piece::Ring(position.mover()));
        self.step = match self.step {
            Step::Place => return position.check(Move::Place(at)).map(Some),
            Step::Land { from } if from == at => Step::PickRing,
            Step::PickRing | Step::Land { .. } if is_own_ring => Step::Land { from: at },
            Step::PickRing => return Err(MoveError::NotOwnRing),
            Step::Land { from } => return position.check(Move::Slide { from, to: at }).map(Some),
            Step::FirstMarker if position.rows().iter().any(|row| row.ends().contains(&at)) => {
                Step::LastMarker { first: at }
            }
            Step::FirstMarker => return Err(MoveError::NoRow),
            Step::LastMarker { first } if first == at => Step::FirstMarker,
            Step::LastMarker { first } => {
                let row = Row::between(first, at).filter(|row| position.rows().contains(row));
                Step::RowLeaves { row: row.ok_or(MoveError::NoRow)?, until: now + ROW_BLINKS / 3 }
            }
            Step::RowLeaves { row, .. } | Step::RemoveRing { row } => {
                return position.check(Move::Remove { row, ring: at }).map(Some);
            }
            Step::Pass => return Ok(Some(Move::Pass)),
            Step::Over => return Err(MoveError::GameOver),
        };
        Ok(None)
    }

    fn step_back(&mut self, position: &Yinsh) -> Entered<Move> {
        self.step = match self.step {
            Step::Land { .. } => Step::PickRing,
            Step::LastMarker { .. } => Step::FirstMarker,
            Step::RowLeaves { .. } | Step::RemoveRing { .. } if position.rows().len() > 1 => {
                Step::FirstMarker
            }
            _ => return Entered::Leave,
        };
        Entered::Nothing
    }
}

impl Entry<Yinsh> for Selection {
    fn begin(&mut self, position: &Yinsh, now: Duration) {
        self.cursor.go(Some(self.at()));
        self.step = match (Step::opening(position), &position.rows()[..]) {
            (Step::FirstMarker, &[row]) => Step::RowLeaves { row, until: now + ROW_BLINKS },
            (step, _) => step,
        };
    }

    fn input(&mut self, position: &Yinsh, command: Command, context: &Context) -> Entered<Move> {
        let under = |pointer| pointed_at(pointer, Point::all(), |point| Board::IN_GAME.centre(point));
        match command {
            Command::Back => return self.step_back(position),
            Command::Step(arrow) => self.walk(arrow),
            Command::Hover(pointer) | Command::Click(pointer) => self.cursor.go(under(pointer)),
            _ => {}
        }
        if command != Command::Confirm
            && !matches!(command, Command::Click(pointer) if under(pointer).is_some())
        {
            return Entered::Nothing;
        }
        match self.choose(position, context.now) {
            Ok(chosen) => chosen.map_or(Entered::Nothing, Entered::Move),
            Err(reason) => Entered::Refused(context.texts().refusal(reason)),
        }
    }

    fn prompt(&self, texts: &Texts) -> String {
        format!("^{:<3}^ {}", self.cursor(), self.step.texts(&texts.yinsh).prompt)
    }

    fn cursor(&self) -> String {
        self.at().to_string()
    }

    fn busy_until(&self) -> Option<Duration> {
        if let Step::RowLeaves { until, .. } = self.step { Some(until) } else { None }
    }

    fn tick(&mut self, now: Duration) {
        if let Step::RowLeaves { row, until } = self.step
            && now >= until
        {
            self.step = Step::RemoveRing { row };
        }
    }
}
