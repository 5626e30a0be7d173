//! What the evaluation and the policy both ask of a position: where rings can go, and where rows are near.

use crate::engine::eval::Pair;
use crate::rules::yinsh::{Direction, ring_paths};
use crate::rules::{Bitboard, each_direction};

/// Where a side's rings can land and what they can get at, even with no room to land behind it; and the
/// number of their moves.
#[inline(always)]
pub(super) fn reach<P: Pair>(rings: P, markers: P, empty: P) -> (P, P::Tally) {
    let nothing = markers & !markers;
    let (mut reach, mut mobility) = (nothing, nothing.tally());
    each_direction!(direction => {
        let paths = ring_paths(rings, markers | markers.swapped(), empty, direction);
        reach = reach | paths;
        mobility = P::add(mobility, (paths & empty).tally());
    });
    (reach, mobility)
}

/// Where a side's markers are close to a row.
pub(super) struct Prospects<P> {
    /// The points where one more marker of its colour would make five, four and three in a row.
    pub fifths: P,
    pub fourths: P,
    pub thirds: P,
    /// The points from which a jump along the row itself would make five.
    pub springboards: P,
}

impl<P: Pair> Prospects<P> {
    #[inline(always)]
    pub fn new(markers: P) -> Self {
        let nothing = markers & !markers;
        let mut rows =
            Prospects { fifths: nothing, fourths: nothing, thirds: nothing, springboards: nothing };
        each_direction!(axis in [0 1 2] => rows.add_axis(markers, axis));
        rows
    }

    /// The rings to move and the markers to flip that may make a row at once.
    #[inline(always)]
    pub fn ways_to_score(&self, rings: P, flippable: P) -> P {
        (self.fifths & (rings | flippable)) | (self.springboards & rings)
    }

    #[inline(always)]
    fn add_axis(&mut self, markers: P, axis: Direction) {
        let [left_1, left_2, left_3, left_4] = runs(markers, axis);
        let [right_1, right_2, right_3, right_4] = runs(markers, axis.opposite());
        let in_a_gap = (left_3 & right_1) | (left_2 & right_2) | (left_1 & right_3);
        self.fifths = self.fifths | left_4 | in_a_gap | right_4;
        self.fourths = self.fourths | left_3 | (left_2 & right_1) | (left_1 & right_2) | right_3;
        self.thirds = self.thirds | left_2 | (left_1 & right_1) | right_2;

        // Own markers on one hand, and the other side's, to be flipped, on the other.
        let rightwards = (left_3 & right_1.swapped())
            | (left_2 & right_2.swapped())
            | (left_1 & right_3.swapped())
            | right_4.swapped();
        let leftwards = (right_3 & left_1.swapped())
            | (right_2 & left_2.swapped())
            | (right_1 & left_3.swapped())
            | left_4.swapped();
        self.springboards = self.springboards | rightwards | leftwards;
    }
}

/// The points that come just after one, two, three and four markers in a row.
#[inline(always)]
fn runs<B: Bitboard>(markers: B, direction: Direction) -> [B; 4] {
    let one = direction.shift(markers, 1);
    let two = one & direction.shift(markers, 2);
    let three = two & direction.shift(markers, 3);
    [one, two, three, three & direction.shift(markers, 4)]
}
