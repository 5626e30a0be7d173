//! The values of the search that a match could change. Each game has a [`Tuning`] in its folder.
//! Scores are in points, and depths in turns.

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
    pub futility_margin: i32,
    /// A node tries this many quiet moves, and more by the square of its depth.
    pub moves_at_least: i32,
    pub moves_by_depth: i32,
    /// How fast late moves lose depth, in 256ths of the product of the two binary logarithms.
    pub reduction_rate: i32,
}
