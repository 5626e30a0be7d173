//! Stepping through a game, while the engine judges each move in the background.

mod findings;
pub mod graph;
mod picture;

use core::cmp::Reverse;
use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::screens::analysis::Analysis;
use crate::app::screens::progress::ProgressPage;
use crate::app::screens::retry::Retry;
use crate::app::screens::teaching::{Forecast, Judging};
use crate::app::screens::watch::Replay;
use crate::app::screens::{export, seating};
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Handler, Next, Screen};
use crate::engine::{Class, Judgement};
use crate::live::JOB_POLL;
use crate::prelude::*;
use crate::rules::{AnyHistory, Side};
use crate::sheet::Scoresheet;

pub struct Review {
    sheet: Scoresheet,
    /// The board shows the position before this move.
    ply: usize,
    judging: Judging,
    /// Of the game's first moves.
    judgements: Vec<Judgement>,
    /// The plies of the bad moves: the player's own first, and the worst first.
    mistakes: Vec<usize>,
    /// Whether its mistakes are the player's, to be kept with their progress.
    is_players_game: bool,
    /// How many of the judgements the progress has had.
    kept: usize,
    shows_summary: bool,
    opened_from: OpenedFrom,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenedFrom {
    List,
    Game,
    /// It may be of a side line, and not of the game itself.
    Analysis,
}

impl Review {
    /// The review of a game that has just come on the board, from its start.
    pub fn of_stored_game(context: &mut Context) -> Self {
        Review { ply: 0, ..Review::new(context.game().sheet().clone(), OpenedFrom::List, context) }
    }

    /// The review of the game on the screen below, from where it stands.
    pub fn over_game(context: &mut Context) -> Self {
        Review::new(context.game().sheet().clone(), OpenedFrom::Game, context)
    }

    pub fn over_analysis(sheet: Scoresheet, context: &mut Context) -> Self {
        Review::new(sheet, OpenedFrom::Analysis, context)
    }

    fn new(sheet: Scoresheet, opened_from: OpenedFrom, context: &mut Context) -> Self {
        context.take_help();
        Review {
            ply: sheet.plies(),
            judging: Judging::start(sheet.history(), sheet.terms, 0, context.outside()),
            is_players_game: findings::is_players_game(&sheet, context),
            kept: 0,
            sheet,
            judgements: Vec::new(),
            mistakes: Vec::new(),
            shows_summary: false,
            opened_from,
        }
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.plies());
    }

    fn history(&self) -> &AnyHistory {
        self.sheet.history()
    }

    fn plies(&self) -> usize {
        self.sheet.plies()
    }

    /// Against the computer, only the moves that the person has made are their own.
    fn is_own_move(&self, ply: usize) -> bool {
        let mover = self.history().position_at(ply).mover();
        self.sheet.lone_human().is_none_or(|human| human == mover && ply >= self.sheet.inherited_plies())
    }

    fn own_moves(&self) -> impl Iterator<Item = &Judgement> {
        (0..self.judgements.len()).filter(|&ply| self.is_own_move(ply)).map(|ply| &self.judgements[ply])
    }

    /// The computer's inaccuracies teach nothing.
    fn is_marked(&self, ply: usize) -> bool {
        let least = if self.is_own_move(ply) { Class::Inaccuracy } else { Class::Mistake };
        self.judgements.get(ply).is_some_and(|judgement| judgement.class() >= least)
    }

    fn add(&mut self, judgement: Judgement) {
        let ply = self.judgements.len();
        self.judgements.push(judgement);
        if self.is_marked(ply) {
            let rank = |ply: usize| (!self.is_own_move(ply), Reverse(self.judgements[ply].cost()));
            let place = self.mistakes.partition_point(|&earlier| rank(earlier) <= rank(ply));
            self.mistakes.insert(place, ply);
        }
    }

    /// The judgement of the move on the board, if that is a bad one.
    fn bad_move(&self) -> Option<&Judgement> {
        self.judgements.get(self.ply).filter(|judgement| judgement.fault.is_some())
    }

    /// Who is spoken to. The one who reads has not made the moves of another's game.
    fn reader(&self) -> Option<Side> {
        self.sheet.local_human().filter(|_| self.ply >= self.sheet.inherited_plies())
    }

    fn place_among_mistakes(&self) -> Option<usize> {
        self.mistakes.iter().position(|&ply| ply == self.ply)
    }

    /// Going round. From any other move, the way forwards leads to the first.
    fn go_to_mistake(&mut self, forwards: bool, context: &mut Context) {
        self.shows_summary = false;
        let count = self.mistakes.len();
        if count == 0 {
            return context.inform(self.lack_of_mistakes(context));
        }
        let place = match forwards {
            true => self.place_among_mistakes().map_or(0, |place| place + 1),
            false => self.place_among_mistakes().unwrap_or(0) + count - 1,
        };
        self.ply = self.mistakes[place % count];
    }

