//! The review.

use super::*;

texts!(ReviewTexts {
    small_graph, large_graph, moves, end, not_judged, counts, last_position, worst_first, no_mistake,
    no_mistake_yet, summary, analysing, analysed, mistake, retrying,
    help, find_better, well_done, will_do, found, kept_as_puzzles;
    /// Of the summary: blunders, mistakes, inaccuracies, accuracy.
    columns: [Text; 4]
});
