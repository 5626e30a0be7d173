//! What the evaluation sees of an Abalone position.

use crate::engine::eval::{Aligned, Features, Kernel, Planes, TERMS, Terms};
use crate::rules::abalone::{CellSet, Direction, RINGS};
use crate::rules::{Abalone, Game, Side, each_direction};

const EDGE: CellSet = RINGS[4];
const MOST_TO_GO: usize = Abalone::MAX_WIN as usize;
/// A word has three bits beyond the board. A need that is shifted past them is not shown.
const FIRST_SPARE_BIT: u64 = 1 << 61;

impl Features for Abalone {
    const PLANES: usize = 1;
    const STAGES: usize = MOST_TO_GO * MOST_TO_GO;
    const THREATS: usize = SIDE_TERMS;

    fn weights_file() -> Option<&'static Aligned<[u8]>> {
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("network.weights"));
        Some(FILE)
    }

    /// A word for each side: its 61 cells, then whether it needs one, two or three more marbles.
    #[inline(always)]
    fn planes(&self, viewer: Side) -> Planes {
        let need = |side: Side| FIRST_SPARE_BIT << self.to_go(side);
        let word = |side: Side| u128::from(self.marbles(side).0 | need(side));
        [word(viewer) | (word(viewer.other()) << 64), 0, 0, 0]
    }

    #[inline(always)]
    fn terms(&self, _: impl Kernel) -> Terms {
        let mut terms = [0; TERMS];
        terms[..SIDE_TERMS].copy_from_slice(&side_terms(self.own, self.theirs));
        terms[SIDE_TERMS..2 * SIDE_TERMS].copy_from_slice(&side_terms(self.theirs, self.own));
        terms[TERMS - 1] = 1;
        terms
    }

    #[inline(always)]
    fn tension(terms: &Terms) -> i32 {
        i32::from(terms[CONTACTS] + terms[SIDE_TERMS + CONTACTS]).min(MOST_TENSION)
    }

    #[inline(always)]
    fn stage(&self) -> usize {
        self.to_go(self.mover()) * MOST_TO_GO + self.to_go(self.mover().other())
    }
}

const SIDE_TERMS: usize = 13;
/// The term that counts the other side's marbles that a side touches.
const CONTACTS: usize = 5;
/// More contacts than this, of both sides together, add no tension. That bounds what pressure can cost.
const MOST_TENSION: i32 = 12;

/// What counts for the side that has the marbles `own`.
#[inline(always)]
fn side_terms(own: CellSet, theirs: CellSet) -> [i16; SIDE_TERMS] {
    let [mut ejectable, mut pushed_to, mut befriended, mut touched] = [CellSet::EMPTY; 4];
    let (mut pairs, mut triples) = (0, 0);
    each_direction!(direction => {
        // The cells just ahead of a line of one, two and three of its marbles.
        let after_one = direction.ahead(own);
        let after_two = direction.ahead(own & after_one);
        let after_three = direction.ahead(own & after_two);
        let outnumbered = theirs & (after_two | direction.ahead(theirs & after_three));
        ejectable |= outnumbered & !direction.inland();
        pushed_to |= direction.ahead(outnumbered) & !(own | theirs);
        befriended |= own & after_one;
        touched |= theirs & after_one;
        if direction.axis() == direction {
            pairs += count(own & after_one);
            triples += count(own & after_two);
        }
    });
    let can_eject = i16::from(!ejectable.is_empty());
    let ejections = count(ejectable);
    let pushes = count(pushed_to);
    let pushes_to_the_edge = count(pushed_to & EDGE);
    let lone_marbles = count(own & !befriended);
    let contacts = count(touched);
    let contacts_on_the_edge = count(touched & EDGE);
    let in_the_centre = count(own & (RINGS[0] | RINGS[1]));
    let two_steps_out = count(own & RINGS[2]);
    let three_steps_out = count(own & RINGS[3]);
    let on_the_edge = count(own & EDGE);
    [
        can_eject,
        ejections,
        pushes,
        pushes_to_the_edge,
        lone_marbles,
        contacts,
        contacts_on_the_edge,
        pairs,
        triples,
        in_the_centre,
        two_steps_out,
        three_steps_out,
        on_the_edge,
    ]
}

#[inline(always)]
fn count(set: CellSet) -> i16 {
    set.count() as i16
}
