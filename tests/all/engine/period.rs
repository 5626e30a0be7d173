//! The three levels of 1994.

use abalone94::engine::{Level, Playable};
use abalone94::rules::{Abalone, Yinsh};

use super::{forced_wins, percentage, think};

fn check_forced_wins<G: Playable>() {
    for (game, plies, winning) in forced_wins::<G>() {
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let best = think(level, &game, 0).best.to_string();
            assert!(
                winning.contains(&best) || plies > 1 && level != Level::Hard,
                "{level:?} {}",
                game.position()
            );
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one_and_hard_a_win_in_three() {
    check_forced_wins::<Abalone>();
    check_forced_wins::<Yinsh>();
}

#[test]
fn normal_scores_three_quarters_against_easy() {
    assert!(percentage::<Abalone>(Level::Normal, Level::Easy, 20) >= 75);
    assert!(percentage::<Yinsh>(Level::Normal, Level::Easy, 20) >= 75);
}
