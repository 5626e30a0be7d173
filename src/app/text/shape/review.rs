//! The review.

use super::*;

texts!(ReviewTexts {
    small_graph, large_graph, moves, end, not_judged, counts, last_position, worst_first, no_mistake,
    no_mistake_yet, summary, analysing, analysed, mistake, retrying,
    find_better, found;
    /// In the plural, in the order of `Class`.
    classes: [Text; 4]
});
