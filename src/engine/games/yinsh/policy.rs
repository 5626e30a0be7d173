//! What the policy sees of a YINSH move: the lines through the points that it leaves, flips and takes.

use super::places::{PLACE_OF, PLACES, STEPS};
use super::prospects::{Prospects, reach};
use crate::engine::eval::{Kernel, Pair, Policy, Tables};
use crate::rules::yinsh::{BOARD, Direction, Move, Point};
use crate::rules::{Bitboard, Game, Yinsh, each_direction};

/// A game is early, middle or late by its markers. In a fourth phase the other side is about to score.
const PHASES: usize = 4;

const TABLES: Tables<9> = Tables::new([
    PHASES * 256,    // the outlook of the point that it leaves
    PHASES * 256,    // of the point that it takes
    PHASES * 256,    // of each marker that it flips
    PLACES * PLACES, // where it starts and ends
    PLACES * 2,      // where each flipped marker lies
    2 * 1024,        // the line that it leaves by
    2 * 256,         // the pieces around its end
    2 * 256,         // and around its start
    256 + PLACES,    // a ring that is taken off
]);

/// Two bits a point, the lowest two of which the line patterns are made of.
const OWN: u8 = 1;
const THEIRS: u8 = 2;
/// A ring, or no point of the board.
const BLOCKED: u8 = OWN | THEIRS;

/// What the features of all of a position's moves are read from. A step off the board stays in the arrays.
pub(crate) struct Survey {
    contents: [u8; 256],
    neighbours: [u8; 128],
    /// For each side, two bits for the most markers that it has in any five in line through the point. Then
    /// whether the other side can get there, whose marker it holds, and whether a ring there could score,
    /// for each side.
    outlooks: [u8; 128],
    phase: usize,
}

impl Policy for Yinsh {
    const POLICY_WEIGHTS: usize = TABLES.size();
    type Survey = Survey;

    // On a 386 this is 17 KB of code, so DOS keeps one copy.
    #[cfg_attr(not(for_size), inline(always))]
    #[cfg_attr(for_size, inline(never), optimize(speed))]
    fn survey(&self, kernel: impl Kernel) -> Survey {
        let (mover, other) = (self.mover().index(), self.mover().other().index());
        let rings = kernel.pair(self.rings[mover].0, self.rings[other].0);
        let markers = kernel.pair(self.markers[mover].0, self.markers[other].0);
        let (reach, _) = reach(rings, markers, kernel.pair(self.empty().0, self.empty().0));
        let rows = Prospects::new(markers);
        let [_, their_chances] = rows.ways_to_score(rings, reach & markers.swapped()).halves();
        let [own_launches, their_launches] = (rows.fifths | rows.springboards).halves();
        let [two, three, four] = fullest_lines(markers, kernel.pair(BOARD.0, BOARD.0));
        let ([own_low, their_low], [own_high, their_high]) =
            (((two & !three) | four).halves(), three.halves());
        let ([own, theirs], [_, their_reach]) = (markers.halves(), reach.halves());
        let blocked = self.all_rings().0 | !BOARD.0;

        let mut contents = [BLOCKED; 256];
        let bytes: [u8; 128] = kernel.a_byte_each([own | blocked, theirs | blocked].map(u128::to_le_bytes));
        contents[..128].copy_from_slice(&bytes);
        let outlooks =
            [own_low, own_high, their_low, their_high, their_reach, own, own_launches, their_launches];
        let outlooks = kernel.a_byte_each(outlooks.map(u128::to_le_bytes));
        let by_markers = (usize::from(self.markers_left()) / 13).saturating_sub(1);
        Survey {
            contents,
            neighbours: neighbours(&bytes),
            outlooks,
            phase: if their_chances != 0 { PHASES - 1 } else { by_markers },
        }
    }

