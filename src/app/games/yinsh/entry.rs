//! Entering a move by pointing: a ring and where it goes, or a row and the ring that goes with it.

use core::time::Duration;

use super::ROW_BLINKS;
use crate::app::context::View;
use crate::app::games::{BoardPoint, Cursor, Entered, MoveEntry};
use crate::app::text::{StepTexts, YinshTexts};
use crate::app::ui::input::Gesture;
use crate::prelude::*;
use crate::rules::yinsh::{Action, Move, Piece, Point, Row};
use crate::rules::{Game, MoveError, Yinsh};

/// What the player is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnStep {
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

impl TurnStep {
    /// The first step of a turn.
    pub fn opening(position: &Yinsh) -> TurnStep {
        match position.action() {
            Some(Action::Place) => TurnStep::Place,
            Some(Action::Slide) => TurnStep::PickRing,
            Some(Action::Remove) => TurnStep::FirstMarker,
            Some(Action::Pass) => TurnStep::Pass,
            None => TurnStep::Over,
        }
    }

    pub fn texts(self, texts: &YinshTexts) -> &StepTexts {
        match self {
            TurnStep::Place => &texts.place,
            TurnStep::PickRing => &texts.pick_ring,
            TurnStep::Land { .. } => &texts.land,
            TurnStep::FirstMarker => &texts.first_marker,
            TurnStep::LastMarker { .. } => &texts.last_marker,
            TurnStep::RowLeaves { .. } => &texts.row_leaves,
            TurnStep::RemoveRing { .. } => &texts.remove_ring,
            TurnStep::Pass => &texts.pass,
            TurnStep::Over => &texts.over,
        }
    }
}

pub struct RingSelection {
    cursor: Cursor<Point>,
    step: TurnStep,
    /// The point that the button went down on, if the player may drag from there.
    grip: Option<Point>,
    /// Where the cursor was when a row began to blink. A second Enter or click there is not a choice of ring.
    row_made_at: Option<Point>,
}

impl Default for RingSelection {
    fn default() -> Self {
        RingSelection { cursor: Cursor::default(), step: TurnStep::Over, grip: None, row_made_at: None }
    }
}

impl RingSelection {
    pub fn at(&self) -> Point {
        self.cursor.at()
    }

    pub fn step(&self) -> TurnStep {
        self.step
    }

    pub fn first_marker(&self) -> Option<Point> {
        if let TurnStep::LastMarker { first } = self.step { Some(first) } else { None }
    }

    pub fn markers_returned(&self) -> u8 {
        if matches!(self.step, TurnStep::RemoveRing { .. }) { 5 } else { 0 }
    }

    /// What a point shows: a row that has been chosen is already gone.
    pub fn shown(&self, position: &Yinsh, point: Point) -> Option<Piece> {
        position
            .piece(point)
            .filter(|_| !matches!(self.step, TurnStep::RemoveRing { row } if row.set().contains(point)))
    }

    pub fn picked_ring(&self) -> Option<Point> {
        if let TurnStep::Land { from } = self.step { Some(from) } else { None }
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
        Point::each(from.map(|from| from.between(to) & position.all_markers()).unwrap_or_default())
    }

    /// The move of the picked ring to the cursor, if it is legal.
    pub fn pending(&self, position: &Yinsh) -> Option<Move> {
        position.check(Move::Slide { from: self.picked_ring()?, to: self.at() }).ok()
    }

    pub fn blinking(&self, position: &Yinsh) -> Vec<Point> {
        let rows = match self.step {
            TurnStep::FirstMarker => position.rows(),
            TurnStep::LastMarker { first } => {
                position.rows().into_iter().filter(|row| row.ends().contains(&first)).collect()
            }
            TurnStep::RowLeaves { row, .. } => vec![row],
            _ => Vec::new(),
        };
        rows.into_iter().flat_map(Row::points).collect()
    }

