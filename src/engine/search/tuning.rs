//! Every value of the search that a match could change. Scores are in points, and depths in turns.

/// The history table's merits stay within this, either way.
pub const HISTORY_LIMIT: i32 = 16_384;
/// What the engine gives up rather than repeat a position.
pub const CONTEMPT: i32 = 20;
/// The most that a seed adds to a move at the root.
pub const VARIETY: i32 = 4;
/// Two careful players never meet. After this many plies with no score, a level that is not ahead grows a
/// point more restless with each ply, up to `MOST_RESTLESS`.
pub const PATIENCE_PLIES: usize = 30;
pub const MOST_RESTLESS: usize = 100;
/// Restlessness widens the variety, and each this many points of it add a move's promise to its score.
pub const RESTLESS_FOR_A_POINT: i32 = 4;

/// The values that each game has its own of.
pub(crate) struct Tuning {
    /// What a refutation earns in the history table for each turn of depth.
    pub history_bonus: i32,
    /// What a point of a move's promise counts for beside its history.
    pub promise_weight: i32,
    /// A position this far above beta, for each turn of depth, is not searched.
    pub surplus_margin: i32,
    /// A node tries this many quiet moves, and more by the square of its depth.
    pub moves_at_least: i32,
    pub moves_by_depth: i32,
    /// How fast late moves lose depth, in 256ths of the product of the two binary logarithms.
    pub reduction_rate: i32,
}

pub const ABALONE: Tuning = Tuning {
    history_bonus: 470,
    promise_weight: 1_600,
    surplus_margin: 16,
    moves_at_least: 8,
    moves_by_depth: 2,
    reduction_rate: 96,
};

pub const YINSH: Tuning = Tuning {
    history_bonus: 580,
    promise_weight: 5_000,
    surplus_margin: 28,
    moves_at_least: 7,
    moves_by_depth: 1,
    reduction_rate: 92,
};
