//! A game's moves in a narrow frame, one ply a line, numbered as in its record.

use super::canvas::{Area, Canvas, Target, fitted};
use super::list;
use crate::app::text::Texts;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::record;
use crate::rules::AnyHistory;

pub struct ListRow {
    pub text: String,
    pub colour: Colour,
}

/// The number that a record gives to the move in each position of a game.
pub struct MoveNumbers(Vec<usize>);

impl MoveNumbers {
    pub fn of(history: &AnyHistory) -> MoveNumbers {
        MoveNumbers(record::move_numbers(history).collect())
    }

    /// For the move that follows so many plies.
    pub fn number(&self, ply: usize) -> usize {
        self.0[ply]
    }

    /// `2.` before the first move of that number, and `2...` before the others.
    pub fn before(&self, ply: usize) -> String {
        format!("{}{}", self.0[ply], if self.is_first(ply) { "." } else { "..." })
    }

    /// In a list, only the first move of a number shows it.
    pub fn in_list(&self, ply: usize) -> String {
        format!("{:>3}", if self.is_first(ply) { self.before(ply) } else { String::new() })
    }

    fn is_first(&self, ply: usize) -> bool {
        ply == 0 || self.0[ply] != self.0[ply - 1]
    }
}

/// The colour of the move that follows so many plies, which tells its side.
pub fn colour_at(history: &AnyHistory, ply: usize) -> Colour {
    [Colour::LightGrey, Colour::White][history.position_at(ply).mover().index()]
}

/// The last moves of a game.
pub fn draw(canvas: &mut Canvas, frame: Area, history: &AnyHistory, texts: &Texts) {
    let numbers = MoveNumbers::of(history);
    let row = |ply: usize| ListRow {
        text: history
            .move_at(ply)
            .map_or_else(String::new, |played| format!("{} {played}", numbers.in_list(ply))),
        colour: colour_at(history, ply),
    };
    draw_rows(canvas, frame, texts.review.moves, history.plies(), None, &row);
}

/// Without a `selected` row, the last ones show. A click on a row chooses it.
pub fn draw_rows(
    canvas: &mut Canvas,
    frame: Area,
    title: &str,
    count: usize,
    selected: Option<usize>,
    row: &dyn Fn(usize) -> ListRow,
) {
    canvas.frame(frame, title);
    let area = frame.inset(1, 1);
    for (index, y) in list::window(selected.unwrap_or(count), count, area.height as usize).zip(0..) {
        let line = area.row(y);
        let ListRow { text, colour } = row(index);
        let is_selected = selected == Some(index);
        if is_selected {
            canvas.fill(line, Colour::Red);
        }
        canvas.text(line, &fitted(&text, line.width), if is_selected { Colour::White } else { colour });
        canvas.button(line, Target::Line(index));
    }
}
