//! A hint that is asked about: each press of its key says more. First why, then the line, move by move.
//! The line that follows a bad move is shown in the same way.

use super::Voice;
use crate::app::context::{Context, View};
use crate::app::games::BoardView;
use crate::app::games::table::{draw_board, draw_mover, draw_score};
use crate::app::screens::{clocks, export};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list::{self, ListRow};
use crate::app::ui::screen::{Bindings, Layer, Next, Screen};
use crate::app::ui::{keys, zones};
use crate::engine::{Chance, Judgement, Line};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyPosition, Side};

/// No key and no click reaches the board under it.
pub struct Forecast {
    line: Line,
    /// The same moves, with their positions.
    expected: AnyHistory,
    /// How many of them are on the board.
    plies: usize,
    /// The fewest that may be. A bad move is never shown as one to make.
    first_ply: usize,
    reader: Option<Side>,
    is_in_game: bool,
}

/// The remark that goes with a hint on the board.
pub fn draw_hint(canvas: &mut Canvas, hint: &Line, legend: &Legend) {
    let rest =
        canvas.text(zones::REMARK, &fill(legend.texts.play.hint, &[&hint.first()]), Colour::LightGreen);
    legend.draw_line(canvas, rest.indented(2), &["hint"]);
}

impl Forecast {
    pub fn new(position: AnyPosition, line: Line) -> Self {
        let expected = AnyHistory::of_moves(position, line.moves.iter().copied());
        Forecast { line, expected, plies: 0, first_ply: 0, reader: Some(position.mover()), is_in_game: false }
    }

    /// What follows a bad move.
    pub fn after(mistake: &Judgement, reader: Option<Side>) -> Self {
        Forecast { plies: 1, first_ply: 1, reader, ..Forecast::new(mistake.before, mistake.played.clone()) }
    }

    /// Over the game on the board, whose clocks it shows.
    pub fn in_game(self) -> Self {
        Forecast { is_in_game: true, ..self }
    }

    fn is_at_the_end(&self) -> bool {
        self.plies == self.line.moves.len()
    }

    fn go_to(&mut self, plies: usize) -> Next {
        self.plies = plies.clamp(self.first_ply, self.line.moves.len());
        Next::Stay
    }

    fn draw_words(&self, canvas: &mut Canvas, position: AnyPosition, voice: Voice) {
        let texts = voice.texts;
        if self.plies == 0 {
            let why = voice.merits(&position, &self.line);
            canvas.paragraph(zones::MESSAGES.inset(1, 0), &why, Colour::LightGreen);
            return;
        }
        if let Some(&next) = self.line.moves.get(self.plies) {
            let rest = draw_mover(canvas, position, texts);
            canvas.paragraph(rest, &voice.deed(&position, next), Colour::LightGreen);
        } else {
            canvas.text(zones::PROMPT, texts.learning.end_of_line, Colour::LightGreen);
        }
        canvas.text(zones::REMARK, texts.learning.only_a_line, Colour::LightGrey);
    }

    fn draw_line(&self, canvas: &mut Canvas, texts: &Texts) {
        let row = |ply: usize| ListRow {
            text: match self.line.moves.get(ply) {
                Some(each) => format!(" {each}"),
                None => format!(" {}", texts.review.end),
            },
            colour: move_list::colour_at(&self.expected, ply),
        };
        let rows = self.line.moves.len() + 1;
        move_list::draw_rows(canvas, zones::KEYS, texts.learning.expected, rows, Some(self.plies), &row);
    }
}

impl Screen for Forecast {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        if self.is_at_the_end() {
            table.add("hint", keys::HELP, &labels.close_forecast, |_, _| Next::Close);
        } else {
            table.add("hint", keys::HELP, &labels.say_more, |forecast, _| forecast.go_to(forecast.plies + 1));
        }
        table.add_repeating(
            "previous",
            keys::PREVIOUS | keys::of_arrow(Arrow::Left),
            &labels.previous_move,
            |forecast, _| forecast.go_to(forecast.plies.saturating_sub(1)),
        );
        table.add_repeating(
            "next",
            keys::NEXT | keys::of_arrow(Arrow::Right),
            &labels.next_move,
            |forecast, _| forecast.go_to(forecast.plies + 1),
        );
        table.add("back", keys::BACK | keys::ACCEPT, &labels.back, |_, _| Next::Close);
        if self.is_in_game {
            export::bind_save(&mut table, view.texts);
        }
        table.for_keys_only(&["previous", "next", "save"]);
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, _context: &mut Context) -> Next {
        if gesture.is_in_passing() { Next::Stay } else { Next::Close }
    }

    fn choose(&mut self, ply: usize, _context: &mut Context) -> Next {
        self.go_to(ply)
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let hint = self.line.moves.get(self.plies).copied();
        let board = BoardView { hint, ..BoardView::after(&self.expected, self.plies, view.is_turned()) };
        draw_board(canvas, &board);
        draw_score(canvas, &board, texts);
        self.draw_line(canvas, texts);
        legend.draw_in_frame(canvas, zones::SCORE, "back");
        legend.draw_in_frame(canvas, zones::KEYS, "hint");
        let voice = Voice { texts, reader: self.reader };
        self.draw_words(canvas, board.position, voice);
        if self.is_in_game {
            clocks::draw(canvas, view);
        }
        let chance = Chance::in_game(self.expected.game(), self.line.score);
        zones::draw_caption(canvas, &voice.chance(self.expected.start().mover(), chance));
    }
}
