//! The review.

use super::*;

texts!(ReviewTexts {
    evaluation,
    moves,
    end,
    played,
    better,
    last_position,
    no_mistake,
    start,
    mistake,
    graph,
    play_on,
    analysing,
    analysed
});
