//! What the speaker's cone does: tones as samples.

use core::time::Duration;

use super::Tone;
use crate::prelude::*;

pub const SAMPLE_RATE: u32 = 48_000;
const VOLUME: f64 = 0.15;
/// A wave that is cut dead pops, so each tone swells and fades over 2 ms.
const RAMP_SAMPLES: f64 = 96.0;

/// Mono samples from the time `from` to the end of the last tone.
pub fn samples(tones: Vec<Tone>, from: Duration) -> impl Iterator<Item = f32> + Send {
    let index_at =
        move |time: Duration| (time.saturating_sub(from).as_secs_f64() * f64::from(SAMPLE_RATE)) as u64;
    let end = tones.iter().map(|tone| index_at(tone.end())).max().unwrap_or(0);
    let mut spans =
        tones.into_iter().map(move |tone| (index_at(tone.at)..index_at(tone.end()), tone.hertz())).peekable();
    (0..end).map(move |index| {
        while spans.next_if(|(span, _)| span.end <= index).is_some() {}
        let Some((span, hertz)) = spans.peek().filter(|(span, _)| span.contains(&index)) else { return 0.0 };
        let (played, left) = ((index - span.start) as f64, (span.end - 1 - index) as f64);
        let envelope = (played.min(left) / RAMP_SAMPLES).min(1.0);
        (VOLUME * envelope * square(played, hertz / f64::from(SAMPLE_RATE))) as f32
    })
}

/// The mean of the wave over one sample, which keeps its edges from aliasing into other pitches.
fn square(sample: f64, cycles_a_sample: f64) -> f64 {
    let fraction = |cycles: f64| cycles - (cycles as u64) as f64;
    let integral = |cycles: f64| 0.5 - (fraction(cycles) - 0.5).abs();
    (integral((sample + 1.0) * cycles_a_sample) - integral(sample * cycles_a_sample)) / cycles_a_sample
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_beep_of_the_bios_is_a_square_wave_of_896_hertz_that_does_not_pop() {
        let beep = Tone { at: Duration::ZERO, length: Duration::from_secs(1), divisor: 1331 };
        let wave: Vec<f32> = samples(vec![beep], Duration::ZERO).collect();
        assert_eq!((wave.len(), wave[0], wave[47_999]), (48_000, 0.0, 0.0));
        assert_eq!(wave.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count(), 896);
        assert!(wave.iter().filter(|sample| sample.abs() > 0.149).count() > 45_000);
    }
}
