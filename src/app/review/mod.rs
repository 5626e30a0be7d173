//! Stepping through a game, while the engine judges each move in the background.

mod graph;
mod picture;
mod retry;

use core::cmp::Reverse;
use core::time::Duration;

use super::canvas::Canvas;
use super::context::Context;
use super::games::Presented;
use super::input::{Arrow, Command, Input};
use super::outside::JOB_POLL;
use super::screen::{Next, Opened, Screen};
use super::teaching::Judging;
use crate::engine::{Class, Judgement};
use crate::prelude::*;
use crate::rules::{History, Side, with_game};
use crate::sheet::Scoresheet;
use crate::store::save::Save;
use retry::Retry;

pub struct Review<G: Presented> {
    sheet: Scoresheet<G>,
    /// The board shows the position before this move.
    ply: usize,
    judging: Judging<G>,
    /// Of the game's first moves.
    judgements: Vec<Judgement<G>>,
    /// The plies of the bad moves: the player's own first, and the worst first.
    mistakes: Vec<usize>,
    shows_summary: bool,
    is_over_game: bool,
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
        Review {
            ply: 0,
            judging: Judging::start(sheet.history(), 0, context),
            sheet,
            judgements: Vec::new(),
            mistakes: Vec::new(),
            shows_summary: false,
            is_over_game: false,
        }
    }

    /// The review of the game on the screen below, from where it stands.
    pub fn over_game(sheet: Scoresheet<G>, context: &Context) -> Self {
        Review { ply: sheet.plies(), is_over_game: true, ..Review::new(sheet, context) }
    }

    fn history(&self) -> &History<G> {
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
        self.is_own(self.history().positions()[ply].mover())
    }

    /// The computer's inaccuracies teach nothing.
    fn is_marked(&self, ply: usize) -> bool {
        let least = if self.is_own_move(ply) { Class::Inaccuracy } else { Class::Mistake };
        self.judgements.get(ply).is_some_and(|judgement| judgement.class() >= least)
    }

    fn add(&mut self, judgement: Judgement<G>) {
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
        Next::open(Retry::new(self.history().clone(), mistakes, context.now))
    }

    /// A game of its own, in which the rest of this one is a side line.
    fn play_from_here(&self, context: &mut Context) -> Next {
        let mut sheet = self.sheet.clone();
        sheet.go_to(sheet.tree().line_to(sheet.end())[self.ply]);
        (sheet.seed, sheet.is_assisted) = (context.take_seed(), true);
        Next::Play(Opened::new(&sheet))
    }
}

impl<G: Presented> Screen for Review<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(command) = input.command else { return Next::Stay };
        self.shows_summary ^= command == Command::Hint;
        self.ply = match command {
            Command::Back => return Next::Close,
            Command::Analyse | Command::Options => return Next::CloseWith(Command::AnalyseFrom(self.ply)),
            Command::Confirm if self.is_over_game && self.ply == self.plies() => return Next::Close,
            Command::Confirm => return self.play_from_here(context),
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

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        (!self.judging.is_finished()).then_some(context.now + JOB_POLL)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_review(canvas, context);
    }
}
