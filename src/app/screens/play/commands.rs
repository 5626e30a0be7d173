//! What each command does on the screen of a game.

use super::coach::Coaching;
use super::{Play, Stage};
use crate::app::context::Context;
use crate::app::games::table::MAX_MOVE_LETTERS;
use crate::app::games::{Entered, rules_screen};
use crate::app::screens::analysis::Analysis;
use crate::app::screens::editor::Editor;
use crate::app::screens::options::Options;
use crate::app::screens::practice::Contents;
use crate::app::screens::review::Review;
use crate::app::screens::{export, seating};
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::Question;
use crate::app::ui::input::{Asked, Command, Input};
use crate::app::ui::line_editor::{Edited, LineEditor};
use crate::app::ui::screen::Next;
use crate::live::{Action, Advice, LiveGame, Turn};
use crate::prelude::*;
use crate::store::settings::Settings;

impl Play {
    pub(super) fn handle(&mut self, command: Command, input: Input, context: &mut Context) -> Next {
        let (texts, position) = (&context.texts().play, self.table.position());
        let (kind, is_over, is_own) = (position.game(), context.game().is_over(), context.game().is_own());
        match command {
            Command::Options => return Next::open(Options::new(kind, self.actions(context.game()), context)),
            Command::Tutor if kind.presentation().has_tutor || !input.is_key => {
                return Next::Open(rules_screen(kind, context.now(), input.typed));
            }
            Command::Puzzles => return Next::open(Contents::of_puzzles(kind, context)),
            Command::Review => {
                context.take_help();
                return Next::open(Review::over_game(context.game().sheet().clone(), context));
            }
            Command::Analyse => return Next::open(Analysis::new(usize::MAX, true, context)),
            Command::AnalyseFrom(ply) => return Next::open(Analysis::new(ply, true, context)),
            Command::EditPosition => return Next::open(Editor::new(position)),
            Command::Resign => {
                return Next::open(Question::new(texts.resign, texts.resign_remark, Asked::Resign));
            }
            Command::Yes(Asked::Resign) => _ = self.act(Action::Resign, context),
            Command::Yes(Asked::Draw) => _ = self.act(Action::AcceptDraw, context),
            Command::Yes(Asked::Leave) => return Next::Close,
            Command::Rematch | Command::Tab if is_over && is_own => {
                let sheet = seating::rematch(&self.first_settings, context);
                return Next::play(context.start(sheet));
            }
            Command::PlayOn => return play_on(context),
            Command::Tab if is_over => return play_on(context),
            Command::Tab => {
                let settings = *context.settings();
                context.accept_settings(Settings { shows_moves: !settings.shows_moves, ..settings });
            }
            _ if export::COMMANDS.contains(&command) => export::handle(command, position, context),
            _ => return self.handle_in_turn(command, input, context),
        }
        Next::Stay
    }

    /// Whether the board takes a move.
    pub(super) fn is_persons_turn(&self, game: &LiveGame) -> bool {
        matches!((&self.stage, game.turn()), (Stage::Playing, Turn::Person(_)))
    }

    /// What the options offer now.
    fn actions(&self, game: &LiveGame) -> Vec<Command> {
        let at_times = [
            (Command::MoveNow, matches!(game.turn(), Turn::Engine(Some(_)))),
            (Command::Resign, !game.is_over() && game.person_here().is_some()),
            (Command::TakeBack, game.may_take_end_back()),
            (Command::Rematch, game.is_over() && game.is_own()),
            (Command::PlayOn, game.may_be_played_on()),
            (Command::TypeMove, self.is_persons_turn(game)),
            (Command::OfferDraw, self.is_persons_turn(game)),
        ];
        let always =
            [Command::Review, Command::Analyse, Command::EditPosition, Command::Tutor, Command::Puzzles];
        let offered = at_times.into_iter().filter_map(|(command, is_offered)| is_offered.then_some(command));
        offered.chain(always).chain(export::COMMANDS).collect()
    }

