//! The speaker's tones, played by rodio on a thread of their own so that no device delays the game.
//!
//! The device stays open between tunes, because one that has to wake swallows a short beep. It is let go after
//! a minute of silence, because an open stream keeps Windows from sleeping.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

use crate::app::App;
use crate::pc::speaker::{SAMPLE_RATE, Tone, samples};

/// The default buffer would delay a beep by about 85 ms.
const BUFFER_FRAMES: u32 = 512;
/// A tune that is cut short fades by this factor a sample, as cutting it dead would pop.
const FADE: f32 = 0.97;
const HELD_IN_SILENCE: Duration = Duration::from_secs(60);
/// A device that has just been opened gets a quarter of a second to wake.
const WAKING_SAMPLES: usize = SAMPLE_RATE as usize / 4;

/// What the sound's thread is told.
enum Order {
    /// Opens the default device, unless it is open, and plays these samples, which may be none.
    Play(Vec<f32>),
    Release,
}

#[derive(Default)]
pub struct Sound {
    orders: Option<Sender<Order>>,
    is_on: bool,
    /// When to let go of the device, if it is held.
    release_at: Option<Instant>,
}

impl Sound {
    /// Plays what the speaker has been given.
    pub fn follow(&mut self, app: &mut App) {
        if let Some(order) = self.order(app.take_tones(), app.wants_sound(), Instant::now()) {
            self.send(order);
        }
    }

    fn order(&mut self, tones: Vec<Tone>, is_on: bool, now: Instant) -> Option<Order> {
        let was_on = std::mem::replace(&mut self.is_on, is_on);
        if !is_on || was_on && tones.is_empty() {
            return self.release_at.take_if(|at| !is_on || *at <= now).map(|_| Order::Release);
        }
        let from = tones.first().map_or(Duration::ZERO, |tone| tone.at);
        let tune: Vec<f32> = samples(tones, from).collect();
        let length = Duration::from_secs(tune.len() as u64) / SAMPLE_RATE;
        self.release_at = Some(now + length + HELD_IN_SILENCE);
        Some(Order::Play(tune))
    }

    fn send(&mut self, order: Order) {
        let orders = self.orders.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            let own_sender = sender.clone();
            std::thread::spawn(move || serve(receiver, &own_sender));
            sender
        });
        // Should a driver have ended the thread, the game goes on in silence.
        let _ = orders.send(order);
    }
}

fn serve(orders: Receiver<Order>, own_sender: &Sender<Order>) {
    silence_alsa();
    let mut output: Option<Output> = None;
    for order in orders {
        let Order::Play(tune) = order else {
            output = None;
            continue;
        };
        let device = cpal::default_host().default_output_device();
        // An open stream does not follow the system to another default device.
        let id = device.as_ref().and_then(|device| device.id().ok());
        output = output.filter(|output| output.device == id);
        output = output.or_else(|| Output::open(&device?, own_sender));
        if let Some(output) = &output {
            let _ = output.tunes.send(tune);
        }
    }
}

/// ALSA prints its complaints, over the board if that is in a terminal. This holds for the calling thread.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

/// An open device.
struct Output {
    device: Option<DeviceId>,
    tunes: Sender<Vec<f32>>,
    _sink: MixerDeviceSink,
}

impl Output {
    /// A device that fails has itself released, so that the next tune opens whatever is there by then.
    fn open(device: &cpal::Device, orders: &Sender<Order>) -> Option<Output> {
        let mut sink =
            [BufferSize::Fixed(BUFFER_FRAMES), BufferSize::Default].into_iter().find_map(|size| {
                // Some devices fail again for every buffer, and only the first time counts.
                let mut orders = Some(orders.clone());
                let on_error = move |error: cpal::Error| {
                    let passes = matches!(
                        error.kind(),
                        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
                    );
                    if let Some(orders) = orders.take_if(|_| !passes) {
                        let _ = orders.send(Order::Release);
                    }
                };
                let builder = DeviceSinkBuilder::from_device(device.clone()).ok()?.with_buffer_size(size);
                builder.with_error_callback(on_error).open_stream().ok()
            })?;
        sink.log_on_drop(false);
        let (sender, tunes) = mpsc::channel();
        sink.mixer().add(Cone::new(tunes));
        Some(Output { device: device.id().ok(), tunes: sender, _sink: sink })
    }
}

