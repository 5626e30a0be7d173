//! What the analysis board writes on the scoresheet: moves, comments and marks.

use super::{Analysis, Route};
use crate::app::context::Context;
use crate::live::{Action, Edit};
use crate::prelude::*;
use crate::rules::AnyMove;
use crate::sheet::{MAX_PLIES, Mark, Node};

/// The mark that follows `given` when `!` or `?` is typed once more.
pub fn next_mark(given: Option<Mark>, typed: char) -> Option<Mark> {
    let family = match typed {
        '!' => [Mark::Good, Mark::Brilliant, Mark::Interesting],
        _ => [Mark::Mistake, Mark::Blunder, Mark::Dubious],
    };
    let place = family.iter().position(|&mark| Some(mark) == given);
    family.get(place.map_or(0, |place| place + 1)).copied()
}

impl Analysis {
    /// Writes down a move from the position on the board, and shows it.
    pub(super) fn play(&mut self, played: AnyMove, entered: bool, context: &mut Context) {
        let (game, from) = (context.game(), self.route.node());
        if game.sheet().tree().child(from, played).is_none() {
            let lengthens_game = !self.is_over_game && game.is_open_to_entry() && from == game.sheet().end();
            let line = Action::Edit(Edit::AddLine(from, vec![played]));
            write(if lengthens_game { Action::Move(played) } else { line }, context);
        }
        self.follow(&[played], context);
        self.table.play(played, entered, context);
        self.forget_lines();
    }

    /// Writes down `moves` as a side line, and goes `plies` into it.
    pub(super) fn add_line(&mut self, moves: &[AnyMove], plies: usize, context: &mut Context) {
        let start = self.route.ply();
        let moves = &moves[..moves.len().min(MAX_PLIES - start)];
        write(Action::Edit(Edit::AddLine(self.route.node(), moves.to_vec())), context);
        self.follow(moves, context);
        self.go_to(start + plies, context);
    }

    /// Takes the route on by moves that are written down.
    fn follow(&mut self, moves: &[AnyMove], context: &Context) {
        let (sheet, mut node) = (context.game().sheet(), self.route.node());
        for &played in moves {
            node = sheet.tree().child(node, played).unwrap_or(node);
        }
        self.route = Route::through(sheet, node);
    }

    /// Makes the line on the board the game.
    pub(super) fn promote(&mut self, context: &mut Context) {
        let (texts, sheet) = (&context.texts().analysis, context.game().sheet());
        if self.route.plies_in_game(sheet) >= self.route.ply() {
            return context.refuse(texts.is_main_line);
        }
        let leaf = sheet.tree().leaf_after(self.route.node());
        context.inform(if context.game().is_over() { texts.branched_off } else { texts.promoted });
        write(Action::Edit(Edit::Promote(leaf)), context);
    }

    pub(super) fn delete(&mut self, context: &mut Context) {
        let (game, node) = (context.game(), self.route.node());
        let parent = game.sheet().tree().parent(node).unwrap_or(Node::START);
        if game.is_over() && game.sheet().passes(node) {
            context.inform(context.texts().analysis.branched_off);
        }
        write(Action::Edit(Edit::Delete(node)), context);
        self.show(parent, context);
    }

    pub(super) fn mark(&mut self, mark: Option<Mark>, context: &mut Context) {
        if self.route.ply() == 0 {
            return context.refuse(context.texts().analysis.no_move);
        }
        write(Action::Edit(Edit::Mark(self.route.node(), mark)), context);
    }

    pub(super) fn comment(&mut self, text: &str, context: &mut Context) {
        write(Action::Edit(Edit::Comment(self.route.node(), text.trim().to_owned())), context);
    }
}

fn write(action: Action, context: &mut Context) {
    let written = context.act(action);
    debug_assert_eq!(written, Ok(()), "the board offers only what the game takes");
}
