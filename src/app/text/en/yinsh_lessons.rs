//! The lessons of YINSH.

use crate::app::text::shape::*;

pub const COURSE: &[LessonTexts] = &[
    LessonTexts {
        title: "First moves",
        page: "Choose one of your ^rings^ with the cursor and ^Enter^, a click or a touch. A marker of your colour drops into it. Then choose where the ring goes: ^♦^ marks the points allowed.\n\nA ring that jumps markers ^flips^ them all, and stops just behind them.\n\n^Five markers^ of your colour in line make a row. It leaves the board with one of your rings. Three rows win.\n\nYou play White. ^/^ always gives a hint.",
        exercises: &[
            [
                "Choose the white ring in the centre, and move it anywhere.",
                "Every move leaves a marker where the ring stood.",
            ],
            [
                "Jump over the black marker.",
                "It has turned white. A marker never moves, but it changes sides.",
            ],
            [
                "Flip three markers with one jump.",
                "A ring jumps a whole run of markers, and stops just behind it.",
            ],
            [
                "Make a row of five with the marker that you drop. Then remove a ring.",
                "The ring that leaves the board is your point.",
            ],
            [
                "Make a row of five by flipping a marker.",
                "Four of yours and one of theirs in line are a row but for one jump.",
            ],
            [
                "Six in line: take the five from f3 to f7, by their ends. Then remove a ring.",
                "The sixth marker stays, and may serve in your next row.",
            ],
        ],
    },
    LessonTexts {
        title: "Notation",
        page: "The letters ^A^ to ^K^ name the columns. The numbers ^1^ to ^11^ name slanting lines. The centre is ^f6^. The line under the board names the cursor's point.\n\nA ring that is set down is its point: ^g7^.\n\nA move names where the ring starts and where it lands: ^e5-e8^.\n\nA removal names the two ends of the row, and then the ring: ^xe4-e8xg6^.\n\nHints and records are written this way. In a game, the ^colon^ key lets you type a move.",
        exercises: &[
            [
                "Play g7: set a ring on column G, line 7.",
                "From f6 to g7, both the letter and the number grow.",
            ],
            ["Play e5-e8.", "Along a column, only the number changes."],
            ["Play d4-h8.", "The flips are not written: they follow from the move."],
            [
                "Play xe4-e8xg6: the row from e4 to e8, then the ring on g6.",
                "Each x stands before something that leaves the board.",
            ],
        ],
    },
    LessonTexts {
        title: "Free rings",
        page: "Markers change colour all game long. Your ^rings^ stay yours, and they are worth as much as they can move.\n\nSet most of them ^near the centre^, on different lines, so that they do not stand in each other's way.\n\nA ring is also a ^wall^: no other ring can cross it.\n\nEach row costs you a ring, so the leader plays with fewer. Give up the one that ^does the least^.",
        exercises: &[
            [
                "Set a ring on the centre, or right beside it.",
                "From here it looks down six long lines. In a corner it would have three.",
            ],
            [
                "Black's ring on g5 wants to flip b5 and make a row. Stand in its way.",
                "A ring stops another as no marker can.",
            ],
            [
                "You have a row. Give up the ring that does the least.",
                "It had no move at all: you score, and lose nothing.",
            ],
        ],
    },
    LessonTexts {
        title: "Building rows",
        page: "Four in line in the open seldom last: one jump spoils them. Build where jumps are hard.\n\nA marker on the ^edge^ can be flipped only along the edge, and one in a ^corner^ never.\n\nA ring that ^walks along a line^, a step at a time, leaves a marker at each step and guards that end.\n\nThe ^other colour^ serves too. Four opposing markers next to your ring are a row of yours, one jump from now.",
        exercises: &[
            [
                "Drop a marker that can never be flipped.",
                "No jump crosses a corner: there is nowhere to land.",
            ],
            [
                "You have no marker on the board. Make a row all the same.",
                "One dropped and four flipped make five.",
            ],
            [
                "You need one more row. Walk along the line, and win in two moves.",
                "No black ring could reach those four markers in one move.",
            ],
        ],
    },
    LessonTexts {
        title: "Defence",
        page: "Before every move, look for your opponent's next row. It comes in three ways: a ring at the end of ^four markers^; a jump that flips ^the one that is missing^; or a jump ^along^ your own markers.\n\nYou can ^flip^ one of its markers, or ^block^ the ring with one of yours.\n\nThen check your own move. A jump flips ^both colours^, and a row that you make for your opponent counts for them.",
        exercises: &[
            [
                "Black's ring on f8 is about to drop a fifth marker. Spoil the row.",
                "One flip in the middle of a row is enough.",
            ],
            [
                "Black threatens a row on column G. Only one move stops it.",
                "Find the ring that would make the row, and the path that it needs.",
            ],
            [
                "Two jumps make your row. Choose the one that gives Black none.",
                "The other jump flipped e6 too, and completed Black's column.",
            ],
        ],
    },
    LessonTexts {
        title: "The last row",
        page: "At two rings each, the game is a ^race^. Ask in this order: can I make a row now? Can my opponent, next move? Only then build.\n\nIf one move makes the third row of ^both^ sides, its player removes first, and wins.\n\nWatch the ^pool^ too. When the 51 markers are all down, the game ends, and the side with more rings removed wins. Ahead, play safe and let them run out. Behind, you must hurry.",
        exercises: &[
            [
                "Black threatens to win. Have you anything better than to defend?",
                "Look for your own row first.",
            ],
            [
                "This time you have no row. Stay in the game.",
                "With no row of your own, stopping theirs comes before all else.",
            ],
            [
                "Your only row gives Black one too. Do you dare?",
                "Whoever has moved removes first: Black's row comes too late.",
            ],
        ],
    },
];
