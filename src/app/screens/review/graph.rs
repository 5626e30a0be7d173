//! One side's chance of winning over a game, as bars of half cells.

use core::ops::Range;

use crate::app::games::colour_of;
use crate::app::ui::canvas::{Area, Canvas, Target};
use crate::app::ui::move_list::MoveNumbers;
use crate::engine::Chance;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;

const LABEL_WIDTH: i32 = 4;
/// The columns from one number of the scale of moves to the next.
const MOVE_LABEL_STEP: usize = 9;

pub struct Graph<'a> {
    /// Its lead goes up, in its colour.
    pub side: Side,
    pub plies: usize,
    pub current: usize,
    /// For the plies that have been judged.
    pub chance_after: &'a dyn Fn(usize) -> Option<Chance>,
}

impl Graph<'_> {
    /// `area` has an odd number of rows, so that an even game has one. Returns the part that holds the bars.
    pub fn draw(&self, canvas: &mut Canvas, area: Area) -> Area {
        let steps = if area.height > 8 { 4 } else { 2 };
        for step in 0..=steps {
            let label = Area { width: LABEL_WIDTH, ..area.row(step * (area.height - 1) / steps) };
            canvas.text_right(label, &format!("{}%", 100 - 100 * step / steps), Colour::LightCyan);
        }
        let plot = area.indented(LABEL_WIDTH);
        for x in plot.x..plot.x + plot.width {
            self.draw_column(canvas, plot, x);
        }
        plot
    }

    fn draw_column(&self, canvas: &mut Canvas, plot: Area, x: i32) {
        let (column, span) = (Area { x, width: 1, ..plot }, plies_under(plot, x, self.plies));
        let current = Some(self.current.min(self.plies.saturating_sub(1))).filter(|ply| span.contains(ply));
        let has_cursor = current.is_some_and(|ply| column_of(plot, ply, self.plies) == x);
        canvas.fill(column, if has_cursor { Colour::Red } else { Colour::Cyan });
        canvas.button(column, Target::Line(span.start));
        let Some(chance) = current.or(span.last()).and_then(self.chance_after) else { return };
        let even = i32::from(Chance::EVEN.thousandths());
        let (middle, lead) = (2 * plot.y + plot.height, i32::from(chance.thousandths()) - even);
        let height = (lead.abs() * plot.height + even / 2) / even;
        let (half_rows, leader) = match lead > 0 {
            true => (middle - height..middle, self.side),
            false => (middle..middle + height, self.side.other()),
        };
        for half_row in half_rows {
            canvas.pixel(x, half_row, colour_of(leader));
        }
    }
}

/// The plies that a column stands for: at least one, and many if the game is longer than the graph is wide.
fn plies_under(plot: Area, x: i32, plies: usize) -> Range<usize> {
    let edge = |x: i32| (x - plot.x) as usize * plies / plot.width as usize;
    edge(x)..edge(x + 1).max(edge(x) + 1).min(plies)
}

pub fn column_of(plot: Area, ply: usize, plies: usize) -> i32 {
    (plot.x..plot.x + plot.width).find(|&x| plies_under(plot, x, plies).contains(&ply)).unwrap_or(plot.x)
}

/// The numbers of the moves, along a `line` that is as wide as the bars.
pub fn draw_move_scale(canvas: &mut Canvas, line: Area, plies: usize, numbers: &MoveNumbers) {
    let mut last = None;
    for x in (line.x..line.x + line.width - 5).step_by(MOVE_LABEL_STEP) {
        let number = plies_under(line, x, plies).next().map(|ply| numbers.number(ply));
        if let Some(number) = number.filter(|_| number != last) {
            canvas.text(line.indented(x - line.x), &number.to_string(), Colour::LightCyan);
            last = Some(number);
        }
    }
}
