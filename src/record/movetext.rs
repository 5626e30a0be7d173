//! Writing a tree of moves, with its numbers, marks, comments and side lines. Nothing here recurses.

use super::comment;
use super::numbering::{counts_turns, next_number};
use crate::prelude::*;
use crate::rules::AnyPosition;
use crate::sheet::{Node, Notes, Scoresheet};

const LINE_WIDTH: usize = 79;

/// A node, with what is needed to write a move from there.
#[derive(Clone, Copy)]
struct Branching {
    node: Node,
    position: AnyPosition,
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
    /// No line is broken inside one of these.
    pieces: Vec<String>,
    /// Whether the last piece ends in a move.
    follows_move: bool,
    opens_side_line: bool,
}

/// All the moves of `sheet`, and then `last`, in lines that fit a terminal.
///
/// Undone moves are a side line that repeats the last move, or that stands alone if there is none.
pub fn movetext(sheet: &Scoresheet, last: Option<&str>) -> String {
    let mut writer = MoveWriter { sheet, pieces: Vec::new(), follows_move: false, opens_side_line: false };
    let start =
        Branching { node: Node::START, position: sheet.history().start(), number: 1, opens_number: true };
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
    wrap(writer.pieces.iter().map(String::as_str).chain(last))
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
                let others: Vec<Node> = children.collect();
                tasks.extend(others.into_iter().rev().map(|other| WritingTask::SideLine(from, other)));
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
                self.glue(")");
                self.follows_move = false;
            }
        }
    }

    /// `1. a1b2 i9h8`, `1... i9h8` or `23.h3-h5;xe4-i4xh5`.
    fn write_move(&mut self, from: Branching, child: Node) -> Branching {
        let played = self.sheet.tree().played(child).expect("a child has a move");
        let bracket = if core::mem::take(&mut self.opens_side_line) { "(" } else { "" };
        let number = from.number;
        match (counts_turns(self.sheet.game()), self.follows_move && !from.opens_number) {
            (true, true) => self.glue(&format!(";{played}")),
            (false, true) => self.glue(&format!(" {played}")),
            (true, false) if from.opens_number => self.pieces.push(format!("{bracket}{number}.{played}")),
            (true, false) => self.pieces.push(format!("{bracket}{number}...{played}")),
            (false, false) => {
                let dots = if from.position.mover() == self.sheet.game().first() { "." } else { "..." };
                self.pieces.push(format!("{bracket}{number}{dots} {played}"));
            }
        }
        self.follows_move = true;
        let position = from.position.after(played);
        let next = next_number(number, &from.position, &position);
        Branching { node: child, position, number: next, opens_number: next != number }
    }

    fn annotate(&mut self, node: Node) {
        if let Some(mark) = self.sheet.tree().notes(node).mark {
            self.glue(mark.symbol());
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
        let mut pieces = comment::pieces(self.sheet.game(), &Notes { declared, ..notes.clone() }).into_iter();
        let Some(first) = pieces.next() else { return };
        self.pieces.push(format!("{{{first}"));
        self.pieces.extend(pieces);
        self.glue("}");
        self.follows_move = false;
    }

    fn glue(&mut self, text: &str) {
        self.pieces.last_mut().expect("something has been written").push_str(text);
    }
}

fn wrap<'a>(pieces: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for piece in pieces {
        if text.len() - line_start + 1 + piece.len() > LINE_WIDTH && !text.is_empty() {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(piece);
    }
    text
}
