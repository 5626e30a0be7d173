//! One line of the settings.

use crate::app::context::Preferences;
use crate::app::text::Label;
use crate::prelude::*;
use crate::rules::{NamedStart, Side};

pub struct Setting {
    pub label: &'static Label,
    pub value: String,
    /// Whether the game on the board goes on without it.
    pub waits: bool,
    /// Its value, if that is a layout. It has a picture, and can be picked from a list.
    pub layout: Option<NamedStart>,
    pub change: Change,
}

/// Takes the next value, or else the one before.
type Turning = dyn Fn(&mut Preferences, bool);

pub enum Change {
    Turn(Box<Turning>),
    TypeName(Side),
}

impl Setting {
    pub fn new(
        label: &'static Label,
        value: String,
        turn: impl Fn(&mut Preferences, bool) + 'static,
    ) -> Setting {
        Setting { label, value, waits: false, layout: None, change: Change::Turn(Box::new(turn)) }
    }

    pub fn waiting(self) -> Setting {
        Setting { waits: true, ..self }
    }
}
