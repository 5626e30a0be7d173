//! A question to answer with yes or no.

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Area, Canvas, Target};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Handler, Layer, Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;

const FRAME: Area = zones::BOARD.middle(58, 7);
const BUTTON_WIDTH: i32 = 9;

pub struct Question {
    question: &'static str,
    remark: String,
    /// What yes does to the screen below.
    on_yes: Option<Handler>,
    /// The answer that Enter gives.
    is_yes_chosen: bool,
}

impl Question {
    /// For what can be undone, so Enter says yes.
    pub fn new(question: &'static str, remark: &str, on_yes: Handler) -> Question {
        Question { question, remark: remark.to_owned(), on_yes: Some(on_yes), is_yes_chosen: true }
    }

    /// For what cannot be undone, or must not come from one Enter too many, so Enter says no.
    pub fn grave(question: &'static str, remark: &str, on_yes: Handler) -> Question {
        Question { is_yes_chosen: false, ..Question::new(question, remark, on_yes) }
    }

    fn say_yes(&mut self, _context: &mut Context) -> Next {
        self.on_yes.take().map_or(Next::Close, Next::CloseWith)
    }
}

impl Screen for Question {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let enter_if = |is_chosen: bool| if is_chosen { keys::ACCEPT } else { keys::NONE };
        let mut table = Bindings::<Self>::new();
        table.add(
            "yes",
            enter_if(self.is_yes_chosen) | Shortcut::Symbol(b'y') | Shortcut::Symbol(b'o'),
            &labels.yes,
            Self::say_yes,
        );
        table.add("no", enter_if(!self.is_yes_chosen) | Shortcut::Symbol(b'n'), &labels.no, |_, _| {
            Next::Close
        });
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        for (arrow, label) in [(Arrow::Left, &labels.point_at_yes), (Arrow::Right, &labels.point_at_no)] {
            let point =
                move |question: &mut Self, _: &mut Context| question.is_yes_chosen = arrow == Arrow::Left;
            table.add_unlisted(arrow.name(), keys::of_arrow(arrow), label, point);
        }
        table.for_keys_only(&["left", "right", "back"]);
        table.finish()
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let labels = &view.texts.actions;
        let inner = canvas.frame(FRAME, self.question);
        canvas.text_centred(inner.row(1), &self.remark, Colour::White);
        let buttons = inner.row(3).middle(3 * BUTTON_WIDTH, 1);
        for (name, label, is_yes, column) in [("yes", &labels.yes, true, 0), ("no", &labels.no, false, 2)] {
            let button = Area { width: BUTTON_WIDTH, ..buttons.indented(column * BUTTON_WIDTH) };
            canvas.fill(button, if is_yes == self.is_yes_chosen { Colour::Red } else { Colour::Black });
            canvas.text_centred(button, label.full, Colour::White);
            canvas.button(button, Target::Action(name));
        }
        legend.draw_messages(
            canvas,
            "",
            &[if self.is_yes_chosen { "yes" } else { "no" }, "left", "right", "back"],
        );
    }
}
