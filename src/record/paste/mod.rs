//! All the guessing: lists of moves as people type and paste them, with whatever stands around them.
//!
//! Each line is cut into [tokens](token) and [judged](lines): moves, a tag, or prose. Among [`moves`] every
//! word must be understood. [Prose](prose) is skipped with a remark,
//! after a search for the moves and layouts in it.

pub mod claim;
mod ending;
mod heading;
mod lines;
pub mod markup;
mod moves;
mod numbering;
mod positions;
mod prose;
mod survey;
mod tags;
mod titles;
mod token;
pub mod typos;

use core::ops::ControlFlow;

use super::error::{MAX_SURPLUS, RecordFault, excerpt};
use super::layouts::LayoutNames;
use super::transcript::{Step, StepKind, Transcript};
use super::words::{cells, first_line, is_blank, is_line_end, window};
use crate::prelude::*;
use heading::Heading;
use lines::LineSoFar;
use numbering::Numbering;

/// It breaks with the byte at which the next game begins.
type Flow = ControlFlow<usize>;
const GO_ON: Flow = ControlFlow::Continue(());

/// The first game of `text`, and the number of bytes that belong to it.
pub fn first_game<'a>(text: &'a str, names: &'a LayoutNames) -> Option<(Transcript<'a>, usize)> {
    text.find(|c| !is_blank(c))?;
    Some(Reader { text, ..Reader::default() }.read(Some(names)))
}

/// As [`first_game`], where no line is prose.
pub fn moves_alone(text: &str) -> (Transcript<'_>, usize) {
    Reader { text, ..Reader::default() }.read(None)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    at: usize,
    written: Transcript<'a>,
    heading: Heading<'a>,
    line: LineSoFar,
    numbering: Numbering<'a>,
    /// The steps that open the side lines that we are in.
    side_lines: Vec<usize>,
    /// The bracket that the first move stood in.
    list_bracket: Option<char>,
    /// Whether the moves follow labels, as in `Ann: a1b2`.
    has_speakers: bool,
    /// Steps that prose has given rise to. They are dropped if the numbering shows that no move is missing.
    doubts: Vec<Step<'a>>,
    interlude: Option<Interlude>,
}

/// Text after a move that is this game's only if no other game follows it.
#[derive(Clone, Copy)]
struct Interlude {
    at: usize,
    /// Whether it has what only heads a game: "Game 2", a layout, a tag.
    has_heading: bool,
    /// Whether it has a paragraph of prose.
    has_paragraph: bool,
}

impl<'a> Reader<'a> {
    fn read(mut self, names: Option<&'a LayoutNames>) -> (Transcript<'a>, usize) {
        self.heading.names = names;
        let mut flow = GO_ON;
        while flow.is_continue() && self.written.surplus <= MAX_SURPLUS && self.skip_blanks() {
            flow = if names.is_some() { self.read_stretch() } else { self.read_next_moves() };
        }
        if self.written.surplus > MAX_SURPLUS {
            self.written.fault = Some(RecordFault::TooMuchProse.at(0));
        }
        let length = flow.break_value().unwrap_or(self.text.len());
        if let Some(open) = self.side_lines.first().and_then(|&open| self.written.steps.get(open)) {
            self.written.refuse(open.at, RecordFault::Unclosed('('));
        }
        self.heading.conclude(&mut self.written, length);
        match self.doubts.first() {
            _ if self.has_begun() => {}
            Some(Step { at, kind: StepKind::Mention(text) }) if cells(text) > Some(1) => {
                self.written.refuse(*at, RecordFault::LooseMove(excerpt(text)));
            }
            doubt => self.written.refuse(doubt.map_or(0, |doubt| doubt.at), RecordFault::NoGame),
        }
        if let Some(at) = self.numbering.first_shuffled() {
            self.written.refuse(at, RecordFault::OutOfOrder);
        }
        if !self.is_over() {
            self.raise_doubts();
        }
        (self.written, length)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// As much of the rest of the line as is looked at.
    fn near(&self) -> &'a str {
        first_line(window(self.rest()))
    }

    /// Whether [`Reader::near`] is all of it.
    fn is_near_line_end(&self) -> bool {
        self.rest()[self.near().len()..].chars().next().is_none_or(is_line_end)
    }

    /// The start of the next line that is not blank.
    fn next_line(&self) -> &'a str {
        window(self.rest())[self.near().len()..].trim_start_matches(is_blank)
    }

    fn has_moves(&self) -> bool {
        self.numbering.moves > 0
    }

    /// Whether a result has closed the game.
    fn is_over(&self) -> bool {
        self.written.result.is_some() || self.written.claim.is_some()
    }

    /// Whether a tag or a position from here on is the next game's.
    fn is_past_its_head(&self) -> bool {
        self.has_moves() || self.is_over()
    }

    fn has_begun(&self) -> bool {
        self.has_moves() || !self.written.tags.is_empty() || self.written.position.is_some()
    }

    /// Leaves it to the rules to say whether the doubts matter.
    fn raise_doubts(&mut self) {
        for Step { at, kind } in self.doubts.drain(..) {
            self.written.push(at, kind);
        }
    }

    fn begin_interlude(&mut self, at: usize) -> &mut Interlude {
        self.interlude.get_or_insert(Interlude { at, has_heading: false, has_paragraph: false })
    }

    /// Ends this game at `at`, or before the titles above that.
    fn next_game(&mut self, at: usize) -> Flow {
        let end = self.interlude.map_or(at, |interlude| interlude.at);
        self.doubts.clear();
        self.written.truncate(end);
        Flow::Break(end)
    }
}
