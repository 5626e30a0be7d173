//! What the network sees from each ring and marker: the lines through it, and who can get at it. Patterns
//! that a turn or a reflection of the board exchanges count as one.

use super::places::{PLACE_OF, PLACES, STEPS};
use crate::engine::eval::network::ROWS;
use crate::engine::eval::places::{triples, unordered};
use crate::engine::eval::{Kernel, MOVER, Pattern, Tables, WAITER, Watcher};
use crate::rules::yinsh::{BOARD, PointSet};
use crate::rules::{Game, Yinsh};

pub(super) const MOST_TO_GO: usize = Yinsh::MAX_WIN as usize;
/// One for each pair of scores still to make, and the last for the placing of the rings.
pub(super) const STAGES: usize = MOST_TO_GO * MOST_TO_GO + 1;

/// A point is a digit: empty, each side's marker, each side's ring, or off the board. The mover's come first.
const DIGITS: usize = 6;
const OFF: usize = 5;
/// What two and three points in line may hold, seeing that the board does not come back.
const SHORT_RAYS: usize = 25 + 5 + 1;
const RAYS: usize = 125 + SHORT_RAYS;
const FIVES: usize = SHORT_RAYS * (SHORT_RAYS + 1) / 2;

/// The kinds of piece. Each has a set of the tables.
const MARKER: usize = 0;
const RING: usize = 1;

const TABLES: Tables<4> = Tables::new([
    RAYS,           // the three points in one direction
    FIVES,          // the two points either way along a line
    2 * 4 * PLACES, // for each side: which sides can get at it, and where it stands
    2 * STAGES,     // for each side: the score
]);
const _: () = assert!(2 * TABLES.size() <= ROWS);

/// Three steps from any point stay within this margin.
const MARGIN: usize = 40;

/// What all pieces' patterns are read from. Each pair of sets has the mover's first.
pub(super) struct Sight {
    rings: [u128; 2],
    markers: [u128; 2],
    /// For each direction and point, the next three digits.
    rays: [[u8; 128]; 6],
    /// For each point, a bit for each side that can get at it.
    reached: [u8; 128],
}

impl Sight {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, rings: [u128; 2], markers: [u128; 2], reach: [u128; 2]) -> Sight {
        let off = !BOARD.0;
        let bits = [markers[MOVER] | rings[MOVER] | off, markers[WAITER] | rings[MOVER], rings[WAITER] | off];
        let digits: [u8; 128] = kernel.a_byte_each(bits.map(u128::to_le_bytes));
        let mut grid = [OFF as u8; 128 + 2 * MARGIN];
        grid[MARGIN..][..128].copy_from_slice(&digits);
        let mut rays = [[0; 128]; 6];
        for (ray, step) in rays.iter_mut().zip(STEPS) {
            let offsets = [step, 2 * step, 3 * step].map(|offset| MARGIN.wrapping_add_signed(offset.into()));
            *ray = triples::<{ DIGITS as u32 }, 128>(&grid, offsets);
        }
        Sight { rings, markers, rays, reached: kernel.a_byte_each(reach.map(u128::to_le_bytes)) }
    }

    #[inline(always)]
    pub fn show(&self, stage: usize, watcher: &mut impl Watcher) {
        self.show_some::<MOVER, RING>(self.rings[MOVER], stage, watcher);
        self.show_some::<WAITER, RING>(self.rings[WAITER], stage, watcher);
        self.show_some::<MOVER, MARKER>(self.markers[MOVER], stage, watcher);
        self.show_some::<WAITER, MARKER>(self.markers[WAITER], stage, watcher);
    }

    #[inline(always)]
    fn show_some<const SIDE: usize, const KIND: usize>(
        &self,
        pieces: u128,
        stage: usize,
        watcher: &mut impl Watcher,
    ) {
        let start = |table: usize| KIND * TABLES.size() + TABLES.start(table);
        for piece in PointSet(pieces).iter() {
            let point = piece.index() % 128;
            let digits = |direction: usize| usize::from(self.rays[direction][point]);
            let ray = |direction| RAY_OF[KIND][SIDE][digits(direction)];
            let short_ray = |direction| usize::from(SHORT_RAY_OF[SIDE][digits(direction)]);
            let five = |axis| FIVE_OF[KIND][(short_ray(axis) * 32 + short_ray(axis + 3)) % 1024];
            let standing =
                (SIDE * 4 + usize::from(self.reached[point])) * PLACES + usize::from(PLACE_OF[point]);
            let patterns = [
                ray(0),
                ray(1),
                ray(2),
                ray(3),
                ray(4),
                ray(5),
                five(0),
                five(1),
                five(2),
                Pattern::new(start(2) + standing),
                Pattern::new(start(3) + SIDE * STAGES + stage),
            ];
            watcher.piece(SIDE, patterns);
        }
    }
}

