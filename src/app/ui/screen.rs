//! What every screen of the program does, its table of bindings, and how one screen leads to another.

use core::any::Any;
use core::marker::PhantomData;
use core::time::Duration;

use serde::Serialize;

use super::binding::Binding;
use super::canvas::{Canvas, MAY_OUTLINE};
use super::input::Gesture;
use super::keys::{Keys, Shortcut};
use super::legend::Legend;
use super::press::Press;
use crate::app::context::{Context, Preferences, View};
use crate::app::text::{Label, Texts};
use crate::live::{Attention, LiveGame};
use crate::prelude::*;

/// A table is made for each key and each picture, which a 486 notices if it has to grow.
const USUAL_ROWS: usize = 40;

pub trait Screen: Any {
    /// What it can do now. The program adds what every screen can.
    fn bindings(&self, view: &View) -> Bindings;

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend);

    /// Takes a key before the bindings do, as a prompt takes a letter. Returns whether it has.
    fn takes_key(&mut self, _press: Press, _context: &mut Context) -> bool {
        false
    }

    /// Takes pasted text, if it has a use for it.
    fn takes_text(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// What the mouse does where there is no button.
    fn point(&mut self, _gesture: Gesture, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// A click on a line of its list.
    fn choose(&mut self, _line: usize, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// What the help says under the keys. On most screens it is about the mouse and the finger.
    fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.help.pointing
    }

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

    fn layer(&self) -> Layer {
        Layer::Page
    }

    /// Whether the status line names the PC's processor. It would mislead beside engines that think on others.
    fn shows_processor(&self, _view: &View) -> bool {
        true
    }

    /// Whether games are opened from it, so that leaving one comes back here.
    fn opens_games(&self) -> bool {
        false
    }

    /// The preferences as this screen is changing them. The picture follows them, and nothing else does yet.
    fn draft(&mut self) -> Option<&mut Preferences> {
        None
    }

    /// Another page covers it, or the program may end.
    fn on_hide(&mut self, _context: &mut Context) {}

    /// The program may be killed, or go on as if nothing had happened.
    #[allow(dead_code, reason = "only the web page uses it")]
    fn on_suspend(&mut self, _context: &mut Context) {}

    /// It is about to be closed as the top screen, by whichever way out.
    fn on_close(&mut self, _context: &mut Context) {}

    /// The page that covered it has closed.
    fn on_return(&mut self, _context: &mut Context) {}

    fn ends_the_program(&self) -> bool {
        false
    }

    fn report(&self, _view: &View) -> Option<GameReport> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// It takes the whole picture.
    Page,
    /// The page below is dimmed and goes on, but a person's clock stops.
    Dialog,
    /// What lies below goes on, clocks and all.
    Overlay,
}

type Callback = dyn FnOnce(&mut dyn Any, &mut Context) -> Next;

/// What an action, or the answer to a dialog, does to the top screen.
pub struct Handler(Box<Callback>);

impl Handler {
    /// For a screen of type `S`.
    pub fn new<S: Any, R: Into<Next>>(run: impl FnOnce(&mut S, &mut Context) -> R + 'static) -> Handler {
        Handler(Box::new(|screen, context| {
            run(screen.downcast_mut().expect("a handler goes to the screen that made it"), context).into()
        }))
    }

    /// For a screen of any type.
    pub fn plain<R: Into<Next>>(run: impl FnOnce(&mut Context) -> R + 'static) -> Handler {
        Handler(Box::new(|_, context| run(context).into()))
    }

    pub fn run(self, screen: &mut dyn Screen, context: &mut Context) -> Next {
        self.0(screen, context)
    }
}

/// The table of a screen of type `S`. It drives the keys, the legend, the options, the help and scripts.
pub struct Bindings<S = ()> {
    rows: Vec<Binding>,
    handlers: Vec<Handler>,
    screen: PhantomData<S>,
}

impl<S: Any> Bindings<S> {
    pub fn new() -> Self {
        Bindings {
            rows: Vec::with_capacity(USUAL_ROWS),
            handlers: Vec::with_capacity(USUAL_ROWS),
            screen: PhantomData,
        }
    }

    pub fn add<R: Into<Next>>(
        &mut self,
        name: &'static str,
        keys: impl Into<Keys>,
        label: &'static Label,
        run: impl FnOnce(&mut S, &mut Context) -> R + 'static,
    ) {
        self.push(Binding::new(name, keys.into(), label), Handler::new(run));
    }

    /// For what goes on while its key is held.
    pub fn add_repeating<R: Into<Next>>(
        &mut self,
        name: &'static str,
        keys: impl Into<Keys>,
        label: &'static Label,
        run: impl FnOnce(&mut S, &mut Context) -> R + 'static,
    ) {
        self.push(Binding { repeats: true, ..Binding::new(name, keys.into(), label) }, Handler::new(run));
    }

    /// For what would make no sense as a line of the options, such as accepting.
    pub fn add_unlisted<R: Into<Next>>(
        &mut self,
        name: &'static str,
        keys: impl Into<Keys>,
        label: &'static Label,
        run: impl FnOnce(&mut S, &mut Context) -> R + 'static,
    ) {
        self.push(
            Binding { is_in_options: false, ..Binding::new(name, keys.into(), label) },
            Handler::new(run),
        );
    }

    /// For what moves a cursor or a bar. It repeats, and is no line of the options.
    pub fn add_steering<R: Into<Next>>(
        &mut self,
        name: &'static str,
        keys: impl Into<Keys>,
        label: &'static Label,
        run: impl FnOnce(&mut S, &mut Context) -> R + 'static,
    ) {
        self.push(
            Binding { repeats: true, is_in_options: false, ..Binding::new(name, keys.into(), label) },
            Handler::new(run),
        );
    }

    pub fn push(&mut self, binding: Binding, handler: Handler) {
        self.rows.push(binding);
        self.handlers.push(handler);
    }

    pub fn has_key(&self, key: Shortcut) -> bool {
        self.rows.iter().any(|binding| binding.keys.contains(&key))
    }

    /// These actions need no button, since a finger does without them.
    pub fn for_keys_only(&mut self, names: &[&str]) {
        for binding in self.rows.iter_mut().filter(|binding| MAY_OUTLINE && names.contains(&binding.name)) {
            binding.is_button = false;
        }
    }

    pub fn finish(self) -> Bindings {
        Bindings { rows: self.rows, handlers: self.handlers, screen: PhantomData }
    }
}

impl Bindings {
    pub fn rows(&self) -> &[Binding] {
        &self.rows
    }

    /// Adds those of `others` whose names are free, with those of their keys that are.
    #[cfg_attr(for_size, optimize(speed))]
    pub fn fill_in(&mut self, others: Bindings) {
        let mut taken = Vec::new();
        for own in &self.rows {
            taken.extend_from_slice(&own.keys);
        }
        for (mut binding, handler) in others.rows.into_iter().zip(others.handlers) {
            if self.rows.iter().all(|own| own.name != binding.name) {
                binding.keys = binding.keys.without(|key| taken.contains(&key));
                self.push(binding, handler);
            }
        }
    }

    pub fn drop_keys(&mut self, is_dropped: fn(Shortcut) -> bool) {
        for binding in &mut self.rows {
            binding.keys = binding.keys.without(is_dropped);
        }
    }

    pub fn into_handler(mut self, name: &str) -> Option<Handler> {
        let index = self.rows.iter().position(|binding| binding.name == name)?;
        Some(self.handlers.swap_remove(index))
    }
}

/// Where an action leads.
pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Closes, and runs this on the screen below.
    CloseWith(Handler),
    /// Closes, and does the action of this name on the screen below.
    CloseAndDo(&'static str),
    /// Closes all that is open over the screen of the game.
    BackToGame,
    /// Closes all but the title, which takes the game off the board, and runs this.
    FromTitle(Handler),
    /// Puts another game on the board.
    Board(Arrival),
    /// Opens the options of the top screen.
    Options,
    /// Opens the help on the top screen.
    Help,
    /// Changes the preferences at once, and in the options too if they are open.
    Switch(fn(&mut Preferences)),
    Screenshot,
}

impl From<()> for Next {
    fn from((): ()) -> Next {
        Next::Stay
    }
}

impl Next {
    pub fn open(screen: impl Screen) -> Next {
        Next::Open(Box::new(screen))
    }

    pub fn board(game: Box<LiveGame>, first_screen: FirstScreen) -> Next {
        Next::Board(Arrival { game, first_screen, is_loose: false })
    }

    pub fn play(game: Box<LiveGame>) -> Next {
        Next::board(game, FirstScreen::Play)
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
    pub first_screen: FirstScreen,
    pub is_loose: bool,
}

/// The screen that a game opens on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstScreen {
    /// The screen of a game, which is left for the title, as in 1994.
    Play,
    /// The same, but it is left for the screen that the game came from, as the two below are.
    Look,
    Review,
    /// After so many plies.
    Analysis(usize),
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
