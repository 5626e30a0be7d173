//! A game in progress, of any kind: what each key does to it.

mod advice;
mod coach;
mod ending;
mod picture;
mod thinking;
mod turn;

use core::time::Duration;

use super::autosave::Autosave;
use super::canvas::{Canvas, fitted};
use super::context::Context;
use super::dialogs::{Edited, LineEditor, Options, Question};
use super::editor::Editor;
use super::games::{Entered, Presented};
use super::input::{Asked, Command, Input};
use super::practice::Practice;
use super::review::Review;
use super::screen::{GameReport, Next, Opened, Origin, Screen};
use super::table::{MAX_MOVE_LETTERS, Table};
use super::teaching::Hint;
use super::text::fill;
use super::{export, seating};
use crate::prelude::*;
use crate::rules::{Side, with_game};
use crate::sheet::{Cause, Ending, Scoresheet};
use crate::store::save::{Save, SaveError};
use crate::store::settings::Settings;
use advice::{Advice, Purpose};
use coach::Coaching;
use turn::{Turn, forced_move};

pub struct Play<G: Presented> {
    table: Table<G>,
    turn: Turn<G>,
    autosave: Autosave,
    /// The settings as the game last followed them.
    followed: Settings,
    typed_move: Option<LineEditor>,
    hint: Option<Hint<G>>,
    /// Whether an earlier state of it may have been played to an end.
    is_resumed: bool,
    /// What its end did to the player's rating.
    rating_remark: Option<String>,
}

pub fn open(opened: Opened, context: &mut Context) -> Result<Box<dyn Screen>, SaveError> {
    with_game!(opened.save.game, G => Ok(Box::new(Play::<G>::new(opened.save.sheet()?, opened.origin, context))))
}

impl<G: Presented> Play<G> {
    fn new(sheet: Scoresheet<G>, origin: Origin, context: &mut Context) -> Self {
        context.game = G::KIND;
        context.settings.strength =
            sheet.seats.iter().find(|seat| !seat.is_human()).unwrap_or(&sheet.seats[0]).strength;
        let needs_saving = matches!(origin, Origin::Loose) && sheet.has_moves();
        let mut play = Play {
            table: Table::new(sheet, context.now),
            turn: Turn::Over,
            is_resumed: !matches!(origin, Origin::New),
            autosave: Autosave::of(origin),
            followed: context.settings,
            typed_move: None,
            hint: None,
            rating_remark: None,
        };
        if play.sheet().ending().is_none() {
            play.turn = play.next_turn(context);
            if let Some(outcome) = play.sheet().declared().filter(|_| context.notice.is_none()) {
                context.inform(fill(context.texts().play.declared, &[&context.texts().verdict(outcome)]));
            }
        }
        if needs_saving {
            play.autosave.keep(&mut play.table.sheet, context);
        }
        play
    }

    fn sheet(&self) -> &Scoresheet<G> {
        &self.table.sheet
    }

    fn is_human(&self, side: Side) -> bool {
        self.sheet().seat(side).is_human()
    }

    /// The side at the keyboard: the mover, unless only the other side is human.
    fn watcher(&self) -> Side {
        let mover = self.sheet().position().mover();
        if !self.is_human(mover) && self.is_human(mover.other()) { mover.other() } else { mover }
    }

    /// What follows every change to the game.
    fn go_on(&mut self, context: &mut Context) {
        (self.turn, self.typed_move) = (self.next_turn(context), None);
        (self.hint, self.table.hint) = (None, None);
        self.autosave.keep(&mut self.table.sheet, context);
        if self.sheet().ending().is_some() {
            self.rating_remark = context.note_result(self.sheet(), self.is_resumed);
            self.is_resumed = true;
        }
    }

    fn play(&mut self, played: G::Move, entered: bool, context: &mut Context) {
        let is_coached = context.settings.has_coach && matches!(self.turn, Turn::Human { .. });
        self.table.play(played, entered, context);
        if is_coached && self.sheet().ending().is_none() {
            self.check_move(context)
        } else {
            self.go_on(context)
        }
    }

    /// Ends the game off the board.
    fn stop(&mut self, ending: Ending, context: &mut Context) {
        if self.sheet().ending().is_none() {
            self.table.sheet.stopped = Some(ending);
            self.go_on(context);
            self.turn = Turn::Over;
        }
    }

