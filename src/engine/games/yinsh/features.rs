//! What the evaluation sees of a YINSH position.

use crate::engine::eval::{Aligned, Features, Planes, TERMS, Terms};
use crate::rules::yinsh::Direction;
use crate::rules::{Game, Side, Yinsh, each_direction};

const MOST_TO_GO: usize = Yinsh::MAX_WIN as usize;
/// The first bit of a plane that is beyond the board.
const SPARE: usize = 121;

impl Features for Yinsh {
    const PLANES: usize = 4;
    /// The last is the placing of the rings.
    const STAGES: usize = MOST_TO_GO * MOST_TO_GO + 1;

    fn weights_file() -> Option<&'static Aligned<[u8]>> {
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("network.weights"));
        Some(FILE)
    }

    /// Each side's rings and what it needs; all markers, and how few are left; the viewer's markers.
    /// A flip so changes one input rather than two.
    #[inline(always)]
    fn planes(&self, viewer: Side) -> Planes {
        let rings = |side: Side| self.rings[side.index()] | (1 << SPARE) << self.to_go(side);
        let shortage = (1 << SPARE) << self.markers_left().saturating_sub(1).min(7);
        [rings(viewer), rings(viewer.other()), self.all_markers() | shortage, self.markers[viewer.index()]]
    }

    #[inline(always)]
    fn terms(&self) -> Terms {
        let (mover, other) = (self.turn.index(), self.turn.other().index());
        let mut views = [View::new(self, self.turn), View::new(self, self.turn.other())];
        each_direction!(axis in [0 1 2] => {
            let runs = [Runs::new(self.markers[mover], axis), Runs::new(self.markers[other], axis)];
            views[0].add_axis(&runs[0], &runs[1]);
            views[1].add_axis(&runs[1], &runs[0]);
        });
        let mut terms = [0; TERMS];
        terms[..SIDE_TERMS].copy_from_slice(&views[0].terms(&views[1], self.empty()));
        terms[SIDE_TERMS..2 * SIDE_TERMS].copy_from_slice(&views[1].terms(&views[0], self.empty()));
        terms[TERMS - 2] = 16_u8.saturating_sub(self.markers_left()).into();
        terms[TERMS - 1] = 1;
        terms
    }

    #[inline(always)]
    fn stage(&self) -> usize {
        let by_score = self.to_go(self.turn) * MOST_TO_GO + self.to_go(self.turn.other());
        if self.is_placing() { Self::STAGES - 1 } else { by_score }
    }
}

/// The points that have one to four markers of a colour in a row next to them, on either hand of an axis.
struct Runs {
    left: [u128; 4],
    right: [u128; 4],
}

impl Runs {
    #[inline(always)]
    fn new(markers: u128, axis: Direction) -> Runs {
        Runs { left: Runs::one_way(markers, axis), right: Runs::one_way(markers, axis.opposite()) }
    }

    #[inline(always)]
    fn one_way(markers: u128, direction: Direction) -> [u128; 4] {
        let one = direction.shift(markers, 1);
        let two = direction.shift(markers & one, 1);
        let three = direction.shift(markers & two, 1);
        [one, two, three, direction.shift(markers & three, 1)]
    }
}

const SIDE_TERMS: usize = 15;

/// One side's prospects.
#[derive(Default)]
struct View {
    rings: u128,
    markers: u128,
    mobility: i16,
    /// Where its rings can land, and the markers that they can get at.
    reach: u128,
    /// The points where one more marker of its colour would make five, four and three in a row.
    fifths: u128,
    fourths: u128,
    thirds: u128,
    /// The points from which a jump along the row itself would make five.
    springboards: u128,
}

impl View {
    #[inline(always)]
    fn new(position: &Yinsh, side: Side) -> View {
        let (mobility, reach) = position.reach(side);
        let (rings, markers) = (position.rings[side.index()], position.markers[side.index()]);
        View { rings, markers, mobility: mobility as i16, reach, ..View::default() }
    }

    #[inline(always)]
    fn add_axis(&mut self, own: &Runs, theirs: &Runs) {
        let Runs { left, right } = own;
        self.fifths |= left[3] | left[2] & right[0] | left[1] & right[1] | left[0] & right[2] | right[3];
        self.fourths |= left[2] | left[1] & right[0] | left[0] & right[1] | right[2];
        self.thirds |= left[1] | left[0] & right[0] | right[1];
        for (behind, ahead) in [(left, &theirs.right), (right, &theirs.left)] {
            self.springboards |=
                behind[2] & ahead[0] | behind[1] & ahead[1] | behind[0] & ahead[2] | ahead[3];
        }
    }

    #[inline(always)]
    fn terms(&self, other: &View, empty: u128) -> [i16; SIDE_TERMS] {
        let flippable = self.reach & other.markers;
        let (by_leaving, by_jumping) =
            (self.fifths & self.rings, self.fifths & flippable | self.springboards & self.rings);
        [
            i16::from(by_leaving | by_jumping != 0),
            count(by_leaving),
            count(self.fifths & self.reach & empty),
            count(self.fifths & other.markers),
            count(self.fourths & self.rings),
            count(self.fourths & flippable),
            count(self.fourths & empty),
            count(self.fourths & self.markers),
            count(self.thirds & self.rings),
            count(self.thirds & self.markers),
            count(self.markers),
            count(flippable),
            count(self.reach & self.markers),
            count(self.reach & empty),
            self.mobility,
        ]
    }
}

#[inline(always)]
fn count(set: u128) -> i16 {
    set.count_ones() as i16
}
