//! A hint that is asked about: each press of its key says more. First why, then the line, move by move.

use super::words;
use crate::app::context::View;
use crate::app::games::BoardView;
use crate::app::games::table::{draw_board, draw_mover, draw_score};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Command;
use crate::app::ui::move_list::{self, Row};
use crate::app::ui::zones;
use crate::engine::{Chance, Line};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, AnyPosition};

pub struct Hint {
    line: Line,
    /// The same moves, with their positions.
    expected: AnyHistory,
    /// While it is being explained, how many of them are on the board.
    shown: Option<usize>,
}

impl Hint {
    pub fn new(position: AnyPosition, line: Line) -> Self {
        let mut expected = AnyHistory::new(position);
        line.moves.iter().for_each(|&each| expected.play(each));
        Hint { line, expected, shown: None }
    }

    pub fn best(&self) -> AnyMove {
        self.line.first()
    }

    /// Whether it covers the screen.
    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    /// Any key but its own closes it. Returns whether it has used `command` up.
    pub fn take(&mut self, command: Command) -> bool {
        let shown = self.shown;
        match command {
            Command::Hint => self.shown = shown.map_or(Some(0), |plies| self.step_after(plies)),
            _ if command.is_in_passing() => {}
            _ => self.shown = None,
        }
        match command {
            Command::Hint => true,
            Command::Back => shown.is_some(),
            // The mouse was aimed at a position that is not the game's.
            Command::Click(_) | Command::Hover(_) | Command::Release(_) => shown > Some(0),
            _ => false,
        }
    }

    fn step_after(&self, plies: usize) -> Option<usize> {
        (plies < self.line.moves.len()).then_some(plies + 1)
    }

    /// The remark that goes with the move on the game's own board.
    pub fn draw_offer(&self, canvas: &mut Canvas, texts: &Texts) {
        let rest = canvas.text(zones::REMARK, &fill(texts.play.hint, &[&self.best()]), Colour::LightGreen);
        zones::draw_keys(canvas, rest.indented(2), &[("F1 /", texts.learning.why, Command::Hint)]);
    }

    /// Draws all but the status line, if it is open.
    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        let (Some(plies), texts) = (self.shown, view.texts) else { return };
        let next = self.line.moves.get(plies).copied();
        let board = BoardView { hint: next, ..BoardView::after(&self.expected, plies, view.is_turned()) };
        draw_board(canvas, &board);
        draw_score(canvas, &board, texts);
        self.draw_line(canvas, plies, texts);
        if plies == 0 {
            let why = words::merits(&board.position, &self.line, texts);
            canvas.paragraph(zones::MESSAGES.inset(1, 0), &why, Colour::LightGreen);
        } else if let Some(next) = next {
            let rest = draw_mover(canvas, board.position, texts);
            canvas.paragraph(rest, &words::deed(&board.position, next, texts), Colour::LightGreen);
        } else {
            canvas.text(zones::PROMPT, texts.learning.end_of_line, Colour::LightGreen);
        }
        if plies > 0 {
            let rest = canvas.text(zones::REMARK, texts.learning.only_a_line, Colour::LightGrey);
            zones::draw_keys(canvas, rest.indented(2), &[("Esc 0", texts.keys.back, Command::Back)]);
        }
    }

    pub fn caption(&self, texts: &Texts) -> String {
        let side = texts.play.sides[self.expected.start().mover().index()];
        fill(texts.learning.chances, &[&side, &Chance::in_game(self.expected.game(), self.line.score)])
    }

    fn draw_line(&self, canvas: &mut Canvas, plies: usize, texts: &Texts) {
        let row = |ply: usize| Row {
            text: match self.line.moves.get(ply) {
                Some(each) => format!("{:>2} {each}", ply + 1),
                None => format!("   {}", texts.review.end),
            },
            colour: [Colour::LightGrey, Colour::White][self.expected.position_at(ply).mover().index()],
            command: Command::Hint,
        };
        let rows = self.line.moves.len() + 1;
        move_list::draw_rows(canvas, zones::KEYS, texts.learning.expected, rows, Some(plies), &row);
        let label = if plies + 1 < rows { texts.keys.next } else { texts.keys.back };
        zones::draw_frame_key(canvas, zones::KEYS, ("F1   /", label, Command::Hint));
    }
}
