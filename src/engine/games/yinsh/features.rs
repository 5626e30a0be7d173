//! What the evaluation sees of a YINSH position.

use super::sight::Sight;
use crate::engine::eval::{Aligned, Features, Kernel, Pair, TERMS, Terms, Watcher};
use crate::rules::yinsh::{Direction, ring_paths};
use crate::rules::{Bitboard, Game, Yinsh, each_direction};

const MOST_TO_GO: usize = Yinsh::MAX_WIN as usize;
/// One for each pair of scores still to make, and the last for the placing of the rings.
pub(super) const STAGES: usize = MOST_TO_GO * MOST_TO_GO + 1;
/// A term counts how many of the last markers are gone.
const LAST_MARKERS: u8 = 16;

impl Features for Yinsh {
    const THREATS: usize = TERMS / 2;

    fn weights_file() -> Option<&'static Aligned<[u8]>> {
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("../yinsh.weights"));
        Some(FILE)
    }

    #[inline(always)]
    fn show(&self, kernel: impl Kernel, watcher: &mut impl Watcher) -> Terms {
        let (mover, other) = (self.turn.index(), self.turn.other().index());
        let rings = kernel.pair(self.rings[mover].0, self.rings[other].0);
        let markers = kernel.pair(self.markers[mover].0, self.markers[other].0);
        let empty = kernel.pair(self.empty().0, self.empty().0);
        let (reach, mobility) = reach(rings, markers, empty);
        let mut terms = side_terms(rings, markers, empty, reach, mobility);
        Sight::new(kernel, rings.halves(), markers.halves(), reach.halves()).show(self.stage(), watcher);
        // A second way to score at once adds nothing.
        terms[0] = terms[0].min(1);
        terms[TERMS / 2] = terms[TERMS / 2].min(1);
        terms[TERMS / 2 - 1] = LAST_MARKERS.saturating_sub(self.markers_left()).into();
        terms[TERMS - 1] = 1;
        terms
    }

    #[inline(always)]
    fn stage(&self) -> usize {
        let by_score = self.to_go(self.turn) * MOST_TO_GO + self.to_go(self.turn.other());
        if self.is_placing() { STAGES - 1 } else { by_score }
    }

    /// Each side's rings, and what it needs; all markers, and how few are left; the mover's markers.
    #[cfg(feature = "desktop")]
    fn planes(&self) -> Vec<u128> {
        const BEYOND_THE_BOARD: u128 = 1 << 121;
        let [own, theirs] = [self.turn, self.turn.other()]
            .map(|side| self.rings[side.index()].0 | BEYOND_THE_BOARD << self.to_go(side));
        let shortage = BEYOND_THE_BOARD << self.markers_left().saturating_sub(1).min(7);
        vec![own, theirs, self.all_markers().0 | shortage, self.markers[self.turn.index()].0]
    }
}

/// The terms of both sides at once. Each set is a side's own.
#[inline(always)]
fn side_terms<P: Pair>(rings: P, markers: P, empty: P, reach: P, mobility: P::Tally) -> Terms {
    let (their_markers, nothing) = (markers.swapped(), markers & !markers);
    let rows = Prospects::new(markers);
    let Prospects { fifths, fourths, thirds, .. } = rows;

    let (landings, flippable) = (reach & empty, reach & their_markers);
    let ways_to_score = rows.ways_to_score(rings, flippable);
    let rows_by_leaving = fifths & rings;
    let rows_within_reach = fifths & landings;
    let rows_but_for_a_flip = fifths & their_markers;
    let fours_by_leaving = fourths & rings;
    let fours_by_flipping = fourths & flippable;
    let open_threes = fourths & empty;
    let markers_in_fours = fourths & markers;
    let threes_by_leaving = thirds & rings;
    let markers_in_threes = thirds & markers;
    let own_markers_in_reach = reach & markers;
    P::totals([
        ways_to_score.tally(),
        rows_by_leaving.tally(),
        rows_within_reach.tally(),
        rows_but_for_a_flip.tally(),
        fours_by_leaving.tally(),
        fours_by_flipping.tally(),
        open_threes.tally(),
        markers_in_fours.tally(),
        threes_by_leaving.tally(),
        markers_in_threes.tally(),
        markers.tally(),
        flippable.tally(),
        own_markers_in_reach.tally(),
        landings.tally(),
        mobility,
        nothing.tally(),
    ])
}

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
    fourths: P,
    thirds: P,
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
