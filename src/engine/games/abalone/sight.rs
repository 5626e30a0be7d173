//! What the network sees from each marble: the lines through it, the cells around it, and where the two
//! armies stand. Patterns that a turn or a reflection of the board exchanges count as one.

use super::middles::{BEARINGS, Middles};
use crate::engine::eval::network::{ROWS, STAGES};
use crate::engine::eval::places::{triples, unordered, up_to_symmetry};
use crate::engine::eval::{Kernel, MOVER, Pattern, Tables, WAITER, Watcher, eight_times};
use crate::rules::Abalone;
use crate::rules::abalone::{CELLS, Cell, CellSet, Direction};

/// A cell is two bits: empty, the mover's, the other side's, or off the board.
const OFF: usize = 3;
/// What three cells in line may hold, seeing that the board does not come back.
const RAYS: usize = 27 + 9 + 3 + 1;
/// What six cells in a circle may hold, in any orientation.
const CIRCLES: usize = 430;
const PLACES: usize = 16;

const TABLES: Tables<6> = Tables::new([
    RAYS * (RAYS + 1) / 2, // the three cells either way along a line
    CIRCLES,               // its neighbours
    CIRCLES,               // the cells two steps away that are in no line with it
    BEARINGS,              // how far it is from the middle of its own marbles, and of the others
    2 * PLACES,            // where it stands, for each side
    2 * STAGES,            // the score, for each side
]);
const _: () = assert!(TABLES.size() <= ROWS);

/// Ten threes of cells near a marble, as rows and numbers from it: the six rays, then two halves of each circle.
const THREES: [[(i8, i8); 3]; 10] = [
    [(0, 1), (0, 2), (0, 3)],
    [(0, -1), (0, -2), (0, -3)],
    [(1, 1), (2, 2), (3, 3)],
    [(-1, -1), (-2, -2), (-3, -3)],
    [(1, 0), (2, 0), (3, 0)],
    [(-1, 0), (-2, 0), (-3, 0)],
    [(0, 1), (1, 1), (1, 0)],
    [(0, -1), (-1, -1), (-1, 0)],
    [(1, 2), (2, 1), (1, -1)],
    [(-1, -2), (-2, -1), (-1, 1)],
];

#[inline(always)]
pub(super) fn show_marbles(
    position: &Abalone,
    kernel: impl Kernel,
    stage: usize,
    watcher: &mut impl Watcher,
) {
    let sight = Sight::new(position, kernel, stage);
    sight.show::<MOVER>(position.own, watcher);
    sight.show::<WAITER>(position.theirs, watcher);
}

struct Sight {
    /// For each of [`THREES`] and each cell, six bits.
    threes: [[u8; 64]; THREES.len()],
    middles: Middles,
    stage: usize,
}

impl Sight {
    #[inline(always)]
    fn new(position: &Abalone, kernel: impl Kernel, stage: usize) -> Sight {
        // The board comes twice, since a step is an addition modulo 61.
        let twice = |set: CellSet| (u128::from(set.0) | u128::from(set.0) << CELLS).to_le_bytes();
        let grid: [u8; 128] = kernel.a_byte_each([twice(position.own), twice(position.theirs)]);
        let mut threes = [[0; 64]; THREES.len()];
        for (index, three) in threes.iter_mut().enumerate() {
            *three = triples::<4, 64>(&grid, OFFSETS[index]);
            for (run, edges) in three.as_chunks_mut::<32>().0.iter_mut().zip(EDGES[index].as_chunks::<32>().0)
            {
                let (run, edges) = (run.as_chunks_mut::<4>().0, edges.as_chunks::<4>().0);
                eight_times!(word => {
                    run[word] = (u32::from_ne_bytes(run[word]) | u32::from_ne_bytes(edges[word])).to_ne_bytes();
                });
            }
        }
        Sight { threes, middles: Middles::of(position), stage }
    }

    #[inline(always)]
    fn show<const SIDE: usize>(&self, marbles: CellSet, watcher: &mut impl Watcher) {
        for marble in marbles.iter() {
            let cell = marble.index() % 64;
            let six = |first: usize| {
                (usize::from(self.threes[first][cell]) | usize::from(self.threes[first + 1][cell]) << 6)
                    % 4096
            };
            let line = |first: usize| LINE_OF[SIDE][six(first)];
            let circle = |first: usize| CIRCLE_OF[SIDE][six(first)];
            let patterns = [
                line(0),
                line(2),
                line(4),
                circle(6),
                circle(8).plus(TABLES.start(2) - TABLES.start(1)),
                Pattern::new(TABLES.start(3) + self.middles.bearing(SIDE, cell)),
                PLACE_OF[SIDE][cell],
                Pattern::new(TABLES.start(5) + SIDE * STAGES + self.stage),
            ];
            watcher.piece(SIDE, patterns);
        }
    }
}

/// For each side, a cell's distance from the centre, and from the nearest of the three long diagonals.
static PLACE_OF: [[Pattern; 64]; 2] = {
    let (mut table, mut index) = ([[Pattern::new(0); 64]; 2], 0);
    while index < CELLS {
        let cell = Cell::from_index(index as u8);
        let (x, y) = (cell.row().abs_diff(4), cell.number().abs_diff(5));
        let z = cell.row().abs_diff(cell.number() - 1);
        let place = up_to_symmetry(x, y, z);
        table[MOVER][index] = Pattern::new(TABLES.start(4) + place as usize);
        table[WAITER][index] = table[MOVER][index].plus(PLACES);
        index += 1;
    }
    table
};

