//! What the analysis board shows: the engine's lines, the moves, and the comment.

use super::Analysis;
use super::kibitzer::LINES;
use super::preview::Preview;
use crate::app::context::View;
use crate::app::games::BoardView;
use crate::app::games::table::draw_board;
use crate::app::screens::players;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part, Target, fitted, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list::{self, ListRow, MoveNumbers};
use crate::app::ui::zones;
use crate::engine::{Chance, plies_to_win};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Side};
use crate::sheet::Mark;

/// The score, the balance, and a row for each line.
const ENGINE: Area = Area { height: LINES as i32 + 4, ..zones::SIDE };
const KEYS: Area = zones::SIDE.below(zones::SIDE.height - 5);
const MOVES: Area = Area { height: KEYS.y - ENGINE.height, ..zones::SIDE.below(ENGINE.height) };

/// What a score means for the side to move, in words.
fn outlook(position: &AnyPosition, score: i32, texts: &Texts) -> String {
    let side = texts.play.sides[position.mover().index()];
    match plies_to_win(score) {
        Some(plies) if plies > 0 => fill(texts.analysis.wins_in, &[&side, &plies]),
        Some(plies) => fill(texts.analysis.loses_in, &[&side, &-plies]),
        None => fill(texts.analysis.percent, &[&side, &Chance::in_game(position.game(), score)]),
    }
}

/// As many of a line's moves as fit, with the one at `pointed` in yellow.
fn draw_moves(canvas: &mut Canvas, area: Area, moves: &[AnyMove], pointed: Option<usize>) {
    let texts: Vec<String> = moves.iter().map(|each| format!(" {each}")).collect();
    let reach =
        |from: usize| texts[from..=pointed.unwrap_or(from)].iter().map(|text| width_of(text)).sum::<i32>();
    let first = (0..texts.len()).find(|&from| reach(from) <= area.width).unwrap_or(0);
    let mut rest = area;
    for (index, text) in texts.iter().enumerate().skip(first) {
        if width_of(text) > rest.width {
            break;
        }
        rest =
            canvas.text(rest, text, if Some(index) == pointed { Colour::Yellow } else { Colour::LightGreen });
    }
}

/// Black's share of the point from the left, and White's from the right.
fn draw_balance(canvas: &mut Canvas, bar: Area, black: Chance) {
    let halves = (i32::from(black.percent()) * 2 * bar.width + 50) / 100;
    for (x, y) in bar.cells() {
        let piece = match halves - 2 * (x - bar.x) {
            ..=0 => '█',
            1 => '▐',
            _ => ' ',
        };
        canvas.put(x, y, piece, Colour::White.on(Colour::Black));
    }
}

