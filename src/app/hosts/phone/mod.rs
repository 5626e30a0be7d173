//! What a phone needs: a finger, a field to type in, and the screen as parts that it can lay out for a hand.

mod buttons;
mod outline;
mod reader;

use core::any::Any;

use buttons::buttons;
pub use outline::Outline;
use outline::{Field, Line, Span, Typing};
use reader::Reader;

use crate::app::App;
use crate::app::context::{Notice, View};
use crate::app::dispatch::bindings_of;
use crate::app::ui::canvas::{Canvas, EMPHASIS, Part};
use crate::app::ui::dialogs::{Choice, Prompt, Question};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Layer, Next, Screen};
use crate::pc::mouse::{MouseEvent, Pointer};
use crate::pc::vga::Colour;
use crate::prelude::*;

impl App {
    pub fn is_by_finger(&self) -> bool {
        self.context.is_by_finger
    }

    /// Says that the player has a finger, before they have used it.
    pub fn expect_finger(&mut self) {
        self.context.is_by_finger = true;
        self.refresh();
    }

    /// What a finger does on the picture. `place` is where it is on the host's own screen, in half fingertips.
    pub fn touch(&mut self, event: MouseEvent, place: Pointer) {
        self.context.is_by_finger = true;
        if !matches!(event, MouseEvent::LeftClick(_)) || self.admits_click(place) {
            self.follow_pointer(event);
        }
    }

    pub fn touch_button(&mut self, action: &str, place: Pointer) {
        self.context.is_by_finger = true;
        if self.admits_click(place) {
            self.perform(action);
        }
    }

    /// Gives the prompt all that the host's own field holds.
    pub fn type_text(&mut self, text: &str) {
        let top: &mut dyn Any = self.screens.top_mut();
        if let Some(prompt) = top.downcast_mut::<Prompt>() {
            prompt.replace_text(text);
            self.context.feedback().notice = None;
            self.follow(Next::Stay);
        }
    }

    /// The top screen, drawn alone and read back. A prompt is a field over the screen that it was opened on.
    pub fn outline(&self) -> Outline {
        let mut view = self.context.view_with(self.shown_preferences);
        // On the whole screen a notice covers the last line of chat, which it may repeat.
        view.said = view.said.filter(|_| self.context.notice().is_none());
        let (screens, top) = (self.screens.all(), self.screens.top());
        let below = screens.iter().rev().nth(1).map_or(top, |screen| &**screen);
        let kind: &dyn Any = top;
        let (mut outline, named) = match kind.downcast_ref::<Prompt>() {
            Some(prompt) => {
                let (label, text, most_letters) = prompt.field();
                let typing = Some(Typing { label, text, most_letters, is_address: prompt.is_for_digits() });
                (Outline { typing, messages: Vec::new(), ..read(below, &view, false).0 }, Vec::new())
            }
            None => read(top, &view, true),
        };
        // An offer of a draw, or a fork in the moves, cannot be judged without the board.
        if kind.is::<Question>() || kind.is::<Choice>() {
            let Outline { stage, picture, .. } = read(below, &view, false).0;
            outline = Outline { stage, picture, ..outline };
        }
        outline.depth = screens.len();
        outline.opened = self.screens.opened;
        outline.is_page = top.layer() == Layer::Page;
        outline.buttons = buttons(&self.actions(), named, &outline, view.texts);
        outline.notice = self.context.notice().map(notice_line);
        if view.preferences.turbo {
            outline.caption.push(line_of("■ Turbo", Colour::Red, Colour::LightGrey));
        }
        outline
    }
}

/// The parts of a screen, and the actions that its legends name.
fn read(screen: &dyn Screen, view: &View, is_live: bool) -> (Outline, Vec<&'static str>) {
    let mut canvas = Canvas::outlined(view.preferences.pieces());
    let table = bindings_of(screen, view);
    screen.draw(&mut canvas, view, &Legend { bindings: table.rows(), texts: view.texts, is_live });
    let keys = canvas
        .parts()
        .iter()
        .filter_map(|&(_, part)| if let Part::Key(name) = part { Some(name) } else { None });
    (Reader::new(&canvas, is_live).outline(view.texts), keys.collect())
}

fn notice_line(notice: &Notice) -> Line {
    match notice.is_warning {
        true => line_of(&notice.text, Colour::White, Colour::Red),
        false => line_of(&notice.text, Colour::LightGreen, Colour::Black),
    }
}

fn line_of(text: &str, ink: Colour, paper: Colour) -> Line {
    let parts = text.split(EMPHASIS).zip([ink, Colour::Yellow].into_iter().cycle());
    let spans =
        parts.map(|(text, ink)| Span { text: text.to_owned(), ink: ink.into(), paper: None }).collect();
    Line { fields: vec![Field { spans, columns: None }], ..Line::blank(paper) }
}