    pub(super) fn type_move(&mut self, input: Input, context: &mut Context) {
        let Some(editor) = &mut self.typed_move else { return };
        match editor.input(input) {
            Edited::Going => {}
            Edited::Cancelled => self.typed_move = None,
            Edited::Accepted if editor.text.trim().is_empty() => self.typed_move = None,
            Edited::Accepted => {
                if let Some(typed) = self.table.read_move(&editor.text, context) {
                    self.play(typed, false, context);
                }
            }
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let (texts, plies) = (&context.texts().play, context.game().sheet().plies());
        if self.act(Action::Undo, context) {
            context.inform(if context.game().sheet().plies() < plies {
                texts.undone
            } else {
                texts.reopened
            });
        }
    }

    /// The commands whose meaning depends on what the game is waiting for.
    fn handle_in_turn(&mut self, command: Command, input: Input, context: &mut Context) -> Next {
        match (&self.stage, context.game().turn(), command) {
            // Enter, and not the 5 or the space that may be left over from the last move.
            (Stage::Ending, _, Command::Confirm) if input.typed.is_none() => return Next::Close,
            (Stage::Ending, _, Command::Back) => return Next::Close,
            (Stage::Ending, _, Command::Minus) => {}
            (_, _, Command::Minus | Command::TakeBack) => self.undo(context),
            (Stage::Ending | Stage::LastLook { .. }, ..) => {}
            (Stage::Coach(Coaching::Offering(_)), _, Command::Confirm) => self.undo(context),
            (Stage::Coach(Coaching::Offering(_)), _, Command::Back) => self.stage = Stage::Playing,
            (_, Turn::Engine(Some(_)), Command::Plus | Command::MoveNow) => {
                _ = self.act(Action::Hurry, context)
            }
            (_, _, Command::Plus) => _ = self.act(Action::Redo, context),
            (Stage::Playing, Turn::Person(_), _) => return self.handle_for_person(command, context),
            (_, Turn::Paused, Command::Confirm) => _ = self.act(Action::GoOn, context),
            (_, _, Command::Back) => return ask_to_leave(context),
            _ => {}
        }
        Next::Stay
    }

    fn handle_for_person(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Hint => {
                context.take_help();
                self.seeking_hint
                    .get_or_insert_with(|| Advice::start(self.table.history(), context.outside()));
            }
            Command::TypeMove => self.typed_move = Some(LineEditor::new("", MAX_MOVE_LETTERS)),
            Command::OfferDraw => {
                self.act(Action::OfferDraw, context);
                return ask_for_a_draw(context);
            }
            _ => match self.table.enter(command, context) {
                Entered::Move(chosen) => self.play(chosen, true, context),
                Entered::Leave => return ask_to_leave(context),
                Entered::Nothing | Entered::Refused(_) => {}
            },
        }
        Next::Stay
    }
}

fn play_on(context: &mut Context) -> Next {
    let sheet = context.game().sheet().clone();
    seating::play_on(&sheet, sheet.history(), context)
}

fn ask_to_leave(context: &Context) -> Next {
    let (texts, game) = (&context.texts().play, context.game());
    let remark = match game.is_unsaved(&context.library) {
        true => texts.kept_in_memory,
        false if game.was_kept() => texts.kept_in_autosave,
        false => texts.nothing_played,
    };
    Next::open(Question::new(texts.leave, remark, Asked::Leave))
}

/// Puts an offer to the other side, if that is a person.
fn ask_for_a_draw(context: &Context) -> Next {
    let (texts, game) = (&context.texts().play, context.game());
    let Some(side) = game.asked_for_a_draw() else { return Next::Stay };
    let name = fitted(game.sheet().seat(side).known_name().unwrap_or(texts.sides[side.index()]), 24);
    Next::open(Question::new(texts.draw, &fill(texts.draw_remark, &[&name]), Asked::Draw))
}
