//! Pruning hides no short win, and a result that is reported as proved is true.

use abalone94::engine::{Control, Engine, Level, Limits, Network, Playable, Thought, plies_to_win};
use abalone94::rules::abalone::Layout;
use abalone94::rules::{Abalone, Game, History, Outcome, Side, Yinsh};

use super::play;

/// With each network.
fn searches<G: Playable>(position: G, limits: Limits) -> [Thought<G::Move>; 2] {
    Network::BOTH.map(|network| {
        let mut engine = Engine::new();
        engine.set_network(Some(network));
        engine.think(&History::new(position), limits, &Control::default(), &mut |_| {}).unwrap()
    })
}

/// By the rules alone.
fn wins_within<G: Game>(position: &G, side: Side, plies: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(side);
    }
    let wins = |&each: &G::Move| wins_within(&position.after(each), side, plies - 1);
    match plies {
        0 => false,
        _ if position.mover() == side => position.legal_moves().iter().any(wins),
        _ => position.legal_moves().iter().all(wins),
    }
}

/// The last positions of some games.
fn endings<G: Playable>(start: G) -> Vec<G> {
    let games = (0..6).map(|seed| play(start, [Level::Normal, Level::Expert], seed).0);
    games
        .flat_map(|game| game.positions().iter().rev().skip(1).take(7).copied().collect::<Vec<_>>())
        .collect()
}

fn daisy() -> Abalone {
    Layout::all().nth(1).unwrap().position(4).unwrap()
}

#[test]
fn a_win_that_starts_with_a_quiet_broadside_is_found_at_its_length() {
    let text = "...../....../...b.../..bbbb../..wwbw.../.wwwbbb./..b..../.wwb../...w. b 3 5";
    let position = Abalone::parse(text, 6).unwrap();
    let limits = [Limits::nodes(1_000_000), Limits::depth(20)];
    for thought in limits.into_iter().flat_map(|limits| searches(position, limits)) {
        assert_eq!(plies_to_win(thought.score), Some(5));
        assert!(wins_within(&position.after(thought.best), position.mover(), 4));
    }
}

fn check_wins<G: Playable>(start: G) {
    let mut wins = 0;
    for position in endings(start) {
        if let Some(plies) = (1..=5).find(|&plies| wins_within(&position, position.mover(), plies)) {
            let found =
                searches(position, Limits::nodes(1_000_000)).map(|thought| plies_to_win(thought.score));
            assert_eq!(found, [Some(plies as i32); 2], "{position}");
            wins += 1;
        }
    }
    assert!(wins >= 10, "{wins}");
}

#[test]
fn every_win_within_five_plies_is_found_at_its_true_length() {
    check_wins(daisy());
    check_wins(Yinsh::start());
}

fn check_claims<G: Playable>(start: G) {
    let mut losses = 0;
    for position in endings(start) {
        let thoughts = (1..40).flat_map(|step| searches(position, Limits::nodes(step * step)));
        let mut claims: Vec<i32> = thoughts.filter_map(|thought| plies_to_win(thought.score)).collect();
        claims.sort_unstable();
        claims.dedup();
        for plies in claims.into_iter().filter(|plies| plies.abs() <= 4) {
            let winner = if plies > 0 { position.mover() } else { position.mover().other() };
            assert!(wins_within(&position, winner, plies.unsigned_abs()), "{plies} in {position}");
            losses += usize::from(plies < 0);
        }
    }
    assert!(losses >= 3, "{losses}");
}

#[test]
fn a_search_that_is_cut_short_reports_no_end_that_is_not_forced() {
    check_claims(daisy());
    check_claims(Yinsh::start());
}
