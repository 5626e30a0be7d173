//! What the evaluation sees of an Abalone position.

use super::sight;
use crate::engine::eval::{Aligned, Features, Kernel, TERMS, Terms, Watcher};
use crate::rules::abalone::{CellSet, Direction, RINGS};
use crate::rules::{Abalone, Game, each_direction};

const EDGE: CellSet = RINGS[4];
const MOST_TO_GO: usize = Abalone::MAX_WIN as usize;

impl Features for Abalone {
    const HAS_NEURONS: bool = true;
    const THREATS: usize = SIDE_TERMS;
    const WEIGHTS_FILES: &'static [&'static Aligned<[u8]>] = &[
        &Aligned(*include_bytes!("../abalone.weights")),
        #[cfg(feature = "roomy")]
        &Aligned(*include_bytes!("../abalone-large.weights")),
    ];

    #[inline(always)]
    fn show(&self, kernel: impl Kernel, watcher: &mut impl Watcher) -> Terms {
        sight::show_marbles(self, kernel, self.stage(), watcher);
        let mut terms = [0; TERMS];
        terms[..SIDE_TERMS].copy_from_slice(&side_terms(self.own, self.theirs));
        terms[SIDE_TERMS..2 * SIDE_TERMS].copy_from_slice(&side_terms(self.theirs, self.own));
        terms[TERMS - 1] = 1;
        terms
    }

    #[inline(always)]
    fn tension(terms: &Terms) -> u8 {
        (terms[CONTACTS] + terms[SIDE_TERMS + CONTACTS]).min(MOST_TENSION) as u8
    }

    #[inline(always)]
    fn stage(&self) -> usize {
        self.to_go(self.mover()) * MOST_TO_GO + self.to_go(self.mover().other())
    }
}

const SIDE_TERMS: usize = 5;
/// The term that counts the other side's marbles that a side touches.
const CONTACTS: usize = 4;
/// More contacts than this, of both sides together, add no tension. That bounds what pressure can cost.
const MOST_TENSION: i16 = 12;

/// What counts for the side that has the marbles `own`.
#[inline(always)]
fn side_terms(own: CellSet, theirs: CellSet) -> [i16; SIDE_TERMS] {
    let [mut ejectable, mut pushed_to, mut touched] = [CellSet::EMPTY; 3];
    each_direction!(direction => {
        // The cells just ahead of a line of one, two and three of its marbles.
        let after_one = direction.ahead(own);
        let after_two = direction.ahead(own & after_one);
        let after_three = direction.ahead(own & after_two);
        let outnumbered = theirs & (after_two | direction.ahead(theirs & after_three));
        ejectable |= outnumbered & !direction.inland();
        pushed_to |= direction.ahead(outnumbered) & !(own | theirs);
        touched |= theirs & after_one;
    });
    let can_eject = i16::from(!ejectable.is_empty());
    let ejections = count(ejectable);
    let pushes = count(pushed_to);
    let pushes_to_the_edge = count(pushed_to & EDGE);
    [can_eject, ejections, pushes, pushes_to_the_edge, count(touched)]
}

#[inline(always)]
fn count(set: CellSet) -> i16 {
    set.count() as i16
}
