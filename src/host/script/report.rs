//! What a script leaves behind: its last screen and its game as JSON, and its sound as WAV.

use std::io::Cursor;
use std::time::Duration;

use serde::Serialize;

use super::steps::words_for;
use crate::app::{App, GameReport};
use crate::pc::speaker::{SAMPLE_RATE, Tone, samples};

/// An hour of sound is 345 MB.
const LONGEST_RECORDING: Duration = Duration::from_secs(3600);

#[derive(Serialize)]
struct Report {
    screen: Vec<String>,
    attributes: Vec<String>,
    tones: Vec<ToneReport>,
    clock_ms: u128,
    exited: bool,
    actions: Vec<ActionReport>,
    rating: u16,
    #[serde(flatten)]
    game: GameReport,
}

#[derive(Serialize)]
struct ActionReport {
    name: &'static str,
    label: &'static str,
    keys: Vec<String>,
}

#[derive(Serialize)]
struct ToneReport {
    at_ms: u128,
    hz: f64,
    ms: u128,
}

pub fn to_json(app: &App, tones: &[Tone], clock: Duration) -> String {
    let tone = |tone: &Tone| ToneReport {
        at_ms: tone.at.as_millis(),
        hz: (tone.hertz() * 100.0).round() / 100.0,
        ms: tone.length.as_millis(),
    };
    let actions = app.actions().into_iter().map(|action| ActionReport {
        name: action.name,
        label: action.label.full,
        keys: action.keys.iter().copied().flat_map(words_for).collect(),
    });
    let report = Report {
        screen: app.vga().lines(),
        attributes: app
            .vga()
            .rows()
            .map(|row| row.iter().map(|cell| format!("{:02x}", cell.attribute.0)).collect())
            .collect(),
        tones: tones.iter().map(tone).collect(),
        clock_ms: clock.as_millis(),
        exited: app.has_exited(),
        actions: actions.collect(),
        rating: app.rating(),
        game: app.game().unwrap_or_default(),
    };
    serde_json::to_string(&report).expect("strings and finite numbers always encode")
}

/// The sound from the start of the clock to the end of the last tone.
pub fn to_wav(tones: &[Tone]) -> Result<Vec<u8>, hound::Error> {
    if tones.iter().any(|tone| tone.end() > LONGEST_RECORDING) {
        return Err(
            std::io::Error::other("the sound would last over an hour; f8 (turbo) shortens a script").into()
        );
    }
    let mut file = Cursor::new(Vec::new());
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(&mut file, format)?;
    samples(tones.to_vec(), Duration::ZERO)
        .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(file.into_inner())
}
