//! The window and the depth that a position is searched with.

/// What is asked of a position. Only scores strictly between `alpha` and `beta` need to be exact.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub alpha: i32,
    pub beta: i32,
    /// The turns left to look at. It is 0 at the horizon, and less beyond.
    pub depth: i32,
    /// The plies from the root.
    pub ply: usize,
}

impl Query {
    /// Whether it asks only on which side of a bound the score lies.
    #[inline(always)]
    pub fn is_scout(self) -> bool {
        self.beta - self.alpha == 1
    }
}
