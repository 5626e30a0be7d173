//! What the evaluation sees of an Abalone position.

use crate::engine::eval::{Aligned, Features, Planes, TERMS, Terms};
use crate::rules::abalone::{Direction, RINGS};
use crate::rules::{Abalone, Game, Side, each_direction};

const EDGE: u64 = RINGS[4];
const MOST_TO_GO: usize = Abalone::MAX_WIN as usize;

impl Features for Abalone {
    const PLANES: usize = 1;
    const STAGES: usize = MOST_TO_GO * MOST_TO_GO;

    fn weights_file() -> Option<&'static Aligned<[u8]>> {
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("network.weights"));
        Some(FILE)
    }

    /// A word for each side: its 61 cells, then whether it needs one, two or three more marbles.
    #[inline(always)]
    fn planes(&self, viewer: Side) -> Planes {
        let word = |side: Side| u128::from(self.marbles(side) | (1 << 61) << self.to_go(side));
        [word(viewer) | word(viewer.other()) << 64, 0, 0, 0]
    }

    #[inline(always)]
    fn terms(&self) -> Terms {
        let mut terms = [0; TERMS];
        terms[..SIDE_TERMS].copy_from_slice(&side_terms(self.own, self.theirs));
        terms[SIDE_TERMS..2 * SIDE_TERMS].copy_from_slice(&side_terms(self.theirs, self.own));
        terms[TERMS - 1] = 1;
        terms
    }

    #[inline(always)]
    fn stage(&self) -> usize {
        self.to_go(self.mover()) * MOST_TO_GO + self.to_go(self.mover().other())
    }
}

const SIDE_TERMS: usize = 13;

#[inline(always)]
fn side_terms(own: u64, theirs: u64) -> [i16; SIDE_TERMS] {
    let (mut ejectable, mut pushable, mut pushable_to_edge) = (0, 0, 0);
    let (mut befriended, mut touched, mut pairs, mut triples) = (0, 0, 0, 0);
    each_direction!(direction => {
        let (outermost, after_one) = (!direction.inland(), direction.ahead(own));
        let after_two = direction.ahead(own & after_one);
        let after_three = direction.ahead(own & after_two);
        let outnumbered = theirs & (after_two | direction.ahead(theirs & after_three));
        let arrivals = direction.ahead(outnumbered) & !(own | theirs);
        ejectable |= outnumbered & outermost;
        pushable |= arrivals;
        pushable_to_edge |= arrivals & EDGE;
        befriended |= own & after_one;
        touched |= theirs & after_one;
        if direction.axis() == direction {
            pairs += count(own & after_one);
            triples += count(own & after_two);
        }
    });
    [
        i16::from(ejectable != 0),
        count(ejectable),
        count(pushable),
        count(pushable_to_edge),
        count(own & !befriended),
        count(touched),
        count(touched & EDGE),
        pairs,
        triples,
        count(own & (RINGS[0] | RINGS[1])),
        count(own & RINGS[2]),
        count(own & RINGS[3]),
        count(own & EDGE),
    ]
}

#[inline(always)]
fn count(set: u64) -> i16 {
    set.count_ones() as i16
}
