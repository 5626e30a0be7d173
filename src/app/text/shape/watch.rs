//! A game that is watched.

use super::*;

texts!(WatchTexts {
    paused, depth, positions, start, no_move, unfinished, help;
    replay: Label, pause: Label, go_on: Label, again: Label, step: Label, faster: Label, slower: Label
});
