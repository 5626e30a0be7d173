//! The lessons of Abalone.

use crate::app::text::shape::*;

pub const COURSE: &[LessonTexts] = &[
    LessonTexts {
        title: "First moves",
        page: "A move has three steps. Bring the red circle to a marble of yours and press ^Enter^. Add the next ones with the direction keys and press ^Enter^. Then give the ^direction^.\n\nOr click or touch the first marble, the last one, and the cell to go to. A finger then confirms.\n\nA longer line pushes a shorter one: that is a ^sumito^. Over the edge, a marble is ^ejected^.\n\nYou play Black. ^/^ always gives a hint.",
        exercises: &[
            ["Move two or three marbles broadside.", "A broadside keeps its shape, and never pushes."],
            ["Push with a sumito of 2 against 1.", "Two push one, if there is room behind it."],
            ["Push with a sumito of 3 against 1.", "Three push one no further than two do: by one cell."],
            [
                "Push with a sumito of 3 against 2.",
                "That is the strongest push. Three in line cannot be pushed along it.",
            ],
            ["Eject a white marble.", "Five of those win the game."],
            [
                "White threatens to eject one of your marbles: save it.",
                "Before each move, look at your marbles on the edge.",
            ],
        ],
    },
    LessonTexts {
        title: "Notation",
        page: "The letters ^A^ to ^I^ name the rows, from Black's home to White's. The numbers ^1^ to ^9^ name slanting lines. The centre is ^e5^. The board's rim shows both.\n\nA move ^in line^ names the rear marble and the cell that it steps to. The marbles in front of it go along: ^e3e4^.\n\nA ^broadside^ names both ends of the group, and then where the first end goes: ^c3c5d4^.\n\nHints and records are written this way. In a game, the ^colon^ key lets you type a move.",
        exercises: &[
            [
                "Play c3d4: the marble of row C and line 3 goes to d4.",
                "In that direction, both the letter and the number grow.",
            ],
            [
                "Play e3e4. The marbles in front of e3 move with it.",
                "Two cells are enough to name a line of three.",
            ],
            [
                "Play c3c5d4: the group from c3 to c5 steps so that c3 lands on d4.",
                "Three cells always mean a broadside.",
            ],
            ["Play g7f6.", "A push is written like any other move in line."],
        ],
    },
    LessonTexts {
        title: "The centre",
        page: "Marbles are lost only at the edge, so the side that holds the ^centre^ is safe, and the other must live near the edge.\n\nOpen by bringing ^three marbles at a time^ towards e5. Once there, push your opponent out of it before you think of ejecting.\n\nKeep ^together^. A compact group has lines of three in every direction, which nothing can push. A marble on its own gives way to any two.",
        exercises: &[
            [
                "Take the centre, e5, with a move of three marbles.",
                "Three marbles at a time arrive three times as fast.",
            ],
            [
                "Push White out of the centre.",
                "Of the three lines through e5, find the one where you outnumber.",
            ],
            ["Leave none of your marbles on its own.", "Each marble now has a neighbour to back it."],
        ],
    },
    LessonTexts {
        title: "Defence",
        page: "Before every move, ask: ^what could my opponent push?^ Look first at your marbles on the edge. There are three answers to a threat.\n\n^Run^: step off the line of the push, towards the centre if you can.\n\n^Make pac^: add a marble behind yours, so that the forces are equal. On the edge there is no room for that.\n\n^Strike from the side^: push one of the attackers out of its line.",
        exercises: &[
            ["Your marble on e9 is in danger. Run!", "Leave while there is still a way out."],
            ["White wants to push you off e5. Stay there, and make pac.", "Two against two: nobody pushes."],
            [
                "Your marble on a1 cannot run. Save it all the same.",
                "A line is strong along its length, and weak from the side.",
            ],
        ],
    },
    LessonTexts {
        title: "Attack",
        page: "A simple threat wins nothing: the marble steps aside. To win one, leave no answer.\n\n^Close the exits first^, and threaten last. A marble with nowhere to run is ^det^. A corner has only three neighbours, so drive your prey there.\n\nOr make ^two threats with one move^: only one marble can be saved.\n\nIn these positions White has lost four marbles, so the next one wins.",
        exercises: &[
            [
                "The marble on a1 is hemmed in. Win in two moves.",
                "It was det: with its exits closed, you had time to line up.",
            ],
            [
                "Drive a marble into the corner, and win in two moves.",
                "The exits were closed before the push.",
            ],
            [
                "Threaten two marbles at once, and win in two moves.",
                "One marble, on c3, served in two lines.",
            ],
        ],
    },
    LessonTexts {
        title: "Exchanges",
        page: "To eject a marble, yours must step onto the ^edge^, where it may be ejected in turn. Look at the reply before you push.\n\nThen look at the ^score^. One marble for one suits the side that is ahead. With four marbles lost you can afford no exchange, unless your own push ends the game first.\n\nA ^gambit^ gives a marble on purpose, to take the centre or to win two. It is worth it only if you can see what comes back.",
        exercises: &[
            [
                "You can eject two marbles. Take the one that costs you nothing.",
                "On e9, your own marble would have been the next to go.",
            ],
            [
                "You have lost four marbles. Find a move that does not lose.",
                "The marble on e9 was tempting, but White's fifth came first.",
            ],
            [
                "Now both sides have lost four. What do you play?",
                "When your push ends the game, no threat matters.",
            ],
        ],
    },
];
