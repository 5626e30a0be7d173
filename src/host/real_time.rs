//! What the window and the terminal share: the real date, real threads and the real clock.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::guests::{Answers, Guests};
use super::network::Network;
use crate::app::App;
use crate::engine::Control;
use crate::engine::request::{Reply, Request};
use crate::live::{Guest, Job, Outside};
use crate::pc::cpu::Processor;
use crate::pc::serial::Exchange;
use crate::pc::vga::{Phase, Raster, Vga};

/// The pace of a host's loop, and of what moves on screen.
pub const FRAME: Duration = Duration::from_millis(14);
/// The pace of a program that waits for a key or for the end of a think.
const RESTING_FRAME: Duration = Duration::from_millis(90);

/// The seconds by which the player's clocks were ahead of UTC at that date.
pub fn local_offset(date: i64) -> i32 {
    Timestamp::from_second(date).map_or(0, |at| TimeZone::system().to_offset(at).seconds())
}

#[derive(Default)]
pub struct RealWorld(pub Guests);

impl Outside for RealWorld {
    fn date(&self) -> i64 {
        Timestamp::now().as_second()
    }

    fn zone_offset(&self, date: i64) -> i32 {
        local_offset(date)
    }

    fn guest(&self, spec: &str, processor: Processor) -> Option<Box<dyn Guest>> {
        self.0.seat(spec, processor, Answers::Later)
    }

    fn exchange(&self) -> Option<&dyn Exchange> {
        Some(&Network)
    }

    fn picture(&self, screen: &Vga) -> Option<Vec<u8>> {
        Some(Raster::of(screen, Phase::LIT).to_png())
    }

    fn search(&self, request: Request) -> Box<dyn Job> {
        let (control, (sender, replies)) = (Arc::new(Control::default()), mpsc::channel());
        let shared = Arc::clone(&control);
        // Sending fails only once nobody wants the reply.
        std::thread::spawn(move || request.answer(&shared, &mut |reply| _ = sender.send(reply)));
        Box::new(ThreadJob { control, replies })
    }
}

struct ThreadJob {
    control: Arc<Control>,
    replies: Receiver<Reply>,
}

impl Job for ThreadJob {
    fn poll(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    fn hurry(&mut self) {
        self.control.stop();
    }
}

impl Drop for ThreadJob {
    fn drop(&mut self) {
        self.control.stop();
    }
}

/// Drives the program by the wall clock, and lets it rest when nothing is about to happen.
pub struct Clock {
    started: Instant,
    last_tick: Duration,
}

impl Clock {
    pub fn start() -> Clock {
        Clock { started: Instant::now(), last_tick: Duration::ZERO }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn tick(&mut self, app: &mut App) {
        self.last_tick = self.now();
        app.tick(self.last_tick);
    }

    pub fn tick_if_due(&mut self, app: &mut App) {
        let now = self.now();
        let is_lively = app.next_event().is_some_and(|at| at < now + Duration::from_millis(500));
        if is_lively || now >= self.last_tick + RESTING_FRAME {
            self.tick(app);
        } else {
            app.serve_line(now);
        }
    }
}
