//! Trying mistakes again, until a good move is found: those of a review, or the player's own puzzles.

mod picture;

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::games::Entered;
use crate::app::games::table::Table;
use crate::app::screens::review::Review;
use crate::app::screens::teaching::refutation::Refutation;
use crate::app::screens::teaching::{Forecast, Judging};
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Gesture;
use crate::app::ui::keys;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, GameReport, Handler, Next, Screen};
use crate::engine::Judgement;
use crate::engine::reason::Riposte;
use crate::live::JOB_POLL;
use crate::pc::speaker::Tune;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, GameKind};
use crate::sheet::{Scoresheet, Terms};

/// The most of the player's puzzles that one sitting takes.
const SITTING: usize = 10;

pub struct Retry {
    source: Source,
    /// There is at least one.
    mistakes: Vec<Judgement>,
    current: usize,
    table: Table,
    stage: Stage,
}

enum Source {
    /// With the ply of each mistake.
    Review { game: AnyHistory, terms: Terms, plies: Vec<usize> },
    /// The progress hears how each try goes.
    OwnPuzzles,
}

impl Source {
    /// The moves that lead to one of its mistakes.
    fn lead_up(&self, mistakes: &[Judgement], index: usize) -> AnyHistory {
        match self {
            Source::Review { game, plies, .. } => game.until(plies[index]),
            Source::OwnPuzzles => AnyHistory::new(mistakes[index].before),
        }
    }
}

enum Stage {
    Seeking,
    Judging(Judging),
    /// The verdict is known, and waits for the move to come to rest.
    Judged(Judgement),
    /// It covers the table until the next key.
    Refuted(Judgement, Box<Refutation>),
    Found(Judgement),
}

impl Retry {
    /// Each mistake comes with its ply.
    pub fn of_review(sheet: &Scoresheet, mistakes: Vec<(usize, Judgement)>, now: Duration) -> Retry {
        let (plies, mistakes) = mistakes.into_iter().unzip();
        Retry::new(Source::Review { game: sheet.history().clone(), terms: sheet.terms, plies }, mistakes, now)
    }

    /// The worst of those that are due, if any is.
    pub fn of_own_puzzles(game: GameKind, view: &View) -> Option<Retry> {
        let due = view.progress(game).training.due(view.today());
        let mistakes: Vec<Judgement> = due.filter_map(|puzzle| puzzle.mistake(game)).take(SITTING).collect();
        (!mistakes.is_empty()).then(|| Retry::new(Source::OwnPuzzles, mistakes, view.now))
    }

    fn new(source: Source, mistakes: Vec<Judgement>, now: Duration) -> Retry {
        let table = Table::new(source.lead_up(&mistakes, 0), now);
        Retry { source, mistakes, current: 0, table, stage: Stage::Seeking }
    }

    fn mistake(&self) -> &Judgement {
        &self.mistakes[self.current]
    }

    fn open(&mut self, index: usize, now: Duration) {
        self.current = index % self.mistakes.len();
        self.table = Table::new(self.source.lead_up(&self.mistakes, self.current), now);
        self.stage = Stage::Seeking;
    }

    /// A review is left at the mistake that was last tried.
    fn close(&self) -> Next {
        let Source::Review { plies, .. } = &self.source else { return Next::Close };
        let ply = plies[self.current];
        Next::CloseWith(Handler::new(move |review: &mut Review, _| review.go_to(ply)))
    }

    fn note_try(&self, is_solved: bool, context: &mut Context) {
        if matches!(self.source, Source::OwnPuzzles) {
            let today = context.view().today();
            context.library.note_try(self.mistake().before, is_solved, today);
        }
    }

    fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        let is_last = self.current + 1 == self.mistakes.len();
        match (&self.stage, gesture) {
            (Stage::Found(_), Gesture::Accept | Gesture::Click(_)) if is_last => return self.close(),
            (Stage::Found(_), Gesture::Accept | Gesture::Click(_)) => {
                context.guard.move_on();
                self.open(self.current + 1, context.now());
            }
            (Stage::Refuted(..), _) if !gesture.is_in_passing() => {
                self.stage = Stage::Seeking;
                Refutation::end(gesture, &mut self.table, context);
            }
            (Stage::Seeking, _) => match self.table.enter(gesture, context) {
                Entered::Move(tried) => self.attempt(tried, context),
                Entered::Leave => return self.close(),
                Entered::Nothing | Entered::Refused(_) => {}
            },
            (_, Gesture::Back) => return self.close(),
            _ => {}
        }
        Next::Stay
    }

    fn give_hint(&mut self, context: &mut Context) -> Next {
        let Judgement { before, best, .. } = self.mistake();
        if self.table.hint.is_some() {
            return Next::open(Forecast::new(*before, best.clone()));
        }
        self.table.hint = Some(best.first());
        self.stage = Stage::Seeking;
        self.note_try(false, context);
        Next::Stay
    }

    /// The two moves that the review has judged keep their verdicts, which another search might not give.
    fn attempt(&mut self, tried: AnyMove, context: &mut Context) {
        self.table.play(tried, true, context);
        let (mistake, history) = (self.mistake(), self.table.history());
        let terms = if let Source::Review { terms, .. } = self.source { terms } else { Terms::default() };
        self.stage = if tried == mistake.played.first() {
            Stage::Judged(mistake.clone())
        } else if tried == mistake.best.first() {
            Stage::Judged(Judgement::new(mistake.before, mistake.best.clone(), mistake.best.clone()))
        } else {
            Stage::Judging(Judging::of_last_move(history, terms, context.outside()))
        };
    }

    fn hear_verdict(&mut self, context: &mut Context) {
        let verdict = match &mut self.stage {
            Stage::Judging(judging) => judging.poll(),
            Stage::Judged(judgement) => Some(judgement.clone()),
            _ => None,
        };
        let Some(judgement) = verdict else { return };
        let now = context.now();
        self.note_try(judgement.fault.is_none(), context);
        context.guard.show_result(now);
        if judgement.fault.is_none() {
            context.sound(Tune::Success);
            self.stage = Stage::Found(judgement);
            return;
        }
        context.sound(Tune::Invalid);
        let reply = Riposte::to(&judgement).map_or(Vec::new(), |riposte| riposte.actions());
        let refutation = Refutation::new(Table::new(self.table.history().clone(), now), &reply, now);
        self.table.show(self.source.lead_up(&self.mistakes, self.current), now);
        self.stage = Stage::Refuted(judgement, Box::new(refutation));
    }
}

impl Screen for Retry {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        self.table.bind(&mut table, view.texts, matches!(self.stage, Stage::Found(_)), Self::enter);
        if matches!(self.stage, Stage::Seeking | Stage::Refuted(..)) {
            let label = if self.table.hint.is_some() { &labels.why } else { &labels.hint };
            table.add("hint", keys::HELP, label, Self::give_hint);
        }
        table.add("previous", keys::PREVIOUS, &labels.previous_task, |retry, context| {
            retry.open(retry.current + retry.mistakes.len() - 1, context.now())
        });
        table.add("next", keys::NEXT, &labels.next_task, |retry, context| {
            retry.open(retry.current + 1, context.now())
        });
        table.finish()
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        self.enter(gesture, context)
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        self.table.help_text(texts)
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if self.table.motion_end().is_none() {
            self.hear_verdict(context);
        }
        if let Stage::Refuted(_, refutation) = &mut self.stage {
            refutation.tick(context);
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        match &self.stage {
            Stage::Seeking => self.table.busy_until(),
            Stage::Judging(_) | Stage::Judged(_) => self.table.motion_end().or(Some(now + JOB_POLL)),
            Stage::Refuted(_, refutation) => refutation.busy_until(),
            Stage::Found(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_retry(canvas, view, legend);
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        Some(self.table.report(self.mistake().before.mover()))
    }
}
