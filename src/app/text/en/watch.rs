//! A game that is watched.

use crate::app::text::shape::*;

pub const WATCH: WatchTexts = WatchTexts {
    paused: "Paused",
    real_time: "real time",
    depth: "depth {}",
    positions: "{} pos.",
    start: "The first position",
    no_move: "No move has been played yet.",
    unfinished: "The game stops here, with no result.",
    help: "An engine's score is for its own side: ^+1.00^ is about a point ahead, and ^+M5^ a win in 5 plies. The graph is drawn from these scores.",
    replay: label("Replay the game", "It plays itself, at the speed that you choose.").short("Replay"),
    pause: label("Pause", "Holds the game where it is."),
    go_on: label("Go on", "Ends the pause."),
    again: label("Once more", "Replays the game from its start.").short("Again"),
    step: label("One move", "Shows the next move, and pauses.").short("►"),
    faster: label("Faster", "Up to 1,000 times.").short("Fast"),
    slower: label("Slower", "Down to x1.").short("Slow"),
};

#[cfg(feature = "desktop")]
pub const STUDY: StudyTexts = StudyTexts {
    title: "Standings - games played: {} of {}",
    game: "Game {}/{}",
    over: "The study is over.",
    closes: "This window closes in a moment.",
    columns: ["won", "drawn", "lost", "points", "score"],
    next_game: label("The next game", "This one is played to its end unseen.").short("Skip"),
    standings: [
        label("Show the standings", "They stay in place of the board, while the games go on.").short("Table"),
        label("Show the board", "In place of the standings.").short("Board"),
    ],
    close: label("Close the window", "Any games that are left are played unseen.").short("Close"),
};