/// An endless source that plays the newest tune.
struct Cone {
    tunes: Receiver<Vec<f32>>,
    playing: std::vec::IntoIter<f32>,
    last: f32,
    fading: f32,
    /// While the device wakes, all is played late, so that nothing is lost. A silence makes up the delay.
    delayed: VecDeque<f32>,
    silent_samples: usize,
    /// Only the source runs on the stream's own thread.
    on_that_thread: Once,
}

impl Cone {
    fn new(tunes: Receiver<Vec<f32>>) -> Cone {
        Cone {
            tunes,
            playing: Vec::new().into_iter(),
            last: 0.0,
            fading: 0.0,
            delayed: vec![0.0; WAKING_SAMPLES].into(),
            silent_samples: 0,
            on_that_thread: Once::new(),
        }
    }
}

impl Iterator for Cone {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.on_that_thread.call_once(silence_alsa);
        if let Ok(tune) = self.tunes.try_recv() {
            (self.playing, self.fading) = (tune.into_iter(), self.last);
        }
        self.fading = if self.fading.abs() < 1e-4 { 0.0 } else { self.fading * FADE };
        self.last = self.playing.next().unwrap_or(0.0) + self.fading;
        let is_silent = self.last == 0.0 && self.playing.len() == 0;
        self.silent_samples = if is_silent { self.silent_samples.saturating_add(1) } else { 0 };
        if self.silent_samples > WAKING_SAMPLES {
            self.delayed.clear();
        }
        self.delayed.push_back(self.last);
        self.delayed.pop_front()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_device_is_let_go_a_minute_after_the_end_of_the_last_tune() {
        let (mut sound, start) = (Sound::default(), Instant::now());
        let mut at = |second: u64, tones: &[Tone]| match sound.order(
            tones.to_vec(),
            true,
            start + Duration::from_secs(second),
        ) {
            Some(Order::Play(tune)) => format!("play {} s", tune.len() / SAMPLE_RATE as usize),
            Some(Order::Release) => "release".to_owned(),
            None => "nothing".to_owned(),
        };
        let tune = [Tone { at: Duration::from_secs(7), length: Duration::from_secs(2), divisor: 1331 }];
        assert_eq!(at(0, &[]), "play 0 s");
        assert_eq!(at(50, &tune), "play 2 s");
        assert_eq!(at(111, &[]), "nothing");
        assert_eq!(at(112, &[]), "release");
        assert_eq!(at(500, &[]), "nothing");
        assert_eq!(at(501, &tune), "play 2 s");
        assert_eq!(at(563, &[]), "release");
    }

    #[test]
    fn a_device_that_wakes_misses_nothing_and_is_then_played_on_time() {
        let (tunes, receiver) = mpsc::channel();
        let mut cone = Cone::new(receiver);
        let mut play = |tune: &[f32], samples: usize| {
            tunes.send(tune.to_vec()).unwrap();
            cone.by_ref().take(samples).collect::<Vec<f32>>()
        };
        assert_eq!(play(&[0.5, -0.5], 3), [0.0; 3]);
        let heard = play(&[0.25], 2 * WAKING_SAMPLES);
        let (waking, awake) = heard.split_at(WAKING_SAMPLES - 3);
        assert!(waking.iter().all(|&sample| sample == 0.0));
        assert_eq!(awake[..5], [0.5, -0.5, 0.0, 0.25, 0.0]);
        assert_eq!(play(&[0.75], 2), [0.75, 0.0]);
    }
}
