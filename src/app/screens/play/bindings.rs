//! What the screen of a game can do, and by which keys.

use super::coach::Coaching;
use super::{Play, Stage};
use crate::app::context::{Context, View};
use crate::app::games::table::{MAX_MOVE_LETTERS, bind_board};
use crate::app::games::{Entered, rules_screen};
use crate::app::screens::analysis::Analysis;
use crate::app::screens::editor::Editor;
use crate::app::screens::practice::Contents;
use crate::app::screens::progress::ProgressPage;
use crate::app::screens::review::Review;
use crate::app::screens::teaching::Forecast;
use crate::app::screens::{export, seating};
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::{Prompt, Question};
use crate::app::ui::input::Gesture;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::screen::{Bindings, Handler, Next};
use crate::live::{Action, Advice, Fortune, Turn};

impl Play {
    pub(super) fn all_bindings(&self, view: &View) -> Bindings {
        let mut table = Bindings::new();
        match self.stage {
            Stage::Coach(Coaching::Offering(_)) => bind_coachs_offer(&mut table, view),
            _ if view.game.is_over() => bind_ending(&mut table, view),
            _ => self.bind_turn(&mut table, view),
        }
        bind_other_screens(&mut table, view);
        export::bind_exports(&mut table, view.texts, |play| play.table.position());
        table.finish()
    }

    fn bind_turn(&self, table: &mut Bindings<Play>, view: &View) {
        let (game, labels) = (view.game, &view.texts.actions);
        let accept_label = if matches!(game.turn(), Turn::Paused) { &labels.go_on } else { &labels.accept };
        bind_board(table, view.texts, accept_label, Play::enter);
        if game.person_here().is_some() {
            table.add_plain("resign", &labels.resign, ask_to_resign);
        }
        if self.is_persons_turn(game) {
            table.add("offer-draw", &labels.offer_draw, Play::offer_draw);
            let type_move =
                table.add_plain("type-move", &labels.type_move, |context| ask_for_a_move("", context));
            type_move.on(&[Shortcut::Symbol(b':')]);
        }
        table
            .add("hint", if self.hint.is_some() { &labels.why } else { &labels.hint }, Play::give_hint)
            .on(keys::HELP);
        export::bind_save(table, view.texts);
        table.add("undo", &labels.undo, Play::undo).on(keys::PREVIOUS).repeating();
        if matches!(game.turn(), Turn::Engine(Some(_))) {
            table
                .add("move-now", &labels.move_now, |play, context| _ = play.act(Action::Hurry, context))
                .on(keys::NEXT);
        } else {
            table
                .add("redo", &labels.redo, |play, context| _ = play.act(Action::Redo, context))
                .on(keys::NEXT)
                .repeating();
        }
        let label = &labels.move_list[usize::from(view.preferences.settings.shows_moves)];
        table
            .add_plain("moves", label, |_| Next::Switch(|chosen| chosen.settings.shows_moves ^= true))
            .on(&[Shortcut::Tab]);
        if game.may_be_played_on() {
            table.add_plain("play-on", &labels.play_on, play_on);
        }
    }

    pub(super) fn enter(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        match (gesture, context.game().turn()) {
            _ if self.is_persons_turn(context.game()) => match self.table.enter(gesture, context) {
                Entered::Move(chosen) => self.play(chosen, true, context),
                Entered::Leave => return ask_to_leave(context),
                Entered::Nothing | Entered::Refused(_) => {}
            },
            (Gesture::Accept, Turn::Paused) => _ = self.act(Action::GoOn, context),
            (Gesture::Back, _) => return ask_to_leave(context),
            _ => {}
        }
        Next::Stay
    }

    fn give_hint(&mut self, context: &mut Context) -> Next {
        if let Some(line) = &self.hint {
            return Next::open(Forecast::in_game(self.table.position(), line.clone()));
        }
        if !self.is_persons_turn(context.game()) {
            return context.inform(context.texts().play.hint_waits).into();
        }
        context.take_help();
        self.seeking_hint.get_or_insert_with(|| Advice::start(self.table.history(), context.outside()));
        Next::Stay
    }

    /// A move that is refused stays at the prompt, to be corrected.
    fn play_typed(&mut self, text: &str, context: &mut Context) -> Next {
        if text.trim().is_empty() {
            return Next::Stay;
        }
        match self.table.read_move(text, context) {
            Some(typed) => self.play(typed, false, context).into(),
            None => ask_for_a_move(text, context),
        }
    }

    fn undo(&mut self, context: &mut Context) {
        let texts = &context.texts().play;
        let plies = context.game().sheet().plies();
        if self.act(Action::Undo, context) {
            context.inform(if context.game().sheet().plies() < plies {
                texts.undone
            } else {
                texts.reopened
            });
        }
    }

