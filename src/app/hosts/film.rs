//! A replay as a series of pictures, with no keys and no lamps.

use core::time::Duration;

use super::no_disk;
use crate::app::context::Context;
use crate::app::screens::watch::Replay;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::Screen;
use crate::app::ui::zones;
use crate::live::Outside;
use crate::pc::vga::{Colour, Phase, Raster};
use crate::prelude::*;
use crate::sheet::Scoresheet;
use crate::store::settings::Settings;

/// How long each picture of a piece in motion stays.
const MOTION_STEP: Duration = Duration::from_millis(60);
const LAST_PICTURE_TIME: Duration = Duration::from_secs(5);
/// It stands where the lamps would.
const SIGNATURE: &str = "ABALONE 94";

pub struct Film {
    context: Context,
    replay: Replay,
    /// The time of the next picture, if there is one.
    next_at: Option<Duration>,
}

impl Film {
    pub fn new(sheet: Scoresheet, settings: Settings, outside: Box<dyn Outside>) -> Film {
        let replay = Replay::new(sheet, 0, Duration::ZERO);
        Film { context: no_disk::context(settings, outside), replay, next_at: Some(Duration::ZERO) }
    }

    /// How many moves it has shown.
    pub fn ply(&self) -> usize {
        self.replay.ply()
    }

    /// The next picture, and how long it stays.
    pub fn next_picture(&mut self) -> Option<(Raster, Duration)> {
        let now = self.next_at?;
        self.context.set_clock(now);
        self.replay.tick(&mut self.context);

        let view = self.context.view();
        let mut canvas = Canvas::new(view.preferences.pieces());
        self.replay.draw(&mut canvas, &view, &Legend { bindings: &[], texts: view.texts, is_live: true });
        canvas.text_right(zones::STATUS.inset(1, 0), SIGNATURE, Colour::Blue);

        self.next_at = self.replay.busy_until(now);
        let mut phase = Phase::LIT;
        if self.replay.is_in_motion() {
            self.next_at = self.next_at.min(Some(now + MOTION_STEP));
            phase = Phase::at(now);
        }
        Some((Raster::of(canvas.vga(), phase), self.next_at.map_or(LAST_PICTURE_TIME, |next| next - now)))
    }
}
