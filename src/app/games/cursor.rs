//! A cursor on a hexagonal board, where two of the eight keys have no line to follow and zigzag instead.

use crate::pc::mouse::Pointer;

pub struct Cursor<P> {
    at: P,
    /// The screen column or row in which the current zigzag began.
    track: Option<i32>,
}

impl<P: Copy> Cursor<P> {
    pub fn new(at: P) -> Self {
        Cursor { at, track: None }
    }

    pub fn at(&self) -> P {
        self.at
    }

    /// `None` is off the board, and leaves the cursor in place.
    pub fn go(&mut self, to: Option<P>) {
        if let Some(to) = to {
            *self = Cursor::new(to);
        }
    }

    /// Takes whichever of two steps stays nearer to the track, as `track_of` measures it.
    pub fn zigzag(&mut self, steps: [Option<P>; 2], track_of: impl Fn(P) -> i32) {
        let track = *self.track.get_or_insert(track_of(self.at));
        self.at =
            steps.into_iter().flatten().min_by_key(|&step| (track_of(step) - track).abs()).unwrap_or(self.at);
    }
}

/// The place that the mouse points at, given where each is drawn.
pub fn pointed_at<P: Copy>(
    pointer: Pointer,
    places: impl Iterator<Item = P>,
    centre: impl Fn(P) -> (i32, i32),
) -> Option<P> {
    // A text cell is 2.4 times as tall as it is wide. A piece reaches two columns and one row out.
    let distance = |place: P| {
        let (x, y) = centre(place);
        (5 * (x - pointer.column)).pow(2) + (12 * (y - pointer.row)).pow(2)
    };
    places.min_by_key(|&place| distance(place)).filter(|&place| distance(place) <= 16 * 16)
}
