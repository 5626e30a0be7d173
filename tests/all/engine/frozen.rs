//! What never changes: the moves of the modern levels, of the skills, and of a search for so many positions.
//!
//! `frozen-moves.tsv` has games that the release at commit `9eb66dd` played, by `abalone think`.

use abalone94::engine::{Control, Engine, Level, Limits, Playable, Skill};
use abalone94::rules::{Abalone, Game, History, Outcome, Side, Yinsh};

use crate::support::table;

fn choice<G: Playable>(player: &str, game: &History<G>, seed: u64) -> String {
    let control = Control::default();
    let thought = match player.split_once('=').unwrap() {
        ("level", name) => Level::named(name).unwrap().think(game, seed, &control),
        ("skill", number) => number.parse::<Skill>().unwrap().think(game, seed, &control),
        (_, nodes) => Engine::new().think(game, Limits::nodes(nodes.parse().unwrap()), &control, &mut |_| {}),
    };
    thought.unwrap().best.to_string()
}

/// Plays the games again, move for move. It gives each one's players and last position.
fn replay<G: Playable>() -> Vec<([String; 2], G)> {
    let rows = table("frozen-moves.tsv").into_iter().filter(|row| row[0] == G::KIND.name());
    let replay = |row: Vec<String>| {
        let (mut game, players) = (History::new(G::start()), [row[1].clone(), row[2].clone()]);
        for played in row[4].split(' ') {
            let player = &players[game.position().mover().index()];
            let chosen = choice(player, &game, row[3].parse().unwrap());
            assert_eq!(chosen, played, "{player} with seed {} in {}", row[3], game.position());
            game.play_text(played).unwrap();
        }
        (players, *game.position())
    };
    rows.map(replay).collect()
}

#[test]
fn the_moves_in_yinsh_never_change() {
    assert_eq!(replay::<Yinsh>().len(), 3);
}

/// The levels attack from the standard layout, and waiting does not beat them.
#[test]
fn the_moves_in_abalone_never_change_and_expert_beats_a_patient_search_of_an_eighth_of_its_budget() {
    let (mut won, mut lost, mut drawn) = (0, 0, 0);
    for (players, end) in replay::<Abalone>() {
        let Some(expert) = players.iter().position(|player| player == "level=expert") else { continue };
        match end.outcome_by_score() {
            Outcome::Win(winner) if winner == Side::BOTH[expert] => won += 1,
            Outcome::Win(_) => lost += 1,
            Outcome::Draw => drawn += 1,
        }
    }
    assert_eq!((won, lost, drawn), (7, 0, 3));
}
