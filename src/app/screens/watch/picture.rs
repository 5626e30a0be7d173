//! What a spectator sees around the board.

use super::pace::Pace;
use super::rows::{self, Row};
use crate::app::context::View;
use crate::app::games::table::{Table, draw_board, draw_name, draw_score};
use crate::app::screens::review::graph::Graph;
use crate::app::screens::{clocks, players, result};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part, fitted, width_of, wrap};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list::{self, MoveNumbers};
use crate::app::ui::zones;
use crate::engine::Chance;
use crate::pc::cpu::Processor;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;
use crate::sheet::{Evaluation, Figures, Mark, Notes, Scoresheet};

/// The top of the keys' frame, with its title.
const GRAPH: Area = Area { height: 6, ..zones::KEYS };
const TALL_GRAPH: Area = Area { height: 10, ..zones::KEYS };
/// Where other screens have the processor's badge.
const SPEED: Area = Area::new(44, zones::STATUS.y, 13, 1);
/// No board has a piece on its last two rows.
const MOST_RESULT_ROWS: usize = 2;
/// Beyond this, the program's own scores stand for proofs, and those of an outside engine do not.
const LARGEST_SCORE: i32 = 10_000;
/// How far back the graph looks for a score, where only one side gives any.
const LONGEST_TURN: usize = 4;

pub struct Picture<'a> {
    pub sheet: &'a Scoresheet,
    /// It shows the game, or its first moves.
    pub table: &'a Table,
    /// Those of each side's last move, Black's first. Where there are none, the move's comment gives them.
    pub figures: [Option<&'a Figures>; 2],
    /// What a computer thinks on if it has no processor of its own.
    pub usual_machine: Option<Processor>,
    /// None, once there is nothing to pace.
    pub pace: Option<Pace>,
    /// The actions to name under those that step and change the speed. Beside a graph, two have room.
    pub keys: &'a [&'a str],
    /// In place of the last move, or of the names.
    pub caption: Option<&'a str>,
}

