//! The players' clocks. Each move notes what its clock showed, so undo turns them back too.

use core::time::Duration;

use super::Scoresheet;
use crate::rules::{AnyMove, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    /// What each finished turn adds.
    pub increment: Duration,
}

impl TimeControl {
    /// The initial time and the increment, as saves and lines store them.
    pub fn nanos(self) -> [u64; 2] {
        [self.initial, self.increment].map(|time| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX))
    }

    pub fn of_nanos([initial, increment]: [u64; 2]) -> TimeControl {
        TimeControl { initial: Duration::from_nanos(initial), increment: Duration::from_nanos(increment) }
    }
}

impl Scoresheet {
    /// What the clock of `side` shows, if it has one.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        let running = if side == self.position().mover() { self.thinking_time } else { Duration::ZERO };
        Some(self.noted_time(side)?.saturating_sub(running))
    }

    /// What the mover's clock showed when the turn began.
    pub fn time_for_turn(&self) -> Option<Duration> {
        self.noted_time(self.position().mover())
    }

    fn noted_time(&self, side: Side) -> Option<Duration> {
        let control = self.terms.time_controls[side.index()]?;
        let movers = self.history().positions().rev().skip(1).map(|position| position.mover());
        let own_moves = self.tree().ancestors(self.end()).zip(movers).filter(|&(_, mover)| mover == side);
        let noted = own_moves.filter_map(|(node, _)| self.tree().notes(node).clock).next();
        Some(noted.unwrap_or(control.initial))
    }

    /// Runs the mover's clock, if there is one. A clock that runs out loses the game.
    pub fn charge(&mut self, time: Duration) {
        let mover = self.position().mover();
        let Some(left) = self.time_left(mover).filter(|_| self.ending().is_none()) else { return };
        self.thinking_time += time.min(left);
        if time >= left {
            self.stopped = Some(super::Ending::lost_by(mover, super::Cause::Time));
        }
    }

    /// What the mover's clock will show after `legal_move`. A turn of several actions has one increment.
    pub(super) fn clock_after(&self, legal_move: AnyMove) -> Option<Duration> {
        let mover = self.position().mover();
        let increment = self.terms.time_controls[mover.index()]?.increment;
        let ends_turn = self.position().after(legal_move).mover() != mover;
        Some(self.time_left(mover)?.saturating_add(if ends_turn { increment } else { Duration::ZERO }))
    }
}
