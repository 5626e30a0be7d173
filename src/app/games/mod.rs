//! What each game brings to the program: its pictures, its way to enter a move, and its lessons.

mod abalone;
mod any;
mod cursor;
mod exercise;
mod setup;
mod spots;
pub mod table;
pub mod task;
mod view;
mod yinsh;

use core::time::Duration;

pub use any::rules_screen;
use cursor::{BoardPoint, Cursor, turned_arrow};
use exercise::{Aim, Exercise};
pub use setup::{EMPTY, Setup};
pub use view::BoardView;
use view::{Fraction, TypedView};

use crate::app::context::View;
use crate::app::text::{GameTexts, Texts};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::keys::Keys;
use crate::app::ui::screen::Screen;
use crate::engine::Playable;
use crate::engine::reason::Theme;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{Abalone, ByGame, Side, Yinsh};
use crate::store::settings::Handicap;

pub type AnyEntry = ByGame<<Abalone as Presented>::Entry, <Yinsh as Presented>::Entry>;
pub type AnyCursor = ByGame<Cursor<<Abalone as Presented>::Point>, Cursor<<Yinsh as Presented>::Point>>;

/// What the screens show and sound of a game.
pub struct Presentation {
    /// The title, in block art.
    pub title_art: &'static str,
    /// The keys that call its tutor, if it has one.
    pub tutor_keys: Keys,
    /// Both sides' colours read well on it.
    pub board_colour: Colour,
    /// The six keys that follow the board's lines.
    pub arrows: [Arrow; 6],
    pub score_tune: Tune,
    pub record_extension: &'static str,
    /// The layout of today's tournaments, for a game with a choice of them.
    pub tournament_layout: Option<&'static str>,
    /// The letter of each kind of piece in a position's text, in the order of [`GameTexts::pieces`].
    pub pieces: &'static [char],
    /// The lesson on each kind of mistake, by its place in [`GameTexts::course`].
    pub lessons_by_theme: [usize; Theme::ALL.len()],
}

pub trait Presented: Playable {
    type Point: BoardPoint;
    type Entry: MoveEntry<Self> + 'static;

    const PRESENTATION: Presentation;
    /// The positions of each lesson, in the order of [`GameTexts::course`].
    const LESSONS: &'static [&'static [Exercise<Self>]];

    fn texts(texts: &Texts) -> &GameTexts;

    /// What a move does, to follow its name in a sentence.
    fn motif_text(motif: Self::Motif, texts: &Texts) -> String;

    /// A layout, small enough for `area`.
    fn draw_miniature(_canvas: &mut Canvas, _area: Area, _position: &Self) {}

    /// This opening position, with the handicap's points already scored.
    fn with_handicap(&self, handicap: Handicap) -> Option<Self>;

    /// These pieces on a board. It may be no valid position, so it is good only for drawing.
    fn sketch(pieces: &mut dyn Iterator<Item = (Self::Point, char)>) -> Self;

    /// How long a move is shown for. `entered` says that the player has just watched it being made.
    fn motion_length(played: Self::Move, entered: bool) -> Duration;

    fn draw_board(canvas: &mut Canvas, view: &TypedView<Self>);

    /// Fills the inside of the third zone.
    fn draw_score(canvas: &mut Canvas, area: Area, view: &TypedView<Self>, texts: &Texts);

    /// Menu 6.
    fn rules_screen(now: Duration) -> Box<dyn Screen>;
}

pub fn colour_of(side: Side) -> Colour {
    [Colour::Black, Colour::White][side.index()]
}

/// One player's cursor, and the move that they are putting together.
pub trait MoveEntry<G: Presented>: Default {
    /// Starts a turn, with the cursor where it was left.
    fn begin(&mut self, position: &G, now: Duration);

    fn input(&mut self, position: &G, gesture: Gesture, view: &View) -> Entered<G::Move>;

    /// What the player has to do next.
    fn prompt(&self, view: &View) -> String;

    fn cursor(&self) -> String;

    /// When something that it shows by itself is over.
    fn busy_until(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _now: Duration) {}
}

pub enum Entered<M> {
    /// The move is not complete yet.
    Nothing,
    Refused(&'static str),
    Move(M),
    /// Back, with nothing left to take back.
    Leave,
}

#[cfg(test)]
mod tests;
