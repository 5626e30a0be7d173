//! One of the engine's lines, stepped through on the board before it is kept or dropped.

use super::Analysis;
use crate::app::context::Context;
use crate::engine::Line;
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, AnyPosition};

pub struct Preview {
    /// Its place among the engine's lines, from 0.
    pub rank: usize,
    pub score: i32,
    /// From the position that is being analysed.
    pub history: AnyHistory,
    /// How many of its moves the board has made.
    pub plies: usize,
}

impl Preview {
    pub fn of(position: AnyPosition, rank: usize, line: &Line) -> Self {
        let history = AnyHistory::of_moves(position, line.moves.iter().copied());
        Preview { rank, score: line.score, history, plies: 0 }
    }

    /// The move that the board points out.
    pub fn next_move(&self) -> Option<AnyMove> {
        self.history.move_at(self.plies)
    }
}

impl Analysis {
    pub(super) fn engine_lines(&self) -> &[Line] {
        self.kibitzer.as_ref().map_or(&[], |kibitzer| &kibitzer.lines)
    }

    /// Ranks go round.
    pub(super) fn preview(&mut self, rank: usize, context: &mut Context) {
        let lines = self.engine_lines();
        let Some(rank) = rank.checked_rem(lines.len()) else {
            return context.refuse(context.texts().analysis.no_line);
        };
        self.preview = Some(Preview::of(self.table.position(), rank, &lines[rank]));
    }

    pub(super) fn turn_preview(&mut self, forwards: bool, context: &mut Context) {
        let rank = self.preview.as_ref().map_or(0, |preview| preview.rank);
        let steps = if forwards { 1 } else { self.engine_lines().len().saturating_sub(1) };
        self.preview(rank + steps, context);
    }

    pub(super) fn step_preview(&mut self, forwards: bool) {
        let Some(preview) = &mut self.preview else { return };
        let plies = if forwards { preview.plies + 1 } else { preview.plies.saturating_sub(1) };
        preview.plies = plies.min(preview.history.plies());
    }

    pub(super) fn keep_preview(&mut self, context: &mut Context) {
        let Some(preview) = self.preview.take() else { return };
        let moves: Vec<AnyMove> = preview.history.moves().collect();
        self.add_line(&moves, preview.plies.max(1), context);
    }
}