/// What [`THREES`] add to a cell's index.
const OFFSETS: [[usize; 3]; THREES.len()] = {
    let (mut table, mut case) = ([[0; 3]; THREES.len()], 0);
    while case < 3 * THREES.len() {
        let (rows, numbers) = THREES[case / 3][case % 3];
        let offset = rows as i32 * Direction::NorthWest.stride() as i32 + numbers as i32;
        table[case / 3][case % 3] = offset.rem_euclid(CELLS as i32) as usize;
        case += 1;
    }
    table
};

/// For each of [`THREES`] and each cell, both bits of those that are off the board.
static EDGES: [[u8; 64]; THREES.len()] = {
    let (mut table, mut case) = ([[0; 64]; THREES.len()], 0);
    while case < 3 * THREES.len() * CELLS {
        let (three, digit, cell) =
            (case / CELLS / 3, case / CELLS % 3, Cell::from_index((case % CELLS) as u8));
        let (rows, numbers) = THREES[three][digit];
        if Cell::new(cell.row().wrapping_add_signed(rows), cell.number().wrapping_add_signed(numbers))
            .is_none()
        {
            table[three][cell.index()] |= (OFF as u8) << (2 * digit);
        }
        case += 1;
    }
    table
};

/// Six cells as the other side sees them.
const fn swapped(six: usize) -> usize {
    (six & 0x555) << 1 | (six >> 1 & 0x555)
}

/// For each side, the line that two rays make.
static LINE_OF: [[Pattern; 4096]; 2] = {
    const fn ray(three: usize) -> usize {
        let (near, middle, far) = (three % 4, three / 4 % 4, three / 16);
        match (near, middle, far) {
            (OFF, _, _) => 0,
            (_, OFF, _) => 1 + near,
            (_, _, OFF) => 4 + near + 3 * middle,
            _ => 13 + near + 3 * middle + 9 * far,
        }
    }
    let (mut table, mut six) = ([[Pattern::new(0); 4096]; 2], 0);
    while six < 4096 {
        table[MOVER][six] = Pattern::new(TABLES.start(0) + unordered(ray(six % 64), ray(six / 64)));
        table[WAITER][swapped(six)] = table[MOVER][six];
        six += 1;
    }
    table
};

/// For each side, the circle of neighbours that six cells make.
static CIRCLE_OF: [[Pattern; 4096]; 2] = {
    let (mut table, mut is_known) = ([[Pattern::new(0); 4096]; 2], [false; 4096]);
    let (mut six, mut circles) = (0, 0);
    while six < 4096 {
        if !is_known[six] {
            let (mut image, mut turns) = (six, 0);
            while turns < 12 {
                if turns == 6 {
                    image = swapped(((image as u16).reverse_bits() >> 4) as usize);
                }
                image = (image << 2 | image >> 10) % 4096;
                is_known[image] = true;
                table[MOVER][image] = Pattern::new(TABLES.start(1) + circles);
                table[WAITER][swapped(image)] = table[MOVER][image];
                turns += 1;
            }
            circles += 1;
        }
        six += 1;
    }
    assert!(circles == CIRCLES);
    table
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::eval::Features;
    use crate::engine::eval::tests::{OneToOne, Seen, random_turns};
    use crate::prelude::*;
    use crate::rules::Game;
    use crate::rules::isa::Plain;

    /// What is `steps` away from `marble`, to the eye of its owner.
    fn look(position: &Abalone, marble: Cell, steps: &[Direction]) -> char {
        let cell = steps.iter().try_fold(marble, |cell, &way| cell.step(way));
        let mut other_way_round = steps.iter().rev().copied();
        match cell.or_else(|| other_way_round.try_fold(marble, Cell::step)).map(|cell| position.marble(cell))
        {
            None => '#',
            Some(None) => '.',
            Some(owner) if owner == position.marble(marble) => 'o',
            Some(_) => 'x',
        }
    }

    fn least_image(circle: [char; 6]) -> String {
        let image =
            |turn: usize, sense: usize| (0..6).map(|step| circle[(turn + sense * step) % 6]).collect();
        (0..6).flat_map(|turn| [image(turn, 1), image(turn, 5)]).min().unwrap()
    }

    #[test]
    fn marbles_see_the_same_pattern_just_when_their_surroundings_are_alike() {
        let mut patterns = OneToOne::default();
        for position in random_turns::<Abalone>().iter().step_by(5) {
            let mut seen = Seen::default();
            position.show(Plain, &mut seen);
            let marbles: Vec<Cell> = position.own.iter().chain(position.theirs.iter()).collect();
            assert_eq!(seen.0.len(), marbles.len());
            for (&marble, (side, seen)) in marbles.iter().zip(&seen.0) {
                assert_eq!(*side == MOVER, position.marble(marble) == Some(position.mover()));
                let look = |steps: &[Direction]| look(position, marble, steps);
                for (axis, &pattern) in Direction::AXES.into_iter().zip(seen) {
                    let mut rays =
                        [axis, axis.opposite()].map(|way| [1, 2, 3].map(|far| look(&[way; 3][..far])));
                    rays.sort_unstable();
                    patterns.check(format!("line {rays:?}"), pattern);
                }
                let neighbours = Direction::ALL.map(|way| look(&[way]));
                let beyond = Direction::ALL.map(|way| look(&[way, Direction::ALL[(way as usize + 1) % 6]]));
                patterns.check(format!("neighbours {}", least_image(neighbours)), seen[3]);
                patterns.check(format!("beyond {}", least_image(beyond)), seen[4]);
            }
        }
        assert!(patterns.count() > 800, "{}", patterns.count());
    }
}
