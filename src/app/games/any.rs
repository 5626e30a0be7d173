//! What each game brings to the screen, for a position of either. Screens know no more of a game than this.

use core::time::Duration;

use super::{
    AnyCursor, AnyEntry, BoardPoint, BoardView, Cursor, Entered, MoveEntry, Presentation, Presented,
};
use crate::app::context::{Preferences, View};
use crate::app::text::{GameTexts, Texts};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::screen::Screen;
use crate::engine::AnyMotif;
use crate::pc::mouse::Pointer;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPoint, AnyPosition, GameKind, by_game, each_game, map_game, with_game};
use crate::store::settings::Handicap;

impl GameKind {
    pub(crate) fn presentation(self) -> &'static Presentation {
        with_game!(self, G => &G::PRESENTATION)
    }
}

impl Texts {
    pub fn game(&self, game: GameKind) -> &GameTexts {
        with_game!(game, G => G::texts(self))
    }

    /// What a move does, to follow its name in a sentence.
    pub fn motif(&self, motif: AnyMotif) -> String {
        with_game!(motif.game(), G => G::motif_text(*motif.typed(), self))
    }
}

impl AnyPosition {
    pub fn with_handicap(&self, handicap: Handicap) -> Option<AnyPosition> {
        Some(map_game!(self, start => start.with_handicap(handicap)?))
    }

    pub fn draw_miniature(&self, canvas: &mut Canvas, area: Area) {
        each_game!(self, position => Presented::draw_miniature(canvas, area, position));
    }
}

impl BoardView<'_> {
    pub fn draw_pieces(&self, canvas: &mut Canvas) {
        with_game!(self.position.game(), G => G::draw_board(canvas, &self.typed::<G>()));
    }

    pub fn draw_score(&self, canvas: &mut Canvas, area: Area, texts: &Texts) {
        with_game!(self.position.game(), G => G::draw_score(canvas, area, &self.typed::<G>(), texts));
    }
}

pub fn motion_length(played: AnyMove, entered: bool) -> Duration {
    with_game!(played.game(), G => G::motion_length(*played.typed(), entered))
}

/// Menu 6.
pub fn rules_screen(game: GameKind, now: Duration) -> Box<dyn Screen> {
    with_game!(game, G => G::rules_screen(now))
}

/// Each of these is the function of [`MoveEntry`] that has its name.
impl AnyEntry {
    pub fn new(game: GameKind) -> AnyEntry {
        by_game!(game, G => <G as Presented>::Entry::default())
    }

    pub fn begin(&mut self, position: &AnyPosition, now: Duration) {
        each_game!(self, entry => entry.begin(position.typed(), now));
    }

    pub fn input(&mut self, position: &AnyPosition, gesture: Gesture, view: &View) -> Entered<AnyMove> {
        let entered = map_game!(self, entry => match entry.input(position.typed(), gesture, view) {
            Entered::Move(chosen) => chosen,
            Entered::Nothing => return Entered::Nothing,
            Entered::Refused(reason) => return Entered::Refused(reason),
            Entered::Leave => return Entered::Leave,
        });
        Entered::Move(entered)
    }

    pub fn prompt(&self, view: &View) -> String {
        each_game!(self, entry => entry.prompt(view))
    }

    pub fn cursor(&self) -> String {
        each_game!(self, entry => entry.cursor())
    }

    pub fn busy_until(&self) -> Option<Duration> {
        each_game!(self, entry => entry.busy_until())
    }

    pub fn tick(&mut self, now: Duration) {
        each_game!(self, entry => entry.tick(now));
    }
}

impl AnyCursor {
    pub fn new(game: GameKind) -> AnyCursor {
        by_game!(game, G => Cursor::<<G as Presented>::Point>::default())
    }

    pub fn at(&self) -> AnyPoint {
        map_game!(self, cursor => cursor.at())
    }

    pub fn step(&mut self, arrow: Arrow, is_turned: bool) {
        each_game!(self, cursor => cursor.step(arrow, is_turned));
    }

    /// Goes to the point that the mouse is on, and says whether there is one.
    pub fn follow(&mut self, pointer: Pointer, preferences: &Preferences) -> bool {
        each_game!(self, cursor => {
            let point = BoardPoint::under(pointer, preferences);
            cursor.go(point);
            point.is_some()
        })
    }
}
