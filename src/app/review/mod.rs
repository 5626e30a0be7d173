//! Stepping through a game, while the engine judges each move in the background.

mod graph;

use core::cmp::Reverse;
use core::time::Duration;

use super::canvas::{Area, Canvas};
use super::context::Context;
use super::games::{Presented, View};
use super::input::{Arrow, Command, Input};
use super::outside::{JOB_POLL, Job};
use super::screen::{Next, Opened, Screen};
use super::table::{draw_board, draw_name, view_after};
use super::text::{Texts, fill};
use super::{move_list, zones};
use crate::engine::request::{Query, Reply, Request};
use crate::engine::{Verdict, plies_to_win};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{History, Side, with_game};
use crate::sheet::Scoresheet;
use crate::store::save::Save;

/// The worst moves are this many at most, and lose at least this much.
const WORST_COUNT: usize = 8;
const WORST_LOSS: i32 = 30;
const SMALL_GRAPH: Area = Area::new(62, 0, 18, 8);
const LARGE_GRAPH: Area = zones::BOARD;
const LIST: Area = zones::SIDE.below(SMALL_GRAPH.height);

pub struct Review<G: Presented> {
    sheet: Scoresheet<G>,
    /// The board shows the position before this move.
    ply: usize,
    analysis: Box<dyn Job>,
    verdicts: Vec<Verdict<G::Move>>,
    graph_is_large: bool,
    is_over_game: bool,
}

fn score_text(score: i32) -> String {
    let sign = if score < 0 { '-' } else { '+' };
    let estimate = || format!("{sign}{}.{:02}", score.abs() / 100, score.abs() % 100);
    plies_to_win(score).map_or_else(estimate, |plies| format!("#{plies}"))
}

/// The review of a game that is not being played, from its start.
pub fn open(save: &Save, context: &mut Context) -> Next {
    let opened =
        with_game!(save.game, G => save.sheet::<G>().map(|sheet| Next::open(Review::new(sheet, context))));
    opened.unwrap_or_else(|error| {
        context.refuse(context.texts().save_fault(&error));
        Next::Stay
    })
}

impl<G: Presented> Review<G> {
    fn new(sheet: Scoresheet<G>, context: &Context) -> Self {
        let nodes = (context.outside.search_speed() / 20).clamp(400, 30_000);
        let analysis = context.outside.search(Request::new(sheet.history(), Query::Review { nodes }));
        Review { ply: 0, sheet, analysis, verdicts: Vec::new(), graph_is_large: false, is_over_game: false }
    }

    /// The review of the game on the screen below, from where it stands.
    pub fn over_game(sheet: Scoresheet<G>, context: &Context) -> Self {
        Review { ply: sheet.plies(), is_over_game: true, ..Review::new(sheet, context) }
    }

    fn history(&self) -> &History<G> {
        self.sheet.history()
    }

    /// A game of its own, in which the rest of this one is a side line.
    fn play_from_here(&self, context: &mut Context) -> Next {
        let mut sheet = self.sheet.clone();
        sheet.go_to(sheet.tree().line_to(sheet.end())[self.ply]);
        (sheet.seed, sheet.is_assisted) = (context.take_seed(), true);
        Next::Play(Opened::new(&sheet))
    }

    fn plies(&self) -> usize {
        self.history().moves().len()
    }

    /// The plies of the worst moves, in the order of the game.
    fn worst(&self) -> Vec<usize> {
        let mut plies: Vec<usize> =
            (0..self.verdicts.len()).filter(|&ply| self.verdicts[ply].loss >= WORST_LOSS).collect();
        plies.sort_by_key(|&ply| Reverse(self.verdicts[ply].loss));
        plies.truncate(WORST_COUNT);
        plies.sort_unstable();
        plies
    }

    /// The first worst move after this one, going round the game.
    fn next_worst(
        &self,
        mut plies: Vec<usize>,
        is_after: fn(&usize, &usize) -> bool,
        context: &mut Context,
    ) -> usize {
        plies.sort_by_key(|ply| !is_after(ply, &self.ply));
        plies.first().copied().unwrap_or_else(|| {
            context.inform(context.texts().review.no_mistake);
            self.ply
        })
    }

