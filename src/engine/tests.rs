//! The parts of the engine that only this crate can reach.

use core::cell::Cell;
use core::time::Duration;

use super::*;
use crate::rules::{Game, GameKind, History, with_game};

macro_rules! for_each_game {
    ($G:ident => $body:expr) => {
        for kind in GameKind::ALL {
            with_game!(kind, $G => $body);
        }
    };
}

thread_local! {
    static POLLS: Cell<u64> = const { Cell::new(0) };
}

fn count_poll() -> bool {
    POLLS.set(POLLS.get() + 1);
    true
}

/// A clock that gains a millisecond with each poll.
fn poll_clock() -> Duration {
    Duration::from_millis(POLLS.get())
}

fn middle_game<G: Playable>() -> History<G> {
    let mut game = History::new(G::start());
    for _ in 0..20 {
        game.play(Level::Easy.think(&game, 1, &Control::default()).unwrap().best);
    }
    game
}

#[test]
fn an_inline_host_is_polled_often_and_gets_the_same_thought() {
    for_each_game!(G => for (level, most_between_polls) in [(Level::Hard, 128), (Level::Expert, 32)] {
        let game = middle_game::<G>();
        POLLS.set(0);
        let thought = level.think(&game, 7, &Control::inline(poll_clock, count_poll)).unwrap();
        assert!(thought.nodes / POLLS.get() <= most_between_polls, "{level:?}");
        assert_eq!(Some(thought), level.think(&game, 7, &Control::default()));
    });
}

#[test]
fn an_inline_host_stops_every_level_at_its_first_refusal() {
    for_each_game!(G => for level in &Level::ALL[1..] {
        let (game, control) = (middle_game::<G>(), Control::inline(poll_clock, || false));
        let thought = level.think(&game, 7, &control).unwrap();
        assert!(control.is_stopped() && thought.nodes < 400, "{level:?} {thought:?}");
        assert!(game.position().legal_moves().contains(&thought.best));
    });
}

#[test]
fn a_time_limit_runs_on_the_inline_hosts_clock() {
    for_each_game!(G => {
        let (game, limits) = (middle_game::<G>(), Limits::time(Duration::from_millis(50)));
        POLLS.set(0);
        Level::Max.think_within(&game, 7, limits, &Control::inline(poll_clock, count_poll));
        assert_eq!(POLLS.get(), 50);
    });
}

#[test]
fn with_no_clock_a_second_counts_as_half_a_million_positions() {
    assert_eq!(Limits::time(Duration::from_secs(1)).without_clock(), Limits::nodes(500_000));
}

#[test]
fn a_modern_level_keeps_the_tighter_of_its_own_limit_and_the_given_one() {
    for_each_game!(G => for (given, used) in [(500, 500), (9_000, 3_290)] {
        let thought = Level::Expert.think_within(&middle_game::<G>(), 7, Limits::nodes(given), &Control::default());
        assert_eq!(thought.unwrap().nodes, used);
    });
}

#[test]
fn max_with_a_node_limit_plays_as_a_level_of_that_limit_and_seed_would_with_the_large_network() {
    for_each_game!(G => for seed in 0..4 {
        let (game, control, mut engine) = (middle_game::<G>(), Control::default(), Engine::asking(Network::Large));
        engine.set_style(search::Style { seed, presses: true });
        let expected = engine.think(&game, Limits::nodes(3_290), &control, &mut |_| {}).unwrap();
        assert_eq!(Level::think_as_max(&game, seed, 3_290, &control), Some(Thought { work: 0, ..expected }));
    });
}

#[test]
fn several_lines_are_different_moves_of_one_depth_and_best_first() {
    for_each_game!(G => for nodes in [1, 100, 2_000, 20_000] {
        let (game, mut reports) = (middle_game::<G>(), 0);
        let mut listener = |lines: &[Thought<_>]| {
            assert_eq!(lines.len(), 4);
            reports += 1;
        };
        let lines = Engine::new().think_lines(4, &game, Limits::nodes(nodes), &Control::default(), &mut listener);
        assert!(lines.len() == 4 || (reports == 0 && !lines.is_empty()));
        assert!(lines.is_sorted_by_key(|line| -line.score));
        for (index, line) in lines.iter().enumerate() {
            assert_eq!((line.depth, line.pv[0]), (reports, line.best));
            assert!(lines[..index].iter().all(|better| better.best != line.best));
        }
    });
}

#[test]
fn each_line_at_depth_one_has_the_score_that_its_move_gets_alone() {
    for_each_game!(G => {
        let (game, limits, control) = (middle_game::<G>(), Limits::depth(1), Control::default());
        let lines = Engine::new().think_lines(usize::MAX, &game, limits, &control, &mut |_| {});
        assert_eq!(lines.len(), game.position().count_moves());
        for line in lines {
            let alone = Engine::new().think_among(&[line.best], &game, limits, &control, &mut |_| {});
            assert_eq!(alone.unwrap().score, line.score);
        }
    });
}

#[test]
fn without_a_network_the_modern_search_still_beats_easy() {
    for_each_game!(G => {
        let (mut game, mut engine) = (History::new(G::start()), Engine::with_weights(None));
        while game.position().outcome().is_none() && game.moves().len() < 300 {
            let thought = match game.position().mover() == G::FIRST {
                true => engine.think(&game, Limits::nodes(3_000), &Control::default(), &mut |_| {}),
                false => Level::Easy.think(&game, 1, &Control::default()),
            };
            game.play(thought.unwrap().best);
        }
        assert!(game.position().score(G::FIRST) > game.position().score(G::FIRST.other()));
    });
}
