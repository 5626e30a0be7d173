//! Menu 7: the notice that shareware left on the screen.

use core::time::Duration;

use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::input::{Command, Input};
use crate::app::screen::{Next, Screen};
use crate::app::zones;
use crate::pc::vga::Colour;

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub struct Farewell {
    until: Duration,
}

impl Farewell {
    pub fn new(now: Duration) -> Farewell {
        Farewell { until: now + SHOWN_FOR }
    }
}

impl Screen for Farewell {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        context.exited = !matches!(input.command, Some(Command::Hover(_)));
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        context.exited |= context.now >= self.until;
    }

    fn busy_until(&self, _context: &Context) -> Option<Duration> {
        Some(self.until)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let inner = canvas.frame(Area::new(0, 0, 80, 11), "ABALONE");
        for (line, index) in context.texts().menu.farewell.into_iter().zip(0..) {
            canvas.text_centred(inner.row(1 + 2 * index), line, Colour::White);
        }
        let rest = canvas.text(Area::SCREEN.row(12), "C:\\ABALONE>", Colour::LightGrey);
        canvas.show_cursor(rest.x, rest.y);
        zones::draw_caption(canvas, "");
    }
}
