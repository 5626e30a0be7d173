//! What each of the tutor's chapters shows on the board.

use core::time::Duration;

use crate::app::games::{BoardView, Fraction, Presented, TypedView};
use crate::app::text::CHAPTERS;
use crate::rules::yinsh::Move;
use crate::rules::{Game, History, Yinsh};

/// How long each move is pointed out before it is played.
const PAUSE: Duration = Duration::from_millis(1_100);
const FINAL_PAUSE: Duration = Duration::from_millis(3_000);

/// A position and the moves played from it, for `@a` to `@h`.
const SCENES: [(&str, &str); CHAPTERS] = [
    (
        "..../......./..W.b.../...w..B../....b...../..wwwwW../.B..b.b.../..w...B../..W.B.../......./.... w 2 1",
        "f8-g9 xf4-f8xg9",
    ),
    (
        "..../......./..W..B../...w.WB../....b...../..wwwwW../.B..b.b.../......B../..W.B.../......./.... w 1 0",
        "f8-g9 xf4-f8xg9",
    ),
    (
        "..../......./......../........./........../........./........../........./......../......./.... w 0 0",
        "f6 e4 h7 g8 d5 h5 f9 d7 g4 e6",
    ),
    (
        "..../......./......../....W.B../...B.B..../....W..W./..W...B.../..B.W..../......../......./.... w 0 0",
        "f6-f3 e6-g6 h7-j9 d7-b5",
    ),
    (
        "..../..B..../...W.B../.......W./.....w..../W..wbw.../.....b..../.B....B../.W....../.B.W.../.... w 0 0",
        "f2-f8 c6-g6",
    ),
    (
        "..../......./..W..B../...w.WB../....b...../.wwWwww../.B..b.b.../......B../..W.B.../....W../.... w 0 0",
        "f5-h5 xf4-f8xj9",
    ),
    (
        "..../......./..W..B../.....W.B./........../.wwwwW.../.bbbbw..../.B.....B./..W..B../....W../.... w 0 0",
        "f7-h7 xf3-f7xc3 xg3-g7xi9",
    ),
    (
        "..../......./......../....W.B../...B.B..../....W..W./..W...B.../..B.W..../......../......./.... w 0 0",
        "f6-f7 e6-e5 f7-e7 e5-g5 g4-f4 g5-g7",
    ),
];

/// A chapter's moves, played over and over.
pub struct Scene(History<Yinsh>);

impl Scene {
    pub fn of(chapter: usize) -> Scene {
        let (start, moves) = SCENES[chapter];
        let mut history = History::new(
            Yinsh::parse(start, Yinsh::DEFAULT_WIN).expect("a scene starts from a valid position"),
        );
        for text in moves.split(' ') {
            history.play_text(text).expect("a scene's moves are legal");
        }
        Scene(history)
    }

    /// The board, `elapsed` after the chapter was opened.
    pub fn view(&self, elapsed: Duration) -> TypedView<'static, Yinsh> {
        let length = |&played: &Move| Yinsh::motion_length(played, false);
        let cycle =
            self.0.moves().iter().map(|played| PAUSE + length(played)).sum::<Duration>() + FINAL_PAUSE;
        let mut left = Duration::from_nanos((elapsed.as_nanos() % cycle.as_nanos()) as u64);
        let mut view = BoardView::still(*self.0.start());
        for played in self.0.moves() {
            let Some(moving_for) = left.checked_sub(PAUSE) else {
                return BoardView { hint: Some(*played), ..view };
            };
            view = BoardView {
                last: Some((view.position, *played)),
                ..BoardView::still(view.position.after(*played))
            };
            match moving_for.checked_sub(length(played)) {
                Some(rest) => left = rest,
                None => return BoardView { motion: Some(Fraction::of(moving_for, length(played))), ..view },
            }
        }
        view
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Side;

    #[test]
    fn each_chapter_plays_its_point_by_the_rules() {
        let scenes: Vec<History<Yinsh>> = (0..CHAPTERS).map(|chapter| Scene::of(chapter).0).collect();
        let scores =
            scenes.iter().map(|scene| [Side::White, Side::Black].map(|side| scene.position().score(side)));
        assert_eq!(
            scores.collect::<Vec<_>>(),
            [[3, 1], [2, 0], [0, 0], [0, 0], [0, 0], [1, 0], [1, 1], [0, 0]]
        );
        assert_eq!(scenes[5].positions()[1].rows().len(), 2, "@f has a choice of rows");
    }
}
