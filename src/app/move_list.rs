//! A game's moves in a narrow frame, one ply a line.

use super::canvas::{Area, Canvas};
use super::input::Command;
use super::text::Texts;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Game, History};

/// `selected` is a ply from 0, or the one after the last. A click chooses a ply, and `sign` may mark it.
pub fn draw<G: Game>(
    canvas: &mut Canvas,
    frame: Area,
    history: &History<G>,
    selected: Option<usize>,
    sign: &dyn Fn(usize) -> Option<char>,
    texts: &Texts,
) {
    canvas.frame(frame, texts.review.moves);
    let area = frame.inset(1, 1);
    let (rows, lines) = (area.height as usize, history.moves().len() + usize::from(selected.is_some()));
    let first = selected.unwrap_or(lines).saturating_sub(rows / 2).min(lines.saturating_sub(rows));
    for (ply, row) in (first..lines).zip(0..area.height) {
        let (line, sign) = (area.row(row), sign(ply));
        if selected == Some(ply) {
            canvas.fill(line, Colour::Red);
        }
        let text = match history.moves().get(ply) {
            Some(played) => format!("{:>3}{}{played}", ply + 1, sign.unwrap_or(' ')),
            None => format!("    {}", texts.review.end),
        };
        let by_side = [Colour::LightGrey, Colour::White][history.positions()[ply].mover().index()];
        canvas.text(line, &text, if sign.is_some() { Colour::Yellow } else { by_side });
        canvas.button(line, Command::Choose(ply));
    }
}
