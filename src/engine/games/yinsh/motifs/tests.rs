//! Each motif against the rules' own moves and a walk over the points.

use std::collections::BTreeSet;

use super::*;
use crate::engine::reason::tests::{lively_games, name_of};
use crate::rules::yinsh::Piece;

fn with_turn(position: &Yinsh, side: Side) -> Yinsh {
    let mut turned = *position;
    turned.turn = side;
    turned
}

fn run(position: &Yinsh, side: Side) -> u8 {
    let from = |start: Point, direction: Direction| {
        let ray = core::iter::successors(Some(start), |point| point.step(direction));
        ray.take_while(|&point| position.piece(point) == Some(Piece::Marker(side))).count() as u8
    };
    Point::all().flat_map(|start| Direction::AXES.map(|axis| from(start, axis))).max().unwrap()
}

fn can_make_row(position: &Yinsh, side: Side) -> bool {
    let turned = with_turn(position, side);
    let afterwards = turned.legal_moves().into_iter().map(|each| turned.after(each));
    afterwards.filter(Yinsh::owes_action).any(|next| run(&next, side) >= 5)
}

fn holds(motif: Motif, before: &Yinsh, played: Move) -> bool {
    let (next, mover, other) = (before.after(played), before.mover(), before.mover().other());
    let turned_to = |side: Side| {
        let change = (Some(Piece::Marker(side.other())), Some(Piece::Marker(side)));
        Point::all().filter(|&point| (before.piece(point), next.piece(point)) == change).count() as u8
    };
    let slides = |at: &Yinsh, side: Side| {
        let rings = Point::all().filter(|&point| at.piece(point) == Some(Piece::Ring(side)));
        rings.map(|ring| landings(at, ring)).sum::<usize>()
    };
    match motif {
        Motif::MakesRow => run(&next, mover) >= 5,
        Motif::Takes(ring) => {
            before.piece(ring) == Some(Piece::Ring(mover))
                && next.piece(ring).is_none()
                && next.score(mover) > before.score(mover)
        }
        Motif::BlocksRow => {
            can_make_row(before, other) && !can_make_row(&next, other) && run(&next, other) < 5
        }
        Motif::ThreatensRow => can_make_row(&next, mover),
        Motif::LinesUp(length) => run(&next, mover) == length && run(before, mover) < length,
        Motif::BreaksRun(length) => run(before, other) == length && run(&next, other) < length,
        Motif::Flips(count) => turned_to(mover) == count && turned_to(other) < count,
        Motif::Frees => slides(&next, mover) > slides(before, mover),
        Motif::Hems => slides(&next, other) < slides(before, other),
        Motif::Reaches(count) => {
            matches!(played, Move::Place(ring) if landings(&next, ring) == usize::from(count))
        }
        Motif::Passes => slides(before, mover) == 0,
        Motif::FlipsOwn(count) => turned_to(other) == count && turned_to(mover) < count,
        Motif::Cramps => slides(&next, mover) < slides(before, mover),
    }
}

fn landings(position: &Yinsh, ring: Point) -> usize {
    let mut count = 0;
    for direction in Direction::ALL {
        let mut has_jumped = false;
        for point in core::iter::successors(ring.step(direction), |point| point.step(direction)) {
            let piece = position.piece(point);
            count += usize::from(piece.is_none());
            match piece {
                Some(Piece::Marker(_)) => has_jumped = true,
                None if !has_jumped => {}
                _ => break,
            }
        }
    }
    count
}

#[test]
fn each_motif_and_threat_is_true_of_its_position() {
    let (mut seen, mut random) = (BTreeSet::new(), fastrand::Rng::with_seed(1));
    for game in lively_games::<Yinsh>(5_000) {
        for (position, &played) in game.positions().iter().zip(game.moves()) {
            let other = position.mover().other();
            let is_threatened = position.action() == Some(Action::Slide) && can_make_row(position, other);
            assert!(
                position.owes_action() || is_threatened == (position.threats(other).len() >= 5),
                "{position}"
            );
            for each in [played, random.choice(position.legal_moves()).unwrap()] {
                for motif in position.merits(each).into_iter().chain(position.flaw(each)) {
                    assert!(holds(motif, position, each), "{motif:?} of {each} in {position}");
                    seen.insert(name_of(motif));
                }
            }
        }
    }
    seen.remove("Passes");
    assert_eq!(seen.len(), 12, "every motif but the rare pass comes up: {seen:?}");
}
