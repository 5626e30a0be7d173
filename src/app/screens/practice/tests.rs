//! In a test build, drawing asserts that no text is cut off.

use super::*;
use crate::store::settings::{Language, Settings};

fn settle(screen: &mut dyn Screen, context: &mut Context) {
    screen.tick(context);
    while let Some(then) = screen.busy_until(context.now()) {
        context.set_clock(then);
        screen.tick(context);
    }
    let view = context.view();
    screen.draw(
        &mut Canvas::default(),
        &view,
        &Legend { bindings: screen.bindings(&view).rows(), texts: view.texts, is_live: true },
    );
}

/// Makes one wrong try, if there is one, before each right move.
fn solve(practice: &mut Practice, context: &mut Context) {
    while !practice.is_solved() {
        let (position, turns) = (practice.table.position(), practice.turns_left);
        let is_wrong = |&each: &AnyMove| !practice.task.answer(&position, each, turns).wins;
        if let Some(wrong) = position.legal_moves().into_iter().find(is_wrong) {
            practice.attempt(wrong, context);
            settle(practice, context);
            let notice = context.feedback().notice.take();
            assert!(notice.is_some_and(|notice| notice.text.starts_with(&wrong.to_string())));
            assert_eq!(practice.table.position(), position);
        }
        practice.give_hint(context);
        practice.attempt(practice.table.hint.unwrap(), context);
        settle(practice, context);
    }
}

#[test]
fn hints_solve_every_exercise_and_the_ends_of_each_series_and_earn_their_ticks() {
    for (game, language) in GameKind::ALL.into_iter().flat_map(|game| Language::ALL.map(|each| (game, each)))
    {
        let context = &mut Context::for_tests();
        context.accept_settings(Settings { language, ..Settings::default() });
        for unit in Unit::all(game) {
            let count = unit.positions().len();
            let is_taken = |index| matches!(unit, Unit::Lesson(..)) || index == 0 || index + 1 == count;
            for index in (0..count).filter(|&index| is_taken(index)) {
                solve(&mut Practice::new(unit, index, true, context.now()), context);
            }
            assert_eq!(unit.ticks(&context.view()), (0..count).map(is_taken).collect::<Vec<_>>());
            settle(&mut Contents::at(game, Some(unit), 0, &context.view()), context);
        }
    }
}