    /// A rated win cannot be won again, so the player is asked before it is given up.
    fn take_end_back(&mut self, context: &mut Context) -> Next {
        let (texts, view) = (&context.texts().play, context.view());
        if !view.game.may_take_end_back() {
            return context.refuse(texts.end_stays).into();
        }
        let progress = view.progress(view.game.sheet().game());
        let is_rated = progress
            .place_of(view.game.sheet())
            .is_some_and(|place| progress.results[place].rating.is_some());
        if is_rated && view.game.fortune() == Some(Fortune::Victory) {
            return Next::open(Question::grave(
                texts.give_up_win,
                texts.give_up_win_remark,
                Handler::new(Play::undo),
            ));
        }
        self.undo(context).into()
    }

    /// Puts the offer to the other side, if that is a person.
    fn offer_draw(&mut self, context: &mut Context) -> Next {
        self.act(Action::OfferDraw, context);
        let (texts, game) = (&context.texts().play, context.game());
        let Some(side) = game.asked_for_a_draw() else { return Next::Stay };
        let name = fitted(game.sheet().seat(side).known_name().unwrap_or(texts.sides[side.index()]), 24);
        let agree = Handler::new(|play: &mut Play, context| _ = play.act(Action::AcceptDraw, context));
        Next::open(Question::new(texts.draw, &fill(texts.draw_remark, &[&name]), agree))
    }

    fn rematch(&mut self, context: &mut Context) -> Next {
        let sheet = seating::rematch(&self.first_settings, context);
        Next::play(context.start(sheet))
    }
}

fn bind_coachs_offer(table: &mut Bindings<Play>, view: &View) {
    let labels = &view.texts.actions;
    table.add("undo", &labels.take_back, Play::undo).on(keys::ACCEPT).on(keys::PREVIOUS);
    table.add("back", &labels.keep_move, |play, _| play.stage = Stage::Playing).on(keys::BACK);
    export::bind_save(table, view.texts);
}

/// Enter and the directions do nothing here, since they may be left over from the last move.
fn bind_ending(table: &mut Bindings<Play>, view: &View) {
    let (game, labels) = (view.game, &view.texts.actions);
    table.add_plain("back", &labels.back, |_| Next::Close).on(keys::BACK);
    if game.is_own() {
        table.add("rematch", &labels.rematch, Play::rematch).on(&[Shortcut::Tab]);
    }
    if game.sheet().position().outcome().is_none() {
        table.add_plain("play-on", &labels.play_on, play_on).on(if game.is_own() {
            &[]
        } else {
            &[Shortcut::Tab]
        });
    }
    export::bind_save(table, view.texts);
    table.add("undo", &labels.undo, Play::take_end_back).on(keys::PREVIOUS);
}

fn bind_other_screens(table: &mut Bindings<Play>, view: &View) {
    let (game, labels) = (view.game.sheet().game(), &view.texts.actions);
    table
        .add_plain("review", &labels.review, |context| Next::open(Review::over_game(context)))
        .on(keys::REVIEW);
    table
        .add_plain("analyse", &labels.analyse, |context| Next::open(Analysis::new(usize::MAX, true, context)))
        .on(keys::ANALYSE);
    table.add("edit-position", &labels.edit_position, |play, _| {
        Next::open(Editor::new(play.table.position()))
    });
    let tutorial = table.add_plain("tutorial", &view.texts.game(game).tutorial, move |context| {
        Next::Open(rules_screen(game, context.now()))
    });
    tutorial.on(game.presentation().tutor_keys);
    table.add_plain("lessons", &labels.lessons, move |context| Next::open(Contents::new(game, context)));
    table
        .add_plain("progress", &labels.progress, move |context| Next::open(ProgressPage::new(game, context)));
}

fn play_on(context: &mut Context) -> Next {
    let sheet = context.game().sheet().clone();
    seating::play_on(&sheet, sheet.history(), context)
}

fn ask_for_a_move(typed: &str, context: &Context) -> Next {
    Next::open(Prompt::new(context.texts().play.your_move, typed, MAX_MOVE_LETTERS, Play::play_typed))
}

fn ask_to_resign(context: &mut Context) -> Next {
    let texts = &context.texts().play;
    let resign = Handler::new(|play: &mut Play, context| _ = play.act(Action::Resign, context));
    Next::open(Question::new(texts.resign, texts.resign_remark, resign))
}

fn ask_to_leave(context: &Context) -> Next {
    let (texts, game) = (&context.texts().play, context.game());
    let remark = match game.is_unsaved(&context.library) {
        true => texts.kept_in_memory,
        false if game.was_kept() => texts.kept_in_autosave,
        false => texts.nothing_played,
    };
    Next::open(Question::new(texts.leave, remark, Handler::plain(|_| Next::Close)))
}
