//! What every screen of the program does, and how one leads to another.

use core::time::Duration;

use serde::Serialize;

use super::canvas::Canvas;
use super::context::Context;
use super::input::{Command, Input};
use crate::prelude::*;

pub trait Screen {
    fn input(&mut self, input: Input, context: &mut Context) -> Next;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Does what is due by now.
    fn tick(&mut self, _context: &mut Context) {}

    /// When it next has something to do, or `None` if it waits for the player.
    fn busy_until(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Under a dialog, the screen below still shows and goes on.
    fn is_dialog(&self) -> bool {
        false
    }

    fn report(&self) -> Option<GameReport> {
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
    /// Closes everything but the menu, and opens this game.
    Play(Box<dyn Screen>),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }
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
