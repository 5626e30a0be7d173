//! The ladder. Its figures are measured by `tools/ladder`; these are the rules that each rung keeps.

use abalone94::engine::{Control, Level, Playable, Skill};
use abalone94::rules::{Abalone, Game, History, Outcome, Side, Yinsh};

fn skill_move<G: Playable>(number: u8, game: &History<G>, seed: u64) -> G::Move {
    Skill::new(number).unwrap().think(game, seed, &Control::default()).unwrap().best
}

fn game_between<G: Playable>(mut choose: impl FnMut(&History<G>) -> G::Move) -> History<G> {
    let mut game = History::new(G::start());
    while game.position().outcome().is_none() && game.moves().len() < 400 {
        game.play(choose(&game));
    }
    game
}

/// Skill 1's points out of 200, in as many games with each colour.
fn points_of_skill_1<G: Playable>(mut rival: impl FnMut(&History<G>, u64) -> G::Move) -> u32 {
    let points = |seed: u64| {
        let side = Side::BOTH[seed as usize % 2];
        let choose = |game: &History<G>| match game.position().mover() == side {
            true => skill_move(1, game, seed),
            false => rival(game, seed),
        };
        let end = *game_between(choose).position();
        match end.outcome().unwrap_or(end.outcome_by_score()) {
            Outcome::Draw => 1,
            outcome => 2 * u32::from(outcome == Outcome::Win(side)),
        }
    };
    (0..100).map(points).sum()
}

fn check_skill_1<G: Playable>() {
    let mut random = fastrand::Rng::with_seed(1);
    let against_random =
        points_of_skill_1::<G>(|game, _| random.choice(game.position().legal_moves()).unwrap());
    let against_easy =
        points_of_skill_1::<G>(|game, seed| Level::Easy.think(game, seed, &Control::default()).unwrap().best);
    assert!(against_random >= 140 && against_easy <= 50, "{against_random} and {against_easy} of 200");
}

#[test]
fn skill_1_stands_between_random_moves_and_easy() {
    check_skill_1::<Abalone>();
    check_skill_1::<Yinsh>();
}

#[test]
fn the_seed_alone_fixes_a_skills_game() {
    let moves = |seed| game_between::<Yinsh>(|game| skill_move(7, game, seed)).moves().to_vec();
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_low_skill_never_shuffles() {
    for seed in 0..10 {
        let game = game_between::<Abalone>(|game| skill_move(1 + seed as u8 % 3, game, seed));
        let positions = game.positions();
        for (ply, position) in positions.iter().enumerate() {
            assert!(!positions[ply.saturating_sub(60)..ply].contains(position), "seed {seed}, ply {ply}");
        }
    }
}

#[test]
fn no_skill_keeps_the_486_for_three_seconds() {
    for skill in Skill::all() {
        let thought = skill.think(&History::new(Abalone::start()), 0, &Control::default()).unwrap();
        assert!(thought.work < 3 * 470, "skill {skill}");
    }
}
