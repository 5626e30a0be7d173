//! The speaker's tones, played by rodio on a thread of their own so that no device delays the game.
//!
//! The device stays open between tunes, because one that has to wake swallows a short beep.

use std::num::NonZero;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, Sample, SampleRate, Source};

use crate::app::App;
use crate::pc::speaker::{SAMPLE_RATE, Tone, samples};

/// The default buffer would delay a beep by about 85 ms.
const BUFFER_FRAMES: u32 = 512;
/// A tune that is cut short fades by this factor a sample, as cutting it dead would pop.
const FADE: f32 = 0.97;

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
}

impl Sound {
    /// Plays what the speaker has been given. The device is held only while sound is on.
    pub fn follow(&mut self, app: &mut App) {
        let tones = app.take_tones();
        let was_on = std::mem::replace(&mut self.is_on, app.wants_sound());
        match (was_on, self.is_on, tones.first()) {
            (_, true, Some(&Tone { at, .. })) => self.send(Order::Play(samples(tones, at).collect())),
            (false, true, None) => self.send(Order::Play(Vec::new())),
            (true, false, _) => self.send(Order::Release),
            _ => {}
        }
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
    /// Only the source runs on the stream's own thread.
    on_that_thread: Once,
}

impl Cone {
    fn new(tunes: Receiver<Vec<f32>>) -> Cone {
        Cone { tunes, playing: Vec::new().into_iter(), last: 0.0, fading: 0.0, on_that_thread: Once::new() }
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