    fn choose(&mut self, position: &Yinsh, now: Duration) -> Result<Option<Move>, MoveError> {
        let at = self.at();
        let is_own_ring = position.piece(at) == Some(Piece::Ring(position.mover()));
        self.step = match self.step {
            TurnStep::Place => return position.check(Move::Place(at)).map(Some),
            TurnStep::Land { from } if from == at => TurnStep::PickRing,
            TurnStep::PickRing | TurnStep::Land { .. } if is_own_ring => TurnStep::Land { from: at },
            TurnStep::PickRing => return Err(MoveError::NotOwnRing),
            TurnStep::Land { from } => return position.check(Move::Slide { from, to: at }).map(Some),
            TurnStep::FirstMarker if position.rows().iter().any(|row| row.ends().contains(&at)) => {
                TurnStep::LastMarker { first: at }
            }
            TurnStep::FirstMarker => return Err(MoveError::NoRow),
            TurnStep::LastMarker { first } if first == at => TurnStep::FirstMarker,
            TurnStep::LastMarker { first } => {
                let row = Row::between(first, at).filter(|row| position.rows().contains(row));
                self.row_made_at = Some(at);
                TurnStep::RowLeaves { row: row.ok_or(MoveError::NoRow)?, until: now + ROW_BLINKS / 3 }
            }
            TurnStep::RowLeaves { .. } if self.row_made_at == Some(at) => return Ok(None),
            TurnStep::RowLeaves { row, .. } | TurnStep::RemoveRing { row } => {
                return position.check(Move::Remove { row, ring: at }).map(Some);
            }
            TurnStep::Pass => return Ok(Some(Move::Pass)),
            TurnStep::Over => return Err(MoveError::GameOver),
        };
        Ok(None)
    }

    /// A click. On an own ring or the end of a row, it may be the start of a drag.
    fn press(&mut self, position: &Yinsh, point: Point, now: Duration) -> Result<Option<Move>, MoveError> {
        let held = |selection: &Self| selection.picked_ring().or(selection.first_marker());
        // A second click lets go of a piece, but a drag takes it up again.
        let before = held(self);
        self.cursor.go(Some(point));
        let chosen = self.choose(position, now)?;
        self.grip = [before, held(self)].contains(&Some(point)).then_some(point);
        Ok(chosen)
    }

    /// Ends a drag as a click on each of its ends would.
    fn release(
        &mut self,
        position: &Yinsh,
        from: Point,
        to: Point,
        now: Duration,
    ) -> Result<Option<Move>, MoveError> {
        self.step = match self.step {
            _ if from == to => return Ok(None),
            TurnStep::PickRing => TurnStep::Land { from },
            TurnStep::FirstMarker => TurnStep::LastMarker { first: from },
            step => step,
        };
        self.cursor.go(Some(to));
        self.choose(position, now)
    }

    fn step_back(&mut self, position: &Yinsh) -> Entered<Move> {
        self.step = match self.step {
            TurnStep::Land { .. } => TurnStep::PickRing,
            TurnStep::LastMarker { .. } => TurnStep::FirstMarker,
            TurnStep::RowLeaves { .. } | TurnStep::RemoveRing { .. } if position.rows().len() > 1 => {
                TurnStep::FirstMarker
            }
            _ => return Entered::Leave,
        };
        Entered::Nothing
    }
}

impl MoveEntry<Yinsh> for RingSelection {
    fn begin(&mut self, position: &Yinsh, now: Duration) {
        self.grip = None;
        self.row_made_at = Some(self.at());
        self.cursor.go(Some(self.at()));
        self.step = match (TurnStep::opening(position), &position.rows()[..]) {
            (TurnStep::FirstMarker, &[row]) => TurnStep::RowLeaves { row, until: now + ROW_BLINKS },
            (step, _) => step,
        };
    }

    fn input(&mut self, position: &Yinsh, gesture: Gesture, view: &View) -> Entered<Move> {
        let under = |pointer| Point::under(pointer, &view.preferences);
        let grip = if matches!(gesture, Gesture::Hover(_)) { None } else { self.grip.take() };
        let chosen = match gesture {
            Gesture::Back => return self.step_back(position),
            Gesture::Accept => self.choose(position, view.now),
            Gesture::Click(pointer) => {
                under(pointer).map_or(Ok(None), |point| self.press(position, point, view.now))
            }
            Gesture::Release(pointer) => match (grip, pointer.and_then(under)) {
                (Some(from), Some(to)) => self.release(position, from, to, view.now),
                _ => Ok(None),
            },
            Gesture::Step(arrow) => {
                self.cursor.step(arrow, view.is_turned());
                Ok(None)
            }
            Gesture::Hover(pointer) => {
                self.cursor.go(under(pointer));
                Ok(None)
            }
        };
        match chosen {
            Ok(chosen) => chosen.map_or(Entered::Nothing, Entered::Move),
            Err(reason) => Entered::Refused(view.texts.refusal(reason)),
        }
    }

    fn prompt(&self, view: &View) -> String {
        format!("^{:<3}^ {}", self.cursor(), self.step.texts(&view.texts.yinsh).prompt)
    }

    fn cursor(&self) -> String {
        self.at().to_string()
    }

    fn busy_until(&self) -> Option<Duration> {
        if let TurnStep::RowLeaves { until, .. } = self.step { Some(until) } else { None }
    }

    fn tick(&mut self, now: Duration) {
        if let TurnStep::RowLeaves { row, until } = self.step
            && now >= until
        {
            self.step = TurnStep::RemoveRing { row };
        }
    }
}
