//! What the evaluation sees of a YINSH position.

use super::prospects::{Prospects, reach};
use super::sight::{MOST_TO_GO, STAGES, Sight};
use crate::engine::eval::{Aligned, Features, Kernel, Pair, TERMS, Terms, Watcher};
use crate::rules::Yinsh;

/// A term counts how many of the last markers are gone.
const LAST_MARKERS: u8 = 16;

impl Features for Yinsh {
    const THREATS: usize = TERMS / 2;
    const WEIGHTS_FILES: &'static [&'static Aligned<[u8]>] = &[
        &Aligned(*include_bytes!("../yinsh.weights")),
        #[cfg(feature = "roomy")]
        &Aligned(*include_bytes!("../yinsh-large.weights")),
    ];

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
