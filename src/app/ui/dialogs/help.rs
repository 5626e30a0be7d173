//! The page that lists the keys.

use crate::app::context::{Context, View};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::{Command, Input};
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::pc::vga::Colour;

/// Where each column begins.
const COLUMNS: [i32; 3] = [0, 32, 48];

pub struct Help;

impl Screen for Help {
    fn input(&mut self, input: Input, _context: &mut Context) -> Next {
        match input.command {
            Some(Command::Confirm | Command::Back | Command::Help | Command::Click(_)) => Next::Close,
            _ => Next::Stay,
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let texts = view.texts;
        let inner = canvas.frame(zones::DESK, texts.help.title);
        for (row, index) in texts.help.table.iter().zip(0..) {
            let colours = if index == 0 {
                [Colour::LightCyan; 3]
            } else {
                [Colour::White, Colour::Yellow, Colour::Yellow]
            };
            for ((text, column), colour) in row.iter().zip(COLUMNS).zip(colours) {
                canvas.text(inner.row(index).indented(column), text, colour);
            }
        }
        canvas.paragraph(inner.below(texts.help.table.len() as i32), texts.help.remarks, Colour::LightGrey);
        zones::draw_legend(canvas, "", &[("0", texts.keys.back, Command::Back)]);
    }
}
