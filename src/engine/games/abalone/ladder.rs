//! Abalone's twenty skills, and what its scores are worth.

use crate::engine::chance::Odds;
use crate::engine::skill::{Ladder, Rung};
use crate::rules::Abalone;
use crate::rules::abalone::Move;

impl Odds for Abalone {
    const SCORE_A_LOGIT: i32 = 95;
}

impl Ladder for Abalone {
    const SKILL_RATINGS: [u16; 20] = [
        500, 650, 805, 977, 1_153, 1_296, 1_463, 1_713, 1_876, 2_052, 2_256, 2_474, 2_629, 2_744, 2_892,
        3_060, 3_230, 3_400, 3_570, 3_740,
    ];
    const LEVEL_RATINGS: [u16; 6] = [1_299, 1_570, 1_820, 3_150, 3_690, 4_040];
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
