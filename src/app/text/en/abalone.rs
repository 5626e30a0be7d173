//! Abalone and its tutorial.

use crate::app::text::shape::*;

pub const ABALONE: AbaloneTexts = AbaloneTexts {
    game: GameTexts {
        tutorial: label("Tutorial", "The rules, shown on the board."),
        go_over: label("Go over to Abalone", "The other game.").short("ABALONE"),
        pointing: "^Mouse or finger^: click a marble, then where it goes, or drag it there. For a group, click its first and its last marble. Keys on screen can be clicked.",
        course: super::abalone_lessons::COURSE,
        score_title: "Ejected",
        reached: "The deciding marble is ejected.",
        stuck: "The other side cannot move.",
        credits: ["an IUPdesign production", "Copyright (C)1994 Patrice ENGEL and Nicolas UNTZ"],
        win: label("Marbles to win", "5 in 1994, 6 in today's tournaments."),
        rules: label("Rules", "1994, or tournament: Belgian daisy, to 6, 15 minutes, drawn by repetition."),
        pieces: &["Black marble", "White marble"],
        handicap: label("Handicap", "Marbles of the other side that are off from the start."),
        points: PointTexts {
            gains: "wins a marble in the likely line",
            gambit: "gives up a marble to win one back (^gambit^)",
            misses: "misses a marble that [you|@] could eject",
            misses_gain: "misses a chance to win a marble",
            costs: "is likely to cost [you|@] a marble, after {}",
            threat: "Careful: {} threatens to eject {}.",
            themes: [
                "leaving a marble to be ejected",
                "missing a marble to eject",
                "missing or allowing a forced win",
                "losing ground on the board",
            ],
        },
    },
    motifs: MOTIFS,
    marbles: ["Black", "White"],
    danger: "DANGER!",
    six_directions: "The directions are 7, 9, 4, 6, 1 and 3.",
    phases: [
        "Choose the head marble, then Enter.",
        "Add the marbles in line with the head, then Enter.",
        "Give the direction of the move.",
    ],
    touches: ["Touch a marble.", "Touch where it goes, or the last marble of a group."],
    tutorial: [
        TutorialPage {
            title: "The goal",
            captions: &[],
            body: "On 61 cells, 14 black marbles face 14 white ones.\n\nBlack begins, and then you take turns.\n\nPush ^5 marbles^ of the other side off the board, and you have won.",
        },
        TutorialPage {
            title: "Moving in line",
            captions: &["1 marble", "2 marbles", "3 marbles"],
            body: "A move takes ^1, 2 or 3^ of your marbles one cell on, all the same way. Alone, a marble goes to any free cell beside it.\n\nTwo or three that touch may go forwards or backwards along their row: that is a ^line^. If the row is longer, you say which of them leave, three at most.",
        },
        TutorialPage {
            title: "Moving broadside",
            captions: &["2 abreast", "3 abreast", "2 out of 4"],
            body: "The same group may also step sideways and keep its shape: that is a ^broadside^, or ^arrow^.\n\nEvery cell that it lands on must be free. A broadside never pushes, but it is often the best way to dodge an attack.",
        },
        TutorialPage {
            title: "The three sumitos",
            captions: &["2 against 1", "3 against 1", "3 against 2"],
            body: "In line, the larger group pushes the smaller one back by a cell. That advantage is a ^sumito^, and there are only three of them.\n\nBehind the pushed marbles there must be an empty cell, or the edge. You never have to push just because you can.",
        },
        TutorialPage {
            title: "Pac",
            captions: &["1 against 1", "2 against 2", "4 against 3"],
            body: "When both sides line up as many marbles, neither can push: that is ^pac^.\n\nA fourth marble adds no strength, so four against three is still pac. To break it, strike at the other side's row along another line.",
        },
        TutorialPage {
            title: "Ejection",
            captions: &["ejected!", "ejected!", "blocked"],
            body: "A marble that is pushed over the edge is ^ejected^, and does not come back. At the bottom nothing moves, because a black marble closes the row.\n\nThe count stands by the board. With ^4^ marbles lost you are in danger: the next one ends the game. Stay together, and away from the edge.",
        },
        TutorialPage {
            title: "The keys",
            captions: &[],
            body: "The ^NumLock^ lamp must be lit. On the keypad, ^7 9 4 6 1 3^ are the six directions. A move has three phases:\n\n^1/3^  Bring the red circle to one of your marbles, the head, and press ^Enter^.\n^2/3^  Each direction adds the next marble of the row, and the opposite one takes it back. ^Enter^ accepts the group.\n^3/3^  A direction plays the move, or else the speaker beeps and you see why.\n\nWith the ^mouse^ or a ^finger^, click a marble and then the cell to go to, or drag it there: it drives the marbles before it. For a broadside, click the first and the last marble, then a cell beside them. A finger's move is then confirmed.\n\n^Esc^ or ^0^ goes back a phase. ^F1^ or ^/^ gives a hint, ^F2^ or ^*^ saves, and ^F10^ or ^.^ opens the options. Any key that is named on screen can be clicked.\n\nAt the hard level a 486 thinks for 7 minutes: ^F8^ is the turbo button.",
        },
        TutorialPage {
            title: "Glossary",
            captions: &[],
            body: "^Appui^     A marble that is hemmed in on all sides.\n\n^Det^       A marble under threat of ejection, with nowhere to run.\n\n^Eject^     A marble's exit, pushed off the board.\n\n^Flèche^    Arrow: the side step of 2 or 3 marbles.\n\n^Gambit^    A marble given up to gain more later.\n\n^Ligne^     Line: 2 or 3 marbles going along their row.\n\n^Pac^       As many marbles on each side, so that nobody pushes.\n\n^Poussée^   Push: forcing one or two opposing marbles back.\n\n^Sumito^    More marbles than the other side on one line.",
        },
    ],
};

const MOTIFS: AbaloneMotifTexts = AbaloneMotifTexts {
    ejects: "ejects <your|the> marble on {} (^éject^)",
    dooms: "leaves <your|the> marble on {} no escape (^det^)",
    saves: "saves [your|the] marble on {} from ejection",
    sidesteps: "saves [your|the] marble on {} sideways (^flèche^)",
    threatens: "threatens to eject <your|the> marble on {}",
    pushes: "pushes {} against {} (^poussée^, by ^sumito^)",
    blocks: "stops a push on {} by equal force (^pac^)",
    encircles: "encircles <your|the> lone marble on {} (^appui^)",
    centres_one: "brings a marble nearer to the centre",
    centres_in_line: "brings {} marbles towards the centre (^ligne^)",
    centres_abreast: "brings {} marbles abreast towards the centre",
    gathers: "draws [your|@'s] marbles together",
    strays: "moves away from the centre",
    scatters: "scatters [your|@'s] marbles",
};
