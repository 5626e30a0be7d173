//! In a test build, drawing asserts that no text is cut off.

use super::*;
use crate::app::outside::{FinishedJob, Job, Outside};
use crate::engine::request::Request;
use crate::rules::{GameKind, with_game};
use crate::store::folder::DataFolder;
use crate::store::memory_disk::MemoryDisk;
use crate::store::settings::Language;

struct Inline;

impl Outside for Inline {
    fn date(&self) -> i64 {
        0
    }

    fn search(&self, request: Request) -> Box<dyn Job> {
        FinishedJob::run(&request)
    }
}

fn context_in(language: Language) -> Context {
    let mut context = Context::new(DataFolder::on(MemoryDisk::default()), Box::new(Inline));
    context.settings.language = language;
    context
}

fn settle(screen: &mut dyn Screen, context: &mut Context) {
    screen.tick(context);
    while let Some(then) = screen.busy_until(context) {
        context.now = then;
        screen.tick(context);
    }
    screen.draw(&mut Canvas::default(), context);
}

/// Makes one wrong try, if there is one, before each right move.
fn solve<G: Presented>(practice: &mut Practice<G>, context: &mut Context) {
    while !practice.is_solved() {
        let (position, turns) = (*practice.table.position(), practice.turns_left);
        let is_wrong = |&each: &G::Move| !practice.task.answer(&position, each, turns).wins;
        if let Some(wrong) = position.legal_moves().into_iter().find(is_wrong) {
            practice.attempt(wrong, context);
            settle(practice, context);
            assert!(context.notice.take().is_some_and(|notice| notice.text.starts_with(&wrong.to_string())));
            assert_eq!(*practice.table.position(), position);
        }
        practice.input(Command::Hint.into(), context);
        practice.attempt(practice.table.hint.unwrap(), context);
        settle(practice, context);
    }
}

#[test]
fn hints_solve_every_exercise_and_the_ends_of_each_series_and_earn_their_ticks() {
    for (game, language) in GameKind::ALL.into_iter().flat_map(|game| Language::ALL.map(|each| (game, each)))
    {
        let context = &mut context_in(language);
        with_game!(game, G => for unit in Unit::all::<G>() {
            let count = unit.positions::<G>().len();
            let is_taken = |index| matches!(unit, Unit::Lesson(_)) || index == 0 || index + 1 == count;
            for index in (0..count).filter(|&index| is_taken(index)) {
                solve(&mut Practice::<G>::new(unit, index, true, context.now), context);
            }
            assert_eq!(unit.ticks::<G>(context), (0..count).map(is_taken).collect::<Vec<_>>());
            settle(&mut Contents::<G>::at(Some(unit), 0, context), context);
        });
    }
}