    /// A game that is over has been played, whatever help is asked afterwards.
    fn note_help(&mut self) {
        self.table.sheet.is_assisted |= self.sheet().ending().is_none();
    }

    /// Undo and redo stop where a human has something to decide.
    fn is_decision(&self, position: &G) -> bool {
        self.is_human(position.mover()) && forced_move(position).is_none()
    }

    fn undo(&mut self, context: &mut Context) {
        let stopped = self.table.sheet.stopped.take();
        self.table.sheet.thinking_time = Duration::ZERO;
        if stopped.is_none() {
            let earlier = &self.sheet().history().positions()[..self.sheet().plies()];
            let Some(plies) = earlier.iter().rposition(|position| self.is_decision(position)) else {
                return context.refuse(context.texts().play.nothing_to_undo);
            };
            while self.sheet().plies() > plies {
                self.table.sheet.undo();
            }
            self.table.begin_turn(context.now);
        }
        self.table.sheet.is_assisted = true;
        context.inform(context.texts().play.undone);
        self.go_on(context);
    }

    fn redo(&mut self, context: &mut Context) {
        if self.table.sheet.redo().is_none() {
            return context.refuse(context.texts().play.nothing_to_redo);
        }
        while !self.is_decision(self.sheet().position()) && self.table.sheet.redo().is_some() {}
        self.table.begin_turn(context.now);
        self.go_on(context);
    }

    /// The strength and the names apply at once, when the options change them.
    fn follow_settings(&mut self, context: &mut Context) {
        let (before, now) = (self.followed, context.settings);
        if (before.strength, before.names) == (now.strength, now.names) || self.sheet().ending().is_some() {
            return;
        }
        self.followed = now;
        for (index, seat) in self.table.sheet.seats.iter_mut().enumerate() {
            if now.names[index] != before.names[index] && seat.is_human() {
                seat.name = now.names[index].to_string();
            }
            seat.strength = now.strength;
        }
        if now.strength != before.strength {
            self.table.sheet.is_assisted |= self.sheet().has_moves();
            if matches!(self.turn, Turn::Computer(_)) {
                self.turn = self.next_turn(context);
            }
        }
        if self.sheet().has_moves() {
            self.autosave.keep(&mut self.table.sheet, context);
        }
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

    fn type_move(&mut self, input: Input, context: &mut Context) {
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

impl<G: Presented> Screen for Play<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        if self.typed_move.is_some() {
            self.type_move(input, context);
            return Next::Stay;
        }
        let Some(command) = input.command else { return Next::Stay };
        if self.hint.as_mut().is_some_and(|hint| hint.take(command)) {
            return Next::Stay;
        }
        let texts = &context.texts().play;
        match command {
            Command::Options => return Next::open(Options::<G>::new(self.actions(), context)),
            Command::Tutor if G::HAS_TUTOR || !input.is_key => {
                return Next::Open(G::lessons(context, input.typed));
            }
            Command::Puzzles => return Next::open(Practice::<G>::sampler(context.now)),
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

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now);
        self.follow_settings(context);
        self.advance(context);
        self.show_threats(context);
    }

    fn spend(&mut self, time: Duration, context: &mut Context) {
        self.run_clock(time, context);
    }

    fn busy_until(&self, context: &Context) -> Option<Duration> {
        self.next_event(context)
    }

    fn is_still(&self, context: &Context) -> bool {
        let clock_runs = matches!(self.turn, Turn::Human { .. }) && self.movers_time().is_some();
        !clock_runs && self.next_event(context).is_none()
    }

    fn takes_text(&mut self, text: &str) -> bool {
        self.typed_move.as_mut().map(|editor| editor.append(text.trim())).is_some()
    }

    /// Between two moves, only the clock and the use of help can have changed.
    fn leave(&mut self, context: &mut Context) {
        let has_run = !self.sheet().thinking_time.is_zero() && self.sheet().ending().is_none();
        if self.sheet().has_moves() && (has_run || self.autosave.was_needed && self.sheet().is_assisted) {
            self.autosave.keep(&mut self.table.sheet, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_game(canvas, context);
    }

    fn report(&self) -> Option<GameReport> {
        Some(self.table.report(self.watcher()))
    }
}
