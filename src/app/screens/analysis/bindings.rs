//! What the analysis board can do, and by which keys.

use super::{Analysis, annotating, lists};
use crate::app::context::{Context, View};
use crate::app::games::Entered;
use crate::app::screens::editor::Editor;
use crate::app::screens::explorer::Explorer;
use crate::app::screens::export;
use crate::app::screens::review::Review;
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::screen::{Bindings, Next};
use crate::database::Filter;

impl Analysis {
    pub(super) fn board_bindings(&self, view: &View) -> Bindings {
        use Shortcut::{Backspace, Symbol, Tab};

        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        self.table.bind(&mut table, view.texts, false, Self::enter);
        table.add("comment", Symbol(b';'), &labels.comment, Self::ask_for_a_comment);
        table
            .add("mark", keys::NONE, &labels.mark, |board, context| board.with_a_move(context, lists::marks));
        for (name, label, sign) in
            [("mark-good", &labels.mark_good, b'!'), ("mark-bad", &labels.mark_bad, b'?')]
        {
            table.add(name, Symbol(sign), label, move |board, context| {
                board.mark(annotating::next_mark(board.notes(context.game().sheet()).mark, sign), context);
            });
        }
        table.add("promote", keys::NONE, &labels.promote, Self::promote);
        table.add("delete", Backspace, &labels.delete_moves, |board, context| {
            board.with_a_move(context, Self::ask_to_delete)
        });
        table.add("type-move", Symbol(b':'), &labels.type_move, |board, context| {
            board.ask_for_a_move("", context)
        });
        table.add_repeating("previous", keys::PREVIOUS, &labels.previous_move, |board, context| {
            board.go_to(board.route.ply().saturating_sub(1), context)
        });
        table.add_repeating("next", keys::NEXT, &labels.next_move, Self::step_forwards);
        table.add("first", Symbol(b'<'), &labels.first_move, |board, context| board.go_to(0, context));
        table.add("last", Symbol(b'>'), &labels.last_move, |board, context| board.go_to(usize::MAX, context));
        table.add("other-move", Tab, &labels.other_move, Self::show_other_move);
        table.add("hint", keys::HELP, &labels.show_lines, |board, context| board.preview(0, context));
        table.add("engine", keys::NONE, &labels.engine[usize::from(self.is_engine_on)], |board, _| {
            board.switch_engine()
        });
        table.add("explore", Symbol(b'o'), &labels.explore, |board, context| {
            let game = Some(context.game().sheet().identity.id);
            Next::open(Explorer::new(board.table.history().clone(), Filter::default(), game, context))
        });
        table.add("review", keys::REVIEW, &labels.review, Self::review);
        table.add("play-on", keys::NONE, &labels.play_on, Self::play_on);
        table.add("edit-position", keys::NONE, &labels.edit_position, |board, _| {
            Next::open(Editor::new(board.table.position()))
        });
        export::bind_save(&mut table, view.texts);
        export::bind_exports(&mut table, view.texts, |board| board.table.position());
        table.finish()
    }

    /// While one of the engine's lines is on the board.
    pub(super) fn preview_bindings(view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        for (name, label, keys, arrow) in [
            ("previous", &labels.previous_move, keys::PREVIOUS, Arrow::Left),
            ("next", &labels.next_move, keys::NEXT, Arrow::Right),
        ] {
            table.add_repeating(name, keys | keys::of_arrow(arrow), label, move |board, _| {
                board.step_preview(arrow == Arrow::Right)
            });
        }
        table.add("hint", keys::HELP | keys::of_arrow(Arrow::Down), &labels.next_line, |board, context| {
            board.turn_preview(true, context)
        });
        table.add("previous-line", keys::of_arrow(Arrow::Up), &labels.previous_line, |board, context| {
            board.turn_preview(false, context)
        });
        table.add("accept", keys::ACCEPT, &labels.keep_line, Self::keep_preview);
        table.add("back", keys::BACK, &labels.back, |board, _| board.preview = None);
        export::bind_save(&mut table, view.texts);
        table.finish()
    }

    pub(super) fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        if self.is_at_an_end() {
            return if gesture == Gesture::Back { self.leave(context) } else { Next::Stay };
        }
        match self.table.enter(gesture, context) {
            Entered::Move(chosen) => self.play(chosen, true, context),
            Entered::Leave => return self.leave(context),
            Entered::Nothing | Entered::Refused(_) => {}
        }
        Next::Stay
    }

    /// For what is done to the move that has led to the board.
    fn with_a_move(&self, context: &mut Context, open: fn(&Analysis, &Context) -> Next) -> Next {
        if self.route.ply() == 0 {
            context.refuse(context.texts().analysis.no_move);
            Next::Stay
        } else {
            open(self, context)
        }
    }

    fn review(&mut self, context: &mut Context) -> Next {
        let mut sheet = context.game().sheet().clone();
        sheet.go_to(self.route.nodes()[self.route.history().plies()]);
        Next::open(Review::over_analysis(sheet, context))
    }
}
