//! A game as a format has written it down, before any rule is applied. Every `at` is a byte of its text.

use alloc::borrow::Cow;

use super::error::{PlacedFault, RecordFault, excerpt};
use super::remark::RemarkKind;
use super::result::WrittenResult;
use super::tags::{WRITTEN, player_tag};
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::sheet::{Cause, MAX_PLIES, MAX_TAGS, Mark, harmless, is_harmless};

/// Room for the longest game with its comments, and for side lines many times as long.
const MAX_STEPS: usize = if cfg!(for_size) { 4 } else { 30 } * MAX_PLIES;
/// Of those that a text can cause without end.
const MAX_REMARKS: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Transcript<'a> {
    /// If the format tells it.
    pub game: Option<GameKind>,
    pub tags: Vec<WrittenTag<'a>>,
    /// Whether tags stand in square brackets, as programs write them.
    pub has_header: bool,
    /// Whether each move is one ply, and no piece of one.
    pub has_whole_moves: bool,
    /// A position outside the tags.
    pub position: Option<(usize, String)>,
    /// The layout that a title names, or why the titles leave it in doubt.
    pub layout: Option<Result<TitledLayout, PlacedFault>>,
    /// Where text above the moves was skipped, in a game whose start no tag gives.
    pub first_title: Option<usize>,
    /// Whether the players have changed colours, so that the one who opened has the other side.
    pub is_swapped: bool,
    pub steps: Vec<Step<'a>>,
    /// The result after the moves.
    pub result: Option<(usize, WrittenResult)>,
    /// An end in words, after the moves.
    pub claim: Option<(usize, Claim)>,
    /// A result that stands before the moves, and in no tag.
    pub foretold: Option<(usize, Claim)>,
    pub remarks: Vec<(usize, RemarkKind)>,
    /// Where the remarks that are only counted begin, and their number.
    pub more_remarks: Option<(usize, usize)>,
    /// The words that had to be guessed at, less an allowance for each move.
    pub surplus: i32,
    /// The first one. A reader goes on after it, to find where the next game begins.
    pub fault: Option<PlacedFault>,
}

#[derive(Clone, Debug)]
pub struct WrittenTag<'a> {
    pub at: usize,
    pub name: &'a str,
    pub value: Cow<'a, str>,
}

#[derive(Clone, Debug)]
pub struct TitledLayout {
    pub at: usize,
    pub layout: NamedStart,
    /// Whether it stands above the first game's own title, and so speaks of all the games.
    pub heads_the_file: bool,
}

#[derive(Clone, Debug)]
pub struct Step<'a> {
    pub at: usize,
    pub kind: StepKind<'a>,
}

