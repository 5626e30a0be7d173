//! The time of the emulated PC during one turn, which a spectator may speed up or stop.

use core::time::Duration;

/// How many times faster than life a game between engines goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(pub u32);

impl Speed {
    pub const PAUSED: Speed = Speed(0);
    pub const LIFE: Speed = Speed(1);
    pub const NO_WAIT: Speed = Speed(u32::MAX);
}

pub struct Stopwatch {
    speed: Speed,
    /// When the speed was last set, and what it showed then.
    since: Duration,
    shown: Duration,
}

impl Stopwatch {
    pub fn start(now: Duration, speed: Speed) -> Stopwatch {
        Stopwatch { speed, since: now, shown: Duration::ZERO }
    }

    pub fn set_speed(&mut self, speed: Speed, now: Duration) {
        *self = Stopwatch { speed, since: now, shown: self.read(now) };
    }

    pub fn read(&self, now: Duration) -> Duration {
        self.shown.saturating_add(now.saturating_sub(self.since).saturating_mul(self.speed.0))
    }

    /// When it will show `time`, unless it is paused.
    pub fn reaches(&self, time: Duration) -> Option<Duration> {
        Some(self.since + time.saturating_sub(self.shown).checked_div(self.speed.0)?)
    }
}
