//! Proving a forced win by trying every defence. No evaluation has a say, so the answer is exact.

use crate::rules::{Game, Outcome, Side};

/// Whether `side` wins by force with at most `turns` more turns of its own, whoever is to act.
///
/// Taking a row is no turn. Two turns are proved in milliseconds, and three in about a second.
pub(crate) fn wins_within<G: Game>(position: &G, side: Side, turns: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(side);
    }
    if position.mover() != side {
        return position.legal_moves().iter().all(|&each| wins_within(&position.after(each), side, turns));
    }
    (turns > 0 || position.owes_action()) && winning_moves(position, turns).next().is_some()
}

/// The moves with which the side to act wins by force in at most `turns` turns, this one included.
pub(crate) fn winning_moves<G: Game>(position: &G, turns: u32) -> impl Iterator<Item = G::Move> {
    let (side, is_owed) = (position.mover(), position.owes_action());
    position.legal_moves().into_iter().filter(move |&each| {
        let next = position.after(each);
        // A pass is owed too, but it scores nothing and does use up a turn.
        let is_removal = is_owed && next.score(side) > position.score(side);
        turns.checked_sub(u32::from(!is_removal)).is_some_and(|left| wins_within(&next, side, left))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::{Abalone, GameKind, Yinsh, with_game};

    fn rows(table: &str) -> Vec<Vec<&str>> {
        table.lines().skip(1).map(|row| row.split('\t').collect()).collect()
    }

    fn assert_solutions<G: Game>(position: &G, turns: u32, expected: &str) {
        let found: BTreeSet<String> = winning_moves(position, turns).map(|each| each.to_string()).collect();
        assert_eq!(found, expected.split(' ').map(str::to_owned).collect(), "{position}");
    }

    #[test]
    fn the_prover_finds_exactly_the_wins_of_the_table() {
        for row in rows(include_str!("../../tests/data/forced-wins.tsv")) {
            let turns = row[2].parse::<u32>().unwrap().div_ceil(2);
            with_game!(GameKind::named(row[0]).unwrap(), G => {
                assert_solutions(&G::parse(row[1], G::DEFAULT_WIN).unwrap(), turns, row[3]);
            });
        }
    }

    fn assert_puzzles_are_sound<G: Game>(table: &str) {
        let puzzles = rows(table);
        assert!(puzzles.len() >= 24 && puzzles.is_sorted_by_key(|row| row[0]));
        for row in puzzles {
            let (turns, position) = (row[0].parse().unwrap(), G::parse(row[1], G::DEFAULT_WIN).unwrap());
            assert!(
                !position.owes_action() && !wins_within(&position, position.mover(), turns - 1),
                "{position}"
            );
            assert_solutions(&position, turns, row[2]);
        }
    }

    #[test]
    fn each_abalone_puzzle_is_won_by_its_solutions_alone_and_no_sooner() {
        assert_puzzles_are_sound::<Abalone>(include_str!("games/abalone/puzzles.tsv"));
    }

    #[test]
    fn each_yinsh_puzzle_is_won_by_its_solutions_alone_and_no_sooner() {
        assert_puzzles_are_sound::<Yinsh>(include_str!("games/yinsh/puzzles.tsv"));
    }
}
