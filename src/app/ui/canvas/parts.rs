//! What the areas of a picture are, for a host that shows them in another order.

use super::{Area, Canvas, Target};
use crate::prelude::*;
use crate::store::settings::Pieces;

/// Only the page lays a picture out anew, and the other hosts are spared the code.
pub const MAY_OUTLINE: bool = cfg!(any(feature = "web", test));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// What the screen is about, such as the board. It is shown as it is drawn, and as large as can be.
    Stage,
    /// A small picture that goes with the messages, such as the score.
    Aside,
    /// Any other picture.
    Figure,
    Frame,
    /// A frame whose text takes the place of a stage, and stays in sight.
    Reading,
    /// One more row of messages, from the foot of the board or from the status line.
    Heading,
    /// A line of a list that is no button.
    Line,
    Column,
    /// A row of a paragraph.
    Prose {
        goes_on: bool,
    },
    /// An action that a legend would show.
    Key(&'static str),
}

#[cfg_attr(not(any(feature = "web", test)), allow(dead_code, reason = "only the page has outlines"))]
impl Canvas {
    /// It notes its parts, and its legends are not drawn.
    pub fn outlined(pieces: Pieces) -> Canvas {
        Canvas { parts: Some(Vec::new()), ..Canvas::new(pieces) }
    }

    #[inline(always)]
    pub fn is_outlined(&self) -> bool {
        MAY_OUTLINE && self.parts.is_some()
    }

    #[inline(always)]
    pub fn mark(&mut self, area: Area, part: Part) {
        if let Some(parts) = self.parts.as_mut().filter(|_| MAY_OUTLINE) {
            parts.push((area, part));
        }
    }

    /// In the order that they were drawn, as the buttons are.
    pub fn parts(&self) -> &[(Area, Part)] {
        self.parts.as_deref().unwrap_or_default()
    }

    pub fn buttons(&self) -> &[(Area, Target)] {
        &self.buttons
    }
}
