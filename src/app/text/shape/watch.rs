//! A game that is watched.

use super::*;

texts!(WatchTexts {
    paused, real_time, depth, positions, start, no_move, unfinished, help;
    replay: Label, pause: Label, go_on: Label, again: Label, step: Label, faster: Label, slower: Label
});
#[cfg(feature = "desktop")]
texts!(StudyTexts {
    title, game, over, closes;
    /// Wins, draws, losses, points, and their share.
    columns: [Text; 5],
    next_game: Label, standings: [Label; 2], close: Label
});
