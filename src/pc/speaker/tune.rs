//! The tunes in `sounds/`, and their text form.

use core::time::Duration;

use super::{TIMER_HZ, Tone};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Invalid,
    Ejection,
    Success,
    Victory,
    /// The computer has moved, after a think long enough for its opponent to look away.
    Moved,
    /// A player's clock is running out.
    LittleTime,
}

impl Tune {
    /// Its tones, timed from zero.
    pub(super) fn tones(self) -> Vec<Tone> {
        let text = match self {
            Tune::Invalid => include_str!("../../../sounds/invalid.tune"),
            Tune::Ejection => include_str!("../../../sounds/ejection.tune"),
            Tune::Success => include_str!("../../../sounds/success.tune"),
            Tune::Victory => include_str!("../../../sounds/victory.tune"),
            Tune::Moved => include_str!("../../../sounds/moved.tune"),
            Tune::LittleTime => include_str!("../../../sounds/little-time.tune"),
        };
        // A test names the bad line of an edited tune; a game is not worth ending for it.
        parse(text).unwrap_or_default()
    }
}

/// The tones of a tune, or the number of its first bad line.
fn parse(text: &str) -> Result<Vec<Tone>, usize> {
    let (mut tones, mut at) = (Vec::new(), Duration::ZERO);
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1_usize..) {
        let words = line.split('#').next().unwrap_or_default().split_whitespace();
        let values: Vec<u32> = words.map(str::parse).collect::<Result<_, _>>().map_err(|_| number)?;
        match values[..] {
            [] => {}
            [hertz @ (0 | 19..=20_000), millis @ 1..=5_000] => {
                let length = Duration::from_millis(millis.into());
                if let Some(nearest_divisor) = (TIMER_HZ + hertz / 2).checked_div(hertz) {
                    tones.push(Tone { at, length, divisor: nearest_divisor as u16 });
                }
                at += length;
            }
            _ => return Err(number),
        }
    }
    Ok(tones)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzz;

    #[test]
    fn every_tune_in_the_sounds_folder_reads() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/sounds")).unwrap();
        let tunes: Vec<_> = files
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().unwrap() == "tune")
            .collect();
        assert_eq!(tunes.len(), 6);
        for path in tunes {
            let tones = parse(&std::fs::read_to_string(&path).unwrap());
            assert!(
                tones.as_ref().is_ok_and(|tones| !tones.is_empty()),
                "{}: line {tones:?}",
                path.display()
            );
        }
    }

    #[test]
    fn a_note_gets_the_nearest_divisor_of_the_timer_and_a_rest_takes_time() {
        let tones = parse("\u{feff}0 10 # rest\r\n\r\n440\t20\r\n").unwrap();
        assert_eq!(
            tones,
            [Tone { at: Duration::from_millis(10), length: Duration::from_millis(20), divisor: 2712 }]
        );
        assert_eq!(parse("440 20\n18 20"), Err(2));
    }

    #[test]
    fn a_mangled_tune_is_refused_or_can_be_played() {
        for bytes in fuzz::mutations(include_bytes!("../../../sounds/ejection.tune")) {
            let tones = parse(&String::from_utf8_lossy(&bytes)).unwrap_or_default();
            assert!(tones.iter().all(|tone| (18.0..20_100.0).contains(&tone.hertz())));
        }
    }
}
