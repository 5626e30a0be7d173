//! A screen as parts. `tools/ports/web/page/phone/outline.ts` reads the same, as JSON.

use serde::{Serialize, Serializer};

use crate::app::ui::canvas::{Area, Target};
use crate::pc::vga::{Colour, Vga};
use crate::prelude::*;

#[derive(Default, Serialize)]
pub struct Outline {
    /// What the areas below are cut from.
    #[serde(skip)]
    pub picture: Vga,
    /// How many screens are open, and how many have been.
    pub depth: usize,
    pub opened: usize,
    /// Whether the top one is a page, and not a dialog or a prompt.
    pub is_page: bool,
    pub stage: Option<Panel>,
    pub aside: Option<Area>,
    pub notice: Option<Line>,
    pub messages: Vec<Line>,
    pub panels: Vec<Panel>,
    pub caption: Vec<Line>,
    pub buttons: Vec<Button>,
    pub typing: Option<Typing>,
}

impl Outline {
    /// Those of the stage, the panels and the caption.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.stage.iter().chain(&self.panels).flat_map(|panel| &panel.lines).chain(&self.caption)
    }
}

/// A piece of the picture, or the text of a frame.
#[derive(Default, Serialize)]
pub struct Panel {
    pub figure: Option<Area>,
    pub title: String,
    pub lines: Vec<Line>,
}

/// With no field, it is a gap.
#[derive(Serialize)]
pub struct Line {
    pub fields: Vec<Field>,
    /// What stands beside it, on its row of the screen.
    pub note: Vec<Field>,
    pub paper: Rgb,
    /// Where it is, if it is a line of a list.
    pub area: Option<Area>,
    /// What a touch on its first cell is aimed at.
    #[serde(rename = "is_button", serialize_with = "as_presence")]
    pub target: Option<Target>,
    pub is_chosen: bool,
}

impl Line {
    pub fn blank(paper: Colour) -> Line {
        Line {
            fields: Vec::new(),
            note: Vec::new(),
            paper: paper.into(),
            area: None,
            target: None,
            is_chosen: false,
        }
    }
}

/// What a wide gap sets apart in a line, or a column of a table.
#[derive(Serialize)]
pub struct Field {
    pub spans: Vec<Span>,
    pub columns: Option<i32>,
}

#[derive(Serialize)]
pub struct Span {
    pub text: String,
    pub ink: Rgb,
    /// Unless it is that of the line.
    pub paper: Option<Rgb>,
}

/// As CSS writes it.
#[derive(Serialize)]
pub struct Rgb(String);

impl From<Colour> for Rgb {
    fn from(colour: Colour) -> Rgb {
        let [red, green, blue] = colour.rgb();
        Rgb(format!("#{red:02x}{green:02x}{blue:02x}"))
    }
}

#[derive(Serialize)]
pub struct Button {
    pub action: &'static str,
    /// The screen's texts call it by its key.
    pub key: String,
    pub label: &'static str,
    pub spoken: &'static str,
}

#[derive(Serialize)]
pub struct Typing {
    pub label: String,
    pub text: String,
    pub most_letters: usize,
    /// An address or a code, which the keyboard must not correct.
    pub is_address: bool,
}

fn as_presence<S: Serializer>(target: &Option<Target>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bool(target.is_some())
}
