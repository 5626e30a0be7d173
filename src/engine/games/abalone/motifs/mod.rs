//! What a move does on an Abalone board, in the terms of the manual's glossary.

use crate::engine::reason::Motifs;
use crate::prelude::*;
use crate::rules::abalone::{Cell, Direction, Move, RINGS};
use crate::rules::{Abalone, Game, Side};

/// A lone marble with this many of the other side's around it is encircled.
const ENCIRCLING: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motif {
    /// Éject: the marble on this cell leaves the board.
    Ejects(Cell),
    /// Det: whatever the reply, the marble on this cell can be ejected.
    Dooms(Cell),
    /// The marble on this cell could be ejected, and now none can.
    Saves(Cell),
    /// Flèche: the same, by a broadside that takes that marble away.
    Sidesteps(Cell),
    /// The marble on this cell could not be ejected, and now it could.
    Threatens(Cell),
    /// Poussée, by a sumito of so many marbles against so many.
    Pushes(u8, u8),
    /// Pac: the marble on this cell could be pushed along a line, where the forces are now equal.
    Blocks(Cell),
    /// Appui: the lone marble on this cell is encircled more closely.
    Encircles(Cell),
    /// So many marbles come nearer to the centre: one alone, or several in line (ligne).
    Centres(u8),
    /// The same by a broadside.
    CentresAbreast(u8),
    /// More of the mover's marbles touch each other.
    Gathers,
    /// The marbles go further from the centre.
    Strays,
    /// Fewer of the mover's marbles touch each other.
    Scatters,
}

/// Marbles in line against those of the other side.
#[derive(Clone, Copy)]
struct Clash {
    /// The first marble that would be pushed, and which way.
    front: Cell,
    direction: Direction,
    attackers: usize,
    defenders: usize,
}

impl Clash {
    fn all(position: &Abalone, attacker: Side) -> impl Iterator<Item = Clash> {
        let run = move |from: Cell, direction, side| {
            from.ray(direction).take(3).take_while(|&cell| position.marble(cell) == Some(side)).count()
        };
        Direction::ALL.into_iter().flat_map(move |direction| {
            let fronts = direction.ahead(position.marbles(attacker)) & position.marbles(attacker.other());
            fronts.iter().map(move |front| Clash {
                front,
                direction,
                attackers: front
                    .step(direction.opposite())
                    .map_or(0, |head| run(head, direction.opposite(), attacker)),
                defenders: run(front, direction, attacker.other()),
            })
        })
    }

    fn beyond(self) -> Option<Cell> {
        self.front.ray(self.direction).nth(self.defenders)
    }

    fn is_sumito(self, position: &Abalone) -> bool {
        self.attackers > self.defenders && self.beyond().is_none_or(|cell| position.marble(cell).is_none())
    }

    fn ejected(self) -> Option<Cell> {
        let ejects = self.attackers > self.defenders && self.beyond().is_none();
        self.front.ray(self.direction).last().filter(|_| ejects)
    }
}

impl Motifs for Abalone {
    type Spot = Cell;
    type Motif = Motif;

    fn threats(&self, attacker: Side) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Clash::all(self, attacker).filter_map(Clash::ejected).collect();
        cells.sort_unstable_by_key(|cell| (cell.row(), cell.number()));
        cells.dedup();
        if self.outcome().is_some() { Vec::new() } else { cells }
    }

    fn merits(&self, of: Move) -> Vec<Motif> {
        let (next, pushed) = (self.after(of), self.pushed(of).count() as u8);
        let ejected = self.pushed(of).last().filter(|_| next.score(self.mover()) > self.score(self.mover()));
        if next.outcome().is_some() {
            return ejected.map(Motif::Ejects).into_iter().collect();
        }
        let centres = if of.is_broadside() { Motif::CentresAbreast } else { Motif::Centres };
        let motifs = [
            ejected.map(Motif::Ejects),
            rescue(self, of, &next),
            attack(self, &next),
            (pushed > 0).then_some(Motif::Pushes(of.length, pushed)),
            new_pac(self, &next).map(Motif::Blocks),
            encircled(self, &next).map(Motif::Encircles),
            (spread(&next, self.mover()) < spread(self, self.mover())).then_some(centres(of.length)),
            (contacts(&next, self.mover()) > contacts(self, self.mover())).then_some(Motif::Gathers),
        ];
        motifs.into_iter().flatten().collect()
    }

    fn flaw(&self, of: Move) -> Option<Motif> {
        let (next, mover) = (self.after(of), self.mover());
        let strays = (spread(&next, mover) > spread(self, mover)).then_some(Motif::Strays);
        strays.or((contacts(&next, mover) < contacts(self, mover)).then_some(Motif::Scatters))
    }
}

fn rescue(before: &Abalone, of: Move, next: &Abalone) -> Option<Motif> {
    let other = before.mover().other();
    let saved = *before.threats(other).first().filter(|_| next.threats(other).is_empty())?;
    let sidesteps = of.is_broadside() && of.group().contains(saved);
    Some(if sidesteps { Motif::Sidesteps(saved) } else { Motif::Saves(saved) })
}

fn attack(before: &Abalone, next: &Abalone) -> Option<Motif> {
    let mover = before.mover();
    let (old, threatened) = (before.threats(mover), next.threats(mover));
    let has_no_escape = |cell: &&Cell| {
        next.legal_moves().into_iter().all(|reply| next.after(reply).threats(mover).contains(cell))
    };
    let doomed = threatened.iter().find(has_no_escape).copied().map(Motif::Dooms);
    doomed.or(threatened.into_iter().find(|cell| !old.contains(cell)).map(Motif::Threatens))
}

fn new_pac(before: &Abalone, next: &Abalone) -> Option<Cell> {
    let other = before.mover().other();
    let was_sumito = |pac: &Clash| {
        Clash::all(before, other)
            .any(|old| (old.front, old.direction) == (pac.front, pac.direction) && old.is_sumito(before))
    };
    Clash::all(next, other)
        .filter(|clash| clash.attackers == clash.defenders)
        .find(was_sumito)
        .map(|pac| pac.front)
}

fn encircled(before: &Abalone, next: &Abalone) -> Option<Cell> {
    let (mover, other) = (before.mover(), before.mover().other());
    let around = |position: &Abalone, cell: Cell, side| {
        let neighbours = Direction::ALL.into_iter().filter_map(|direction| cell.step(direction));
        neighbours.filter(|&neighbour| position.marble(neighbour) == Some(side)).count()
    };
    next.marbles(other).iter().find(|&cell| {
        let closing = around(next, cell, mover);
        around(next, cell, other) == 0 && closing >= ENCIRCLING && closing > around(before, cell, mover)
    })
}

/// The sum of a side's distances from the centre.
fn spread(position: &Abalone, side: Side) -> u32 {
    RINGS
        .into_iter()
        .zip(0..)
        .map(|(ring, distance)| distance * (ring & position.marbles(side)).count())
        .sum()
}

/// The pairs of a side's marbles that touch.
fn contacts(position: &Abalone, side: Side) -> u32 {
    let marbles = position.marbles(side);
    Direction::AXES.into_iter().map(|axis| (marbles & axis.behind(marbles)).count()).sum()
}

#[cfg(test)]
mod tests;
