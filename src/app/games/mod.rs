//! What each game brings to the program: its pictures, its way to enter a move, and its lessons.

mod abalone;
mod cursor;
mod exercise;
mod setup;
mod spots;
mod view;
mod yinsh;

use core::time::Duration;

pub use cursor::{BoardPoint, Cursor, turned_arrow};
pub use exercise::{Aim, Exercise};
pub use setup::{EMPTY, Setup};
pub use view::{Fraction, View};

use super::canvas::{Area, Canvas};
use super::context::Context;
use super::input::Command;
use super::screen::Screen;
use super::text::{GameTexts, Texts};
use crate::engine::Playable;
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;
use crate::store::settings::Handicap;

pub trait Presented: Playable {
    type Point: BoardPoint + From<Self::Spot>;
    type Entry: MoveEntry<Self>;

    /// The title, in block art.
    const TITLE_ART: &'static str;
    /// Whether `@` opens the lessons during a game.
    const HAS_TUTOR: bool;
    /// Both sides' colours read well on it.
    const BOARD_COLOUR: Colour;
    const SCORE_TUNE: Tune;
    const RECORD_EXTENSION: &'static str;
    /// The positions of each lesson, in the order of [`GameTexts::course`].
    const LESSONS: &'static [&'static [Exercise<Self>]];
    /// The layout of today's tournaments, for a game with a choice of them.
    const TOURNAMENT_LAYOUT: Option<&'static str> = None;

    /// The letter of each kind of piece in a position's text, in the order of [`GameTexts::pieces`].
    const PIECES: &'static [char];

    fn texts(texts: &Texts) -> &GameTexts;

    /// What a move does, to follow its name in a sentence.
    fn motif_text(motif: Self::Motif, texts: &Texts) -> String;

    /// In the order of [`Game::LAYOUTS`](crate::rules::Game::LAYOUTS).
    fn layout_names(_texts: &Texts) -> &[&'static str] {
        &[]
    }

    /// A layout, small enough for `area`.
    fn draw_miniature(_canvas: &mut Canvas, _area: Area, _position: &Self) {}

    /// This opening position, with the handicap's points already scored.
    fn with_handicap(&self, handicap: Handicap) -> Option<Self>;

    /// These pieces on a board. It may be no valid position, so it is good only for drawing.
    fn sketch(pieces: &mut dyn Iterator<Item = (Self::Point, char)>) -> Self;

    /// How long a move is shown for. `entered` says that the player has just watched it being made.
    fn motion_length(played: Self::Move, entered: bool) -> Duration;

    fn draw_board(canvas: &mut Canvas, view: &View<Self>);

    /// Fills the inside of the third zone.
    fn draw_score(canvas: &mut Canvas, area: Area, view: &View<Self>, texts: &Texts);

    /// Menu 6. `typed` is the character that opened it, if one did.
    fn lessons(context: &Context, typed: Option<char>) -> Box<dyn Screen>;
}

pub fn colour_of(side: Side) -> Colour {
    [Colour::Black, Colour::White][side.index()]
}

/// One player's cursor, and the move that they are putting together.
pub trait MoveEntry<G: Presented>: Default {
    /// Starts a turn, with the cursor where it was left.
    fn begin(&mut self, position: &G, now: Duration);

    fn input(&mut self, position: &G, command: Command, context: &Context) -> Entered<G::Move>;

    /// What the player has to do next.
    fn prompt(&self, texts: &Texts) -> String;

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
