//! What the analysis board writes on the scoresheet: moves, comments and marks.

use super::{Analysis, Line};
use crate::app::autosave::Autosave;
use crate::app::context::Context;
use crate::app::games::Presented;
use crate::sheet::{Mark, Node};

/// The mark that follows `given` when `!` or `?` is typed once more.
pub fn next_mark(given: Option<Mark>, typed: char) -> Option<Mark> {
    let family = match typed {
        '!' => [Mark::Good, Mark::Brilliant, Mark::Interesting],
        _ => [Mark::Mistake, Mark::Blunder, Mark::Dubious],
    };
    let place = family.iter().position(|&mark| Some(mark) == given);
    family.get(place.map_or(0, |place| place + 1)).copied()
}

impl<G: Presented> Analysis<G> {
    /// Writes down a move from the position on the board, and shows it.
    pub(super) fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        let from = self.line.node();
        let is_known = self.sheet.tree().child(from, played).is_some();
        let lengthens_game = self.is_game_open() && from == self.sheet.end() && !is_known;
        let node = if lengthens_game { self.sheet.play(played) } else { self.sheet.add_line(from, played) };
        self.line = Line::through(&self.sheet, node);
        self.table.play(played, entered, context);
        self.forget_lines();
        if !is_known {
            self.keep(context);
        }
    }

    /// Whether moves made at the game's end belong to it, as when a game is entered from paper.
    fn is_game_open(&self) -> bool {
        let is_between_people = self.sheet.seats.iter().all(|seat| seat.is_human());
        let has_clocks = self.sheet.terms.time_controls.iter().any(Option::is_some);
        !self.is_over_game && is_between_people && !has_clocks && self.sheet.result().is_none()
    }

    /// Writes down `moves` as a side line, and goes `plies` into it.
    pub(super) fn add_line(&mut self, moves: &[G::Move], plies: usize, context: &mut Context) {
        let (start, room) = (self.line.ply(), crate::sheet::MAX_PLIES - self.line.ply());
        let moves = moves.iter().take(room);
        let last = moves.fold(self.line.node(), |node, &played| self.sheet.add_line(node, played));
        self.line = Line::through(&self.sheet, last);
        self.go_to(start + plies, context);
        self.keep(context);
    }

    /// Makes the line on the board the game.
    pub(super) fn promote(&mut self, context: &mut Context) {
        let texts = &context.texts().analysis;
        if self.line.plies_in_game(&self.sheet) >= self.line.ply() {
            return context.refuse(texts.is_main_line);
        }
        if self.sheet.ending().is_some() {
            // The game that was played to its end keeps a file of its own.
            self.autosave = Autosave::default();
        }
        self.sheet.go_to(self.sheet.tree().leaf_after(self.line.node()));
        self.sheet.is_assisted = true;
        context.inform(texts.promoted);
        self.keep(context);
    }

    pub(super) fn delete(&mut self, context: &mut Context) {
        let node = self.line.node();
        let parent = self.sheet.tree().parent(node).unwrap_or(Node::START);
        self.sheet.delete_line(node);
        self.show(parent, context);
        self.keep(context);
    }

    pub(super) fn mark(&mut self, mark: Option<Mark>, context: &mut Context) {
        if self.line.ply() == 0 {
            return context.refuse(context.texts().analysis.no_move);
        }
        self.sheet.notes_mut(self.line.node()).mark = mark;
        self.keep(context);
    }

    pub(super) fn comment(&mut self, text: &str, context: &mut Context) {
        self.sheet.notes_mut(self.line.node()).comment = text.trim().into();
        self.keep(context);
    }

    fn keep(&mut self, context: &mut Context) {
        self.autosave.keep(&mut self.sheet, context);
    }
}
