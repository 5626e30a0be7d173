//! A list to choose one line from.

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Canvas, fitted};
use crate::app::ui::input::{Arrow, Command, Input};
use crate::app::ui::list;
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;

const WIDTH: i32 = 40;
const MOST_SHOWN: usize = 18;

pub struct Offer {
    pub label: String,
    /// What stands at the right of the line.
    pub key: &'static str,
    /// It may be a user's text.
    pub purpose: String,
    /// What the screen below is told, once the list has closed.
    pub command: Command,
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
    fn input(&mut self, input: Input, _context: &mut Context) -> Next {
        match input.command {
            Some(Command::Step(arrow)) => {
                self.selected = list::moved(self.selected, self.offers.len(), arrow)
            }
            Some(Command::Confirm | Command::Plus) => {
                return Next::CloseWith(self.offers[self.selected].command);
            }
            Some(Command::Choose(index)) => return Next::CloseWith(self.offers[index].command),
            Some(Command::Back | Command::Minus | Command::Options) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let (texts, shown) = (view.texts, list::window(self.selected, self.offers.len(), MOST_SHOWN));
        let inner = canvas.frame(zones::BOARD.middle(WIDTH, shown.len() as i32 + 2), self.title);
        for (index, row) in shown.zip(0..) {
            let (offer, line) = (&self.offers[index], inner.row(row));
            if index == self.selected {
                canvas.fill(line.inset(-1, 0), Colour::Red);
            }
            let rest = canvas.text(line, &offer.label, Colour::White);
            canvas.text_right(rest, offer.key, Colour::Yellow);
            canvas.button(line, Command::Choose(index));
        }
        let keys = [
            ("8 2", texts.keys.choose, Command::Step(Arrow::Down)),
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("0", texts.keys.back, Command::Back),
        ];
        zones::draw_legend(canvas, &fitted(&self.offers[self.selected].purpose, zones::PROMPT.width), &keys);
    }
}
