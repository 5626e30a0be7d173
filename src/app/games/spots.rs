//! What stands on each point of a board. A game says it once, and each look turns it into cells.

use super::cursor::{BoardPoint, turned_arrow};
use super::{Presented, TypedView};
use crate::app::ui::input::Arrow;
use crate::pc::vga::{Attribute, Colour};
use crate::prelude::*;

/// What a mark is for, which gives its colour. Of two arrows on one point, the later here is seen.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Last,
    /// A move to compare with the hint: one that was played, or is about to be.
    Played,
    Hint,
    Choice,
    Threat,
    Cursor,
}

impl Role {
    /// Its colour on `behind`, as an attribute.
    pub fn on(self, behind: Colour) -> Attribute {
        self.colour(behind).on(behind)
    }

    /// A colour that reads well on `behind`.
    pub fn colour(self, behind: Colour) -> Colour {
        let [bright, dark] = match self {
            Role::Last | Role::Choice => [Colour::Yellow, Colour::Blue],
            Role::Played | Role::Cursor => [Colour::LightRed, Colour::Red],
            Role::Hint => [Colour::LightGreen, Colour::Green],
            Role::Threat => [Colour::LightMagenta, Colour::Magenta],
        };
        let is_reddish = matches!(self, Role::Played | Role::Cursor | Role::Threat);
        if behind == Colour::White || behind == Colour::Cyan && is_reddish { dark } else { bright }
    }
}

/// The piece of a move's arrow that lies on one point.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub role: Role,
    /// As seen on screen.
    pub heading: Arrow,
    pub is_tail: bool,
    pub is_tip: bool,
}

#[derive(Clone, Copy)]
pub struct Spot<Piece> {
    pub piece: Option<Piece>,
    pub is_cursor: bool,
    /// It is part of the move being entered.
    pub is_chosen: bool,
    /// The hint is entered from here.
    pub is_head: bool,
    pub is_threatened: bool,
    pub blinks: bool,
    /// Of the last move, the played one and the hint.
    strokes: [Option<Stroke>; 3],
    pub sign: Option<(char, Role)>,
}

impl<Piece> Spot<Piece> {
    pub fn holding(piece: Option<Piece>) -> Self {
        Spot {
            piece,
            is_cursor: false,
            is_chosen: false,
            is_head: false,
            is_threatened: false,
            blinks: false,
            strokes: [None; 3],
            sign: None,
        }
    }

    /// Whether nothing stands or is drawn on the point itself.
    pub fn is_bare(&self) -> bool {
        self.piece.is_none() && self.sign.is_none() && !self.is_cursor && self.strokes().next().is_none()
    }

    pub fn strokes(&self) -> impl Iterator<Item = Stroke> {
        self.strokes.iter().flatten().copied()
    }

    /// The stroke to show where there is room for one. A move to come hides the last, and a tip a shaft.
    #[cfg_attr(for_size, inline(never), optimize(speed))]
    pub fn stroke(&self) -> Option<Stroke> {
        self.strokes().max_by_key(|stroke| (stroke.role != Role::Last, stroke.is_tip, stroke.role))
    }

    /// A sign that has the point to itself, and so is shown as a key.
    pub fn lone_sign(&self) -> Option<(char, Role)> {
        self.sign.filter(|&(_, role)| role != Role::Threat && self.piece.is_none() && self.rim().is_none())
    }

    /// What points it out from its left and from its right: the cursor leaves one side to a hint or a threat.
    pub fn rim(&self) -> Option<[Role; 2]> {
        let cursor = (self.is_cursor || self.is_chosen).then_some(Role::Cursor);
        let other = self.is_head.then_some(Role::Hint).or(self.is_threatened.then_some(Role::Threat));
        Some([cursor.or(other)?, other.or(cursor)?])
    }
}

/// A whole board.
pub struct Spots<P, Piece> {
    spots: Vec<Spot<Piece>>,
    pub is_turned: bool,
    point: core::marker::PhantomData<P>,
}

impl<P: BoardPoint, Piece: Copy> Spots<P, Piece> {
    pub fn new(is_turned: bool, piece_on: impl Fn(P) -> Option<Piece>) -> Self {
        let mut spots = vec![Spot::holding(None); P::SLOTS];
        for point in P::every() {
            spots[point.slot()].piece = piece_on(point);
        }
        Spots { spots, is_turned, point: core::marker::PhantomData }
    }

    pub fn at(&mut self, point: P) -> &mut Spot<Piece> {
        &mut self.spots[point.slot()]
    }

    /// Each spot, with the point in whose place it is shown.
    pub fn shown(&self) -> impl Iterator<Item = (P, &Spot<Piece>)> {
        P::every().map(|point| (point.turned(self.is_turned), &self.spots[point.slot()]))
    }

    /// Lays a move's arrow over `length` points from `tail`, as far as the board goes.
    pub fn lay_arrow(&mut self, role: Role, tail: P, heading: Arrow, length: usize) {
        let path = core::iter::successors(Some(tail), |point| point.neighbour(heading));
        let heading = turned_arrow(heading, self.is_turned);
        for (point, index) in path.zip(0..length) {
            let stroke = Stroke { role, heading, is_tail: index == 0, is_tip: index + 1 == length };
            self.at(point).strokes[role as usize] = Some(stroke);
        }
    }

    /// Marks what means the same in every game: the threats and a free cursor.
    pub fn mark_points<G: Presented<Point = P>>(&mut self, view: &TypedView<G>) {
        for point in view.threats {
            let point = *point.typed();
            self.at(point).is_threatened = true;
            self.at(point).sign.get_or_insert(('!', Role::Threat));
        }
        if let Some(point) = view.cursor {
            self.at(*point.typed()).is_cursor = true;
        }
    }
}
