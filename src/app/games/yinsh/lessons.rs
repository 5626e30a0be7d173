//! The positions of the lessons, in the order of their texts.

use crate::app::games::{Aim, BoardPoint, Exercise};
use crate::rules::Yinsh;
use crate::rules::yinsh::{Move, Point};

pub const LESSONS: &[&[Exercise<Yinsh>]] = &[
    // First moves
    &[
        Exercise {
            position: "..../.....W./B......./........W/.B......../....W..../........../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Such(leaves_the_centre),
        },
        Exercise {
            position: "..../.....W./B......./........W/.B......../..W.b..../........../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Such(flips::<1>),
        },
        Exercise {
            position: "..../.....W./B......./...Ww...W/.B.bb...../....b..../.....b..../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Such(flips::<3>),
        },
        Exercise {
            position: "..../.....W./B......./........W/.B......../..wwwwW../........../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Score,
        },
        Exercise {
            position: "..../......W/B......./.....W..W/.B......../..wwbww../........../.B......W/......../.B....W/.B.. w 0 0",
            aim: Aim::Score,
        },
        Exercise {
            position: "..../.....W./B......./........W/.B......../.wwwwww../........../.B..W...W/......../.B...W./.B.. w 0 0",
            aim: Aim::Such(takes_the_first_row),
        },
    ],
    // Notation
    &[
        Exercise {
            position: "..../......./......../.....B.../...W....../....W..../......B.../........./......../......./.... w 0 0",
            aim: Aim::Play("g7"),
        },
        Exercise {
            position: "..../.....W./B......./........W/.B..W...../........./........../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Play("e5-e8"),
        },
        Exercise {
            position: "..../.....W./B......./...W....W/.B......../....w..../.....b..../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Play("d4-h8"),
        },
        Exercise {
            position: "..../.....W./B......./........W/.Bwwwwww../........./....W...../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Play("xe4-e8xg6"),
        },
    ],
    // Free rings
    &[
        Exercise {
            position: "..../......./......../........./...W....../........./.......B../........./......../......./.... w 0 0",
            aim: Aim::Such(is_set_down_centrally),
        },
        Exercise {
            position: "..../bbbbw.W/......../......W.W/.........B/........./B..B....../........W/......../.B...W./..B. w 0 0",
            aim: Aim::Parry,
        },
        Exercise {
            position: "WB../.BB..../......../.....W.../.......W../.wwwww.../.......W../.B.W...../......../...B.../.... w 0 0",
            aim: Aim::Play("xf3-f7xa2"),
        },
    ],
    // Building rows
    &[
        Exercise {
            position: "W.../......./...B..../.....W.../..B.....B./.....W.../.......W../.B.W...../......../...B.../.... w 0 0",
            aim: Aim::Such(leaves_a_corner),
        },
        Exercise {
            position: "..../.....W./B......./........W/.B......../.Wbbbb.../........../.B......W/......../.B...W./.B.. w 0 0",
            aim: Aim::Score,
        },
        Exercise {
            position: "..../wwwW.../......../........./........WB/........./....B...../.....W.../......../......./.B.. w 2 2",
            aim: Aim::Win(2),
        },
    ],
    // Defence
    &[
        Exercise {
            position: "..../.....W./B......./....W...W/.B......../..bbbbB../........../........W/......../.B...W./.B.. w 0 0",
            aim: Aim::Parry,
        },
        Exercise {
            position: "..../...B..W/B......./........W/B........./........./bbbwb...../....W...W/......../B.....W/..B. w 0 0",
            aim: Aim::Parry,
        },
        Exercise {
            position: "..../......W/B......./.....W..W/...bbwbb../..wwbww../B........./B.......W/......../B....W./B... w 0 0",
            aim: Aim::ScoreSafely,
        },
    ],
    // The last row
    &[
        Exercise {
            position: "..../......W/B......./.....W.../...wwbww../...bbbbB./........../........./......../......W/.B.. w 2 2",
            aim: Aim::Win(1),
        },
        Exercise {
            position: "..../.W...../B....W../........./.B.b....../...b...../....b...../....b...W/....B.../......./.... w 2 2",
            aim: Aim::Parry,
        },
        Exercise {
            position: "..../......W/B......./.....W.../...bbwbb../..wwbww../B........./........./......../......W/B... w 2 2",
            aim: Aim::Win(1),
        },
    ],
];

fn flips<const MARKERS: u32>(position: &Yinsh, played: Move) -> bool {
    matches!(played, Move::Slide { from, to } if (from.between(to) & position.all_markers()).count() == MARKERS)
}

fn takes_the_first_row(position: &Yinsh, played: Move) -> bool {
    matches!(played, Move::Remove { row, .. } if position.rows().first() == Some(&row))
}

fn leaves_the_centre(_: &Yinsh, played: Move) -> bool {
    matches!(played, Move::Slide { from: Point::CENTRE, .. })
}

fn is_set_down_centrally(_: &Yinsh, played: Move) -> bool {
    matches!(played, Move::Place(point) if is_central(point))
}

fn leaves_a_corner(_: &Yinsh, played: Move) -> bool {
    matches!(played, Move::Slide { from, .. } if neighbours(from).count() == 3)
}

fn neighbours(point: Point) -> impl Iterator<Item = Point> {
    Point::ARROWS.into_iter().filter_map(move |arrow| point.neighbour(arrow))
}

fn is_central(point: Point) -> bool {
    point == Point::CENTRE || neighbours(point).any(|next| next == Point::CENTRE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::games::exercise::tests::check_lessons;

    #[test]
    fn each_exercise_takes_its_answers_and_refuses_other_moves() {
        check_lessons::<Yinsh>(&[
            &[
                "f6-f7 f6-i9 ... b6-b7",
                "f4-f7 b6-g6 j10-e5",
                "d4-h8",
                "f8-f9 f8-g8 ... f8-f3",
                "d6-g6",
                "xf3-f7xb6 ... xf4-f8xb6",
            ],
            &["g7", "e5-e8", "d4-h8", "xe4-e8xg6"],
            &["f6 f7 g7 g6 f5 e5 e6", "d7-d5 j10-e5", "xf3-f7xa2"],
            &["a2-a3 a2-c2 ... f7-f8", "f3-f8", "b4-b5"],
            &["d5-g8 d5-g5 b6-g6 j10-e5", "h7-f5", "j10-d4"],
            &["d6-g6 j11-d5", "c6-h6 h11-h6", "d6-g6"],
        ]);
    }
}
