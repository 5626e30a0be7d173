//! The live line to a friend. There is one at most, and it ends when its game leaves the board.

use super::Context;
use crate::link::{Connection, random_code};
use crate::live::{LiveGame, Meeting, Tidings, World};
use crate::pc::serial::LineError;
use crate::prelude::*;
use crate::sheet::Scoresheet;

/// What lasts from one line to the next, within a run.
#[derive(Default)]
pub struct Line {
    pub meeting: Option<Meeting>,
    /// The address that the player last gave.
    pub called: String,
    /// The last thing that either player has said in this game, after their name.
    pub said: Option<String>,
}

impl Context {
    pub fn meeting(&self) -> Option<&Meeting> {
        self.line.meeting.as_ref()
    }

    /// Listens for a friend, to play `proposal` or else the game on the board.
    pub fn invite(
        &mut self,
        address: &str,
        code: Option<String>,
        proposal: Option<Scoresheet>,
    ) -> Result<(), LineError> {
        self.hang_up();
        let exchange = self.outside.exchange().ok_or(LineError::NoSuchPort)?;
        let code = code.unwrap_or_else(|| random_code(exchange.secret()));
        self.line.meeting = Some(Meeting::new(Connection::listen(exchange, address, code)?, proposal));
        Ok(())
    }

    pub fn call(&mut self, address: &str, code: String) -> Result<(), LineError> {
        self.hang_up();
        self.line.called = address.to_owned();
        let exchange = self.outside.exchange().ok_or(LineError::NoSuchPort)?;
        self.line.meeting = Some(Meeting::new(Connection::call(exchange, address, code, self.now)?, None));
        Ok(())
    }

    pub fn hang_up(&mut self) {
        self.line.said = None;
        if let Some(mut meeting) = self.line.meeting.take() {
            meeting.part(&mut self.game);
        }
    }

    /// Runs `work` if there is a line.
    pub fn with_meeting<T>(
        &mut self,
        work: impl FnOnce(&mut Meeting, &mut LiveGame, &mut World) -> T,
    ) -> Option<T> {
        let mut meeting = self.line.meeting.take()?;
        let (game, mut world) = self.game_in_world();
        let done = work(&mut meeting, game, &mut world);
        self.line.meeting = Some(meeting);
        Some(done)
    }

    pub(in crate::app) fn serve_line(&mut self) -> Option<Tidings> {
        self.with_meeting(Meeting::serve).flatten()
    }
}