/// A plain tag is quicker to test than one that hides in a text's capacity.
#[derive(Clone, Debug)]
#[repr(u8)]
pub enum StepKind<'a> {
    Move(WrittenMove<'a>),
    Mark(Mark),
    /// The inside of a pair of braces, which may hold commands.
    Comment(&'a str),
    /// A comment that is plain text.
    Aside(Cow<'a, str>),
    /// A move inside a sentence that was skipped.
    Mention(Cow<'a, str>),
    /// A lone letter or number. It may be what a slip has left of a move of one cell.
    Scrap(&'a str),
    /// A round bracket, and the byte after the one that closes it.
    Open {
        end: usize,
    },
    Close,
}

/// A move, or a piece of one that was typed with spaces.
#[derive(Clone, Debug)]
pub struct WrittenMove<'a> {
    pub text: Cow<'a, str>,
    /// Whose it is said to be.
    pub side: Option<Side>,
    /// Whether it may be the rest of the move before it.
    pub may_continue: bool,
}

impl<'a> WrittenMove<'a> {
    pub fn whole(text: impl Into<Cow<'a, str>>, side: Option<Side>) -> Self {
        WrittenMove { text: text.into(), side, may_continue: false }
    }
}

/// An end that a record tells in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub winner: Winner,
    pub cause: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Side(Side),
    /// The side that is to move at the end.
    Mover,
    /// The other one.
    Waiter,
    Nobody,
}

impl<'a> Transcript<'a> {
    /// Names match in any case. An empty value is no value.
    pub fn tag(&self, name: &str) -> Option<&WrittenTag<'a>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name) && !tag.value.is_empty())
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.tag(name).map(|tag| &*tag.value)
    }

    pub fn add_tag(&mut self, at: usize, name: &'a str, value: impl Into<Cow<'a, str>>) {
        if self.fault.is_some() && self.tags.len() > MAX_TAGS {
            return;
        }
        self.tags.push(WrittenTag { at, name, value: calmed(value.into()) });
        if self.tags.len() > MAX_TAGS && self.tags.len() - self.tags_of_the_writer() > MAX_TAGS {
            self.refuse(at, RecordFault::TooManyTags);
        }
    }

    /// Those that the writer may have added do not count, so that it never takes a game past the limit.
    fn tags_of_the_writer(&self) -> usize {
        let is_added = |name: &str| self.value(name).is_some_and(|value| name != "Event" || value == "?");
        WRITTEN.into_iter().filter(|name| is_added(name)).count()
    }

    pub fn has_start_tag(&self) -> bool {
        ["Variant", "Position", "FEN"].into_iter().any(|name| self.tag(name).is_some())
    }

    pub fn has_position(&self) -> bool {
        self.position.is_some() || self.tag("Position").is_some()
    }

    /// The tags have named the players by the colours that they began with.
    pub fn swap_players(&mut self, at: usize) {
        for tag in &mut self.tags {
            if let Some(side) = Side::BOTH.into_iter().find(|&side| tag.name == player_tag(side)) {
                tag.name = player_tag(side.other());
            }
        }
        self.is_swapped = true;
        self.remarks.push((at, RemarkKind::Swapped));
    }

    /// Forgets what was read from byte `end` on.
    pub fn truncate(&mut self, end: usize) {
        while self.steps.pop_if(|step| step.at >= end).is_some() {}
        self.remarks.retain(|&(at, _)| at < end);
        self.more_remarks.take_if(|(at, _)| *at >= end);
        self.fault.take_if(|fault| fault.at >= end);
    }

    /// Ends the side line that the step at index `open` began, with the bracket at `at`.
    pub fn close_side_line(&mut self, open: usize, at: usize) {
        if let Some(step) = self.steps.get_mut(open) {
            step.kind = StepKind::Open { end: at + 1 };
        }
        self.push(at, StepKind::Close);
    }

    #[inline]
    pub fn push(&mut self, at: usize, kind: StepKind<'a>) {
        if self.steps.len() == MAX_STEPS {
            return self.refuse(at, RecordFault::TooManyPlies);
        }
        self.steps.push(Step { at, kind });
    }

    /// As [`Transcript::push`], but the step is built in its place, which reads a collection a tenth faster.
    #[inline]
    pub fn push_move(&mut self, at: usize, text: &'a str) {
        if self.steps.len() == MAX_STEPS {
            return self.refuse(at, RecordFault::TooManyPlies);
        }
        self.steps.extend(core::iter::once_with(|| Step {
            at,
            kind: StepKind::Move(WrittenMove::whole(text, None)),
        }));
    }

    pub fn refuse(&mut self, at: usize, fault: RecordFault) {
        self.fault.get_or_insert(fault.at(at));
    }

    pub fn remark(&mut self, at: usize, kind: RemarkKind) {
        if self.remarks.len() < MAX_REMARKS {
            self.remarks.push((at, kind));
        }
    }

    /// Notes that `text` is no part of the game.
    pub fn skip(&mut self, at: usize, text: &str) {
        if self.remarks.len() < MAX_REMARKS {
            self.remarks.push((at, RemarkKind::Skipped(excerpt(text))));
        } else {
            self.more_remarks.get_or_insert((at, 0)).1 += 1;
        }
    }

    pub fn first_move(&self) -> Option<(usize, &str)> {
        self.steps.iter().find_map(|step| match &step.kind {
            StepKind::Move(written) => Some((step.at, &*written.text)),
            _ => None,
        })
    }
}

fn calmed(text: Cow<str>) -> Cow<str> {
    if is_harmless(&text) { text } else { harmless(&text).into() }
}
