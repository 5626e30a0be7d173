//! The two rows of the messages in a game of engines: who each is, and what it thought of its last move.

use crate::app::games::table::draw_name;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Canvas, fitted, width_of};
use crate::app::ui::zones;
use crate::engine::FEARED_LOSS;
use crate::pc::cpu::Processor;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{GameKind, Side};
use crate::sheet::{Evaluation, Figures};

const NAME_WIDTH: i32 = 24;
/// It leaves room for the positions and for three moves of the line.
const SHORT_NAME_WIDTH: i32 = 15;
/// Of the name, the machine, the score, the depth and the positions, so that no column shifts at each move.
const LEAST_WIDTHS: [i32; 5] = [0, 0, 5, 8, 9];

pub struct Row {
    pub side: Side,
    pub name: String,
    pub machine: Option<Processor>,
    pub figures: Figures,
    pub comment: String,
    pub has_just_moved: bool,
}

impl Row {
    /// What is not known is empty.
    fn cells(&self, name_width: i32, texts: &Texts) -> [(String, Colour); 5] {
        let Figures { evaluation, depth, nodes, .. } = self.figures;
        // A stored game may have been played on another host.
        let machine_text = |machine| match machine {
            Processor::HOST => texts.watch.real_time.to_owned(),
            _ => texts.cpu(machine),
        };
        let score_colour = match evaluation {
            Some(Evaluation::Hundredths(..0) | Evaluation::Mate(..0)) => Colour::LightRed,
            _ => Colour::LightGreen,
        };
        [
            (Some(fitted(&self.name, name_width)), Colour::White),
            (self.machine.map(machine_text), Colour::LightCyan),
            (evaluation.map(score_text), score_colour),
            (depth.map(|depth| fill(texts.watch.depth, &[&depth])), Colour::LightGrey),
            (nodes.map(|nodes| fill(texts.watch.positions, &[&short_count(nodes)])), Colour::LightCyan),
        ]
        .map(|(text, colour)| (text.unwrap_or_default(), colour))
    }
}

/// There are two `rows` at most. A column that neither has takes no room.
pub fn draw(canvas: &mut Canvas, rows: &[Row], game: GameKind, texts: &Texts) {
    let has_positions = rows.iter().any(|row| row.figures.nodes.is_some());
    let name_width = if has_positions { SHORT_NAME_WIDTH } else { NAME_WIDTH };
    let gap = if has_positions { 1 } else { 2 };
    let cells: Vec<_> = rows.iter().map(|row| row.cells(name_width, texts)).collect();
    for (index, row) in rows.iter().enumerate() {
        let line = [zones::PROMPT, zones::REMARK][2 - rows.len() + index];
        let mut free = draw_name(canvas, line, game, row.side, texts);
        for (column, (text, colour)) in cells[index].iter().enumerate() {
            let widest = cells.iter().map(|row| width_of(&row[column].0)).max().unwrap_or(0);
            if widest > 0 {
                canvas.text(free, &fitted(text, free.width), *colour);
                free = free.indented((widest.max(LEAST_WIDTHS[column]) + gap).min(free.width));
            }
        }
        let mut colour = if row.has_just_moved { Colour::Yellow } else { Colour::White };
        for played in row.figures.line.iter().map(ToString::to_string) {
            if width_of(&played) > free.width {
                break;
            }
            free = canvas.text(free, &played, colour);
            free = free.indented(free.width.min(1));
            colour = Colour::LightGrey;
        }
        if row.figures.nodes.is_none() {
            canvas.text(free, &fitted(&row.comment, free.width), Colour::LightGreen);
        }
    }
}

fn score_text(evaluation: Evaluation) -> String {
    if evaluation == Evaluation::Hundredths(FEARED_LOSS) { "-M?".to_owned() } else { evaluation.to_string() }
}

/// In four letters at most, such as `9999`, `123k` or `45M`.
fn short_count(mut count: u64) -> String {
    if count < 10_000 {
        return count.to_string();
    }
    let mut units = "kMGTPE".chars();
    loop {
        let unit = units.next().unwrap_or_default();
        match count {
            ..10_000 => return format!("{}.{}{unit}", count / 1_000, count / 100 % 10),
            10_000..1_000_000 => return format!("{}{unit}", count / 1_000),
            _ => count /= 1_000,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_takes_four_letters_at_most() {
        let counts = [0, 9_999, 10_000, 999_999, 1_250_000, 45_000_000, u64::MAX];
        assert_eq!(counts.map(short_count), ["0", "9999", "10k", "999k", "1.2M", "45M", "18E"]);
    }
}
