//! What happens to a game as time passes: its clocks run, and the computer moves.

use core::time::Duration;

use super::advice::accepts_draw;
use super::game::{DrawOffer, Event, LiveGame, Turn};
use super::outside::JOB_POLL;
use super::stopwatch::Speed;
use super::world::{Machine, World};
use crate::link;
use crate::rules::Side;

/// Time to read that a pass is forced.
const PAUSE: Duration = Duration::from_millis(1_200);
const LITTLE_TIME: Duration = Duration::from_secs(30);

/// How far the player is with the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// Another screen covers it, or the coach has a word to say. Nothing happens.
    Away,
    /// The last move is still being shown. The computer thinks, but does not move yet.
    Watching,
    Ready,
}

impl LiveGame {
    /// Does what is due by now.
    pub fn tick(&mut self, attention: Attention, world: &mut World) {
        // A live clock runs behind any screen, and is not worth a write at each tick.
        if attention == Attention::Away && self.contact.is_up {
            return;
        }
        if attention == Attention::Away {
            return self.flush(world.library);
        }
        self.start_thinking(world);
        let (now, plies) = (world.machine.now, self.sheet().plies());
        match &mut self.turn {
            Turn::Person(Some(DrawOffer::Weighed(advice))) => match advice.poll() {
                Some(line) if accepts_draw(line.score, plies) => self.agree_to_draw(world),
                Some(_) => {
                    self.turn = Turn::Person(None);
                    self.events.push(Event::DrawDeclined);
                }
                None => {}
            },
            Turn::Engine(_) => self.hear_engine(attention, world),
            Turn::Forced { only, at } if attention == Attention::Ready && self.speed != Speed::PAUSED => {
                let only = *only;
                if now >= *at.get_or_insert(now + PAUSE / self.speed.0) {
                    self.play(only, world);
                }
            }
            _ => {}
        }
        self.start_thinking(world);
    }

    /// When it next has something to do, if the player is ready for it.
    pub fn next_event(&self, machine: Machine) -> Option<Duration> {
        match &self.turn {
            Turn::Person(Some(DrawOffer::Weighed(_))) => Some(machine.now + JOB_POLL),
            _ if self.speed == Speed::PAUSED => None,
            Turn::Engine(Some(thinking)) => Some(thinking.due(machine)?.max(machine.now)),
            Turn::Engine(None) => Some(machine.now),
            Turn::Forced { at, .. } => Some(at.unwrap_or(machine.now)),
            Turn::Person(_) | Turn::Paused | Turn::Absent | Turn::Friend | Turn::Offline | Turn::Over => None,
        }
    }

    /// Whether a person's time is being counted.
    pub fn is_clock_running(&self) -> bool {
        !self.clocks_wait
            && matches!(self.turn, Turn::Person(_) | Turn::Friend)
            && self.movers_time().is_some()
    }

    pub fn has_waiting_clocks(&self) -> bool {
        self.clocks_wait && self.sheet().terms.has_clocks()
    }

    /// The person to move has had so much longer to think.
    pub fn run_clock(&mut self, time: Duration, world: &mut World) {
        let Some(left) = self.movers_time().filter(|_| self.is_clock_running()) else { return };
        // A program that has slept for longer has lost its line by then, which stops the clocks.
        let time = if self.contact.is_up { time.min(link::DEAD) } else { time };
        self.is_dirty |= !time.is_zero();
        if matches!(self.turn, Turn::Friend) {
            return self.show_friends_time(self.sheet().thinking_time + time);
        }
        self.open.sheet.charge(time);
        if self.sheet().ending().is_some() {
            self.tell_end();
            self.note_play(Event::Changed, world);
        } else if left > self.little_time() && left - time <= self.little_time() {
            self.events.push(Event::LittleTime);
        }
    }

    /// What the clock of `side` shows, if it has one.
    pub fn time_left(&self, side: Side, machine: Machine) -> Option<Duration> {
        let running = match &self.turn {
            Turn::Engine(Some(thinking)) if side == self.sheet().position().mover() => {
                thinking.spent(machine)
            }
            _ => Duration::ZERO,
        };
        Some(self.sheet().time_left(side)?.saturating_sub(running))
    }

    /// What is left on a clock when it warns: 30 seconds, or a fifth of a short game's time.
    pub fn little_time(&self) -> Duration {
        let initial = self.sheet().terms.time_controls.iter().flatten().map(|control| control.initial).min();
        LITTLE_TIME.min(initial.unwrap_or_default() / 5)
    }

    fn movers_time(&self) -> Option<Duration> {
        self.sheet().time_left(self.sheet().position().mover())
    }
}
