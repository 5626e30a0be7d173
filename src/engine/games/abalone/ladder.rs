//! Abalone's twenty skills, and what its scores are worth.

use crate::engine::chance::Odds;
use crate::engine::skill::{Ladder, Rung};
use crate::rules::Abalone;
use crate::rules::abalone::Move;

impl Odds for Abalone {
    const SCORE_A_LOGIT: i32 = 70;
}

impl Ladder for Abalone {
    const SKILL_RATINGS: [u16; 20] = [
        500, 670, 840, 1010, 1180, 1350, 1520, 1690, 1860, 2030, 2200, 2370, 2540, 2710, 2880, 3050, 3220,
        3390, 3560, 3730,
    ];
    const LEVEL_RATINGS: [u16; 6] = [900, 1_500, 1_900, 2_700, 3_650, 4_000];
    const RUNGS: [Rung; 20] = [
        Rung::new(19, 0, 0),
        Rung::new(25, 0, 0),
        Rung::new(33, 0, 0),
        Rung::new(45, 0, 0),
        Rung::new(68, 0, 0),
        Rung::new(76, 20, 300),
        Rung::new(81, 38, 300),
        Rung::new(86, 53, 300),
        Rung::new(90, 66, 300),
        Rung::new(93, 78, 300),
        Rung::new(96, 86, 300),
        Rung::new(98, 93, 300),
        Rung::new(98, 95, 430),
        Rung::new(99, 96, 640),
        Rung::new(99, 97, 1_050),
        Rung::new(99, 98, 2_000),
        Rung::new(99, 98, 5_500),
        Rung::new(100, 98, 17_000),
        Rung::new(100, 99, 60_000),
        Rung::new(100, 100, 250_000),
    ];

    fn retraces(earlier: Move, later: Move) -> bool {
        later.direction == earlier.direction.opposite()
            && later.group() == earlier.direction.ahead(earlier.group())
    }
}
