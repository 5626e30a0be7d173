use super::*;
use crate::rules::{Abalone, Game};

const TODAY: Day = Day(10_000);

/// A move that loses `fall` of the score, in a position that is another for each `index`.
fn mistake(index: usize, fall: i32) -> Judgement {
    let start = AnyPosition::of(Abalone::start());
    let after_black = start.after(start.legal_moves()[index / 40]);
    let before = after_black.after(after_black.legal_moves()[index % 40]);
    let line =
        |place: usize, score| Line { score, moves: vec![before.legal_moves()[place]], is_drawn: false };
    Judgement::new(before, line(0, -fall), line(1, 0))
}

fn add(training: &mut Training, origin: u64, mistake: &Judgement) {
    training.add_puzzle(GameId(origin), &OwnPuzzle::of(mistake, TODAY).unwrap());
}

/// The days, from today, on which the one puzzle is due, if each try goes as `tries` says.
fn days_due(tries: &[bool]) -> (Vec<i64>, Training) {
    let (mut training, mistake) = (Training::default(), mistake(0, 100));
    add(&mut training, 1, &mistake);
    let mut days = Vec::new();
    for day in (0..30).map(|days| Day(TODAY.0 + days)) {
        if training.due(day).count() == 1 {
            training.note_try(&mistake.before, tries[days.len()], day);
            days.push(day.0 - TODAY.0);
        }
        // A second try on one day, or one before its day, counts for nothing.
        training.note_try(&mistake.before, true, day);
    }
    (days, training)
}

#[test]
fn a_puzzle_comes_back_at_growing_intervals_until_it_is_solved_three_times() {
    let (days, training) = days_due(&[true; 3]);
    assert_eq!((days, training.learnt, training.puzzles.len()), (vec![0, 1, 5], 1, 0));
    assert_eq!(days_due(&[false, true, true, false, true]).0, [0, 1, 2, 6, 7]);
}

#[test]
fn a_second_review_brings_no_puzzle_back_but_the_same_mistake_in_a_new_game_does() {
    let (_, mut training) = days_due(&[true; 3]);
    add(&mut training, 1, &mistake(0, 100));
    assert_eq!(training.puzzles.len(), 0);
    add(&mut training, 2, &mistake(0, 100));
    add(&mut training, 3, &mistake(0, 100));
    assert_eq!(training.puzzles.len(), 1);
    assert_eq!(training.puzzles[0].mistake(GameKind::Abalone), Some(mistake(0, 100)));
}

#[test]
fn a_clock_that_is_set_back_hides_no_puzzle() {
    let mut training = Training::default();
    add(&mut training, 1, &mistake(0, 100));
    assert_eq!(training.due(Day(TODAY.0 - 3_650)).count(), 1);
}

#[test]
fn a_full_set_keeps_the_worst_mistakes_and_has_them_first() {
    let mut training = Training::default();
    for index in 0..=MOST_PUZZLES {
        add(&mut training, 1, &mistake(index, [100, 30, 200].get(index).copied().unwrap_or(100)));
    }
    assert_eq!(training.puzzles.len(), MOST_PUZZLES);
    assert_eq!(training.puzzles[0].mistake(GameKind::Abalone), Some(mistake(2, 200)));
    assert_eq!(training.puzzle_of(&mistake(1, 30).before), None);
}

#[test]
fn the_commonest_mistake_is_that_of_the_last_ten_games_each_counted_once() {
    let mut training = Training::default();
    let game = |date: i64, mistakes| ReviewedGame { origin: date as u64, date, accuracy: 50, mistakes };
    assert_eq!(training.commonest_mistake(), None);
    for date in (1..=10).chain(1..=10) {
        training.add_game(game(date, [1, 2, 0, 0]));
    }
    training.add_game(game(0, [99, 0, 0, 0]));
    assert_eq!(training.commonest_mistake(), Some((Theme::Attack, 20)));
}
