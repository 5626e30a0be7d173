use std::collections::BTreeSet;

use super::*;
use crate::engine::puzzle::Listed;
use crate::rules::{Abalone, GameKind, Yinsh, with_game};

/// The definition of a forced win, with no short cut.
pub(crate) fn plainly_wins<G: Game>(position: &G, side: Side, turns: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(side);
    }
    let mut next = position.legal_moves().into_iter().map(|each| position.after(each));
    if position.mover() != side {
        return next.all(|next| plainly_wins(&next, side, turns));
    }
    (turns > 0 || position.owes_action())
        && next.any(|next| {
            let is_removal = position.owes_action() && next.score(side) > position.score(side);
            turns.checked_sub(u32::from(!is_removal)).is_some_and(|left| plainly_wins(&next, side, left))
        })
}

fn winners<G: Playable>(position: &str, turns: u32) -> BTreeSet<String> {
    winning_moves(&G::parse(position, G::DEFAULT_WIN).unwrap(), turns).map(|each| each.to_string()).collect()
}

#[test]
fn the_prover_finds_exactly_the_wins_of_the_table() {
    for row in include_str!("../../../tests/data/forced-wins.tsv").lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let turns = row[2].parse::<u32>().unwrap().div_ceil(2);
        let found = with_game!(GameKind::named(row[0]).unwrap(), G => winners::<G>(row[1], turns));
        assert_eq!(found, row[3].split(' ').map(str::to_owned).collect(), "{}", row[1]);
    }
}

/// Random play from the puzzles goes on until the game ends, in YINSH mostly for want of markers.
#[test]
fn the_short_cuts_change_no_answer() {
    let mut random = fastrand::Rng::with_seed(1994);
    for game in GameKind::ALL {
        with_game!(game, G => for listed in Listed::all(G::KIND).step_by(4) {
            let mut position = G::parse(listed.position, G::DEFAULT_WIN).unwrap();
            for _ in 0..40 {
                for side in Side::BOTH {
                    assert_eq!(wins_within(&position, side, 1), plainly_wins(&position, side, 1), "{position}");
                }
                let Some(played) = random.choice(position.legal_moves()) else { break };
                position.play(played);
            }
        });
    }
}

#[test]
fn a_last_move_may_win_without_scoring() {
    let hemming_in =
        Abalone::parse("...../....../......./......../........./......../..b..../b...../wb... b 0 0", 5);
    assert!(wins_within(&hemming_in.unwrap(), Side::Black, 1));
    let last_marker = "wbwb/bwbwbwb/wbwbwbwb/wbwbwbwbw/bwbwbwbwbw/bwbwbwbwb/wbw......./........./WWWW..../BBBBB../.... w 1 0";
    let position = Yinsh::parse(last_marker, 3).unwrap();
    assert!(position.markers_left() == 1 && !position.owes_action());
    assert!(wins_within(&position, Side::White, 1));
}
