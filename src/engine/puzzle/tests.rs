use std::collections::BTreeSet;

use super::*;
use crate::engine::solver::tests::plainly_wins;
use crate::engine::solver::wins_within;
use crate::rules::{GameKind, Outcome, with_game};

fn check_table<G: Playable>() {
    let rows: Vec<Listed> = Listed::all(G::KIND).collect();
    assert_eq!((G::PUZZLES.lines().next(), G::PUZZLES.lines().count()), (Some(HEADING), rows.len() + 1));
    assert_eq!(rows.iter().map(|row| row.position).collect::<BTreeSet<_>>().len(), rows.len());
    assert!(rows.len() >= 200);
    for row in rows {
        let puzzle: Puzzle<G> = row.puzzle();
        assert_eq!(puzzle.to_string(), row.row);
        assert!(GRADES[row.series - 1].turns == puzzle.turns, "{}", row.row);
        let (end, _) = *puzzle.main_line().last().unwrap();
        assert_eq!(end.outcome(), Some(Outcome::Win(puzzle.attacker())), "{}", row.row);
    }
}

#[test]
fn each_game_has_200_different_puzzles_that_play_through_to_their_win() {
    GameKind::ALL.into_iter().for_each(|game| with_game!(game, G => check_table::<G>()));
}

/// Proves that a puzzle has no shorter win, and each answer to each of its first moves.
fn prove<G: Playable>(puzzle: &Puzzle<G>, wins: impl Fn(&G, Side, u32) -> bool) {
    let (start, side) = (puzzle.position, puzzle.attacker());
    assert!(!start.owes_action() && !wins(&start, side, puzzle.turns - 1), "{start}");
    let paged = puzzle.pages.iter().skip(1).map(|page| (page.position, puzzle.turns - 1));
    for (position, turns) in [(start, puzzle.turns)].into_iter().chain(paged) {
        for tried in position.legal_moves() {
            let (answer, next) = (puzzle.answer(&position, tried, turns), position.after(tried));
            assert!(position != start || answer.wins == puzzle.solutions.contains(&tried), "{start} {tried}");
            let replied = answer.reply.iter().fold(next, |now, &each| now.after(each));
            // A win must hold against every reply, and a refutation needs only its own.
            let judged = if answer.wins || next.mover() == side { next } else { replied };
            assert_eq!(wins(&judged, side, turns - 1), answer.wins, "{position} {tried}");
        }
    }
}

fn puzzles<G: Playable>(turns: u32) -> impl Iterator<Item = Puzzle<G>> {
    Listed::all(G::KIND).map(Listed::puzzle::<G>).filter(move |puzzle| puzzle.turns == turns)
}

#[test]
fn the_short_puzzles_and_their_refutations_hold_by_the_plain_definition() {
    for game in GameKind::ALL {
        with_game!(game, G => puzzles::<G>(1).chain(puzzles(2)).for_each(|each| prove(&each, plainly_wins)));
    }
}

#[test]
fn the_wins_in_three_and_four_hold_with_their_refutations() {
    for game in GameKind::ALL {
        with_game!(game, G => puzzles::<G>(3).chain(puzzles(4)).for_each(|each| prove(&each, wins_within)));
    }
}
