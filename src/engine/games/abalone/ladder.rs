//! Abalone's twenty skills, and what its scores are worth.

use crate::engine::chance::Odds;
use crate::engine::skill::{Ladder, Rung};
use crate::rules::Abalone;
use crate::rules::abalone::Move;

impl Odds for Abalone {
    const SCORE_A_LOGIT: i32 = 100;
}

impl Ladder for Abalone {
    const SKILL_RATINGS: [u16; 20] = [
        500, 670, 840, 1010, 1180, 1350, 1520, 1690, 1860, 2030, 2200, 2370, 2540, 2710, 2880, 3050, 3220,
        3390, 3560, 3730,
    ];
    const LEVEL_RATINGS: [u16; 6] = [900, 1_500, 1_900, 2_700, 3_650, 4_000];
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
