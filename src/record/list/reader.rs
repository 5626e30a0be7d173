//! What is known while a list is read, and where one game gives way to the next.

use core::ops::ControlFlow;

use super::word::MoveNumber;
use crate::prelude::*;
use crate::record::dialect::Dialects;
use crate::record::error::{RecordFault, excerpt};
use crate::record::transcript::{Step, StepKind, Transcript};
use crate::record::words::{cells, first_line, is_blank, window};
use crate::rules::Side;

/// It breaks with the byte at which the next game begins.
pub type Flow = ControlFlow<usize>;
pub const GO_ON: Flow = ControlFlow::Continue(());

const MAX_DOUBTS: usize = 64;
/// Fewer are an ornament.
const LINES_OF_A_DRAWING: usize = 5;

pub struct ListReader<'a> {
    pub text: &'a str,
    pub at: usize,
    pub dialects: Dialects,
    pub written: Transcript<'a>,
    /// Whether only the end of the game is wanted, so that its moves need not be kept.
    pub is_skimming: bool,
    pub line: LineSoFar,
    /// The words of the main line that are moves, or pieces of one.
    pub moves: usize,
    /// Whether the first of them was a lone cell.
    pub opens_with_a_cell: bool,
    /// The number that waits for its move, and where it stands.
    pub number: Option<(usize, MoveNumber)>,
    pub last_number: Option<usize>,
    /// Each new number of the main line, and where it stands.
    pub numbers: Vec<(usize, usize)>,
    /// The `a)` or `I.` of a list that is not numbered in figures.
    pub first_label: Option<&'a str>,
    pub moves_since_number: usize,
    /// The side that waits for its move.
    pub side: Option<(usize, Side)>,
    /// The steps that open the side lines that we are in.
    pub side_lines: Vec<usize>,
    /// How many round brackets around the main line are open.
    pub round_lists: usize,
    /// The bracket that the first move stood in.
    pub list_bracket: Option<char>,
    /// The name of the first tag in brackets. The next game's header opens with it too.
    pub first_tag: Option<String>,
    pub has_title: bool,
    /// Whether a title such as "Game 1" has been seen.
    pub has_own_title: bool,
    /// Whether the moves follow labels, as in `Ann: a1b2`.
    pub has_speakers: bool,
    /// Steps that prose has given rise to. They are dropped if the numbering shows that no move is missing.
    pub doubts: Vec<Step<'a>>,
    pub interlude: Option<Interlude>,
    /// Where a drawn board begins, and its lines.
    pub drawing: Option<(usize, usize)>,
}

#[derive(Default)]
pub struct LineSoFar {
    pub start: usize,
    pub follows_blank: bool,
    pub has_move: bool,
    pub has_result: bool,
    /// A spreadsheet's: it opens with a number and a delimiter.
    pub is_row: bool,
    /// Whether a semicolon has stood between moves, so that the next one opens no comment.
    pub has_semicolons: bool,
}

/// Text after a move that is this game's only if no other game follows it. It notes how to take it back.
pub struct Interlude {
    pub at: usize,
    pub follows_blank: bool,
    /// Whether it has what only heads a game: "Game 2", a layout, a tag.
    pub has_heading: bool,
    pub has_prose: bool,
    steps: usize,
    remarks: usize,
    more_remarks: Option<(usize, usize)>,
    layouts: usize,
    had_fault: bool,
}

impl<'a> ListReader<'a> {
    pub fn new(text: &'a str, dialects: Dialects) -> Self {
        ListReader {
            text,
            at: 0,
            dialects,
            written: Transcript::default(),
            is_skimming: false,
            line: LineSoFar::default(),
            moves: 0,
            opens_with_a_cell: false,
            number: None,
            last_number: None,
            numbers: Vec::new(),
            first_label: None,
            moves_since_number: 0,
            side: None,
            side_lines: Vec::new(),
            round_lists: 0,
            list_bracket: None,
            first_tag: None,
            has_title: false,
            has_own_title: false,
            has_speakers: false,
            doubts: Vec::new(),
            interlude: None,
            drawing: None,
        }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Goes on from `rest`, which is an end of the text.
    pub fn go_to(&mut self, rest: &str) {
        self.at = self.text.len() - rest.len();
    }

    pub fn take_line(&mut self) -> &'a str {
        let line = first_line(self.rest());
        self.at += line.len();
        line
    }

