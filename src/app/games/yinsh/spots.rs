//! What stands on each point of the board.

use super::entry::RingSelection;
use super::places::arrow_of;
use crate::app::games::spots::{Role, Spots};
use crate::app::games::{Fraction, TypedView};
use crate::prelude::*;
use crate::rules::yinsh::{Move, Piece, Point};
use crate::rules::{Game, Yinsh};

pub type Pieces = Spots<Point, Piece>;

pub const LANDING: char = '♦';
pub const FLIPS: char = '↕';
pub const FIRST_MARKER: char = '1';
pub const LEAVES: char = 'x';
/// A ring that is set down, or the marker in a ring that is about to move.
pub const PLACED: char = '■';

pub fn of(view: &TypedView<Yinsh>) -> Pieces {
    match (view.last, view.motion) {
        (Some((before, Move::Slide { from, to })), Some(progress)) => {
            sliding(&before, [from, to], progress, view.is_turned)
        }
        (Some((before, Move::Remove { row, ring })), Some(_)) => {
            let mut pieces = Pieces::new(view.is_turned, |point| before.piece(point));
            for point in row.points() {
                pieces.at(point).blinks = true;
            }
            pieces.at(ring).sign = Some((LEAVES, Role::Cursor));
            pieces
        }
        _ => at_rest(view),
    }
}

/// The ring stands on the point that it has reached, with what lies behind it already flipped.
#[cfg_attr(for_size, inline(never))]
fn sliding(before: &Yinsh, [from, to]: [Point; 2], progress: Fraction, is_turned: bool) -> Pieces {
    let after = before.after(Move::Slide { from, to });
    let mut path: Vec<Point> = Point::each(from.between(to) | from.bit() | to.bit()).collect();
    if from > to {
        path.reverse();
    }
    let (passed, ahead) = path.split_at(progress.stage(path.len()));
    let mut pieces = Pieces::new(is_turned, |point| before.piece(point));
    for &point in passed {
        pieces.at(point).piece = after.piece(point);
    }
    pieces.at(ahead[0]).piece = Some(Piece::Ring(before.mover()));
    pieces
}

#[cfg_attr(for_size, optimize(speed))]
fn at_rest(view: &TypedView<Yinsh>) -> Pieces {
    let position = &view.position;
    let shown = |point| view.entry.map_or(position.piece(point), |entry| entry.shown(position, point));
    let mut pieces = Pieces::new(view.is_turned, shown);
    let last = view.plain.or(view.last.map(|(_, last)| last));
    let played = view.entry.and_then(|entry| entry.pending(position)).or(view.played);
    for (role, laid) in [(Role::Last, last), (Role::Played, played), (Role::Hint, view.hint)] {
        if let Some(laid) = laid {
            lay_move(&mut pieces, role, laid);
        }
    }
    match view.hint {
        Some(Move::Place(head) | Move::Slide { from: head, .. } | Move::Remove { ring: head, .. }) => {
            pieces.at(head).is_head = true
        }
        Some(Move::Pass) | None => {}
    }
    if let Some(entry) = view.entry {
        mark_selection(&mut pieces, position, entry);
    }
    pieces.mark_points(view);
    pieces
}

#[cfg_attr(for_size, inline(never))]
fn lay_move(pieces: &mut Pieces, role: Role, laid: Move) {
    match laid {
        Move::Place(point) => pieces.at(point).sign = Some((PLACED, role)),
        Move::Slide { from, to } => {
            if let Some(direction) = from.direction_to(to) {
                pieces.lay_arrow(role, from, arrow_of(direction), from.between(to).count() as usize + 2);
            }
        }
        Move::Remove { row, ring } => {
            for point in row.points().chain([ring]) {
                pieces.at(point).sign = Some((LEAVES, role));
            }
        }
        Move::Pass => {}
    }
}

fn mark_selection(pieces: &mut Pieces, position: &Yinsh, entry: &RingSelection) {
    for point in entry.destinations(position) {
        let spot = pieces.at(point);
        if !spot.strokes().any(|stroke| stroke.role == Role::Hint && stroke.is_tip) {
            spot.sign = Some((LANDING, Role::Choice));
        }
    }
    for point in entry.would_flip(position) {
        pieces.at(point).sign = Some((FLIPS, Role::Cursor));
    }
    for point in entry.blinking(position) {
        pieces.at(point).blinks = true;
    }
    if let Some(point) = entry.first_marker() {
        pieces.at(point).sign = Some((FIRST_MARKER, Role::Choice));
    }
    if let Some(ring) = entry.picked_ring() {
        pieces.at(ring).sign = Some((PLACED, Role::Cursor));
    }
    pieces.at(entry.at()).is_cursor = true;
}
