//! What a move does on a YINSH board.

use crate::engine::reason::Motifs;
use crate::prelude::*;
use crate::rules::yinsh::{Action, Direction, Move, Point};
use crate::rules::{Game, Side, Yinsh};

/// Fewer markers in line are not worth a word.
const NOTABLE_RUN: u8 = 3;
/// Nor is a smaller change in the number of ring moves.
const NOTABLE_ROOM: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    MakesRow,
    /// It takes a row, and the ring on this point.
    Takes(Point),
    /// The other side could make a row, and now it cannot.
    BlocksRow,
    /// The mover could not make a row, and now it could.
    ThreatensRow,
    /// The mover's longest run of markers grows to this length.
    LinesUp(u8),
    /// The other side's longest run had this length, and is now shorter.
    BreaksRun(u8),
    /// It turns so many markers to the mover's colour, and fewer from it.
    Flips(u8),
    /// The mover's rings have more moves.
    Frees,
    /// The other side's rings have fewer.
    Hems,
    /// The ring that is set down reaches so many points.
    Reaches(u8),
    Passes,
    /// It turns so many markers from the mover's colour, and fewer to it.
    FlipsOwn(u8),
    /// The mover's rings have fewer moves.
    Cramps,
}

impl Motifs for Yinsh {
    type Spot = Point;
    type Motif = Motif;

    fn threats(&self, attacker: Side) -> Vec<Point> {
        if !matches!(self.action(), Some(Action::Slide | Action::Pass)) {
            return Vec::new();
        }
        let mut turned = *self;
        turned.turn = attacker;
        let scoring = turned.legal_moves().into_iter().filter(|&each| turned.makes_own_row(each));
        let rows = scoring.flat_map(|each| turned.after(each).rows());
        let mut points: Vec<Point> = rows.flat_map(|row| row.points()).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    fn merits(&self, of: Move) -> Vec<Motif> {
        let (next, mover, other) = (self.after(of), self.mover(), self.mover().other());
        match of {
            Move::Remove { ring, .. } => return vec![Motif::Takes(ring)],
            Move::Pass => return vec![Motif::Passes],
            Move::Place(point) => return vec![Motif::Reaches(reach(&next, point))],
            Move::Slide { .. } if self.makes_own_row(of) => return vec![Motif::MakesRow],
            // With a row about to leave or the game over, what stands on the board says little.
            Move::Slide { .. } if !matches!(next.action(), Some(Action::Slide | Action::Pass)) => {
                return Vec::new();
            }
            Move::Slide { .. } => {}
        }
        let may_score = |position: &Yinsh, side| !position.threats(side).is_empty();
        let (own_run, their_run) = (longest_run(&next, mover), longest_run(self, other));
        let (won, lost) = (flipped(self, of, other), flipped(self, of, mover));
        let motifs = [
            (may_score(self, other) && !may_score(&next, other), Motif::BlocksRow),
            (!may_score(self, mover) && may_score(&next, mover), Motif::ThreatensRow),
            (own_run >= NOTABLE_RUN && own_run > longest_run(self, mover), Motif::LinesUp(own_run)),
            (their_run >= NOTABLE_RUN && their_run > longest_run(&next, other), Motif::BreaksRun(their_run)),
            (won > lost, Motif::Flips(won)),
            (next.mobility(mover) >= self.mobility(mover) + NOTABLE_ROOM, Motif::Frees),
            (self.mobility(other) >= next.mobility(other) + NOTABLE_ROOM, Motif::Hems),
        ];
        motifs.into_iter().filter_map(|(holds, motif)| holds.then_some(motif)).collect()
    }

    fn flaw(&self, of: Move) -> Option<Motif> {
        let Move::Slide { .. } = of else { return None };
        let mover = self.mover();
        let (won, lost) = (flipped(self, of, mover.other()), flipped(self, of, mover));
        let cramps = self.mobility(mover) >= self.after(of).mobility(mover) + NOTABLE_ROOM;
        (lost > won).then_some(Motif::FlipsOwn(lost)).or(cramps.then_some(Motif::Cramps))
    }
}

/// The markers of `side` that a move turns over.
fn flipped(position: &Yinsh, of: Move, side: Side) -> u8 {
    let Move::Slide { from, to } = of else { return 0 };
    (from.between(to) & position.markers[side.index()]).count() as u8
}

fn longest_run(position: &Yinsh, side: Side) -> u8 {
    let markers = position.markers[side.index()];
    let along = |axis: Direction| {
        let ends = core::iter::successors(Some(markers), |&ends| Some(axis.shift(ends, 1) & markers));
        ends.take_while(|ends| !ends.is_empty()).count() as u8
    };
    Direction::AXES.into_iter().map(along).max().unwrap_or(0)
}

/// The points that a ring reaches on a board without markers.
fn reach(position: &Yinsh, ring: Point) -> u8 {
    let towards = |direction| {
        let ray = core::iter::successors(ring.step(direction), |point: &Point| point.step(direction));
        ray.take_while(|&point| position.piece(point).is_none()).count() as u8
    };
    Direction::ALL.into_iter().map(towards).sum()
}

#[cfg(test)]
mod tests;
