//! YINSH and its tutor.

use crate::app::text::shape::*;

pub const YINSH: YinshTexts = YinshTexts {
    game: GameTexts {
        tutorial: label("Tutor", "The rules, shown on the board."),
        go_over: label("Go over to YINSH", "The other game.").short("YINSH"),
        pointing: "^Mouse or finger^: click a ring, then where it goes, or drag it there. Keys on screen can be clicked too, and the right button goes back.",
        course: super::yinsh_lessons::COURSE,
        score_title: "Game",
        reached: "The deciding ring is removed.",
        stuck: "No more markers can be played.",
        credits: ["with its @ tutor", "YINSH is a game by Kris Burm"],
        win: label("Rings to win", "3 by the rules, 1 for blitz."),
        rules: label("Rules", "1994, or tournament: 3 rings, 15 minutes."),
        pieces: &["White ring", "Black ring", "White marker", "Black marker"],
        handicap: label("Handicap", "Rings won from the start. The others are already placed."),
        points: PointTexts {
            gains: "wins a ring in the likely line",
            gambit: "allows a row in order to make one",
            misses: "misses a row that [you|@] could make",
            misses_gain: "misses a chance to make a row",
            costs: "is likely to cost [you|@] a row, after {}",
            threat: "Careful: {} threatens to make a row.",
            themes: [
                "giving your opponent a row",
                "missing a row of your own",
                "missing or allowing a forced win",
                "falling behind in building rows",
            ],
        },
    },
    motifs: MOTIFS,
    markers: "Markers",
    action: "Action",
    place: StepTexts { label: "Place a ring", prompt: "Place a ring on a free point." },
    pick_ring: StepTexts { label: "Place a marker", prompt: "Choose the ring that gets a marker." },
    land: StepTexts {
        label: "Move the ring",
        prompt: "Choose where the ring goes (♦). The markers with ↕ will flip.",
    },
    first_marker: StepTexts {
        label: "Choose a row",
        prompt: "Choose the first marker of the row to remove.",
    },
    last_marker: StepTexts { label: "Choose a row", prompt: "Choose the last marker of that row of 5." },
    row_leaves: StepTexts { label: "Five in a row!", prompt: "These five markers go back to the pool." },
    remove_ring: StepTexts { label: "Remove a ring", prompt: "Choose the ring to take off the board." },
    pass: StepTexts { label: "Pass", prompt: "No ring can move: Enter passes." },
    over: StepTexts { label: "Game over", prompt: "The game is over." },
    tutor: TutorTexts {
        title: "Tutor",
        welcome: "Hello! I teach YINSH in eight chapters. Enter is all you need to go on.",
        language: "Very well, let us go on in English.",
        unknown: "I do not know that command. Here are mine:",
        commands: "^@a^ to ^@h^  a chapter\n^@suite^    the next one\n^@debut^    the first one\n^@merci^    I leave you\n^@fr^       en français\n^@en^       in English",
        goodbye: "You are welcome. Enjoy the game! @ calls me back, on the menu or in a game.",
        chapters: [
            (
                "The goal",
                "Each player has ^5 rings^. The ^51 markers^, black on one face and white on the other, are shared.\n\nLine up ^5 markers^ of your colour, and you remove one of your rings. Remove a ^third ring^, and you have won.\n\nIf the markers run out, whoever has fewer rings on the board wins.",
            ),
            (
                "The screen",
                "This panel counts the ^markers^ left and names the current ^action^. Under each name, slots wait for the removed ^rings^.",
            ),
            (
                "The rings",
                "The board starts empty. One at a time, and in turn, you set your five rings on ^free points^.\n\n^White^ always opens the game.\n\nNear the centre, a ring has more ways to go.",
            ),
            (
                "A move",
                "Once all ten rings are down, each move has two parts.\n\nClick or touch one of your rings, or pick it on the keypad: a ^marker^ of your colour drops into it.\n\nThen the ^ring^ leaves in a straight line for the free point that you choose, or drag it to. The marker will never change its place.",
            ),
            (
                "Jumps",
                "^1^ A ring follows a line, and ends on a free point.\n\n^2^ It crosses markers, but never another ring.\n\n^3^ Each marker that it crosses ^changes colour^.\n\n^4^ It may slide over empty points before the jump, but stops on the ^first free point^ after the markers.",
            ),
            (
                "A row",
                "Five markers of your colour in a row ^blink^, and go back to the pool.\n\nWith more than five, or several rows, point at the ^first^ and the ^last^ of the five to take.\n\nThen choose one of your ^rings^: it goes under your name, and you play on without it.",
            ),
            (
                "Special cases",
                "Your opponent lines up ^your^ markers? The row is yours, and you remove a ring.\n\nOne move makes ^several^ rows? Take them in any order, as long as one is still whole.\n\nOne move gives you both a ^third row^? Whoever made it removes first, and wins.",
            ),
            (
                "Your turn!",
                "Now you know it all. The rest comes with play :o)\n\nOn the menu, ^8^ opens the ^Lessons^, with exercises to play.\n\n^@suite^ starts again from the first chapter, and ^@merci^ lets me go.",
            ),
        ],
    },
};

const MOTIFS: YinshMotifTexts = YinshMotifTexts {
    makes_row: "makes a ^row^ of five",
    takes: "scores, and gives up the ring on {}",
    blocks_row: "blocks the row that <you|@> could make",
    threatens_row: "threatens to make a row",
    lines_up: "puts {} markers in line",
    breaks_run: "breaks <your|@'s> line of {} markers",
    frees: "gives [your|@'s] rings more moves",
    hems: "takes moves from <your|@'s> rings",
    reaches: "sets a ring down with {} points in reach",
    passes: "gives up the turn, as no ring can move",
    cramps: "hems in [your|@'s] rings",
    flips: ["flips {} marker to [your|@'s] colour", "flips {} markers to [your|@'s] colour"],
    flips_own: ["flips one of [your|@'s] markers", "flips {} of [your|@'s] markers"],
};
