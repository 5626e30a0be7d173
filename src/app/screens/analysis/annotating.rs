//! What the analysis board writes on the scoresheet: moves, comments and marks.

use super::{Analysis, Route};
use crate::app::context::Context;
use crate::app::games::table::MAX_MOVE_LETTERS;
use crate::app::text::fill;
use crate::app::ui::dialogs::{Prompt, Question};
use crate::app::ui::move_list::MoveNumbers;
use crate::app::ui::screen::{Handler, Next};
use crate::live::{Action, Edit};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, MoveError};
use crate::sheet::{MAX_PLIES, Mark, Node};

const MAX_COMMENT_LETTERS: usize = 600;

/// The mark that follows `given` when `!` or `?` is typed once more.
pub fn next_mark(given: Option<Mark>, typed: u8) -> Option<Mark> {
    let family = match typed {
        b'!' => [Mark::Good, Mark::Brilliant, Mark::Interesting],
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
            self.write(if lengthens_game { Action::Move(played) } else { line }, context);
        }
        self.follow(&[played], context);
        self.table.play(played, entered, context);
        self.forget_lines();
    }

    /// The prompt comes back after each move, so that a whole game can be typed.
    pub(super) fn ask_for_a_move(&self, typed: &str, context: &mut Context) -> Next {
        let texts = context.texts();
        if self.is_at_an_end() {
            context.inform(texts.refusal(MoveError::GameOver));
            return Next::Stay;
        }
        let number = MoveNumbers::of(self.route.history()).before(self.route.ply());
        let label = format!("{number} {}", texts.play.sides[self.table.position().mover().index()]);
        Next::open(Prompt::new(&label, typed, MAX_MOVE_LETTERS, Self::play_typed))
    }

    fn play_typed(&mut self, text: &str, context: &mut Context) -> Next {
        if text.trim().is_empty() {
            return Next::Stay;
        }
        let Some(typed) = self.table.read_move(text, context) else {
            return self.ask_for_a_move(text, context);
        };
        self.play(typed, false, context);
        self.ask_for_a_move("", context)
    }

    /// Writes down `moves` as a side line, and goes `plies` into it.
    pub(super) fn add_line(&mut self, moves: &[AnyMove], plies: usize, context: &mut Context) {
        let start = self.route.ply();
        let moves = &moves[..moves.len().min(MAX_PLIES - start)];
        self.write(Action::Edit(Edit::AddLine(self.route.node(), moves.to_vec())), context);
        self.follow(moves, context);
        self.go_to(start + plies, context);
    }

    /// Goes to the end of a line from the game's start, and writes down those of its moves that are new.
    pub fn go_along(&mut self, line: &AnyHistory, context: &mut Context) {
        let (tree, moves) = (context.game().sheet().tree(), Vec::from_iter(line.moves()));
        let (mut node, mut known) = (Node::START, 0);
        while let Some(child) = moves.get(known).and_then(|&played| tree.child(node, played)) {
            node = child;
            known += 1;
        }
        self.show(node, context);
        if known < moves.len() {
            self.add_line(&moves[known..], moves.len() - known, context);
        }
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
        self.write(Action::Edit(Edit::Promote(leaf)), context);
    }

    pub(super) fn ask_to_delete(&self, context: &Context) -> Next {
        let texts = &context.texts().analysis;
        let played = self.table.history().last_move().map(|played| played.to_string()).unwrap_or_default();
        let remark = fill(texts.delete_remark, &[&played]);
        Next::open(Question::new(texts.delete_question, &remark, Handler::new(Self::delete_with_a_copy)))
    }

    /// The game as it was goes among the deleted games. If it cannot, the player is asked again.
    fn delete_with_a_copy(&mut self, context: &mut Context) -> Next {
        let texts = context.texts();
        if let Err(error) = context.library.folder().copy_to_trash(context.game().sheet()) {
            let remark = fill(texts.analysis.no_copy, &[&texts.disk_fault(error)]);
            return Next::open(Question::grave(
                texts.load.erase_question,
                &remark,
                Handler::new(Self::delete),
            ));
        }
        context.inform(texts.analysis.deleted);
        self.delete(context);
        Next::Stay
    }

    fn delete(&mut self, context: &mut Context) {
        let (game, node) = (context.game(), self.route.node());
        let parent = game.sheet().tree().parent(node).unwrap_or(Node::START);
        if game.is_over() && game.sheet().passes(node) {
            context.inform(context.texts().analysis.branched_off);
        }
        self.write(Action::Edit(Edit::Delete(node)), context);
        self.show(parent, context);
    }

    pub(super) fn mark(&mut self, mark: Option<Mark>, context: &mut Context) {
        if self.route.ply() == 0 {
            return context.refuse(context.texts().analysis.no_move);
        }
        self.write(Action::Edit(Edit::Mark(self.route.node(), mark)), context);
    }

    pub(super) fn ask_for_a_comment(&mut self, context: &mut Context) -> Next {
        let comment = &self.notes(context.game().sheet()).comment;
        Next::open(Prompt::new(
            context.texts().analysis.your_comment,
            comment,
            MAX_COMMENT_LETTERS,
            Self::comment,
        ))
    }

    fn comment(&mut self, text: &str, context: &mut Context) -> Next {
        self.write(Action::Edit(Edit::Comment(self.route.node(), text.trim().to_owned())), context);
        Next::Stay
    }

    fn write(&mut self, action: Action, context: &mut Context) {
        self.has_written = true;
        let written = context.act(action);
        debug_assert_eq!(written, Ok(()), "the board offers only what the game takes");
    }
}
