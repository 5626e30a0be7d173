//! Menu 7: the notice that shareware left on the screen.

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::input::Gesture;
use crate::app::ui::legend::Legend;
use crate::app::ui::press::Press;
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;

const SHOWN_FOR: Duration = Duration::from_secs(3);

pub struct Farewell {
    until: Duration,
    is_over: bool,
}

impl Farewell {
    /// A program that ends at a prompt prints the notice there, so it ends at once.
    pub fn new(context: &Context) -> Farewell {
        Farewell { until: context.now() + SHOWN_FOR, is_over: context.preferences().ends_at_a_prompt }
    }
}

impl Screen for Farewell {
    fn bindings(&self, _view: &View) -> Bindings {
        Bindings::new()
    }

    fn takes_key(&mut self, _press: Press, _context: &mut Context) -> bool {
        self.is_over = true;
        true
    }

    fn point(&mut self, gesture: Gesture, _context: &mut Context) -> Next {
        self.is_over = !gesture.is_in_passing();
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

    fn draw(&self, canvas: &mut Canvas, view: &View, _legend: &Legend) {
        if view.preferences.ends_at_a_prompt {
            return;
        }
        let inner = canvas.frame(Area::new(0, 0, 80, 11), "ABALONE");
        for (line, index) in view.texts.menu.farewell.into_iter().zip(0..) {
            canvas.text_centred(inner.row(1 + 2 * index), line, Colour::White);
        }
        zones::draw_caption(canvas, "");
    }
}
