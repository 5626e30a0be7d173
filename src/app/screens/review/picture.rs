//! What the review shows: the board with both moves, the verdict in words, the graph and the summary.

use super::Review;
use super::graph::{self, Graph};
use crate::app::context::View;
use crate::app::games::BoardView;
use crate::app::games::table::{draw_board, draw_mover, draw_name};
use crate::app::screens::teaching::{Voice, mark_of, verdict};
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas, Part, Target, fitted, width_of};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list::{self, ListRow, MoveNumbers};
use crate::app::ui::zones;
use crate::engine::{Class, Judgement, accuracy};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Side};
use crate::sheet::Mark;

const SMALL_GRAPH: Area = Area::new(62, 0, 18, 7);
const LIST: Area = Area::new(62, 7, 18, 7);
const KEYS: Area = Area::new(62, 14, 18, 8);
const LARGE_GRAPH: Area = Area::new(0, 0, 62, 17);
const TALLY: Area = zones::BOARD.below(LARGE_GRAPH.height);
const COLUMN_GAP: i32 = 3;
const BAD_CLASSES: [Class; 3] = [Class::Blunder, Class::Mistake, Class::Inaccuracy];

impl Review {
    pub(super) fn draw_review(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let texts = view.texts;
        let (judgement, played) = (self.judgements.get(self.ply), self.history().move_at(self.ply));
        let still = BoardView::after(self.history(), self.ply, view.is_turned());
        let board = match judgement {
            Some(Judgement { best, fault: Some(_), .. }) => {
                BoardView { hint: Some(best.first()), played, last: None, ..still }
            }
            Some(good) if verdict::is_praised(good) => BoardView { hint: played, ..still },
            _ => BoardView { plain: played, ..still },
        };
        draw_board(canvas, &board);
        let numbers = MoveNumbers::of(self.history());
        self.draw_graphs(canvas, &numbers, texts);
        let row = |ply| self.row(ply, &numbers, texts);
        move_list::draw_rows(canvas, LIST, texts.review.moves, self.plies() + 1, Some(self.ply), &row);
        draw_keys(canvas, legend);
        if self.bad_move().is_some() {
            legend.draw_in_frame(canvas, LIST, "hint");
        }
        let voice = Voice { texts, reader: self.reader() };
        match played {
            Some(played) => self.draw_verdict(canvas, played, voice),
            None => self.draw_outlook(canvas, voice),
        }
        zones::draw_caption(canvas, &self.caption(&board.position, texts));
    }

    fn mark(&self, ply: usize) -> Option<Mark> {
        self.judgements
            .get(ply)
            .filter(|_| self.is_marked(ply))
            .and_then(|judgement| mark_of(judgement.class()))
    }

    fn row(&self, ply: usize, numbers: &MoveNumbers, texts: &Texts) -> ListRow {
        let mark = self.mark(ply);
        let text = match self.history().move_at(ply) {
            Some(played) => format!("{} {played}{}", numbers.in_list(ply), mark.map_or("", Mark::symbol)),
            None => format!("    {}", texts.review.end),
        };
        let by_side = move_list::colour_at(self.history(), ply);
        let colour = if mark.is_some() && self.is_own_move(ply) { Colour::Yellow } else { by_side };
        ListRow { text, colour }
    }

    fn draw_graphs(&self, canvas: &mut Canvas, numbers: &MoveNumbers, texts: &Texts) {
        let side = self.sheet.lone_human().unwrap_or(Side::White);
        let chance_after = |ply: usize| {
            let judgement = self.judgements.get(ply)?;
            Some(if judgement.before.mover() == side {
                judgement.chance()
            } else {
                judgement.chance().other()
            })
        };
        let graph = Graph { side, plies: self.plies(), current: self.ply, chance_after: &chance_after };
        let name = texts.play.sides[side.index()];
        canvas.frame(SMALL_GRAPH, &fill(texts.review.small_graph, &[&name]));
        graph.draw(canvas, SMALL_GRAPH.inset(1, 1));
        canvas.mark(SMALL_GRAPH, Part::Aside);
        if self.shows_summary {
            let inner = canvas.frame(LARGE_GRAPH, &fill(texts.review.large_graph, &[&name]));
            let plot = graph.draw(canvas, Area { height: inner.height - 2, ..inner });
            let own_mistakes = self.mistakes.iter().rev().filter(|&&ply| self.is_own_move(ply));
            for &ply in own_mistakes {
                let spot = Area::new(graph::column_of(plot, ply, self.plies()), plot.y + plot.height, 1, 1);
                let is_grave = self.judgements[ply].class() >= Class::Mistake;
                canvas.text(spot, if is_grave { "?" } else { "·" }, Colour::Yellow);
                canvas.button(spot, Target::Line(ply));
            }
            graph::draw_move_scale(canvas, plot.row(plot.height + 1), self.plies(), numbers);
            self.draw_tally(canvas, texts);
        }
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().filter(move |judgement| judgement.before.mover() == side)
    }

