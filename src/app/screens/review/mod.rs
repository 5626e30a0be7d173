//! Stepping through a game, while the engine judges each move in the background.

mod graph;
mod picture;
mod retry;

use core::cmp::Reverse;
use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::screens::seating;
use crate::app::screens::teaching::Judging;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::{Arrow, Command, Input};
use crate::app::ui::screen::{Next, Screen};
use crate::engine::{Class, Judgement};
use crate::live::JOB_POLL;
use crate::prelude::*;
use crate::rules::{AnyHistory, Side};
use crate::sheet::Scoresheet;
use retry::Retry;

pub struct Review {
    sheet: Scoresheet,
    /// The board shows the position before this move.
    ply: usize,
    judging: Judging,
    /// Of the game's first moves.
    judgements: Vec<Judgement>,
    /// The plies of the bad moves: the player's own first, and the worst first.
    mistakes: Vec<usize>,
    shows_summary: bool,
    is_over_game: bool,
}

impl Review {
    /// The review of a game that is not on the board, from its start.
    pub fn new(sheet: Scoresheet, context: &Context) -> Self {
        Review {
            ply: 0,
            judging: Judging::start(sheet.history(), 0, context.outside()),
            sheet,
            judgements: Vec::new(),
            mistakes: Vec::new(),
            shows_summary: false,
            is_over_game: false,
        }
    }

    /// The review of the game on the screen below, from where it stands.
    pub fn over_game(sheet: Scoresheet, context: &Context) -> Self {
        Review { ply: sheet.plies(), is_over_game: true, ..Review::new(sheet, context) }
    }

    fn history(&self) -> &AnyHistory {
        self.sheet.history()
    }

    fn plies(&self) -> usize {
        self.sheet.plies()
    }

    /// Against the computer, only the person's moves are their own.
    fn is_own(&self, side: Side) -> bool {
        self.sheet.lone_human().is_none_or(|human| human == side)
    }

    fn is_own_move(&self, ply: usize) -> bool {
        self.is_own(self.history().position_at(ply).mover())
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
            let rank = |ply: usize| (!self.is_own_move(ply), Reverse(self.judgements[ply].chance_lost()));
            let place = self.mistakes.partition_point(|&earlier| rank(earlier) <= rank(ply));
            self.mistakes.insert(place, ply);
        }
    }

    fn place_among_mistakes(&self) -> Option<usize> {
        self.mistakes.iter().position(|&ply| ply == self.ply)
    }

    /// Going round. From any other move, the way forwards leads to the first.
    fn next_mistake(&self, forwards: bool, context: &mut Context) -> usize {
        let count = self.mistakes.len();
        if count == 0 {
            context.inform(self.lack_of_mistakes(context));
            return self.ply;
        }
        let place = match forwards {
            true => self.place_among_mistakes().map_or(0, |place| place + 1),
            false => self.place_among_mistakes().unwrap_or(0) + count - 1,
        };
        self.mistakes[place % count]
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
        Next::open(Retry::new(self.history().clone(), mistakes, context.now()))
    }
}

impl Screen for Review {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        self.shows_summary ^= command == Command::Hint;
        self.ply = match command {
            Command::Back => return Next::Close,
            Command::Analyse | Command::Options => return Next::CloseWith(Command::AnalyseFrom(self.ply)),
            Command::Confirm if self.is_over_game && self.ply == self.plies() => return Next::Close,
            Command::Confirm => {
                return seating::play_on(&self.sheet, &self.history().until(self.ply), context);
            }
            Command::Save => return self.retry(context),
            Command::Step(Arrow::Left | Arrow::Up) | Command::Minus => self.ply.saturating_sub(1),
            Command::Step(Arrow::Right | Arrow::Down) | Command::Plus => (self.ply + 1).min(self.plies()),
            Command::Step(Arrow::UpLeft) => 0,
            Command::Step(Arrow::DownLeft) => self.plies(),
            Command::Step(arrow @ (Arrow::DownRight | Arrow::UpRight)) => {
                self.shows_summary = false;
                self.next_mistake(arrow == Arrow::DownRight, context)
            }
            Command::Choose(ply) => ply,
            _ => self.ply,
        };
        Next::Stay
    }

    fn tick(&mut self, _context: &mut Context) {
        while let Some(judgement) = self.judging.poll() {
            self.add(judgement);
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        (!self.judging.is_finished()).then_some(now + JOB_POLL)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.draw_review(canvas, view);
    }
}
