//! A list to choose one line from.

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Canvas, Target, fitted};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::Jump;
use crate::app::ui::screen::{Bindings, Handler, Layer, Next, Screen};
use crate::app::ui::{keys, list, zones};
use crate::pc::vga::Colour;
use crate::prelude::*;

const WIDTH: i32 = 40;
const MOST_SHOWN: usize = 18;

pub struct Offer {
    pub label: String,
    /// What stands at the right of the line.
    pub sign: String,
    /// It may be a user's text.
    pub purpose: String,
    /// What it does to the screen below.
    pub handler: Handler,
}

impl Offer {
    pub fn new(label: &str, handler: Handler) -> Offer {
        Offer { label: label.to_owned(), sign: String::new(), purpose: String::new(), handler }
    }
}

pub struct Choice {
    title: &'static str,
    offers: Vec<Offer>,
    selected: usize,
}

impl Choice {
    /// There is at least one offer.
    pub fn new(title: &'static str, offers: Vec<Offer>, selected: usize) -> Choice {
        Choice { title, offers, selected }
    }
}

impl Screen for Choice {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        // The key that steps into a fork also steps through it, unless there are pages to turn.
        let is_long = self.offers.len() > MOST_SHOWN;
        let [previous, next] = if is_long { [keys::NONE; 2] } else { [keys::PREVIOUS, keys::NEXT] };
        table.add_unlisted("accept", keys::ACCEPT | next, &labels.accept, |choice, context| {
            choice.choose(choice.selected, context)
        });
        table.add("back", keys::BACK | previous, &labels.back, |_, _| Next::Close);
        let jump = |choice: &mut Self, jump: Jump, _: &mut Context| {
            choice.selected = jump.from(choice.selected, choice.offers.len());
        };
        list::bind_lines(&mut table, view.texts, jump);
        if is_long {
            list::bind_pages(&mut table, view.texts, MOST_SHOWN, self.offers.len(), jump);
        }
        table.for_keys_only(&["accept"]);
        table.finish()
    }

    fn choose(&mut self, line: usize, _context: &mut Context) -> Next {
        Next::CloseWith(self.offers.swap_remove(line).handler)
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draw(&self, canvas: &mut Canvas, _view: &View, legend: &Legend) {
        let shown = list::window(self.selected, self.offers.len(), MOST_SHOWN);
        let inner = canvas.frame(zones::BOARD.middle(WIDTH, shown.len() as i32 + 2), self.title);
        if shown.len() < self.offers.len() {
            let place = format!(" {}/{} ", self.selected + 1, self.offers.len());
            canvas.text_right(inner.row(inner.height), &place, Colour::Yellow);
        }
        for (index, row) in shown.zip(0..) {
            let offer = &self.offers[index];
            let line = inner.row(row);
            if index == self.selected {
                canvas.fill(line.inset(-1, 0), Colour::Red);
            }
            let rest = canvas.text_right(line, &offer.sign, Colour::Yellow);
            canvas.text(rest, &fitted(&offer.label, rest.width - 1), Colour::White);
            canvas.button(line, Target::Line(index));
        }
        let purpose = fitted(&self.offers[self.selected].purpose, zones::PROMPT.width);
        legend.draw_messages(canvas, &purpose, &["up", "down", "page-up", "page-down", "accept", "back"]);
    }
}
