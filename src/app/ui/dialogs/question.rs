//! A question to answer with yes or no.

use crate::app::context::{Context, View};
use crate::app::ui::canvas::{Canvas, width_of};
use crate::app::ui::input::{Asked, Command, Input};
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;

pub struct Question {
    question: &'static str,
    remark: String,
    asked: Asked,
}

impl Question {
    pub fn new(question: &'static str, remark: &str, asked: Asked) -> Question {
        Question { question, remark: remark.to_owned(), asked }
    }
}

impl Screen for Question {
    fn input(&mut self, input: Input, _context: &mut Context) -> Next {
        match (input.command, input.typed.map(|typed| typed.to_ascii_lowercase())) {
            (Some(Command::Confirm), _) | (_, Some('o' | 'y')) => Next::CloseWith(Command::Yes(self.asked)),
            (Some(Command::Back), _) | (_, Some('n')) => Next::Close,
            _ => Next::Stay,
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let keys = &view.texts.keys;
        let inner = canvas.frame(zones::BOARD.middle(54, 7), self.question);
        canvas.text_centred(inner.row(1), &self.remark, Colour::White);
        let answers = [(keys.enter, keys.yes, Command::Confirm), ("Esc 0", keys.no, Command::Back)];
        let width = answers.iter().map(|(key, label, _)| width_of(key) + width_of(label) + 2).sum();
        zones::draw_keys(canvas, inner.row(3).middle(width, 1), &answers);
    }
}
