//! A game's moves in a narrow frame, one ply a line.

use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, fitted};
use crate::app::ui::input::Command;
use crate::app::ui::list;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::AnyHistory;

pub struct Row {
    pub text: String,
    pub colour: Colour,
    /// What a click on it gives.
    pub command: Command,
}

/// The last moves of a game.
pub fn draw(canvas: &mut Canvas, frame: Area, history: &AnyHistory, texts: &Texts) {
    let row = |ply: usize| Row {
        text: history.move_at(ply).map_or_else(String::new, |played| format!("{:>3} {played}", ply + 1)),
        colour: [Colour::LightGrey, Colour::White][history.position_at(ply).mover().index()],
        command: Command::Choose(ply),
    };
    draw_rows(canvas, frame, texts.review.moves, history.plies(), None, &row);
}

/// Without a `selected` row, the last ones show.
pub fn draw_rows(
    canvas: &mut Canvas,
    frame: Area,
    title: &str,
    count: usize,
    selected: Option<usize>,
    row: &dyn Fn(usize) -> Row,
) {
    canvas.frame(frame, title);
    let area = frame.inset(1, 1);
    for (index, y) in list::window(selected.unwrap_or(count), count, area.height as usize).zip(0..) {
        let (line, Row { text, colour, command }) = (area.row(y), row(index));
        let is_selected = selected == Some(index);
        if is_selected {
            canvas.fill(line, Colour::Red);
        }
        canvas.text(line, &fitted(&text, line.width), if is_selected { Colour::White } else { colour });
        canvas.button(line, command);
    }
}
