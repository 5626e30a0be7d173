//! Every value of the search that a match could change. Scores are in points, and depths in turns.

/// The history table's merits stay within this, either way.
pub const HISTORY_LIMIT: i32 = 16_384;
/// What a refutation earns in the history table for each turn of depth.
pub const HISTORY_BONUS: i32 = 200;
/// What the engine gives up rather than repeat a position.
pub const CONTEMPT: i32 = 20;
/// The most that a seed adds to a move at the root.
pub const VARIETY: i32 = 4;