impl Picture<'_> {
    /// The screen that calls it has to hide the processor's badge.
    pub fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let board = self.table.board(view, false);
        draw_board(canvas, &board);
        draw_score(canvas, &board, texts);

        let notes = self.notes();
        let has_scores = self.figures.iter().flatten().any(|figures| figures.evaluation.is_some())
            || notes.iter().any(|notes| self.figures_in(notes).is_some());
        // A film has no keys, and leaves their room to the graph or to the moves.
        let has_keys = !legend.bindings.is_empty();
        match (has_scores, has_keys) {
            (true, true) => {
                self.draw_graph(canvas, GRAPH, &notes, texts);
                self.draw_keys(canvas, zones::KEYS.inner().below(GRAPH.height - 1), legend);
            }
            (true, false) => self.draw_graph(canvas, TALL_GRAPH, &notes, texts),
            (false, true) => {
                let inner = canvas.frame(zones::KEYS, texts.keys.title);
                self.draw_keys(canvas, inner, legend);
            }
            (false, false) => move_list::draw(canvas, zones::KEYS, self.table.history(), texts),
        }

        let is_of_engines = has_scores
            || self.sheet.seats.iter().all(|seat| !seat.is_human())
            || Side::BOTH.into_iter().any(|side| self.machine(side).is_some());
        let caption = if is_of_engines {
            let rows = self.sheet.game().sides().map(|side| self.row(side, &notes, texts));
            rows::draw(canvas, &rows, self.sheet.game(), texts);
            self.table.last_move_text(texts).unwrap_or_else(|| texts.watch.start.to_owned())
        } else {
            self.draw_comment(canvas, &notes, texts);
            players::caption(self.sheet, texts, zones::CAPTION.width)
        };
        zones::draw_caption(canvas, &fitted(self.caption.unwrap_or(&caption), zones::CAPTION.width));
        if let Some(pace) = self.pace.filter(|_| has_keys) {
            draw_speed(canvas, pace, texts);
        }
        if self.shows_the_end() {
            self.draw_result(canvas, &result::sentences(self.sheet, texts));
        } else {
            // A phone would have the speed and the move below the graph, out of sight.
            canvas.mark(zones::STATUS, Part::Heading);
        }
    }

    /// What the engine of `side` has found, alone in the last row of the messages.
    pub fn draw_row(&self, canvas: &mut Canvas, side: Side, texts: &Texts) {
        rows::draw(canvas, &[self.row(side, &self.notes(), texts)], self.sheet.game(), texts);
    }

    fn shows_the_end(&self) -> bool {
        self.ply() == self.sheet.plies() && self.table.motion_end().is_none() && self.sheet.result().is_some()
    }

    /// How many moves the board shows.
    fn ply(&self) -> usize {
        self.table.history().plies().min(self.sheet.plies())
    }

    fn mover(&self, ply: usize) -> Side {
        self.sheet.history().position_at(ply).mover()
    }

    /// Those of each move of the game.
    fn notes(&self) -> Vec<&Notes> {
        let tree = self.sheet.tree();
        tree.line_to(self.sheet.end()).into_iter().skip(1).map(|node| tree.notes(node)).collect()
    }

    fn machine(&self, side: Side) -> Option<Processor> {
        self.sheet.processor_of(side).or(self.usual_machine.filter(|_| !self.sheet.seat(side).is_human()))
    }

    /// What the computer thinks of a game would help the person who has yet to finish it.
    fn figures_in(&self, notes: &Notes) -> Option<Figures> {
        let figures = Figures::of_comment(&notes.comment)?;
        (self.sheet.lone_human().is_none() || self.sheet.result().is_some()).then_some(figures)
    }

    fn row(&self, side: Side, notes: &[&Notes], texts: &Texts) -> Row {
        let last = (0..self.ply()).rev().find(|&ply| self.mover(ply) == side);
        let given = self.figures[side.index()].cloned();
        let mut figures = given.or_else(|| self.figures_in(notes[last?])).unwrap_or_default();
        if figures.line.is_empty() {
            figures.line.extend(last.and_then(|ply| self.sheet.history().move_at(ply)));
        }
        Row {
            side,
            // Its machine has a column of its own.
            name: texts.player(&self.sheet.seat(side).record_name_alone()),
            machine: self.machine(side),
            figures,
            comment: last
                .filter(|_| self.figures[side.index()].is_none())
                .map_or("", |ply| words_of(notes[ply]))
                .to_owned(),
            has_just_moved: last.is_some_and(|ply| ply + 1 == self.ply()),
        }
    }

    /// The last move, and what is written beside it.
    fn draw_comment(&self, canvas: &mut Canvas, notes: &[&Notes], texts: &Texts) {
        let history = self.sheet.history();
        let last = self.ply().checked_sub(1).and_then(|ply| Some((ply, history.move_at(ply)?)));
        let Some((ply, played)) = last else {
            canvas.text(zones::PROMPT, texts.watch.start, Colour::LightCyan);
            return;
        };
        let mark = notes[ply].mark.map_or("", Mark::symbol);
        let rest = draw_name(canvas, zones::PROMPT, history.game(), self.mover(ply), texts);
        let rest = canvas.text(
            rest,
            &format!("{} {played}{mark}", MoveNumbers::of(history).before(ply)),
            Colour::White,
        );
        let (beside, comment) = (rest.indented(2), fitted(words_of(notes[ply]), 2 * zones::REMARK.width));
        let lines = wrap(&comment, beside.width);
        canvas.text(beside, &fitted(&lines[0], beside.width), Colour::LightGreen);
        canvas.text(zones::REMARK, &fitted(&lines[1..].join(" "), zones::REMARK.width), Colour::LightGreen);
    }

    /// It grows with the game, and so gives no end away.
    fn draw_graph(&self, canvas: &mut Canvas, area: Area, notes: &[&Notes], texts: &Texts) {
        let (side, shown) = (Side::White, self.ply());
        let chance_of = |ply: usize| {
            let chance = match self.figures_in(notes[ply])?.evaluation? {
                Evaluation::Mate(1..) => Chance::CERTAIN,
                Evaluation::Mate(_) => Chance::NONE,
                Evaluation::Hundredths(score) => {
                    Chance::in_game(self.sheet.game(), score.clamp(-LARGEST_SCORE, LARGEST_SCORE))
                }
            };
            Some(if self.mover(ply) == side { chance } else { chance.other() })
        };
        let chance_after =
            |ply: usize| (0..=ply).rev().take(LONGEST_TURN).filter(|_| ply < shown).find_map(chance_of);
        let current = shown.saturating_sub(1);
        canvas.frame(zones::KEYS, &fill(texts.review.small_graph, &[&texts.play.sides[side.index()]]));
        Graph { side, plies: notes.len(), current, chance_after: &chance_after }
            .draw(canvas, area.inset(1, 0).below(1));
        canvas.mark(area, Part::Figure);
    }

    /// At the foot of the board, so that the players' rows stay, and beside the lower clock.
    pub(super) fn draw_result(&self, canvas: &mut Canvas, text: &str) {
        let has_clocks =
            self.notes().iter().any(|notes| notes.clock.is_some()) || self.sheet.terms.has_clocks();
        let right = if has_clocks { clocks::LEFT } else { zones::BOARD.width };
        let width = right - 2;
        let mut lines = wrap(&fitted(text, 4 * width), width);
        if lines.len() > MOST_RESULT_ROWS {
            let last = lines.split_off(MOST_RESULT_ROWS - 1).join(" ");
            lines.push(last);
        }
        let strip = Area { width: right, ..zones::BOARD.below(zones::BOARD.height - lines.len() as i32) };
        canvas.fill(strip, Colour::Red);
        for (line, row) in lines.iter().zip(0..) {
            let line = fitted(line, width);
            canvas.text(strip.row(row).middle(width_of(&line), 1), &line, Colour::Yellow);
        }
        canvas.mark(strip, Part::Heading);
    }

    fn draw_keys(&self, canvas: &mut Canvas, free: Area, legend: &Legend) {
        let lines = free.below((free.height - 2 - self.keys.len() as i32).max(0));
        legend.draw_line(canvas, lines.row(0), &["first", "previous", "step", "next-game"]);
        legend.draw_line(canvas, lines.row(1), &["slower", "faster"]);
        legend.draw_panel(canvas, free, self.keys);
        legend.draw_in_frame(canvas, zones::KEYS, "back");
    }
}

pub(super) fn draw_speed(canvas: &mut Canvas, pace: Pace, texts: &Texts) {
    canvas.text_right(SPEED, &pace.text(texts), if pace.is_held() { Colour::Red } else { Colour::Black });
}

/// A move's comment, unless that is an engine's figures.
fn words_of(notes: &Notes) -> &str {
    if Figures::of_comment(&notes.comment).is_some() { "" } else { &notes.comment }
}
