//! The positions of the lessons, in the order of their texts.

use crate::app::games::{Aim, Exercise};
use crate::rules::abalone::{Cell, Direction, Move};
use crate::rules::{Abalone, Game};

pub const LESSONS: &[&[Exercise<Abalone>]] = &[
    // First moves
    &[
        Exercise {
            position: "...../..ww../..www../......../...bbb.../......../......./....../..... b 0 0",
            aim: Aim::Such(goes_broadside),
        },
        Exercise {
            position: "...../....../...w.../....w.../..wbbw.../...b..../......./....../..... b 0 0",
            aim: Aim::Such(sumito::<2, 1>),
        },
        Exercise {
            position: "...../....../......./...ww.../..bbbw.../...bw.../......./....../..... b 0 0",
            aim: Aim::Such(sumito::<3, 1>),
        },
        Exercise {
            position: "...../....../....w../..w.w.../...wb..../...bb.../..bw.../....../..... b 0 0",
            aim: Aim::Such(sumito::<3, 2>),
        },
        Exercise {
            position: "...../....../...ww../....w.../....bbbww/....b.../......./....../..... b 0 0",
            aim: Aim::Score,
        },
        Exercise {
            position: "...../....../......./......../....b.wwb/......../...b.../..w.../..... b 0 0",
            aim: Aim::Parry,
        },
    ],
    // Notation
    &[
        Exercise {
            position: "...../....../..www../......../......b../......../..b.b../....../..... b 0 0",
            aim: Aim::Play("c3d4"),
        },
        Exercise {
            position: "...../....../..www../......../..bbb..../...b..../......./....../..... b 0 0",
            aim: Aim::Play("e3e4"),
        },
        Exercise {
            position: "...../....../..www../......../........./......../..bbb../..b.../..... b 0 0",
            aim: Aim::Play("c3c5d4"),
        },
        Exercise {
            position: "...../....../.w..b../...bb.../....w..../.....b../....w../....../..... b 0 0",
            aim: Aim::Play("g7f6"),
        },
    ],
    // The centre
    &[
        Exercise {
            position: "...../..ww../..ww.../......../........./...b..../..b..../.b.bb./..... b 0 0",
            aim: Aim::Such(takes_the_centre_with_three),
        },
        Exercise {
            position: "...../....../......./....ww../...bww.../...bb.../..b.b../....../..... b 0 0",
            aim: Aim::Such(holds_the_centre),
        },
        Exercise {
            position: "...../..ww../.www.../......../...bb.b../...bb.../......./....../..... b 0 0",
            aim: Aim::Such(leaves_nobody_alone),
        },
    ],
    // Defence
    &[
        Exercise {
            position: "...../....../...w.../.......w/......wwb/......../...bb../....../..... b 0 0",
            aim: Aim::Parry,
        },
        Exercise {
            position: "...../....../..ww.../......../..wwb..../.....b../....b../....../..... b 0 0",
            aim: Aim::Such(holds_by_pac),
        },
        Exercise {
            position: "...../....../......./......../.....b.../......../..wbb../ww..../bw... b 0 0",
            aim: Aim::Parry,
        },
    ],
    // Attack
    &[
        Exercise {
            position: "...../..w.../..ww.../......../.....b.../..b...../......./bb..../wb... b 2 4",
            aim: Aim::Win(2),
        },
        Exercise {
            position: "...../..w.../..ww.../......../......b../...b..../..b..../bw..../.b... b 2 4",
            aim: Aim::Win(2),
        },
        Exercise {
            position: "...../....../..ww.../......../.....b.../...b..../......./.bb.../w.w.. b 2 4",
            aim: Aim::Win(2),
        },
    ],
    // Exchanges
    &[
        Exercise {
            position: "...../....../......w/.......w/......bbw/......../..b..../..b.../..w.. b 2 2",
            aim: Aim::ScoreSafely,
        },
        Exercise {
            position: "...../....../..w..../......../......bbw/......../..wb.../.w..../b.... b 4 2",
            aim: Aim::Parry,
        },
        Exercise {
            position: "...../....../..w..../......../......bbw/......../..w.b../.w..../b.... b 4 4",
            aim: Aim::Win(1),
        },
    ],
];

fn goes_broadside(_: &Abalone, played: Move) -> bool {
    played.is_broadside()
}

fn sumito<const OWN: usize, const PUSHED: usize>(position: &Abalone, played: Move) -> bool {
    (played.marbles().count(), position.pushed(played).count()) == (OWN, PUSHED)
}

fn holds_the_centre(position: &Abalone, played: Move) -> bool {
    position.after(played).marble(Cell::CENTRE) == Some(position.mover())
}

fn takes_the_centre_with_three(position: &Abalone, played: Move) -> bool {
    played.marbles().count() == 3 && holds_the_centre(position, played)
}

fn holds_by_pac(position: &Abalone, played: Move) -> bool {
    let after = position.after(played);
    holds_the_centre(position, played)
        && after.legal_moves().iter().all(|&reply| after.pushed(reply).count() == 0)
}

fn leaves_nobody_alone(position: &Abalone, played: Move) -> bool {
    let after = position.after(played);
    let is_own = |cell: &Cell| after.marble(*cell) == Some(position.mover());
    let has_company =
        |cell: Cell| Direction::ALL.iter().filter_map(|&way| cell.step(way)).any(|next| is_own(&next));
    Cell::all().filter(is_own).all(has_company)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::games::exercise::tests::check_lessons;

    #[test]
    fn each_exercise_takes_its_answers_and_refuses_other_moves() {
        check_lessons::<Abalone>(&[
            &["e4e6d4 ... e4e5", "e4e5 ... d4d5", "e3e4", "c3d4", "e5e6", "e9f9 ... e5e4"],
            &["c3d4", "e3e4", "c3c5d4", "g7f6"],
            &["b2c3", "c5d5", "e7e6 e7d6 ... e7e8"],
            &["e9d8", "d6e6 ... e5e6", "c5c4"],
            &["d3c3", "d4c3", "d4c3"],
            &["c3b3", "a1a2 a1b1", "e7e8"],
        ]);
    }
}