    /// Its blunders, mistakes and inaccuracies, and its accuracy.
    fn tally_of(&self, side: Side) -> [String; 4] {
        let count = |class| self.moves_of(side).filter(|each| each.class() == class).count().to_string();
        let [blunders, mistakes, inaccuracies] = BAD_CLASSES.map(count);
        let accuracy = accuracy(self.moves_of(side)).map_or("-".to_owned(), |percent| format!("{percent}%"));
        [blunders, mistakes, inaccuracies, accuracy]
    }

    fn draw_tally(&self, canvas: &mut Canvas, texts: &Texts) {
        let mut free = canvas.frame(TALLY, texts.review.summary);
        let first = self.sheet.lone_human().unwrap_or(self.sheet.game().first());
        let [upper, lower] = [first, first.other()].map(|side| self.tally_of(side));
        draw_name(canvas, free.row(1), self.sheet.game(), first, texts);
        draw_name(canvas, free.row(2), self.sheet.game(), first.other(), texts);
        for (column, title) in texts.review.columns.into_iter().enumerate().rev() {
            canvas.text_right(free.row(0), title, Colour::LightCyan);
            canvas.text_right(free.row(1), &upper[column], Colour::White);
            canvas.text_right(free.row(2), &lower[column], Colour::White);
            free.width -= width_of(title) + COLUMN_GAP;
        }
    }

    fn draw_verdict(&self, canvas: &mut Canvas, played: AnyMove, voice: Voice) {
        if let Some(mistake) = self.bad_move() {
            verdict::draw_criticism(canvas, mistake, voice);
            canvas.paragraph(zones::REMARK, &voice.better(mistake), Colour::LightGreen);
            return;
        }
        let (before, judgement) = (self.history().position_at(self.ply), self.judgements.get(self.ply));
        let [verdict, remark] = match judgement {
            Some(judgement) => [verdict::comment(judgement, voice), voice.gist(judgement)],
            None => [voice.texts.review.not_judged.to_owned(), voice.deed(&before, played)],
        };
        let colours = match judgement.is_some_and(verdict::is_praised) {
            true => [Colour::LightCyan, Colour::LightGreen],
            false => [Colour::White, Colour::LightGrey],
        };
        let rest = draw_mover(canvas, before, voice.texts);
        canvas.paragraph(rest, &verdict, colours[0]);
        canvas.paragraph(zones::REMARK, &remark, colours[1]);
    }

    /// At the last position: how the player did, and where to go from here.
    fn draw_outlook(&self, canvas: &mut Canvas, voice: Voice) {
        let texts = &voice.texts.review;
        let counts = BAD_CLASSES.map(|class| self.own_moves().filter(|each| each.class() == class).count());
        let line = match self.sheet.lone_human() {
            Some(side) if self.is_players_game && counts != [0; 3] && !self.shows_summary => {
                let heading = verdict::draw_heading(canvas, &self.sheet.position(), side, voice);
                canvas.paragraph(zones::PROMPT, texts.kept_as_puzzles, Colour::White);
                heading
            }
            Some(side) => draw_name(canvas, zones::PROMPT, self.sheet.game(), side, voice.texts),
            None => zones::PROMPT,
        };
        canvas.text(line, &fill(texts.counts, &[&counts[0], &counts[1], &counts[2]]), Colour::LightCyan);
        let advice = if counts == [0; 3] { texts.last_position } else { texts.worst_first };
        canvas.paragraph(zones::REMARK, advice, Colour::LightGrey);
    }

    fn caption(&self, shown: &AnyPosition, texts: &Texts) -> String {
        let labels = &texts.review;
        let state = match self.place_among_mistakes() {
            _ if !self.judging.is_finished() => {
                fill(labels.analysing, &[&self.judgements.len(), &self.plies()])
            }
            Some(place) => fill(labels.mistake, &[&(place + 1), &self.mistakes.len()]),
            None => fill(labels.analysed, &[&self.judgements.len(), &self.plies()]),
        };
        let score = |side: Side| format!("{} {}", texts.play.sides[side.index()], shown.score(side));
        let [first, second] = self.sheet.game().sides().map(score);
        fitted(&format!("{first}, {second}  {state}"), zones::CAPTION.width)
    }
}

fn draw_keys(canvas: &mut Canvas, legend: &Legend) {
    let inner = canvas.frame(KEYS, legend.texts.keys.title);
    legend.draw_line(canvas, inner.row(0), &["first", "previous", "next"]);
    legend.draw_panel(canvas, inner, &["next-mistake", "retry", "summary", "analyse", "options"]);
    legend.draw_in_frame(canvas, KEYS, "back");
}
