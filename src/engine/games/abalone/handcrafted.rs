//! Abalone as a program of 1994 saw it: marbles, the centre, and keeping together.

use crate::engine::minimax::Handcrafted;
use crate::rules::abalone::{CellSet, Direction, RINGS};
use crate::rules::{Abalone, Game, Side};

/// Low enough that a deep search does not wreck its position for a marble at its horizon.
const MARBLE: i32 = 300;
/// By distance from the centre. The computer cares more to drive the other side out than to stay in, so
/// that it attacks.
const OWN_PLACE: [i32; 5] = [36, 30, 21, 6, -30];
const THEIR_PLACE: [i32; 5] = [48, 40, 24, 0, -48];
const NEIGHBOURS: i32 = 4;

impl Handcrafted for Abalone {
    /// Three plies keep the marbles together, which gives them more moves than the manual's time allows.
    const COST_OF_100: [u64; 3] = [100, 105, 84];
    const ONE_AHEAD: i32 = MARBLE;

    #[inline(always)]
    fn evaluate(&self, computer: Side) -> i32 {
        let lead = i32::from(self.score(computer)) - i32::from(self.score(computer.other()));
        MARBLE * lead + shape(self.marbles(computer), OWN_PLACE)
            - shape(self.marbles(computer.other()), THEIR_PLACE)
    }

    /// Two careful players never meet, so the computer grows restless while nothing falls.
    fn noise(depth: u32, quiet_plies: usize) -> i32 {
        let restlessness = quiet_plies.saturating_sub(20).min(200) as i32 * 3 / 8;
        restlessness + if depth < 3 { 30 } else { 2 }
    }
}

#[inline(always)]
fn shape(marbles: CellSet, places: [i32; 5]) -> i32 {
    let mut worth = 0;
    for (ring, place) in RINGS.into_iter().zip(places) {
        worth += place * (marbles & ring).count() as i32;
    }
    for axis in Direction::AXES {
        worth += NEIGHBOURS * (marbles & axis.behind(marbles)).count() as i32;
    }
    worth
}
