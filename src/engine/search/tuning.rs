//! Every value of the search that a match could change. Scores are in points, and depths in turns.

/// The history table's merits stay within this, either way.
pub const HISTORY_LIMIT: i32 = 16_384;
/// What the engine gives up rather than repeat a position.
pub const CONTEMPT: i32 = 20;
/// The most that a seed adds to a move at the root.
pub const VARIETY: i32 = 4;

/// The values that each game has its own of.
pub(crate) struct Tuning {
    /// What a refutation earns in the history table for each turn of depth.
    pub history_bonus: i32,
    /// What a move's promise counts for beside its history, in 16ths.
    pub promise_weight: i32,
    /// A position this far above beta, for each turn of depth, is not searched.
    pub surplus_margin: i32,
    /// A position this far below alpha, for each turn of depth squared, has only its scoring moves tried.
    pub deficit_margin: i32,
    /// From this depth, a position above beta first tries to stay there without moving.
    pub null_move_depth: i32,
    /// A node tries this many quiet moves, and more by the square of its depth.
    pub moves_at_least: i32,
    pub moves_by_depth: i32,
    /// How fast late moves lose depth, in 256ths of the product of the two binary logarithms.
    pub reduction_rate: i32,
    /// From this depth, moves are ranked by the evaluation of the positions that they lead to.
    pub preview_depth: i32,
    /// What a point of that evaluation counts for beside history.
    pub preview_weight: i32,
    pub killer: i32,
    pub iir: i32,
    pub aspiration: i32,
    pub quiesce: i32,
}

pub const ABALONE: Tuning = Tuning {
    history_bonus: 400,
    promise_weight: 16,
    surplus_margin: 30,
    deficit_margin: 80,
    null_move_depth: 3,
    moves_at_least: 8,
    moves_by_depth: 3,
    reduction_rate: 56,
    preview_depth: 3,
    preview_weight: 200,
    killer: 0,
    iir: 99,
    aspiration: 0,
    quiesce: 1,
};

pub const YINSH: Tuning = Tuning { ..ABALONE };
