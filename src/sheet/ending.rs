//! When a game is over. No other code decides it.

use super::{Scoresheet, Seat, TimeControl};
use crate::prelude::*;
use crate::rules::{AnyHistory, Outcome, Side, each_game};

/// The longest game that is played, saved or read.
/// A PC of 4 MB has no room for the longest.
pub const MAX_PLIES: usize = if cfg!(for_size) { 1_000 } else { 10_000 };
/// Rules may know no draw, so a game that no human plays in needs an end.
pub const ENGINE_GAME_PLIES: usize = 400;

/// The tag in which a record gives the cause of its end.
pub const TERMINATION: &str = "Termination";

/// What the players have agreed on beyond the rules. The default is the game of 1994.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Black's, then White's. A side without one has all the time that it wants.
    pub time_controls: [Option<TimeControl>; 2],
    /// Whether a position that stands for the third time draws the game.
    pub repetition_draws: bool,
    /// Where the game goes to the higher score, in place of the usual limit.
    pub ply_limit: Option<usize>,
}

impl Terms {
    pub fn has_clocks(&self) -> bool {
        self.time_controls.iter().any(Option::is_some)
    }

    /// Whether a line of play ends in a draw by repetition.
    pub fn is_drawn(&self, line: &AnyHistory) -> bool {
        self.repetition_draws && each_game!(line, game => game.is_third_repetition())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rules,
    PlyLimit,
    Repetition,
    Resignation,
    Time,
    Agreement,
    /// An outside engine has broken its protocol.
    Forfeit,
}

impl Cause {
    pub const ALL: [Cause; 7] = {
        use Cause::*;
        [Rules, PlyLimit, Repetition, Resignation, Time, Agreement, Forfeit]
    };

    /// As saves and records write it.
    pub const fn name(self) -> &'static str {
        ["by the rules", "ply limit", "repetition", "resignation", "time", "agreement", "forfeit"]
            [self as usize]
    }

    pub fn named(name: &str) -> Option<Cause> {
        Cause::ALL.into_iter().find(|cause| cause.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub cause: Cause,
}

impl Ending {
    pub const fn lost_by(loser: Side, cause: Cause) -> Ending {
        Ending { outcome: Outcome::Win(loser.other()), cause }
    }
}

impl Scoresheet {
    /// How the game has ended, if no more may be played.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        if let Some(outcome) = position.outcome() {
            Some(Ending { outcome, cause: Cause::Rules })
        } else if self.stopped.is_some() {
            self.stopped
        } else if self.terms.is_drawn(self.history()) {
            Some(Ending { outcome: Outcome::Draw, cause: Cause::Repetition })
        } else if self.plies() >= self.ply_limit() {
            Some(Ending { outcome: position.outcome_by_score(), cause: Cause::PlyLimit })
        } else {
            None
        }
    }

    /// Ends the game against an engine that has failed. `reason` follows its name, as in "flooded its output".
    pub fn forfeit(&mut self, side: Side, reason: &str) {
        self.stopped = Some(Ending::lost_by(side, Cause::Forfeit));
        self.tags.remove(TERMINATION);
        self.tags.add(TERMINATION, &format!("{side} {reason}"));
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(|ending| ending.outcome)
    }

    /// What a record claims for the game as it now stands.
    pub fn declared(&self) -> Option<Outcome> {
        self.tree().notes(self.end()).declared
    }

    /// The outcome, or else the declared result.
    pub fn result(&self) -> Option<Outcome> {
        self.outcome().or(self.declared())
    }

    pub fn ply_limit(&self) -> usize {
        let usual = if self.seats.iter().any(Seat::is_human) { MAX_PLIES } else { ENGINE_GAME_PLIES };
        self.terms.ply_limit.unwrap_or(usual).min(MAX_PLIES)
    }
}
