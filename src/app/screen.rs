//! What every screen of the program does, and how one leads to another.

use core::time::Duration;

use serde::Serialize;

pub use super::autosave::Origin;
use super::canvas::Canvas;
use super::context::{Context, Draft};
use super::input::{Command, Input};
use crate::prelude::*;
use crate::rules::Game;
use crate::sheet::Scoresheet;
use crate::store::save::Save;

pub trait Screen {
    fn input(&mut self, input: Input, context: &mut Context) -> Next;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Does what is due by now.
    fn tick(&mut self, _context: &mut Context) {}

    /// The player has had this screen, with no dialog over it, for so much longer.
    fn spend(&mut self, _time: Duration, _context: &mut Context) {}

    /// When it next has something to do, or `None` if it waits for the player.
    fn busy_until(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Whether its picture stays as it is until the next input.
    fn is_still(&self, context: &Context) -> bool {
        self.busy_until(context).is_none()
    }

    /// Under a dialog, the screen below still shows and goes on.
    fn is_dialog(&self) -> bool {
        false
    }

    /// Takes pasted text, if the player is typing.
    fn takes_text(&mut self, _text: &str) -> bool {
        false
    }

    /// The settings as this screen is changing them. The picture follows them, and the game does not yet.
    fn draft(&mut self) -> Option<&mut Draft> {
        None
    }

    /// Another screen takes its place, for a while or for good, or the program ends.
    fn leave(&mut self, _context: &mut Context) {}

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
    /// Closes everything but the menu, and plays this game.
    Play(Opened),
    /// The same, for the analysis board, after so many plies or at the end.
    Analyse(Opened, usize),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }
}

/// A game on its way to a screen.
#[derive(Clone)]
pub struct Opened {
    pub save: Save,
    pub origin: Origin,
}

impl Opened {
    pub fn new<G: Game>(sheet: &Scoresheet<G>) -> Opened {
        Opened { save: Save::of(sheet), origin: Origin::New }
    }

    pub fn stored(save: Save, name: &str) -> Opened {
        Opened { save: save.clone(), origin: Origin::Stored { save, name: name.to_owned() } }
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
