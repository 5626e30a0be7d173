//! The rules against the tables in `tests/data`, and against their own second implementation.

use std::collections::HashSet;

use abalone94::rules::{
    Abalone, Game, History, MoveError, PositionError, Side, Yinsh, abalone, perft, yinsh,
};

use crate::support::table;

fn rows_of<G: Game>(name: &str) -> Vec<Vec<String>> {
    let rows: Vec<_> = table(name).into_iter().filter(|row| row[0] == G::KIND.name()).collect();
    assert!(rows.len() > 10);
    rows
}

fn check_perft<G: Game>() {
    for row in rows_of::<G>("perft.tsv") {
        let position = G::parse(&row[2], row[1].parse().unwrap()).unwrap();
        assert_eq!(position.to_string(), row[2]);
        assert_eq!(perft(&position, row[3].parse().unwrap()).to_string(), row[4], "{row:?}");
    }
}

#[test]
fn abalone_counts_the_lines_of_the_perft_table() {
    check_perft::<Abalone>();
}

#[test]
fn yinsh_counts_the_lines_of_the_perft_table() {
    check_perft::<Yinsh>();
}

fn check_rule_cases<G: Game>() {
    for row in rows_of::<G>("rule-cases.tsv") {
        let mut game = History::new(G::parse(&row[1], G::DEFAULT_WIN).unwrap());
        let moves: Vec<&str> = row[2].split_whitespace().collect();
        let refused = moves.iter().position(|text| game.play_text(text).is_err());
        if row[3] == "illegal" {
            assert_eq!(refused, Some(moves.len() - 1), "{}", row[5]);
        } else {
            let result = game.position().outcome().map_or("none".to_owned(), |outcome| outcome.to_string());
            assert_eq!(
                (refused, &result, &game.position().to_string()),
                (None, &row[3], &row[4]),
                "{}",
                row[5]
            );
        }
    }
}

#[test]
fn abalone_follows_each_rule_case() {
    check_rule_cases::<Abalone>();
}

#[test]
fn yinsh_follows_each_rule_case() {
    check_rule_cases::<Yinsh>();
}

/// The generator works on whole sets, and the check walks from cell to cell: they must agree.
fn check_random_games<G: Game>(start: G, checked_moves: impl Fn(&G) -> HashSet<G::Move>) {
    let mut random = fastrand::Rng::with_seed(94);
    for _ in 0..3 {
        let mut position = start;
        for _ in 0..150 {
            let moves = position.legal_moves();
            assert_eq!(moves.iter().copied().collect::<HashSet<_>>(), checked_moves(&position), "{position}");
            assert_eq!(moves.len(), position.count_moves());
            assert_eq!(G::parse(&position.to_string(), position.win()), Ok(position));
            assert!(moves.iter().all(|each| position.parse_move(&each.to_string()) == Ok(*each)));
            let Some(chosen) = random.choice(moves) else { break };
            position.play(chosen);
        }
    }
}

#[test]
fn abalone_generates_exactly_the_moves_that_it_accepts() {
    check_random_games(abalone::Layout::named("Belgian Daisy").unwrap().position(5).unwrap(), |position| {
        let own = || abalone::Cell::all().filter(|&cell| position.marble(cell) == Some(position.mover()));
        let groups = own().flat_map(|first| own().map(move |last| (first, last)));
        groups
            .flat_map(|(a, b)| abalone::Direction::ALL.map(|to| position.group_move(a, b, to)))
            .flatten()
            .collect()
    });
}

#[test]
fn yinsh_generates_exactly_the_moves_that_it_accepts() {
    use yinsh::{Move, Point};
    check_random_games(Yinsh::start(), |position| {
        let mut candidates = vec![Move::Pass];
        for point in Point::all() {
            candidates.push(Move::Place(point));
            candidates.extend(Point::all().map(|to| Move::Slide { from: point, to }));
            candidates.extend(position.rows().into_iter().map(|row| Move::Remove { row, ring: point }));
        }
        candidates.into_iter().flat_map(|candidate| position.check(candidate)).collect()
    });
}

#[test]
fn the_board_has_61_cells_and_14_marbles_a_side_in_all_layouts_but_four() {
    assert_eq!(abalone::Cell::all().collect::<HashSet<_>>().len(), 61);
    assert_eq!(abalone::Layout::all().count(), 62);
    for layout in abalone::Layout::all() {
        let position = layout.position(5).unwrap();
        let count = |side| abalone::Cell::all().filter(|&cell| position.marble(cell) == Some(side)).count();
        let expected = match layout.name() {
            "accelium" | "atomouche" => [12, 12],
            "corners" => [13, 13],
            "the-arrow" => [14, 13],
            _ => [14, 14],
        };
        assert_eq!(Side::BOTH.map(count), expected, "{}", layout.name());
        assert_eq!(position.outcome(), None);
    }
}

#[test]
fn moves_and_positions_read_as_people_type_them() {
    let start = Abalone::start();
    for (typed, meant) in
        [("A1B2", "a1b2"), ("A1 – B2", "a1b2"), ("c5c3d6", "c3c5d4"), ("c3-c5 d4", "c3c5d4")]
    {
        assert_eq!(start.parse_move(typed).unwrap().to_string(), meant);
    }
    let typed =
        format!("\u{feff}“{}”\r\n", Abalone::START.to_uppercase().replace(' ', ",\t").replace("...", "…"));
    assert_eq!(Abalone::parse(&typed, 5), Ok(start));
}

#[test]
fn a_refusal_names_its_cause() {
    let start = Abalone::start();
    assert_eq!(start.parse_move("a1a2"), Err(MoveError::TooManyMarbles));
    assert_eq!(start.parse_move("e5e6"), Err(MoveError::NotOwnMarble));
    assert_eq!(start.parse_move("é5"), Err(MoveError::Notation));
    let edited = |from: &str, to: &str| Abalone::parse(&Abalone::START.replacen(from, to, 1), 5).unwrap_err();
    assert_eq!(edited("wwwww/", "wwww/"), PositionError::LineLength { name: 'I', expected: 5, found: 4 });
    assert_eq!(edited("..www", "w.www"), PositionError::Marbles(Side::White));
    assert_eq!(edited("0 0", "6 0"), PositionError::Counter(5));
    assert_eq!(edited("0 0", "5 5"), PositionError::TwoWinners);
    let out_of_turn = Yinsh::parse(&Yinsh::START.replacen('.', "B", 1), 3);
    assert_eq!(out_of_turn, Err(PositionError::Rings { side: Side::Black, rings: 1 }));
}

fn check_try_play<G: Game>() {
    let (mut game, mut random) = (History::new(G::start()), fastrand::Rng::with_seed(10));
    let mut seen = HashSet::new();
    while let Some(next) = random.choice(game.position().legal_moves()).filter(|_| game.moves().len() < 70) {
        let (position, legal) = (*game.position(), game.position().legal_moves());
        seen.extend(legal.iter().copied());
        for &candidate in &seen {
            let mut tried = position;
            let expected = legal.contains(&candidate).then(|| position.after(candidate));
            assert_eq!(tried.try_play(candidate).is_ok(), expected.is_some(), "{candidate} in {position}");
            assert_eq!(tried, expected.unwrap_or(position));
        }
        game.try_play(next).unwrap();
        assert_eq!(*game.position(), position.after(next));
    }
}

#[test]
fn try_play_takes_exactly_the_legal_moves_and_a_refusal_changes_nothing() {
    check_try_play::<Abalone>();
    check_try_play::<Yinsh>();
}
