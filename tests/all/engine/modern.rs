//! The modern engine, its three levels, and its analysis.

use std::time::Duration;

use abalone94::engine::{
    Control, Engine, Level, Limits, Network, Playable, Thought, analyse_move, plies_to_win,
};
use abalone94::rules::abalone::Layout;
use abalone94::rules::{Abalone, Game, History, Outcome, Side, Yinsh};

use super::{forced_wins, percentage, play, think};

fn search<G: Playable>(game: &History<G>, limits: Limits) -> Thought<G::Move> {
    Engine::new().think(game, limits, &Control::default(), &mut |_| {}).unwrap()
}

/// Every position of a random game but the last, each with the moves that led to it.
fn random_games<G: Game>(seed: u64) -> Vec<History<G>> {
    let (mut game, mut random) = (History::new(G::start()), fastrand::Rng::with_seed(seed));
    let mut stages = Vec::new();
    while let Some(chosen) = random.choice(game.position().legal_moves()).filter(|_| stages.len() < 100) {
        stages.push(game.clone());
        game.play(chosen);
    }
    stages
}

fn check_forced_wins<G: Playable>() {
    for (game, plies, winning) in forced_wins::<G>() {
        let levels = [Level::Expert, Level::Master].map(|level| think(level, &game, 0));
        for thought in levels.into_iter().chain([search(&game, Limits::depth(plies))]) {
            assert!(winning.contains(&thought.best.to_string()), "{thought:?} in {}", game.position());
            assert!(plies_to_win(thought.score).is_some_and(|found| found >= plies as i32), "{thought:?}");
        }
    }
}

#[test]
fn every_forced_win_is_found_at_its_depth_and_by_expert_and_master() {
    check_forced_wins::<Abalone>();
    check_forced_wins::<Yinsh>();
}

fn check_budgets<G: Playable>() {
    for (game, nodes) in random_games::<G>(1).iter().zip([1, 2, 50, 1_024, 3_290].into_iter().cycle()) {
        let thought = search(game, Limits::nodes(nodes));
        assert!((1..=nodes).contains(&thought.nodes) && thought.work == thought.nodes, "{thought:?}");
        assert_eq!(thought.pv[0], thought.best);
        let mut line = game.clone();
        for each in &thought.pv {
            line.play_text(&each.to_string()).unwrap();
        }
        assert_eq!(search(game, Limits::nodes(nodes)), thought);
    }
}

#[test]
fn any_node_budget_is_kept_and_gives_the_same_legal_line_each_time() {
    check_budgets::<Abalone>();
    check_budgets::<Yinsh>();
}

#[test]
fn limits_of_zero_and_of_the_largest_values_give_a_move() {
    let (game, _, winning) = &forced_wins::<Abalone>()[0];
    let least = [Limits::nodes(0), Limits::depth(0), Limits::time(Duration::ZERO)];
    let most = [Limits::nodes(u64::MAX), Limits::depth(u32::MAX), Limits::time(Duration::MAX)];
    for limits in least.into_iter().chain(most) {
        assert_eq!(search(game, limits).best.to_string(), winning[0], "{limits:?}");
    }
}

#[test]
fn threads_share_the_budget_and_find_the_win() {
    let mut engine = Engine::new();
    engine.set_threads(3);
    for (game, _, winning) in forced_wins::<Yinsh>() {
        let thought = engine.think(&game, Limits::nodes(90_000), &Control::default(), &mut |_| {}).unwrap();
        assert!(thought.nodes <= 90_000 && winning.contains(&thought.best.to_string()), "{thought:?}");
    }
}

#[test]
fn a_cleared_engine_thinks_as_a_new_one() {
    let (game, mut engine) = (History::new(Abalone::start()), Engine::new());
    engine.think(&game, Limits::nodes(50_000), &Control::default(), &mut |_| {});
    engine.clear();
    let again = engine.think(&game, Limits::depth(6), &Control::default(), &mut |_| {});
    assert_eq!(again, Some(search(&game, Limits::depth(6))));
}

#[test]
fn the_limits_choose_the_network_until_one_is_set_and_a_change_forgets_the_other() {
    let game = &random_games::<Yinsh>(1)[20];
    let (counted, mut timed) = (Limits::nodes(5_000), Limits::nodes(5_000));
    timed.time = Some(Duration::from_secs(3_600));
    let think = |engine: &mut Engine<_>, limits| engine.think(game, limits, &Control::default(), &mut |_| {});
    let mut engine = Engine::new();
    let by_limits = [counted, timed].map(|limits| think(&mut engine, limits));
    let by_setting = [(Network::Small, timed), (Network::Large, counted)].map(|(network, limits)| {
        engine.set_network(Some(network));
        think(&mut engine, limits)
    });
    assert_eq!(by_limits, by_setting);
    assert_ne!(by_limits[0], by_limits[1]);
}

