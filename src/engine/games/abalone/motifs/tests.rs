//! Each motif against the rules' own moves and plain coordinates.

use std::collections::BTreeSet;

use super::*;
use crate::engine::reason::tests::{lively_games, name_of};

/// Its pushes if it were the turn of `side`, each with the marbles pushed.
fn pushes(position: &Abalone, side: Side) -> Vec<(Move, Vec<Cell>)> {
    let text = position.to_string();
    let mut fields: Vec<&str> = text.split(' ').collect();
    fields[1] = if side == Side::Black { "b" } else { "w" };
    let turned = Abalone::parse(&fields.join(" "), position.win()).unwrap();
    let all = turned.legal_moves().into_iter().map(|each| (each, turned.pushed(each).collect::<Vec<_>>()));
    all.filter(|(_, pushed)| !pushed.is_empty()).collect()
}

fn ejectable(position: &Abalone, by: Side) -> Vec<Cell> {
    let last_marbles =
        pushes(position, by).into_iter().map(|(push, pushed)| (push, pushed[pushed.len() - 1]));
    last_marbles.filter(|(push, last)| last.step(push.direction()).is_none()).map(|(_, last)| last).collect()
}

fn distance(one: Cell, other: Cell) -> i32 {
    let rows = i32::from(one.row()) - i32::from(other.row());
    let numbers = i32::from(one.number()) - i32::from(other.number());
    rows.abs().max(numbers.abs()).max((rows - numbers).abs())
}

fn cells_of(position: &Abalone, side: Side) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| position.marble(cell) == Some(side))
}

fn holds(motif: Motif, before: &Abalone, played: Move) -> bool {
    let (next, mover, other) = (before.after(played), before.mover(), before.mover().other());
    let around =
        |at: &Abalone, cell, side| cells_of(at, side).filter(|&near| distance(cell, near) == 1).count();
    let far = |at: &Abalone| cells_of(at, mover).map(|cell| distance(cell, Cell::CENTRE)).sum::<i32>();
    let touching = |at: &Abalone| cells_of(at, mover).map(|cell| around(at, cell, mover)).sum::<usize>();
    let saves = |cell| ejectable(before, other).contains(&cell) && ejectable(&next, other).is_empty();
    let centres = |count: u8| played.marbles().count() == usize::from(count) && far(&next) < far(before);
    let run = |from: Cell, direction, side, skipped| {
        from.ray(direction).skip(skipped).take_while(|&cell| next.marble(cell) == Some(side)).count().min(3)
    };
    match motif {
        Motif::Ejects(cell) => {
            next.score(mover) > before.score(mover)
                && before
                    .pushed(played)
                    .any(|pushed| pushed == cell && cell.step(played.direction()).is_none())
        }
        Motif::Dooms(cell) => {
            next.legal_moves().iter().all(|&reply| ejectable(&next.after(reply), mover).contains(&cell))
        }
        Motif::Saves(cell) => saves(cell),
        Motif::Sidesteps(cell) => {
            saves(cell) && played.is_broadside() && played.marbles().any(|each| each == cell)
        }
        Motif::Threatens(cell) => {
            ejectable(&next, mover).contains(&cell) && !ejectable(before, mover).contains(&cell)
        }
        Motif::Pushes(own, theirs) => pushes(before, mover).iter().any(|(push, pushed)| {
            *push == played
                && (played.marbles().count(), pushed.len()) == (usize::from(own), usize::from(theirs))
        }),
        Motif::Blocks(cell) => pushes(before, other).iter().any(|(push, pushed)| {
            let way = push.direction();
            pushed[0] == cell && run(cell, way, mover, 0) == run(cell, way.opposite(), other, 1)
        }),
        Motif::Encircles(cell) => {
            next.marble(cell) == Some(other)
                && around(&next, cell, other) == 0
                && around(&next, cell, mover) >= 3
        }
        Motif::Centres(count) => centres(count) && !played.is_broadside(),
        Motif::CentresAbreast(count) => centres(count) && played.is_broadside(),
        Motif::Gathers => touching(&next) > touching(before),
        Motif::Strays => far(&next) > far(before),
        Motif::Scatters => touching(&next) < touching(before),
    }
}

#[test]
fn each_motif_and_threat_is_true_of_its_position() {
    let (mut seen, mut random) = (BTreeSet::new(), fastrand::Rng::with_seed(1));
    for game in lively_games::<Abalone>(5_000) {
        for (position, &played) in game.positions().iter().zip(game.moves()) {
            let names = |cells: Vec<Cell>| cells.iter().map(Cell::to_string).collect::<BTreeSet<_>>();
            let other = position.mover().other();
            assert_eq!(names(position.threats(other)), names(ejectable(position, other)), "{position}");
            for each in [played, random.choice(position.legal_moves()).unwrap()] {
                for motif in position.merits(each).into_iter().chain(position.flaw(each)) {
                    assert!(holds(motif, position, each), "{motif:?} of {each} in {position}");
                    seen.insert(name_of(motif));
                }
            }
        }
    }
    assert_eq!(seen.len(), 13, "every motif comes up: {seen:?}");
}
