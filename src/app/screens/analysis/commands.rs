//! What each command does on the analysis board.

use super::{Analysis, Mode, annotating, lists};
use crate::app::context::Context;
use crate::app::games::Entered;
use crate::app::games::table::MAX_MOVE_LETTERS;
use crate::app::screens::editor::Editor;
use crate::app::screens::export;
use crate::app::screens::options::Options;
use crate::app::screens::review::Review;
use crate::app::text::fill;
use crate::app::ui::dialogs::Question;
use crate::app::ui::input::{Arrow, Asked, BoardAction, Command, Input};
use crate::app::ui::line_editor::Edited;
use crate::app::ui::line_editor::LineEditor;
use crate::app::ui::screen::Next;
use crate::prelude::*;
use crate::sheet::Scoresheet;

const MAX_COMMENT_LETTERS: usize = 600;

impl Analysis {
    fn act(&mut self, action: BoardAction, context: &mut Context) -> Next {
        match action {
            BoardAction::GoTo(ply) => self.go_to(ply, context),
            BoardAction::Follow(node) if self.route.next() == Some(node) => {
                self.go_to(self.route.ply() + 1, context)
            }
            BoardAction::Follow(node) => self.show(node, context),
            BoardAction::Preview(rank) => self.preview(rank, context),
            BoardAction::Comment => {
                self.mode = Mode::Commenting(LineEditor::new(
                    &self.notes(context.game().sheet()).comment,
                    MAX_COMMENT_LETTERS,
                ))
            }
            BoardAction::ChooseMark => {
                return Next::open(lists::marks(self.notes(context.game().sheet()).mark, context.texts()));
            }
            BoardAction::Mark(mark) => self.mark(mark, context),
            BoardAction::Promote => self.promote(context),
            BoardAction::SwitchEngine => (self.is_engine_on, self.kibitzer) = (!self.is_engine_on, None),
            BoardAction::Options => {
                return Next::open(Options::new(self.table.position().game(), Vec::new(), context));
            }
        }
        Next::Stay
    }

    /// The signs that an annotator would write come before what their keys mean elsewhere.
    pub(super) fn command_of(&self, input: Input, sheet: &Scoresheet) -> Option<Command> {
        let action = match input.typed {
            Some(sign @ ('!' | '?')) => {
                BoardAction::Mark(annotating::next_mark(self.notes(sheet).mark, sign))
            }
            Some(';') => BoardAction::Comment,
            Some('<') => BoardAction::GoTo(0),
            Some('>') => BoardAction::GoTo(usize::MAX),
            _ => return input.command,
        };
        Some(Command::Board(action))
    }

    pub(super) fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Board(action) => return self.act(action, context),
            Command::Options => {
                return Next::open(lists::actions(self.route.ply() > 0, self.is_engine_on, context.texts()));
            }
            Command::Minus => self.go_to(self.route.ply().saturating_sub(1), context),
            Command::Plus => return self.step_forwards(context),
            Command::AnalyseFrom(ply) => self.go_to(ply, context),
            Command::PlayOn => return self.play_on(context),
            Command::Tab => self.show_other_move(context),
            Command::Hint => self.preview(0, context),
            Command::TypeMove => self.ask_for_a_move(),
            Command::Erase => return self.ask_to_delete(context),
            Command::Yes(Asked::Delete) => self.delete(context),
            Command::Review => {
                let mut sheet = context.game().sheet().clone();
                sheet.go_to(self.route.nodes()[self.route.history().plies()]);
                return Next::open(Review::over_game(sheet, context));
            }
            Command::EditPosition => return Next::open(Editor::new(self.table.position())),
            _ if export::COMMANDS.contains(&command) => {
                export::handle(command, self.table.position(), context)
            }
            Command::Back if self.is_at_an_end() => return Next::Close,
            _ if self.is_at_an_end() => {}
            _ => match self.table.enter(command, context) {
                Entered::Move(chosen) => self.play(chosen, true, context),
                Entered::Leave => return Next::Close,
                Entered::Nothing | Entered::Refused(_) => {}
            },
        }
        Next::Stay
    }

    pub(super) fn steer_preview(&mut self, command: Command, context: &mut Context) {
        let count = self.kibitzer.as_ref().map_or(0, |kibitzer| kibitzer.lines.len());
        let Mode::Previewing(preview) = &mut self.mode else { return };
        let rank = preview.rank;
        match command {
            Command::Plus | Command::Step(Arrow::Right) => preview.step(true),
            Command::Minus | Command::Step(Arrow::Left) => preview.step(false),
            Command::Hint | Command::Step(Arrow::Down) => self.preview(rank + 1, context),
            Command::Step(Arrow::Up) => self.preview(rank + count.saturating_sub(1), context),
            Command::Board(BoardAction::Preview(rank)) => self.preview(rank, context),
            Command::Confirm => {
                let (moves, plies) = (preview.history.moves().collect::<Vec<_>>(), preview.plies.max(1));
                self.add_line(&moves, plies, context);
            }
            Command::Back => self.mode = Mode::Moving,
            _ => {}
        }
    }

    /// The prompt for a move stays open after each, so that a whole game can be typed.
    pub(super) fn type_text(&mut self, input: Input, context: &mut Context) {
        let (Mode::TypingMove(editor) | Mode::Commenting(editor)) = &mut self.mode else { return };
        match (editor.input(input), editor.text.clone(), &self.mode) {
            (Edited::Going, ..) => {}
            (Edited::Accepted, text, Mode::Commenting(_)) => {
                self.mode = Mode::Moving;
                self.comment(&text, context);
            }
            (Edited::Accepted, text, _) if !text.trim().is_empty() => {
                if let Some(typed) = self.table.read_move(&text, context) {
                    self.play(typed, false, context);
                    self.ask_for_a_move();
                }
            }
            _ => self.mode = Mode::Moving,
        }
    }

    fn ask_for_a_move(&mut self) {
        if !self.is_at_an_end() {
            self.mode = Mode::TypingMove(LineEditor::new("", MAX_MOVE_LETTERS));
        }
    }

    fn ask_to_delete(&self, context: &mut Context) -> Next {
        let (texts, tree) = (&context.texts().analysis, context.game().sheet().tree());
        let Some(played) = tree.played(self.route.node()) else {
            context.refuse(texts.no_move);
            return Next::Stay;
        };
        Next::open(Question::new(
            texts.delete_question,
            &fill(texts.delete_remark, &[&played]),
            Asked::Delete,
        ))
    }
}