#[test]
fn a_stop_ends_a_search_that_has_no_limit() {
    let (game, control, mut depths) = (History::new(Abalone::start()), Control::default(), Vec::new());
    let thought = Engine::new().think(&game, Limits::default(), &control, &mut |thought| {
        depths.push(thought.depth);
        if thought.depth == 7 {
            control.stop();
        }
    });
    assert_eq!(depths[..7], [1, 2, 3, 4, 5, 6, 7]);
    assert!(thought.unwrap().depth <= 8);
}

#[test]
fn every_level_answers_when_stopped_and_none_in_a_finished_game() {
    let (game, control) = (History::new(Abalone::start()), Control::default());
    let mut finished = forced_wins::<Abalone>().swap_remove(0).0;
    finished.play_text("g8h8").unwrap();
    control.stop();
    for level in Level::ALL {
        let best = level.think(&game, 0, &control).unwrap().best;
        assert!(game.position().legal_moves().contains(&best));
        assert_eq!(level.think(&finished, 0, &Control::default()), None);
    }
}

#[test]
fn a_seed_fixes_the_game_of_expert_and_another_seed_gives_another() {
    fn check<G: Playable>() {
        let games = [1, 1, 2, 3].map(|seed| play(G::start(), [Level::Expert; 2], seed).0);
        assert!(games[0] == games[1] && games[0] != games[2] && games[2] != games[3]);
    }
    check::<Abalone>();
    check::<Yinsh>();
}

#[test]
fn expert_beats_normal_nine_times_in_ten() {
    assert!(percentage::<Abalone>(Level::Expert, Level::Normal, 40) >= 90);
    assert!(percentage::<Yinsh>(Level::Expert, Level::Normal, 40) >= 90);
}

#[test]
fn master_beats_hard_with_either_colour() {
    assert_eq!(percentage::<Abalone>(Level::Master, Level::Hard, 2), 100);
    assert_eq!(percentage::<Yinsh>(Level::Master, Level::Hard, 2), 100);
}

#[test]
fn expert_beats_easy_within_150_plies_from_every_layout_and_at_every_win() {
    for (layout, win) in Layout::all().flat_map(|layout| (3..=6).map(move |win| (layout, win))) {
        let (game, _) = play(layout.position(win).unwrap(), [Level::Easy, Level::Expert], win.into());
        assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::White)), "{layout:?} at {win}");
        assert!(game.moves().len() <= 150, "{layout:?} at {win}");
    }
}

#[test]
fn a_lull_does_not_hurry_a_level_in_yinsh_which_ends_by_itself() {
    let is_lull = |game: &History<Yinsh>| Side::BOTH.map(|side| game.positions()[44].score(side)) == [0, 0];
    let mut games = (0..50).map(|seed| play(Yinsh::start(), [Level::Expert; 2], seed).0);
    let game = games.find(|game| game.moves().len() > 44 && is_lull(game)).unwrap();
    for (ply, seed) in (36..44).flat_map(|ply| (0..4).map(move |seed| (ply, seed))) {
        let choice = |game: &History<Yinsh>| think(Level::Expert, game, seed).best;
        assert_eq!(choice(&game.until(ply)), choice(&History::new(game.positions()[ply])), "ply {ply}");
    }
}

#[test]
fn a_marble_is_worth_about_100() {
    let worth = |counters: &str| {
        let position = Abalone::parse(&Abalone::START.replace("b 0 0", counters), 6).unwrap();
        search(&History::new(position), Limits::depth(2)).score
    };
    assert!((50..200).contains(&((worth("b 2 3") - worth("b 3 2")) / 2)));
}

#[test]
fn analysis_charges_for_a_missed_win_and_not_for_the_best_move() {
    let (mut game, _, winning) = forced_wins::<Abalone>().swap_remove(0);
    let win = game.play_text(&winning[0]).unwrap();
    let verdict = analyse_move(&game, 0, 5_000, &Control::default()).unwrap();
    assert_eq!((verdict.best, verdict.loss, plies_to_win(verdict.score)), (win, 0, Some(1)));
    assert_eq!(analyse_move(&game, 1, 5_000, &Control::default()), None);

    game.undo();
    let retreat = game.play_text("c2b2").unwrap();
    let verdict = analyse_move(&game, 0, 5_000, &Control::default()).unwrap();
    assert_eq!((verdict.played, verdict.best), (retreat, win));
    assert!((100..=2_000).contains(&verdict.loss), "{verdict:?}");
}

#[test]
fn a_move_never_takes_more_than_half_of_the_clock() {
    let seconds = Duration::from_secs;
    assert!(Limits::time_for_move(seconds(1), Duration::MAX) <= seconds(1) / 2);
    assert!((seconds(1)..seconds(6)).contains(&Limits::time_for_move(seconds(60), Duration::ZERO)));
    assert_eq!(Limits::time_for_move(Duration::ZERO, seconds(1)), Duration::ZERO);
}

#[test]
fn levels_are_named_in_english_and_in_the_manuals_french() {
    assert_eq!(Level::ALL.map(|level| Level::named(level.name())), Level::ALL.map(Some));
    assert_eq!(["Facile", "DUR", "dure"].map(Level::named), [Some(Level::Easy), Some(Level::Hard), None]);
}
