//! The three levels of 1994.

use abalone94::engine::{Level, Playable};
use abalone94::rules::yinsh::{Action, Move};
use abalone94::rules::{Abalone, Game, History, Yinsh, perft};

use super::{forced_wins, percentage, play, think};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
/// The manual's think times, as bounds on the median in tenths of a second.
const TENTHS: [std::ops::RangeInclusive<u64>; 3] = [0..=2, 50..=90, 3_000..=5_400];
const POSITIONS_A_SECOND: u64 = 470;

fn median(mut values: Vec<u64>) -> u64 {
    values.sort_unstable();
    values[values.len() / 2]
}

fn check_forced_wins<G: Playable>() {
    for (game, plies, winning) in forced_wins::<G>() {
        for level in LEVELS.into_iter().filter(|&level| plies == 1 || level == Level::Hard) {
            let best = think(level, &game, 0).best.to_string();
            assert!(winning.contains(&best), "{level:?} plays {best} in {}", game.position());
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one_and_hard_a_win_in_three() {
    check_forced_wins::<Abalone>();
    check_forced_wins::<Yinsh>();
}

#[test]
fn the_search_is_full_width() {
    let game = History::new(Abalone::start());
    for (level, depth) in LEVELS.into_iter().zip(1..) {
        let lines: u64 = (1..=depth).map(|plies| perft(game.position(), plies)).sum();
        assert_eq!(think(level, &game, 0).nodes, lines);
    }
}

/// Plays ten games at each level, checks their think times, and returns them.
fn self_play_in_the_manuals_times<G: Playable>() -> [Vec<History<G>>; 3] {
    std::array::from_fn(|index| {
        let (games, work): (Vec<_>, Vec<_>) =
            (0..10).map(|seed| play(G::start(), [LEVELS[index]; 2], seed)).unzip();
        let tenths = median(work.into_iter().map(median).collect()) * 10 / POSITIONS_A_SECOND;
        assert!(TENTHS[index].contains(&tenths), "{:?} takes {tenths} tenths", LEVELS[index]);
        assert!(games[1..].iter().all(|game| *game != games[0]), "two seeds give the same game");
        games
    })
}

#[test]
fn abalone_keeps_the_manuals_times_and_nine_games_in_ten_end_by_ejection() {
    for games in self_play_in_the_manuals_times::<Abalone>() {
        let ejects_five = |end: &Abalone| end.score(end.mover().other()) == 5;
        assert!(games.iter().filter(|game| ejects_five(game.position())).count() >= 9);
    }
}

#[test]
fn yinsh_keeps_the_manuals_times_and_sets_its_rings_off_the_edge() {
    for game in self_play_in_the_manuals_times::<Yinsh>().iter().flatten() {
        for placed in &game.moves()[..10] {
            let Move::Place(point) = placed else { panic!("{placed} places no ring") };
            let directions = abalone94::rules::yinsh::Direction::ALL;
            assert!(directions.iter().all(|&direction| point.step(direction).is_some()), "{point}");
        }
    }
}

#[test]
fn a_placing_or_forced_yinsh_turn_takes_no_longer_than_a_usual_one() {
    for (level, usual) in [(Level::Normal, &TENTHS[1]), (Level::Hard, &TENTHS[2])] {
        let (game, work) = play(Yinsh::start(), [level; 2], 1);
        let turns = game.positions().iter().zip(work);
        let others: Vec<_> = turns.filter(|(position, _)| position.action() != Some(Action::Slide)).collect();
        assert!(others.len() > 10);
        assert!(others.iter().all(|(_, work)| work * 10 / POSITIONS_A_SECOND < *usual.start()));
    }
}

#[test]
fn each_abalone_level_scores_three_quarters_against_the_one_below() {
    assert!(percentage::<Abalone>(Level::Normal, Level::Easy, 20) >= 75);
    assert!(percentage::<Abalone>(Level::Hard, Level::Normal, 20) >= 75);
}

#[test]
fn each_yinsh_level_scores_three_quarters_against_the_one_below() {
    assert!(percentage::<Yinsh>(Level::Normal, Level::Easy, 20) >= 75);
    assert!(percentage::<Yinsh>(Level::Hard, Level::Normal, 20) >= 75);
}

/// Saves and key scripts replay only while these levels play as they always have.
#[test]
fn the_play_of_the_three_levels_never_changes() {
    fn fingerprint<G: Playable>(level: Level) -> u32 {
        let (game, work) = play(G::start(), [level; 2], 1994);
        crc32fast::hash(format!("{} {work:?}", game.position()).as_bytes())
    }
    assert_eq!(
        [LEVELS.map(fingerprint::<Abalone>), LEVELS.map(fingerprint::<Yinsh>)],
        [[2422964410, 858453811, 2659040232], [1214424392, 948203389, 1101329711]]
    );
}
