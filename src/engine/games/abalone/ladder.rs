//! Abalone's twenty skills, and what its scores are worth.

use crate::engine::chance::Odds;
use crate::engine::skill::{Ladder, Rung};
use crate::rules::Abalone;
use crate::rules::abalone::Move;

impl Odds for Abalone {
    const SCORE_A_LOGIT: i32 = 100;
}

impl Ladder for Abalone {
    const RUNGS: [Rung; 20] = [
        Rung::new(15, 0, 0),
        Rung::new(25, 0, 0),
        Rung::new(40, 0, 0),
        Rung::new(70, 0, 0),
        Rung::new(80, 20, 200),
        Rung::new(85, 40, 200),
        Rung::new(90, 60, 200),
        Rung::new(95, 80, 200),
        Rung::new(100, 100, 200),
        Rung::new(100, 100, 330),
        Rung::new(100, 100, 550),
        Rung::new(100, 100, 900),
        Rung::new(100, 100, 1_500),
        Rung::new(100, 100, 2_700),
        Rung::new(100, 100, 5_000),
        Rung::new(100, 100, 10_000),
        Rung::new(100, 100, 20_000),
        Rung::new(100, 100, 45_000),
        Rung::new(100, 100, 100_000),
        Rung::new(100, 100, 240_000),
    ];

    fn retraces(earlier: Move, later: Move) -> bool {
        later.direction == earlier.direction.opposite()
            && later.group() == earlier.direction.ahead(earlier.group())
    }
}
