//! A player's fingers: from moves to keys and clicks, worked out from the notation alone.

use abalone94::engine::{Control, Level, Playable};
use abalone94::rules::{Abalone, History, Side, Yinsh, yinsh};

/// A letter from 0, and a number.
type Place = (i32, i32);

fn place(name: &str) -> Place {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse().unwrap())
}

/// Where a cell of Abalone is on screen.
pub fn cell(name: &str) -> (i32, i32) {
    let (row, number) = place(name);
    (13 + 6 * number - 3 * row, 18 - 2 * row)
}

/// Where a point of YINSH is on screen.
pub fn point(name: &str) -> (i32, i32) {
    let (column, number) = place(name);
    (5 + 5 * column, 17 + column - 2 * number)
}

pub fn click((column, row): (i32, i32)) -> String {
    format!("click:{column},{row}")
}

type Steps = [(Place, &'static str); 6];
const ABALONE_STEPS: Steps = [
    ((1, 0), "kp7"),
    ((1, 1), "kp9"),
    ((0, -1), "kp4"),
    ((0, 1), "kp6"),
    ((-1, -1), "kp1"),
    ((-1, 0), "kp3"),
];
const YINSH_STEPS: Steps = [
    ((-1, 0), "kp7"),
    ((0, 1), "kp8"),
    ((1, 1), "kp9"),
    ((-1, -1), "kp1"),
    ((0, -1), "kp2"),
    ((1, 0), "kp3"),
];

/// The keys from one place to another, keeping as near to the centre as it can.
fn walk(mut from: Place, to: Place, steps: Steps, centre: Place) -> String {
    let distance =
        |a: Place, b: Place| (a.0 - b.0).abs().max((a.1 - b.1).abs()).max((a.0 - b.0 - a.1 + b.1).abs());
    let mut keys = String::new();
    while from != to {
        let next = steps.map(|((letter, number), key)| ((from.0 + letter, from.1 + number), key));
        let (place, key) = next
            .into_iter()
            .min_by_key(|&(place, _)| (distance(place, to), distance(place, centre)))
            .unwrap();
        (from, keys) = (place, keys + key + " ");
    }
    keys
}

/// For each move of a game, the keys that enter it. Each side's cursor stays where that side left it.
pub fn abalone_keys(game: &History<Abalone>) -> Vec<String> {
    let mut cursors = [place("e5"); 2];
    let walk = |from, to| walk(from, to, ABALONE_STEPS, place("e5"));
    let keys = game.moves().iter().enumerate().map(|(ply, played)| {
        let (text, last) = (played.to_string(), played.marbles().last().unwrap().to_string());
        let (head, target) = (place(&text[..2]), place(&text[text.len() - 2..]));
        let approach = walk(std::mem::replace(&mut cursors[ply % 2], head), head);
        format!("{approach}kpenter {}kp5 {}", walk(head, place(&last)), walk(head, target))
    });
    keys.collect()
}

/// For each move of a game of YINSH, the points to choose.
fn yinsh_choices(game: &History<Yinsh>) -> Vec<Vec<String>> {
    let choices = game.moves().iter().zip(game.positions()).map(|(played, position)| match *played {
        yinsh::Move::Place(point) => vec![point],
        yinsh::Move::Slide { from, to } => vec![from, to],
        yinsh::Move::Remove { ring, .. } if position.rows().len() == 1 => vec![ring],
        yinsh::Move::Remove { row, ring } => vec![row.ends()[1], row.ends()[0], ring],
        yinsh::Move::Pass => vec![],
    });
    choices.map(|points| points.iter().map(ToString::to_string).collect()).collect()
}

pub fn yinsh_keys(game: &History<Yinsh>) -> Vec<String> {
    use abalone94::rules::Game;
    let mut cursors = [place("f6"); 2];
    let keys = yinsh_choices(game).into_iter().zip(game.positions()).map(|(points, position)| {
        let cursor = &mut cursors[position.mover().index()];
        let choose = |name: &String| {
            walk(std::mem::replace(cursor, place(name)), place(name), YINSH_STEPS, place("f6")) + "kp5 "
        };
        points.iter().map(choose).collect()
    });
    keys.collect()
}

pub fn yinsh_clicks(game: &History<Yinsh>) -> Vec<String> {
    yinsh_choices(game)
        .iter()
        .map(|points| points.iter().map(|name| click(point(name)) + " ").collect())
        .collect()
}

/// A whole game in which a good Black beats the `easy` computer of seed 0.
pub fn game_against_easy<G: Playable>() -> History<G> {
    let mut game = History::new(G::start());
    let level =
        |game: &History<G>| if game.position().mover() == Side::Black { Level::Expert } else { Level::Easy };
    while let Some(thought) = level(&game).think(&game, 0, &Control::default()) {
        game.play(thought.best);
    }
    game
}

/// Of the keys for each move, those of Black.
pub fn blacks<G: Playable>(game: &History<G>, keys: &[String]) -> String {
    keys.iter()
        .zip(game.positions())
        .filter(|(_, position)| position.mover() == Side::Black)
        .map(|(keys, _)| keys.as_str())
        .collect()
}

pub fn texts<G: Playable>(game: &History<G>) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}
