//! A game's moves in a narrow frame, one ply a line.

use super::canvas::{Area, Canvas, fitted};
use super::dialogs::list;
use super::input::Command;
use super::text::Texts;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Game, History};

pub struct Row {
    pub text: String,
    pub colour: Colour,
    /// What a click on it gives.
    pub command: Command,
}

/// `selected` is a ply from 0, or the one after the last. A click chooses a ply, and `sign` may mark it.
pub fn draw<G: Game>(
    canvas: &mut Canvas,
    frame: Area,
    history: &History<G>,
    selected: Option<usize>,
    sign: &dyn Fn(usize) -> Option<char>,
    texts: &Texts,
) {
    let row = |ply: usize| {
        let sign = sign(ply);
        let text = match history.moves().get(ply) {
            Some(played) => format!("{:>3}{}{played}", ply + 1, sign.unwrap_or(' ')),
            None => format!("    {}", texts.review.end),
        };
        let by_side = [Colour::LightGrey, Colour::White][history.positions()[ply].mover().index()];
        Row {
            text,
            colour: if sign.is_some() { Colour::Yellow } else { by_side },
            command: Command::Choose(ply),
        }
    };
    let count = history.moves().len() + usize::from(selected.is_some());
    draw_rows(canvas, frame, texts.review.moves, count, selected, &row);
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