    #[inline(always)]
    fn move_features(&self, survey: &Survey, of: Move, mut add: impl FnMut(usize)) {
        let outlook = |point: Point| usize::from(survey.outlooks[point.index() % 128]);
        let neighbours = |point: Point| usize::from(survey.neighbours[point.index() % 128]);
        let place = |point: Point| usize::from(PLACE_OF[point.index() % 128]) % PLACES;
        match of {
            Move::Slide { from, to } => {
                let flipped = from.between(to) & self.all_markers();
                let (jumps, phase) = (usize::from(!flipped.is_empty()), survey.phase * 256);
                add(TABLES.start(0) + phase + outlook(from));
                add(TABLES.start(1) + phase + outlook(to));
                add(TABLES.start(3) + place(from) * PLACES + place(to));
                add(TABLES.start(5) + jumps * 1024 + survey.line(from, to));
                add(TABLES.start(6) + jumps * 256 + neighbours(to));
                add(TABLES.start(7) + jumps * 256 + neighbours(from));
                for marker in flipped.iter() {
                    let is_own = survey.contents[marker.index()] == OWN;
                    add(TABLES.start(2) + phase + outlook(marker));
                    add(TABLES.start(4) + place(marker) * 2 + usize::from(is_own));
                }
            }
            Move::Place(point) => add(TABLES.start(8) + 256 + place(point)),
            Move::Remove { ring, .. } => add(TABLES.start(8) + outlook(ring)),
            Move::Pass => {}
        }
    }
}

impl Survey {
    #[inline(always)]
    fn at(&self, point: Point, offset: i8) -> usize {
        self.contents[usize::from((point.index() as u8).wrapping_add_signed(offset))].into()
    }

    /// The two points behind `from` and the three ahead of it, on the way to `to`.
    #[inline(always)]
    fn line(&self, from: Point, to: Point) -> usize {
        let step = STEP_OF[usize::from((to.index() as u8).wrapping_sub(from.index() as u8))];
        let mut pattern = 0;
        for steps in [-2, -1, 1, 2, 3] {
            pattern = pattern << 2 | self.at(from, step * steps);
        }
        pattern % 1024
    }
}

/// For each point, a number that tells how many of its neighbours hold own markers, the other side's, or are blocked.
#[inline(always)]
fn neighbours(contents: &[u8; 128]) -> [u8; 128] {
    const MARGIN: usize = 12;
    let (mut worths, mut sums) = ([42; 128 + 2 * MARGIN], [0_u8; 128]);
    for point in 0..128 {
        worths[MARGIN + point] = match contents[point] {
            BLOCKED => 42,
            THEIRS => 7,
            own_or_empty => own_or_empty,
        };
    }
    for step in STEPS {
        let worths = &worths[MARGIN.wrapping_add_signed(step.into())..][..128];
        // Four at a time, for a processor with no vectors. No sum outgrows its byte.
        for (four, more) in sums.as_chunks_mut::<4>().0.iter_mut().zip(worths.as_chunks::<4>().0) {
            *four = (u32::from_ne_bytes(*four) + u32::from_ne_bytes(*more)).to_ne_bytes();
        }
    }
    sums
}

/// The points that lie in some five in line with at least two, three and four of a side's markers.
#[inline(always)]
fn fullest_lines<P: Pair>(markers: P, board: P) -> [P; 3] {
    let mut found = [markers & !markers; 3];
    each_direction!(axis in [0 1 2] => {
        // Each five is known by its lower end.
        let back = axis.opposite();
        let on_board = board & back.shift(board, 2) & back.shift(board, 4);
        let (second, third) = (back.shift(markers, 1), back.shift(markers, 2));
        let (one_of_3, two_of_3) = (markers | second | third, (markers & second) | (third & (markers | second)));
        let three_of_3 = markers & second & third;
        let (one_of_2, two_of_2) = (back.shift(markers | second, 3), back.shift(markers & second, 3));
        let two = two_of_3 | (one_of_3 & one_of_2) | two_of_2;
        let three = three_of_3 | (two_of_3 & one_of_2) | (one_of_3 & two_of_2);
        let four = (three_of_3 & one_of_2) | (two_of_3 & two_of_2);
        found[0] = found[0] | whole_fives(two & on_board, axis);
        found[1] = found[1] | whole_fives(three & on_board, axis);
        found[2] = found[2] | whole_fives(four & on_board, axis);
    });
    found
}

#[inline(always)]
fn whole_fives<B: Bitboard>(ends: B, axis: Direction) -> B {
    let two = ends | axis.shift(ends, 1);
    two | axis.shift(two, 2) | axis.shift(ends, 4)
}

/// The step that leads to a point in line, by the difference of the indices as a byte.
static STEP_OF: [i8; 256] = {
    let (mut table, mut case) = ([0; 256], 0);
    while case < 6 * 9 {
        let (step, steps) = (STEPS[case / 9], case as i8 % 9 + 1);
        table[(step * steps) as u8 as usize] = step;
        case += 1;
    }
    table
};
