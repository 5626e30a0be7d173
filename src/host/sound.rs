//! The speaker's tones, played by rodio on a thread of their own so that no device delays the game.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use rodio::cpal::BufferSize;
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

use crate::app::App;
use crate::pc::speaker::{SAMPLE_RATE, Tone, samples};

/// The default buffer would delay a beep by about 85 ms.
const BUFFER_FRAMES: u32 = 512;
/// A tune that is cut short fades by this factor a sample, as cutting it dead would pop.
const FADE: f32 = 0.97;

#[derive(Default)]
pub struct Sound {
    tunes: Option<Sender<Vec<f32>>>,
}

impl Sound {
    /// Plays what the speaker has been given. The device is opened once sound is first wanted.
    pub fn follow(&mut self, app: &mut App) {
        if !app.wants_sound() {
            return;
        }
        let tunes = self.tunes.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || serve(receiver));
            sender
        });
        let tones = app.take_tones();
        if let Some(&Tone { at, .. }) = tones.first() {
            // With no device nobody listens, and the game goes on in silence.
            let _ = tunes.send(samples(tones, at).collect());
        }
    }
}

fn serve(tunes: Receiver<Vec<f32>>) {
    #[cfg(target_os = "linux")]
    let _alsa_complaints = alsa::Output::local_error_handler();
    let Some(mut sink) = open_device() else { return };
    sink.log_on_drop(false);
    sink.mixer().add(Cone { tunes, playing: Vec::new().into_iter(), last: 0.0, fading: 0.0 });
    loop {
        std::thread::park();
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(|size| {
        let builder = DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(size);
        // An unplugged device reports an error for every buffer.
        builder.with_error_callback(|_| {}).open_stream().ok()
    })
}

/// An endless source that plays the newest tune.
struct Cone {
    tunes: Receiver<Vec<f32>>,
    playing: std::vec::IntoIter<f32>,
    last: f32,
    fading: f32,
}

impl Iterator for Cone {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if let Ok(tune) = self.tunes.try_recv() {
            (self.playing, self.fading) = (tune.into_iter(), self.last);
        }
        self.fading = if self.fading.abs() < 1e-4 { 0.0 } else { self.fading * FADE };
        self.last = self.playing.next().unwrap_or(0.0) + self.fading;
        Some(self.last)
    }
}

impl Source for Cone {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).expect("the rate is not zero") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
