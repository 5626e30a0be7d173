//! What each command does to a game in progress.

use super::Play;
use super::advice::{Advice, Purpose};
use super::coach::Coaching;
use super::turn::Turn;
use crate::app::canvas::fitted;
use crate::app::context::Context;
use crate::app::dialogs::{Edited, LineEditor, Options, Question};
use crate::app::editor::Editor;
use crate::app::games::{Entered, Presented};
use crate::app::input::{Asked, Command, Input};
use crate::app::practice::Contents;
use crate::app::review::Review;
use crate::app::screen::{Next, Opened, Screen};
use crate::app::table::MAX_MOVE_LETTERS;
use crate::app::text::fill;
use crate::app::{export, seating};
use crate::prelude::*;
use crate::sheet::{Cause, Ending};
use crate::store::save::Save;

impl<G: Presented> Play<G> {
    pub(super) fn obey(&mut self, command: Command, input: Input, context: &mut Context) -> Next {
        let texts = &context.texts().play;
        match command {
            Command::Options => return Next::open(Options::<G>::new(self.actions(), context)),
            Command::Tutor if G::HAS_TUTOR || !input.is_key => {
                return Next::Open(G::lessons(context, input.typed));
            }
            Command::Puzzles => return Next::open(Contents::<G>::of_puzzles(context)),
            Command::Review => {
                self.note_help();
                return Next::open(Review::over_game(self.sheet().clone(), context));
            }
            Command::Analyse => return self.analyse(self.sheet().plies(), context),
            Command::AnalyseFrom(ply) => return self.analyse(ply, context),
            Command::EditPosition => return Next::open(Editor::new(*self.sheet().position())),
            Command::Resign => {
                return Next::open(Question::new(texts.resign, texts.resign_remark, Asked::Resign));
            }
            Command::Yes(Asked::Resign) => {
                self.stop(Ending::lost_by(self.watcher(), Cause::Resignation), context)
            }
            Command::Yes(Asked::Draw) => self.agree_to_draw(context),
            Command::Yes(Asked::Leave) => return Next::Close,
            Command::Rematch | Command::Tab if matches!(self.turn, Turn::Over | Turn::LastLook { .. }) => {
                return Next::Play(Opened::new(&seating::rematch(self.sheet(), context)));
            }
            Command::Tab => {
                let before = context.settings;
                context.settings.shows_moves ^= true;
                context.keep_settings(&before);
            }
            _ if export::COMMANDS.contains(&command) => {
                export::obey(command, self.sheet(), self.sheet().position(), context)
            }
            _ => return self.act_in_turn(command, input, context),
        }
        Next::Stay
    }

    fn ask_to_leave(&self, context: &Context) -> Next {
        let texts = &context.texts().play;
        let remark = match self.autosave.has_failed(context) {
            true => texts.kept_in_memory,
            false if self.autosave.was_needed => texts.kept_in_autosave,
            false => texts.nothing_played,
        };
        Next::open(Question::new(texts.leave, remark, Asked::Leave))
    }

    fn offer_draw(&mut self, context: &Context) -> Next {
        let (texts, other) = (context.texts(), self.sheet().position().mover().other());
        let seat = self.sheet().seat(other);
        if seat.is_human() {
            let name = fitted(seat.known_name().unwrap_or(texts.play.sides[other.index()]), 24);
            return Next::open(Question::new(
                texts.play.draw,
                &fill(texts.play.draw_remark, &[&name]),
                Asked::Draw,
            ));
        }
        self.turn =
            Turn::Human { advice: Some(Advice::start(self.sheet().history(), Purpose::DrawOffer, context)) };
        Next::Stay
    }

    /// The analysis board takes the game over, and hands it back with what was written on it.
    fn analyse(&mut self, ply: usize, context: &mut Context) -> Next {
        self.note_help();
        self.leave(context);
        Next::Analyse(Opened { save: Save::of(self.sheet()), origin: self.autosave.handed_on() }, ply)
    }

    /// What the options offer now.
    fn actions(&self) -> Vec<Command> {
        let (is_over, is_playing) = (self.sheet().ending().is_some(), self.is_human(self.watcher()));
        let is_to_move = matches!(self.turn, Turn::Human { .. });
        let at_times = [
            (Command::MoveNow, matches!(self.turn, Turn::Computer(_))),
            (Command::Resign, !is_over && is_playing),
            (Command::TakeBack, is_over && is_playing),
            (Command::Rematch, is_over),
            (Command::TypeMove, is_to_move),
            (Command::OfferDraw, is_to_move),
        ];
        let always =
            [Command::Review, Command::Analyse, Command::EditPosition, Command::Tutor, Command::Puzzles];
        let always = always.into_iter().chain(export::COMMANDS);
        at_times
            .into_iter()
            .filter_map(|(command, is_offered)| is_offered.then_some(command))
            .chain(always)
            .collect()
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

    /// The commands whose meaning depends on whose turn it is.
    fn act_in_turn(&mut self, command: Command, input: Input, context: &mut Context) -> Next {
        match (&mut self.turn, command) {
            // Enter, and not the 5 or the space that may be left over from the last move.
            (Turn::Over, Command::Confirm) if input.typed.is_none() => return Next::Close,
            (Turn::Over, Command::Back) => return Next::Close,
            (Turn::Over, Command::Minus) => {}
            (_, Command::Minus | Command::TakeBack) => self.undo(context),
            (Turn::Over | Turn::LastLook { .. }, _) => {}
            (Turn::Coach(Coaching::Offering(_)), Command::Confirm) => self.undo(context),
            (Turn::Coach(Coaching::Offering(_)), Command::Back) => self.go_on(context),
            (Turn::Computer(thinking), Command::Plus | Command::MoveNow) => thinking.hurry(),
            (_, Command::Plus) => self.redo(context),
            (Turn::Human { advice }, Command::Hint) => {
                advice
                    .get_or_insert_with(|| Advice::start(self.table.sheet.history(), Purpose::Hint, context));
                self.note_help();
            }
            (Turn::Human { .. }, Command::TypeMove) => {
                self.typed_move = Some(LineEditor::new("", MAX_MOVE_LETTERS))
            }
            (Turn::Human { .. }, Command::OfferDraw) => return self.offer_draw(context),
            (Turn::Human { .. }, _) => match self.table.enter(command, context) {
                Entered::Move(chosen) => self.play(chosen, true, context),
                Entered::Leave => return self.ask_to_leave(context),
                Entered::Nothing | Entered::Refused(_) => {}
            },
            (_, Command::Back) => return self.ask_to_leave(context),
            _ => {}
        }
        Next::Stay
    }
}
