//! Writing a tree of moves, with its numbers, marks, comments and side lines. Nothing here recurses.

use core::fmt::Write;

use super::comment;
use super::numbering::{counts_turns, opens_number};
use crate::prelude::*;
use crate::rules::{AnyPosition, Side};
use crate::sheet::{Node, Notes, Scoresheet};

const LINE_WIDTH: usize = 79;

/// A node, with what is needed to write a move from there.
#[derive(Clone, Copy)]
struct Branching {
    node: Node,
    /// The index of its position among those of the game, and then of the side lines.
    place: usize,
    mover: Side,
    number: usize,
    /// Whether the next move is the first that bears this number.
    opens_number: bool,
}

enum WritingTask {
    /// The moves that follow a node: its main line, with the others as side lines.
    Continue(Branching),
    /// A side line that opens with the move to this child.
    SideLine(Branching, Node),
    Open,
    Close,
}

struct MoveWriter<'a> {
    sheet: &'a Scoresheet,
    /// The positions that are not the game's own.
    side_positions: Vec<AnyPosition>,
    text: String,
    line_start: usize,
    /// No line is broken inside a piece, so the space before the last one waits until its length is known.
    last_space: Option<usize>,
    /// Whether the last piece ends in a move.
    follows_move: bool,
    opens_side_line: bool,
}

/// All the moves of `sheet`, and then `last`, in lines that fit a terminal.
///
/// Undone moves are a side line that repeats the last move, or that stands alone if there is none.
pub fn movetext(sheet: &Scoresheet, last: Option<&str>) -> String {
    let mut writer = MoveWriter {
        sheet,
        side_positions: Vec::new(),
        text: String::with_capacity(8 * sheet.plies()),
        line_start: 0,
        last_space: None,
        follows_move: false,
        opens_side_line: false,
    };
    let mover = sheet.history().start().mover();
    let start = Branching { node: Node::START, place: 0, mover, number: 1, opens_number: true };
    writer.comment(Node::START);
    let mut tasks = match sheet.end() {
        Node::START if sheet.has_moves() => {
            vec![WritingTask::Close, WritingTask::Continue(start), WritingTask::Open]
        }
        _ => vec![WritingTask::Continue(start)],
    };
    while let Some(task) = tasks.pop() {
        writer.perform(task, &mut tasks);
    }
    if let Some(last) = last {
        writer.begin_piece(last);
    }
    writer.end_piece();
    writer.text
}

impl MoveWriter<'_> {
    /// What is pushed on `tasks` last is written first.
    fn perform(&mut self, task: WritingTask, tasks: &mut Vec<WritingTask>) {
        let tree = self.sheet.tree();
        match task {
            WritingTask::Continue(from) => {
                let mut children = tree.children(from.node);
                let Some(main) = children.next() else { return };
                let after = self.write_move(from, main);
                self.annotate(main);
                if main != self.sheet.end() {
                    tasks.push(WritingTask::Continue(after));
                } else if tree.children(main).next().is_some() {
                    tasks.push(WritingTask::SideLine(from, main));
                }
                let first_side_line = tasks.len();
                tasks.extend(children.map(|other| WritingTask::SideLine(from, other)));
                tasks[first_side_line..].reverse();
            }
            WritingTask::SideLine(from, child) => {
                self.perform(WritingTask::Open, tasks);
                let after = self.write_move(from, child);
                if child != self.sheet.end() {
                    self.annotate(child);
                }
                tasks.extend([WritingTask::Close, WritingTask::Continue(after)]);
            }
            WritingTask::Open => (self.opens_side_line, self.follows_move) = (true, false),
            WritingTask::Close => {
                self.text.push(')');
                self.follows_move = false;
            }
        }
    }

    /// `1. a1b2 i9h8`, `1... i9h8` or `23.h3-h5;xe4-i4xh5`.
    fn write_move(&mut self, from: Branching, child: Node) -> Branching {
        let played = self.sheet.tree().played(child).expect("a child has a move");
        let bracket = if core::mem::take(&mut self.opens_side_line) { "(" } else { "" };
        let number = from.number;
        let counts_turns = counts_turns(self.sheet.game());
        if self.follows_move && !from.opens_number {
            self.text.push(if counts_turns { ';' } else { ' ' });
        } else {
            self.begin_piece(bracket);
            let dots = match counts_turns {
                true if from.opens_number => ".",
                true => "...",
                false if from.mover == self.sheet.game().first() => ". ",
                false => "... ",
            };
            // A string takes all that is written to it.
            let _ = write!(self.text, "{number}");
            self.text.push_str(dots);
        }
        let _ = write!(self.text, "{played}");
        self.follows_move = true;
        let is_of_the_game = self.sheet.history().move_at(from.place) == Some(played);
        let place = if is_of_the_game {
            from.place + 1
        } else {
            self.add_position(self.position(from.place).after(played))
        };
        let mover = self.position(place).mover();
        let opens_number = opens_number(self.sheet.game(), from.mover, mover);
        Branching { node: child, place, mover, number: number + usize::from(opens_number), opens_number }
    }

    #[inline]
    fn position(&self, place: usize) -> AnyPosition {
        match place.checked_sub(self.sheet.plies() + 1) {
            Some(index) => self.side_positions[index],
            None => self.sheet.history().position_at(place),
        }
    }

    /// Returns its place.
    fn add_position(&mut self, position: AnyPosition) -> usize {
        self.side_positions.push(position);
        self.sheet.plies() + self.side_positions.len()
    }

    fn annotate(&mut self, node: Node) {
        if let Some(mark) = self.sheet.tree().notes(node).mark {
            self.text.push_str(mark.symbol());
        }
        self.comment(node);
    }

    fn comment(&mut self, node: Node) {
        let notes = self.sheet.tree().notes(node);
        if notes == Notes::NONE {
            return;
        }
        let is_the_result = node == self.sheet.end() && notes.declared == self.sheet.result();
        let declared = notes.declared.filter(|_| !is_the_result);
        let mut pieces = comment::pieces(self.sheet.game(), notes, declared);
        let Some(first) = pieces.next() else { return };
        self.begin_piece("{");
        self.text.push_str(&first);
        for piece in pieces {
            self.begin_piece(&piece);
        }
        self.text.push('}');
        self.follows_move = false;
    }

    fn begin_piece(&mut self, start: &str) {
        self.end_piece();
        if !self.text.is_empty() {
            self.last_space = Some(self.text.len());
            self.text.push(' ');
        }
        self.text.push_str(start);
    }

    /// Breaks the line before the last piece, if that has made it too long.
    fn end_piece(&mut self) {
        if let Some(space) = self.last_space.filter(|_| self.text.len() - self.line_start > LINE_WIDTH) {
            self.text.replace_range(space..=space, "\n");
            self.line_start = space + 1;
        }
    }
}
