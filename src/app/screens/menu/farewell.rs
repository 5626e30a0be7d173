//! Menu 7: the notice that shareware left on the screen.

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::input::{Command, Input};
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub struct Farewell {
    until: Duration,
    is_over: bool,
}

impl Farewell {
    pub fn new(now: Duration) -> Farewell {
        Farewell { until: now + SHOWN_FOR, is_over: false }
    }
}

impl Screen for Farewell {
    fn input(&mut self, input: Input, _context: &mut Context) -> Next {
        self.is_over = !matches!(input.command, Some(Command::Hover(_)));
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        self.is_over |= context.now() >= self.until;
    }

    fn busy_until(&self, _now: Duration) -> Option<Duration> {
        Some(self.until)
    }

    fn ends_the_program(&self) -> bool {
        self.is_over
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let inner = canvas.frame(Area::new(0, 0, 80, 11), "ABALONE");
        for (line, index) in view.texts.menu.farewell.into_iter().zip(0..) {
            canvas.text_centred(inner.row(1 + 2 * index), line, Colour::White);
        }
        let rest = canvas.text(Area::SCREEN.row(12), "C:\\ABALONE>", Colour::LightGrey);
        canvas.show_cursor(rest.x, rest.y);
        zones::draw_caption(canvas, "");
    }
}