    fn draw_graph(&self, canvas: &mut Canvas, frame: Area, texts: &Texts) {
        let for_white = |(verdict, position): (&Verdict<G::Move>, &G)| {
            if position.mover() == Side::White { verdict.score } else { -verdict.score }
        };
        let scores: Vec<i32> = self.verdicts.iter().zip(self.history().positions()).map(for_white).collect();
        canvas.frame(frame, texts.review.evaluation);
        let area = frame.inset(1, 1);
        graph::draw(canvas, area, &scores, self.plies(), self.ply);
        for x in area.x..area.x + area.width {
            canvas.button(
                Area { x, width: 1, ..area },
                Command::Choose(graph::plies_under(area, x, self.plies()).start),
            );
        }
    }

    fn draw_comment(&self, canvas: &mut Canvas, texts: &Texts) {
        let Some(played) = self.history().moves().get(self.ply) else {
            canvas.text(zones::PROMPT, texts.review.last_position, Colour::LightCyan);
            return;
        };
        let rest = draw_name::<G>(canvas, zones::PROMPT, self.history().positions()[self.ply].mover(), texts);
        let mut rest = canvas.text(rest, &fill(texts.review.played, &[played]), Colour::LightCyan);
        if let Some(verdict) = self.verdicts.get(self.ply) {
            rest = canvas.text(rest, &format!(" ({})", score_text(verdict.score)), Colour::LightCyan);
            if verdict.loss >= WORST_LOSS {
                let better = fill(texts.review.better, &[&verdict.best, &score_text(-verdict.loss)]);
                canvas.text(rest.indented(2), &better, Colour::LightGreen);
            }
        }
    }
}

impl<G: Presented> Screen for Review<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        self.graph_is_large ^= command == Command::Hint;
        self.ply = match command {
            Command::Back => return Next::Close,
            Command::Analyse | Command::Options => return Next::CloseWith(Command::AnalyseFrom(self.ply)),
            Command::Confirm if self.is_over_game && self.ply == self.plies() => return Next::Close,
            Command::Confirm => return self.play_from_here(context),
            Command::Step(Arrow::Left | Arrow::Up) | Command::Minus => self.ply.saturating_sub(1),
            Command::Step(Arrow::Right | Arrow::Down) | Command::Plus => (self.ply + 1).min(self.plies()),
            Command::Step(Arrow::UpLeft) => 0,
            Command::Step(Arrow::DownLeft) => self.plies(),
            Command::Step(Arrow::DownRight) => self.next_worst(self.worst(), usize::gt, context),
            Command::Step(Arrow::UpRight) => {
                self.next_worst(self.worst().into_iter().rev().collect(), usize::lt, context)
            }
            Command::Choose(ply) => ply,
            _ => self.ply,
        };
        Next::Stay
    }

    fn tick(&mut self, _context: &mut Context) {
        while let Some(Reply::Verdict { score, best, loss }) = self.analysis.poll() {
            let ply = self.verdicts.len();
            let played = self.history().moves()[ply];
            let best = self.history().positions()[ply].parse_move(&best).unwrap_or(played);
            self.verdicts.push(Verdict { played, score, best, loss });
        }
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        (self.verdicts.len() < self.plies()).then_some(context.now + JOB_POLL)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let better = self
            .verdicts
            .get(self.ply)
            .filter(|verdict| verdict.loss >= WORST_LOSS)
            .map(|verdict| verdict.best);
        draw_board(canvas, &View { hint: better, ..view_after(self.history(), self.ply, context) });
        self.draw_graph(canvas, SMALL_GRAPH, texts);
        if self.graph_is_large {
            self.draw_graph(canvas, LARGE_GRAPH, texts);
        }
        let worst = self.worst();
        let sign = |ply| worst.contains(&ply).then_some('?');
        move_list::draw(canvas, LIST, self.history(), Some(self.ply), &sign, texts);
        let keys = [
            ("4", "◄", Command::Step(Arrow::Left)),
            ("6", "►", Command::Step(Arrow::Right)),
            ("7", texts.review.start, Command::Step(Arrow::UpLeft)),
            ("3", texts.review.mistake, Command::Step(Arrow::DownRight)),
            ("/", texts.review.graph, Command::Hint),
            (texts.keys.enter, texts.review.play_on, Command::Confirm),
            ("0", texts.keys.back, Command::Back),
        ];
        zones::draw_legend(canvas, "", &keys);
        self.draw_comment(canvas, texts);
        let caption =
            if self.verdicts.len() < self.plies() { texts.review.analysing } else { texts.review.analysed };
        zones::draw_caption(canvas, &fill(caption, &[&self.verdicts.len(), &self.plies()]));
    }
}
