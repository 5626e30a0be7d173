//! What a game is waiting for, and what happens as time passes.

use core::time::Duration;

use super::Play;
use super::advice::{Advice, Purpose, accepts_draw};
use super::coach::Coaching;
use super::thinking::Thinking;
use crate::app::context::Context;
use crate::app::games::Presented;
use crate::app::outside::JOB_POLL;
use crate::app::teaching::Hint;
use crate::engine::Playable;
use crate::pc::speaker::Tune;
use crate::rules::{Game, Outcome};
use crate::sheet::{Cause, Ending, Scoresheet, Seat};

/// Time to read that a pass is forced, or to see the last position before the ending covers it.
const PAUSE: Duration = Duration::from_millis(1_200);
/// A player who has waited this long may have looked away.
const LONG_THINK: Duration = Duration::from_secs(20);
const LITTLE_TIME: Duration = Duration::from_secs(30);

pub enum Turn<G: Playable> {
    Human {
        advice: Option<Advice>,
    },
    Coach(Coaching<G>),
    Computer(Thinking<G>),
    /// The only move plays itself.
    Forced {
        only: G::Move,
        at: Duration,
    },
    LastLook {
        until: Duration,
    },
    Over,
}

pub fn forced_move<G: Game>(position: &G) -> Option<G::Move> {
    (position.owes_action() && position.count_moves() == 1).then(|| position.legal_moves()[0])
}

/// What is left on a clock when it warns: 30 seconds, or a fifth of a short game's time.
pub fn warning_time<G: Game>(sheet: &Scoresheet<G>) -> Duration {
    let initial = sheet.terms.time_controls.iter().flatten().map(|control| control.initial).min();
    LITTLE_TIME.min(initial.unwrap_or_default() / 5)
}

impl<G: Presented> Play<G> {
    pub(super) fn next_turn(&self, context: &Context) -> Turn<G> {
        let sheet = self.sheet();
        let after_a_pause = self.table.motion_end().unwrap_or(context.now) + PAUSE;
        match forced_move(sheet.position()) {
            _ if sheet.ending().is_some() => Turn::LastLook { until: after_a_pause },
            Some(only) => Turn::Forced { only, at: after_a_pause },
            None if sheet.seat(sheet.position().mover()).is_human() => Turn::Human { advice: None },
            None => Turn::Computer(Thinking::start(sheet, context)),
        }
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        match self.turn {
            Turn::Human { .. } => self.hear_advice(context),
            Turn::Coach(_) => self.hear_coach(context),
            Turn::Computer(_) => self.await_computer(context),
            Turn::Forced { only, at } if context.now >= at => self.play(only, false, context),
            Turn::LastLook { until } if context.now >= until => {
                self.turn = Turn::Over;
                if self.sheet().outcome() != Some(Outcome::Draw) {
                    context.sound(Tune::Victory);
                }
            }
            _ => {}
        }
    }

    pub(super) fn next_event(&self, context: &Context) -> Option<Duration> {
        match &self.turn {
            Turn::Human { advice: Some(_) } | Turn::Coach(Coaching::Checking(_)) => {
                Some(context.now + JOB_POLL)
            }
            Turn::Coach(Coaching::Offering(_)) => self.table.motion_end(),
            Turn::Human { advice: None } => self.table.busy_until(),
            Turn::Computer(thinking) => {
                let flag_fall = self.flag_fall(thinking, context).unwrap_or(Duration::MAX);
                let due = thinking.due(context).min(flag_fall).max(context.now);
                Some(self.table.motion_end().unwrap_or(due))
            }
            &(Turn::Forced { at, .. } | Turn::LastLook { until: at }) => Some(at),
            Turn::Over => None,
        }
    }

    /// Runs the clock of a person to move.
    pub(super) fn run_clock(&mut self, time: Duration, context: &mut Context) {
        let (Turn::Human { .. }, Some(left)) = (&self.turn, self.movers_time()) else { return };
        self.table.sheet.charge(time);
        let warning = warning_time(self.sheet());
        if self.sheet().ending().is_some() {
            self.go_on(context);
        } else if left > warning && left - time <= warning {
            context.sound(Tune::LittleTime);
        }
    }

    pub(super) fn movers_time(&self) -> Option<Duration> {
        self.sheet().time_left(self.sheet().position().mover())
    }

    /// When the computer loses on time, if this think is too long for its clock.
    fn flag_fall(&self, thinking: &Thinking<G>, context: &Context) -> Option<Duration> {
        let left = self.movers_time()?;
        (thinking.cost(context)? >= left).then(|| thinking.started() + left)
    }

    fn await_computer(&mut self, context: &mut Context) {
        let Turn::Computer(thinking) = &mut self.turn else { return };
        let chosen = thinking.poll(context);
        let Turn::Computer(thinking) = &self.turn else { return };
        let flag_has_fallen = self.flag_fall(thinking, context).is_some_and(|at| context.now >= at);
        if self.table.motion_end().is_some() || chosen.is_none() && !flag_has_fallen {
            return;
        }
        let was_long = thinking.elapsed(context) >= LONG_THINK;
        self.table.sheet.charge(thinking.cost(context).unwrap_or_default());
        let Some(chosen) = chosen.filter(|_| self.sheet().ending().is_none()) else {
            return self.go_on(context);
        };
        if was_long && self.sheet().seats.iter().any(Seat::is_human) {
            context.sound(Tune::Moved);
        }
        self.play(chosen, false, context);
    }

    fn hear_advice(&mut self, context: &mut Context) {
        let Turn::Human { advice: Some(advice) } = &mut self.turn else { return };
        let (Some(line), purpose) = (advice.poll(), advice.purpose) else { return };
        self.turn = Turn::Human { advice: None };
        match purpose {
            Purpose::Hint => {
                let position = *self.sheet().position();
                self.hint = line.line_from(&position).map(|line| Hint::new(position, line));
                self.table.hint = self.hint.as_ref().map(Hint::best);
            }
            Purpose::DrawOffer if accepts_draw(line.score, self.sheet().plies()) => {
                self.agree_to_draw(context)
            }
            Purpose::DrawOffer => context.inform(context.texts().play.draw_declined),
        }
    }

    pub(super) fn agree_to_draw(&mut self, context: &mut Context) {
        self.stop(Ending { outcome: Outcome::Draw, cause: Cause::Agreement }, context);
    }
}