    /// Whether the next line that is not blank opens with a square bracket.
    pub fn precedes_a_tag(&self) -> bool {
        let near = window(self.rest());
        near[first_line(near).len()..].trim_start_matches(is_blank).starts_with('[')
    }

    /// Whether a result has closed the game.
    pub fn is_over(&self) -> bool {
        self.written.result.is_some() || self.written.claim.is_some()
    }

    /// Whether a tag or a position from here on is the next game's.
    pub fn is_past_its_head(&self) -> bool {
        self.moves > 0 || self.is_over()
    }

    pub fn has_begun(&self) -> bool {
        self.moves > 0 || !self.written.tags.is_empty() || self.written.position.is_some()
    }

    /// Whether the game is known to start from elsewhere than the usual position.
    pub fn has_a_start(&self) -> bool {
        let has_tag = ["Variant", "Position", "FEN"].into_iter().any(|name| self.written.tag(name).is_some());
        has_tag || self.written.position.is_some() || !self.written.layouts.is_empty()
    }

    pub fn doubt(&mut self, at: usize, kind: StepKind<'a>) {
        if self.doubts.len() < MAX_DOUBTS {
            self.doubts.push(Step { at, kind });
        }
    }

    /// Leaves it to the rules to say whether the doubts matter.
    pub fn raise_doubts(&mut self) {
        if self.doubts.is_empty() {
            return;
        }
        for Step { at, kind } in self.doubts.drain(..) {
            self.written.push(at, kind);
        }
    }

    pub fn begin_interlude(&mut self, at: usize) -> &mut Interlude {
        let written = &self.written;
        self.interlude.get_or_insert(Interlude {
            at,
            follows_blank: self.line.follows_blank,
            has_heading: false,
            has_prose: false,
            steps: written.steps.len(),
            remarks: written.remarks.len(),
            more_remarks: written.more_remarks,
            layouts: written.layouts.len(),
            had_fault: written.fault.is_some(),
        })
    }

    /// Ends this game at `at`, or before the titles above that.
    pub fn next_game(&mut self, at: usize) -> Flow {
        self.doubts.clear();
        let Some(interlude) = self.interlude.take() else { return Flow::Break(at) };
        let written = &mut self.written;
        written.steps.truncate(interlude.steps);
        written.remarks.truncate(interlude.remarks);
        written.more_remarks = interlude.more_remarks;
        written.layouts.truncate(interlude.layouts);
        written.fault.take_if(|_| !interlude.had_fault);
        Flow::Break(interlude.at)
    }

    /// A board that is drawn above the moves may be where they start.
    pub fn refuse_drawing(&mut self) {
        if let Some((at, _)) =
            self.drawing.filter(|&(_, lines)| lines >= LINES_OF_A_DRAWING && !self.has_a_start())
        {
            self.written.refuse(at, RecordFault::Diagram);
        }
    }

    pub fn finish(mut self) -> Transcript<'a> {
        if let Some(&open) = self.side_lines.first() {
            let at = self.written.steps.get(open).map_or(0, |step| step.at);
            self.written.refuse(at, RecordFault::Unclosed('('));
        }
        if self.moves == 0 {
            self.refuse_drawing();
        }
        if !self.has_begun() {
            match self.doubts.first() {
                Some(Step { at, kind: StepKind::Mention(text) }) if cells(text) > Some(1) => {
                    self.written.refuse(*at, RecordFault::LooseMove(excerpt(text)));
                }
                doubt => self.written.refuse(doubt.map_or(0, |doubt| doubt.at), RecordFault::NoGame),
            }
        }
        self.refuse_shuffled_numbers();
        if !self.is_over() {
            self.raise_doubts();
        }
        self.written
    }
}
