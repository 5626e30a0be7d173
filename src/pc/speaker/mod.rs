//! The speaker: one square wave, from channel 2 of the 8253 timer.

mod tune;
mod wave;

use core::time::Duration;

use crate::prelude::*;

pub use tune::Tune;
pub use wave::{SAMPLE_RATE, samples};

const TIMER_HZ: u32 = 1_193_182;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// When it starts, on the machine's clock.
    pub at: Duration,
    pub length: Duration,
    /// What the timer counts down from.
    pub divisor: u16,
}

impl Tone {
    pub fn hertz(self) -> f64 {
        f64::from(TIMER_HZ) / f64::from(self.divisor)
    }

    pub fn end(self) -> Duration {
        self.at + self.length
    }
}

/// Holds the tones that the host has not played yet.
#[derive(Default)]
pub struct Speaker {
    tones: Vec<Tone>,
}

impl Speaker {
    /// There is one speaker, so a tune cuts short the one before it.
    pub fn play(&mut self, tune: Tune, now: Duration) {
        self.tones.retain(|tone| tone.at <= now);
        if let Some(last) = self.tones.last_mut().filter(|last| last.at < now) {
            last.length = last.length.min(now - last.at);
        }
        self.tones.extend(tune.tones().into_iter().map(|tone| Tone { at: now + tone.at, ..tone }));
    }

    pub fn take_tones(&mut self) -> Vec<Tone> {
        core::mem::take(&mut self.tones)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_tune_cuts_the_old_one_short() {
        let mut speaker = Speaker::default();
        speaker.play(Tune::Victory, Duration::ZERO);
        speaker.play(Tune::Invalid, Duration::from_millis(50));
        let spans: Vec<_> =
            speaker.take_tones().iter().map(|tone| (tone.at.as_millis(), tone.end().as_millis())).collect();
        assert_eq!(spans, [(0, 50), (50, 170)]);
    }
}
