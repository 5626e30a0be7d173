//! YINSH's twenty skills, and what its scores are worth.

use crate::engine::chance::Odds;
use crate::engine::skill::{Ladder, Rung};
use crate::rules::Yinsh;

impl Odds for Yinsh {
    const SCORE_A_LOGIT: i32 = 100;
}

impl Ladder for Yinsh {
    const SKILL_RATINGS: [u16; 20] = [
        500, 670, 840, 1010, 1180, 1350, 1520, 1690, 1860, 2030, 2200, 2370, 2540, 2710, 2880, 3050, 3220,
        3390, 3560, 3730,
    ];
    const LEVEL_RATINGS: [u16; 6] = [900, 1_500, 1_900, 2_700, 3_650, 4_000];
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
