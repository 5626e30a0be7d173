//! What every screen of the program does, and how one leads to another.

use core::time::Duration;

use serde::Serialize;

use super::canvas::Canvas;
use super::input::{Command, Input};
use crate::app::context::{Context, Preferences, View};
use crate::live::{Attention, LiveGame};
use crate::prelude::*;

pub trait Screen {
    fn input(&mut self, input: Input, context: &mut Context) -> Next;

    fn draw(&self, canvas: &mut Canvas, view: &View);

    /// Does what is due by now.
    fn tick(&mut self, _context: &mut Context) {}

    /// When it next has something to do, or `None` if it waits for the player.
    fn busy_until(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Whether its picture stays as it is until the next input.
    fn is_still(&self, now: Duration) -> bool {
        self.busy_until(now).is_none()
    }

    /// How far the game on the board may go on while this screen shows.
    fn attention(&self) -> Attention {
        Attention::Away
    }

    /// Under a dialog, the screen below still shows and goes on.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Takes pasted text, if it has a use for it.
    fn takes_text(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// The preferences as this screen is changing them. The picture follows them, and nothing else does yet.
    fn draft(&mut self) -> Option<&mut Preferences> {
        None
    }

    /// Another screen covers it, or the program may end.
    fn on_hide(&mut self, _context: &mut Context) {}

    /// It is the top screen again.
    fn on_return(&mut self, _context: &mut Context) {}

    fn ends_the_program(&self) -> bool {
        false
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        None
    }
}

/// Where an input leads.
pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Closes, and gives this command to the screen below.
    CloseWith(Command),
    Replace(Box<dyn Screen>),
    /// Closes everything but the menu, and puts another game on the board.
    Board(Arrival),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }

    pub fn play(game: Box<LiveGame>) -> Next {
        Next::Board(Arrival { game, analysed_from: None, is_loose: false })
    }

    /// On the analysis board, after so many plies or at the end.
    pub fn analyse(game: Box<LiveGame>, ply: usize) -> Next {
        Next::Board(Arrival { game, analysed_from: Some(ply), is_loose: false })
    }

    /// The same, for a game that no file holds. It is kept even if nothing is played.
    pub fn kept(self) -> Next {
        match self {
            Next::Board(arrival) => Next::Board(Arrival { is_loose: true, ..arrival }),
            other => other,
        }
    }
}

/// A game on its way to the board.
pub struct Arrival {
    pub game: Box<LiveGame>,
    pub analysed_from: Option<usize>,
    pub is_loose: bool,
}

/// A game as a script sees it.
#[derive(Clone, Default, Serialize)]
pub struct GameReport {
    pub position: Option<String>,
    pub moves: Vec<String>,
    pub result: Option<String>,
    pub cursor: Option<String>,
    pub hint: Option<String>,
}
