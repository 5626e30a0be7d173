//! The values of the search that a match could change. Each game has a [`Tuning`] in its folder.
//! Scores are in points, depths in turns, and ranks in 256ths of the logarithm of a move's chance.

/// The history table's merits stay within this, either way.
pub const HISTORY_LIMIT: i32 = 16_384;
/// What the engine gives up rather than repeat a position.
pub const CONTEMPT: i32 = 20;
/// The most that a seed adds to a move at the root.
pub const VARIETY: i32 = 4;
/// As a lull goes on, a level gives more and more 16ths of a point for a unit of tension, up to this many.
pub const MOST_PRESSURE: usize = 80;
/// While the score is even, it stops pressing for so many plies once its evaluation has fallen below this.
pub const REBUFF_PLIES: usize = 200;
pub const REBUFF_SCORE: i32 = -35;
/// A poor position so early in a lull is not put down to pressing.
pub const BLAMELESS_PLIES: usize = 24;
/// ProbCut's trial search is this much shallower than the one that it may spare.
pub const PROBCUT_REDUCTION: i32 = 3;

/// The values that each game has its own of.
pub(crate) struct Tuning {
    /// What a refutation earns in the history table for each turn of depth.
    pub history_bonus: i32,
    /// What 256 of merit in the history table add to a move's rank.
    pub history_weight: i32,
    /// Half the width of the first aspiration window.
    pub aspiration: i32,
    /// A position this far above beta, for each turn of depth, is not searched.
    pub futility_margin: i32,
    /// A position loses a turn of depth for each step that it is below alpha.
    pub razoring_step: i32,
    /// A shallow search that clears beta by this much stands for the deep one.
    pub probcut_margin: i32,
    /// At the horizon, a side under threat gets a turn to answer, if it is less than this far below alpha.
    pub threat_margin: Option<i32>,
    /// A node tries this many moves, and more by this many 16ths of the square of its depth.
    pub moves_at_least: i32,
    pub moves_by_depth: i32,
    /// It tries this many more on the principal variation.
    pub moves_on_the_pv: i32,
    /// How fast a move loses depth: by the logarithm of its place, and by its rank below the first.
    pub reduction_by_place: i32,
    pub reduction_by_rank: i32,
    /// The margins of futility, razoring and ProbCut count for this many 256ths, and this many more for each
    /// point of the position's spread.
    pub margin_share: i32,
    pub margin_share_by_spread: i32,
}