    fn lack_of_mistakes(&self, context: &Context) -> &'static str {
        let texts = &context.texts().review;
        if self.judging.is_finished() { texts.no_mistake } else { texts.no_mistake_yet }
    }

    /// The mistake on the board, or else the first, and then the player's others.
    fn retry(&mut self, context: &mut Context) -> Next {
        let first = self.place_among_mistakes().unwrap_or(0);
        let (earlier, later) = self.mistakes.split_at(first);
        let plies = later.iter().chain(earlier).filter(|&&ply| ply == self.ply || self.is_own_move(ply));
        let mistakes: Vec<_> = plies.map(|&ply| (ply, self.judgements[ply].clone())).collect();
        if mistakes.is_empty() {
            context.inform(self.lack_of_mistakes(context));
            return Next::Stay;
        }
        Next::open(Retry::of_review(&self.sheet, mistakes, context.now()))
    }

    fn analyse(&mut self, context: &mut Context) -> Next {
        let ply = self.ply;
        match self.opened_from {
            OpenedFrom::Analysis => {
                Next::CloseWith(Handler::new(move |board: &mut Analysis, context| board.go_to(ply, context)))
            }
            other => Next::open(Analysis::new(ply, other == OpenedFrom::Game, context)),
        }
    }

    fn play_on(&mut self, context: &mut Context) -> Next {
        let game = context.game();
        if self.opened_from == OpenedFrom::Game && game.is_own_and_unfinished() && self.ply == self.plies() {
            return Next::BackToGame;
        }
        seating::play_on(&self.sheet, &self.history().until(self.ply), context)
    }
}

impl Screen for Review {
    fn bindings(&self, view: &View) -> Bindings {
        use keys::of_arrow;

        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add_steering(
            "previous",
            of_arrow(Arrow::Left) | of_arrow(Arrow::Up) | keys::PREVIOUS,
            &labels.previous_move,
            |review, _| review.go_to(review.ply.saturating_sub(1)),
        );
        table.add_steering(
            "next",
            of_arrow(Arrow::Right) | of_arrow(Arrow::Down) | keys::NEXT,
            &labels.next_move,
            |review, _| review.go_to(review.ply + 1),
        );
        table.add_steering("first", of_arrow(Arrow::UpLeft), &labels.first_move, |review, _| review.go_to(0));
        table.add_steering("last", of_arrow(Arrow::DownLeft), &labels.last_move, |review, _| {
            review.go_to(usize::MAX)
        });
        let summary = if self.shows_summary { &labels.hide_summary } else { &labels.summary };
        table.add("summary", Shortcut::Tab, summary, |review, _| review.shows_summary ^= true);
        table.add("analyse", keys::ANALYSE, &labels.analyse, Self::analyse);
        table.add("replay", keys::REPLAY, &view.texts.watch.replay, |review, context| {
            Replay::open(review.sheet.clone(), review.ply, context)
        });
        table.add("play-on", keys::NONE, &labels.play_on, Self::play_on);
        table.add("retry", keys::ACCEPT, &labels.retry, Self::retry);
        if self.bad_move().is_some() {
            table.add("hint", keys::HELP, &labels.what_follows, |review, _| {
                review
                    .bad_move()
                    .map_or(Next::Stay, |mistake| Next::open(Forecast::after(mistake, review.reader())))
            });
        }
        table.add("next-mistake", of_arrow(Arrow::DownRight), &labels.next_mistake, |review, context| {
            review.go_to_mistake(true, context)
        });
        table.add(
            "previous-mistake",
            of_arrow(Arrow::UpRight),
            &labels.previous_mistake,
            |review, context| review.go_to_mistake(false, context),
        );
        table.add("progress", keys::NONE, &labels.progress, |review, context| {
            Next::open(ProgressPage::new(review.sheet.game(), context))
        });
        export::bind_save(&mut table, view.texts);
        export::bind_exports(&mut table, view.texts, |review| review.history().position_at(review.ply));
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        table.finish()
    }

    fn choose(&mut self, ply: usize, _context: &mut Context) -> Next {
        self.go_to(ply);
        Next::Stay
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.review.help
    }

    fn on_hide(&mut self, context: &mut Context) {
        self.keep_findings(context);
    }

    fn on_suspend(&mut self, context: &mut Context) {
        self.keep_findings(context);
    }

    fn on_close(&mut self, context: &mut Context) {
        self.keep_findings(context);
    }

    /// The analysis board may have made another line the game.
    fn on_return(&mut self, context: &mut Context) {
        let sheet = context.game().sheet();
        if self.opened_from != OpenedFrom::Analysis && !sheet.history().moves().eq(self.history().moves()) {
            let ply = self.ply;
            *self = Review::new(sheet.clone(), self.opened_from, context);
            self.go_to(ply);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        while let Some(judgement) = self.judging.poll() {
            self.add(judgement);
        }
        if self.judging.is_finished() {
            self.keep_findings(context);
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        (!self.judging.is_finished()).then_some(now + JOB_POLL)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_review(canvas, view, legend);
    }
}
