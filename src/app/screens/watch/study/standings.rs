//! The table of a study: what each engine has scored so far.

use core::cmp::Reverse;

use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Canvas, fitted};
use crate::app::ui::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;

/// The lines on screen.
pub(super) const SHOWN: usize = 18;
/// Of the figures, each of which has the room for a million games.
const WIDTHS: [i32; 5] = [9, 9, 9, 10, 7];

#[derive(Clone, Default)]
pub struct Scores {
    pub planned: u32,
    /// In the order in which they were named.
    pub engines: Vec<Tally>,
}

#[derive(Clone)]
pub struct Tally {
    pub name: String,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    fn points(&self) -> String {
        let whole = self.wins + self.draws / 2;
        if self.draws.is_multiple_of(2) { whole.to_string() } else { format!("{whole}.5") }
    }

    /// Its share of the points, in millionths.
    fn share(&self) -> Option<u64> {
        (u64::from(2 * self.wins + self.draws) * 500_000).checked_div(self.games().into())
    }

    /// Higher is better. The share comes first, since engines need not have played as many games.
    fn merit(&self) -> (Option<u64>, u32) {
        (self.share(), 2 * self.wins + self.draws)
    }

    /// As `2.5/4`.
    pub(super) fn points_of_games(&self) -> String {
        format!("{}/{}", self.points(), self.games())
    }

    fn figures(&self) -> [String; 5] {
        let percent = self.share().map_or("-".to_owned(), |share| format!("{}%", (share + 5_000) / 10_000));
        [self.wins.to_string(), self.draws.to_string(), self.losses.to_string(), self.points(), percent]
    }
}

impl Scores {
    pub(super) fn played(&self) -> u32 {
        self.engines.iter().map(Tally::games).sum::<u32>() / 2
    }

    /// The best first, but for so many `skipped`. Those `on_board` stand out.
    pub(super) fn draw(&self, canvas: &mut Canvas, skipped: usize, on_board: &[usize], texts: &Texts) {
        zones::draw_desk(canvas);
        let title = fill(texts.study.title, &[&self.played(), &self.planned]);
        let inner = canvas.frame(zones::DESK, &title);
        let mut draw_line = |row: i32, name: &str, figures: [String; 5], colour: Colour| {
            let mut free = inner.row(row);
            for (figure, width) in figures.iter().zip(WIDTHS).rev() {
                canvas.text_right(free, figure, colour);
                free.width -= width;
            }
            canvas.text(free, &fitted(name, free.width), colour);
        };
        draw_line(1, "", texts.study.columns.map(str::to_owned), Colour::LightCyan);
        let mut ranking: Vec<usize> = (0..self.engines.len()).collect();
        ranking.sort_by_key(|&engine| Reverse(self.engines[engine].merit()));
        for (&engine, row) in ranking.iter().skip(skipped).take(SHOWN).zip(2..) {
            let tally = &self.engines[engine];
            let place = 1 + self.engines.iter().filter(|other| other.merit() > tally.merit()).count();
            let colour = if on_board.contains(&engine) { Colour::Yellow } else { Colour::White };
            draw_line(row, &format!("{place:>2}  {}", tally.name), tally.figures(), colour);
        }
    }
}