impl Analysis {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        match &self.preview {
            Some(preview) => self.draw_preview(canvas, preview, view, legend),
            None => self.draw_position(canvas, view, legend),
        }
        self.draw_list(canvas, view, legend);
        let inner = canvas.frame(KEYS, view.texts.keys.title);
        legend.draw_panel(canvas, inner, &["type-move", "explore", "options"]);
        legend.draw_in_frame(canvas, KEYS, "back");
        legend.add_button(canvas, "comment");
    }

    fn draw_position(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, position) = (view.texts, self.table.position());
        draw_board(canvas, &self.table.board(view, !self.is_at_an_end()));
        self.draw_engine(canvas, &position, legend);
        let comment = &self.notes(view.game.sheet()).comment;
        match self.outcome() {
            _ if !comment.is_empty() => self.draw_comment(canvas, comment),
            Some(outcome) => _ = canvas.text(zones::PROMPT, &texts.verdict(outcome), Colour::Yellow),
            None => self.table.draw_prompt(canvas, view),
        }
        if let Some(best) = self.engine_lines().first() {
            let rest = canvas.text(zones::REMARK, &outlook(&position, best.score, texts), Colour::LightCyan);
            draw_moves(canvas, rest.indented(1), &best.moves, None);
            canvas.button(zones::REMARK, Target::Action("hint"));
        }
        let result = view
            .game
            .sheet()
            .result()
            .map(|outcome| format!("  {}", texts.verdict(outcome)))
            .unwrap_or_default();
        let players = players::caption(view.game.sheet(), texts, zones::CAPTION.width - width_of(&result));
        zones::draw_caption(canvas, &(players + &result));
    }

    fn draw_comment(&self, canvas: &mut Canvas, comment: &str) {
        let history = self.table.history();
        let numbered =
            |played| format!("{} {played}  ", MoveNumbers::of(history).before(history.plies() - 1));
        let rest = canvas.text(
            zones::PROMPT,
            &history.last_move().map(numbered).unwrap_or_default(),
            Colour::Yellow,
        );
        canvas.text(rest, &fitted(comment, rest.width), Colour::White);
        canvas.button(zones::PROMPT, Target::Action("comment"));
    }

    fn draw_preview(&self, canvas: &mut Canvas, preview: &Preview, view: &View, legend: &Legend) {
        let texts = view.texts;
        let board = BoardView {
            hint: preview.next_move(),
            ..BoardView::after(&preview.history, preview.plies, view.is_turned())
        };
        draw_board(canvas, &board);
        self.draw_engine(canvas, &board.position, legend);
        legend.draw_messages(canvas, "", &["previous", "next", "hint", "accept", "back"]);
        let rest = canvas.text(
            zones::PROMPT,
            &outlook(&preview.history.start(), preview.score, texts),
            Colour::LightCyan,
        );
        let pointed = preview.plies.min(preview.history.plies() - 1);
        draw_moves(canvas, rest.indented(1), &preview.history.moves().collect::<Vec<_>>(), Some(pointed));
        zones::draw_caption(canvas, &fill(texts.analysis.previewing, &[&(preview.rank + 1)]));
    }

    /// `shown` is the position on the board.
    fn draw_engine(&self, canvas: &mut Canvas, shown: &AnyPosition, legend: &Legend) {
        let texts = legend.texts;
        let depth = self.kibitzer.as_ref().map(|kibitzer| kibitzer.depth).filter(|&depth| depth > 0);
        let title =
            depth.map_or(texts.analysis.title.to_owned(), |depth| fill(texts.analysis.depth, &[&depth]));
        canvas.frame(ENGINE, &title);
        canvas.mark(ENGINE, Part::Aside);
        let area = ENGINE.inset(1, 1);
        let [black, white] = Side::BOTH.map(|side| (texts.play.sides[side.index()], shown.score(side)));
        canvas.text(area.row(0), &format!("{} {}", black.0, black.1), Colour::LightGrey);
        canvas.text_right(area.row(0), &format!("{} {}", white.1, white.0), Colour::White);
        if !self.is_engine_on {
            canvas.text_centred(area.row(3), texts.analysis.engine_is_off, Colour::Cyan);
            canvas.button(ENGINE, Target::Action("engine"));
        }
        let lines = self.engine_lines();
        if let Some(best) = lines.first() {
            let is_black = self.table.position().mover() == Side::Black;
            draw_balance(
                canvas,
                area.row(1),
                Chance::in_game(shown.game(), if is_black { best.score } else { -best.score }),
            );
            legend.draw_in_frame(canvas, ENGINE, "hint");
        } else if self.is_engine_on {
            // The lines are on their way, and a button must not come and go with each step.
            legend.add_button(canvas, "hint");
        }
        for (rank, line) in lines.iter().enumerate() {
            let row = area.row(2 + rank as i32);
            if self.preview.as_ref().is_some_and(|preview| preview.rank == rank) {
                canvas.fill(row, Colour::Red);
            }
            let rest = canvas.text(row, &line.moves[0].to_string(), Colour::LightGreen);
            canvas.text_right(rest, &Chance::in_game(shown.game(), line.score).to_string(), Colour::White);
            canvas.button(row, Target::Line(self.route.nodes().len() + rank));
        }
    }

    /// The bar is on the move that has led to the board.
    fn draw_list(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, sheet) = (view.texts, view.game.sheet());
        let (tree, history) = (sheet.tree(), self.route.history());
        let plies_in_game = self.route.plies_in_game(sheet);
        let numbers = MoveNumbers::of(history);
        let row = |ply: usize| {
            let node = self.route.nodes()[ply];
            let notes = tree.notes(node);
            let comment = if notes.comment.is_empty() { "" } else { "≡" };
            let Some(played) = tree.played(node) else {
                let text = format!("    {}{comment}", texts.analysis.start);
                return ListRow { text, colour: Colour::LightGrey };
            };
            let fork = if tree.next_alternative(node).is_some() { '►' } else { ' ' };
            let colours = match ply <= plies_in_game {
                true => [Colour::LightGrey, Colour::White],
                false => [Colour::Cyan, Colour::LightCyan],
            };
            let text = format!(
                "{}{fork}{played}{}{comment}",
                numbers.in_list(ply - 1),
                notes.mark.map_or("", Mark::symbol)
            );
            ListRow { text, colour: colours[history.position_at(ply - 1).mover().index()] }
        };
        let title =
            if self.route.ply() > plies_in_game { texts.analysis.side_line } else { texts.review.moves };
        move_list::draw_rows(canvas, MOVES, title, self.route.nodes().len(), Some(self.route.ply()), &row);
        let bottom = MOVES.row(MOVES.height - 1).middle(10, 1);
        canvas.fill(bottom, Colour::Blue);
        legend.draw_line(canvas, bottom.indented(1), &["previous", "next"]);
    }
}