/// The number of the ray that the first digits make for `side`. What follows a point off the board is not seen.
const fn ray_number(side: usize, digits: usize, length: u32) -> usize {
    const SEEN_AS: [[usize; DIGITS]; 2] = [[0, 1, 2, 3, 4, OFF], [0, 2, 1, 4, 3, OFF]];
    let (mut number, mut step) = (0, length);
    while step > 0 {
        step -= 1;
        let digit = SEEN_AS[side][digits / DIGITS.pow(step) % DIGITS];
        number = if digit == OFF { 0 } else { 1 + digit + OFF * number };
    }
    number
}

/// For each kind of piece and each side, the ray that three digits make.
static RAY_OF: [[[Pattern; 256]; 2]; 2] = {
    let (mut table, mut case) = ([[[Pattern::new(0); 256]; 2]; 2], 0);
    while case < 4 * 256 {
        let (kind, side, digits) = (case / 512, case / 256 % 2, case % 256);
        table[kind][side][digits] =
            Pattern::new(kind * TABLES.size() + TABLES.start(0) + ray_number(side, digits, 3));
        case += 1;
    }
    table
};

/// For each side, the number of the ray that the first two of three digits make.
static SHORT_RAY_OF: [[u8; 256]; 2] = {
    let (mut table, mut case) = ([[0; 256]; 2], 0);
    while case < 2 * 256 {
        table[case / 256][case % 256] = ray_number(case / 256, case % 256, 2) as u8;
        case += 1;
    }
    table
};

/// For each kind of piece, the line that two short rays make.
static FIVE_OF: [[Pattern; 32 * 32]; 2] = {
    let (mut table, mut case) = ([[Pattern::new(0); 32 * 32]; 2], 0);
    while case < 2 * 32 * 32 {
        let (kind, rays) = (case / 1024, case % 1024);
        table[kind][rays] =
            Pattern::new(kind * TABLES.size() + TABLES.start(1) + unordered(rays / 32, rays % 32));
        case += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::eval::Features;
    use crate::engine::eval::tests::{OneToOne, Seen, random_turns};
    use crate::prelude::*;
    use crate::rules::isa::Plain;
    use crate::rules::yinsh::{Direction, Piece, Point};
    use crate::rules::{Side, Yinsh};

    /// The points after `start`, to the eye of `viewer`.
    fn ray(position: &Yinsh, viewer: Side, start: Point, way: Direction, length: usize) -> String {
        let points = core::iter::successors(start.step(way), |point| point.step(way)).take(length);
        let letter = |point| match position.piece(point) {
            None => '.',
            Some(Piece::Marker(side)) => ['x', 'o'][usize::from(side == viewer)],
            Some(Piece::Ring(side)) => ['X', 'O'][usize::from(side == viewer)],
        };
        points.map(letter).collect()
    }

    #[test]
    fn pieces_see_the_same_pattern_just_when_their_lines_are_alike() {
        let mut patterns = OneToOne::default();
        for position in random_turns::<Yinsh>().iter().step_by(3) {
            let mut seen = Seen::default();
            position.show(Plain, &mut seen);
            let mut seen = seen.0.iter();
            for (kind, sets) in [("ring", position.rings), ("marker", position.markers)] {
                for owner in [position.turn, position.turn.other()] {
                    for point in sets[owner.index()].iter() {
                        let (side, seen) = seen.next().unwrap();
                        assert_eq!(*side == MOVER, owner == position.turn);
                        let ray = |way, length| ray(position, owner, point, way, length);
                        for (way, &pattern) in Direction::ALL.into_iter().zip(seen) {
                            patterns.check(format!("{kind} {}", ray(way, 3)), pattern);
                        }
                        for (axis, &pattern) in Direction::AXES.into_iter().zip(&seen[6..]) {
                            let mut rays = [ray(axis, 2), ray(axis.opposite(), 2)];
                            rays.sort();
                            patterns.check(format!("{kind} {rays:?}"), pattern);
                        }
                    }
                }
            }
            assert!(seen.next().is_none());
        }
        assert!(patterns.count() > 900, "{}", patterns.count());
    }
}
