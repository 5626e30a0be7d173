//! YINSH's twenty skills, and what its scores are worth.

use crate::engine::chance::Odds;
use crate::engine::skill::{Ladder, Rung};
use crate::rules::Yinsh;

impl Odds for Yinsh {
    const SCORE_A_LOGIT: i32 = 165;
}

impl Ladder for Yinsh {
    const SKILL_RATINGS: [u16; 20] = [
        500, 628, 768, 925, 1_090, 1_236, 1_347, 1_501, 1_654, 1_794, 1_955, 2_123, 2_286, 2_410, 2_554,
        2_720, 2_890, 3_060, 3_230, 3_400,
    ];
    const LEVEL_RATINGS: [u16; 6] = [848, 1_153, 1_600, 2_555, 3_355, 3_705];
    const RUNGS: [Rung; 20] = [
        Rung::new(15, 0, 0),
        Rung::new(37, 0, 0),
        Rung::new(68, 0, 0),
        Rung::new(75, 16, 300),
        Rung::new(80, 32, 300),
        Rung::new(84, 46, 300),
        Rung::new(88, 59, 300),
        Rung::new(91, 72, 300),
        Rung::new(95, 84, 300),
        Rung::new(98, 94, 300),
        Rung::new(100, 100, 390),
        Rung::new(100, 100, 650),
        Rung::new(100, 100, 1_100),
        Rung::new(100, 100, 1_850),
        Rung::new(100, 100, 3_300),
        Rung::new(100, 100, 6_500),
        Rung::new(100, 100, 14_000),
        Rung::new(100, 100, 34_000),
        Rung::new(100, 100, 90_000),
        Rung::new(100, 100, 250_000),
    ];
}
