//! What the screen of a game can do, and by which keys.

use super::coach::Coaching;
use super::engines::is_watched;
use super::friend::ask_for_rematch;
use super::{Play, Stage, post};
use crate::app::context::{Context, View};
use crate::app::games::table::MAX_MOVE_LETTERS;
use crate::app::games::{Entered, rules_screen};
use crate::app::screens::analysis::Analysis;
use crate::app::screens::editor::Editor;
use crate::app::screens::friend::post::rematch as rematch_by_post;
use crate::app::screens::practice::Contents;
use crate::app::screens::progress::ProgressPage;
use crate::app::screens::review::Review;
use crate::app::screens::teaching::Forecast;
use crate::app::screens::watch::Replay;
use crate::app::screens::{export, seating};
use crate::app::text::fill;
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::{Prompt, Question};
use crate::app::ui::input::{Arrow, Gesture};
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::screen::{Bindings, Handler, Next};
use crate::live::{Action, Advice, Fortune, Turn};

impl Play {
    pub(super) fn all_bindings(&self, view: &View) -> Bindings {
        let mut table = Bindings::new();
        self.bind_friend(&mut table, view);
        post::bind(&mut table, view);
        match self.stage {
            Stage::Coach(Coaching::Offering(_)) => bind_coachs_offer(&mut table, view),
            _ if view.game.is_over() => bind_ending(&mut table, view),
            _ if is_watched(view.game) => self.bind_watching(&mut table, view),
            _ => self.bind_turn(&mut table, view),
        }
        self.bind_engines(&mut table, view);
        bind_other_screens(&mut table, view);
        export::bind_exports(&mut table, view.texts, |play| play.table.position());
        post::bind_going_by_post(&mut table, view);
        if !is_watched(view.game) || self.pace.is_held() || self.pace.is_stepping() {
            return table.finish();
        }
        // Until a pause, the key that steps makes the engine move now, as in any game.
        let mut first = Bindings::new();
        bind_move_now(&mut first, view);
        let mut first = first.finish();
        first.fill_in(table.finish());
        first
    }

    fn bind_watching(&self, table: &mut Bindings<Play>, view: &View) {
        self.pace.bind(table, view.texts, |play| &mut play.pace);
        let keys = keys::of_arrow(Arrow::Left) | keys::PREVIOUS;
        table.add("previous", keys, &view.texts.actions.previous_move, |_, context| {
            Replay::look_back(context.game().sheet().clone(), context)
        });
        table.add_unlisted("back", keys::BACK, &view.texts.actions.back, |_, context| ask_to_leave(context));
        export::bind_save(table, view.texts);
        bind_move_list(table, view);
    }

    fn bind_turn(&self, table: &mut Bindings<Play>, view: &View) {
        let (game, labels) = (view.game, &view.texts.actions);
        self.table.bind(table, view.texts, matches!(game.turn(), Turn::Paused), Play::enter);
        if game.person_here().is_some() {
            table.add("resign", keys::NONE, &labels.resign, |_, context| ask_to_resign(context));
        }
        let has_friend = game.sheet().friend.is_some();
        if game.may_agree_to_a_draw() && (has_friend || self.is_persons_turn(game)) {
            table.add("offer-draw", keys::NONE, &labels.offer_draw, Play::offer_draw);
        }
        if self.is_persons_turn(game) {
            table.add("type-move", Shortcut::Symbol(b':'), &labels.type_move, |_, context| {
                ask_for_a_move("", context)
            });
        }
        if has_friend {
            export::bind_save(table, view.texts);
            if game.sheet().is_live() && game.can_reach_friend() {
                table.add(
                    "undo",
                    keys::PREVIOUS,
                    &view.texts.friend.actions.ask_take_back,
                    Play::ask_to_take_back,
                );
            }
            return bind_move_list(table, view);
        }
        let hint_label = if self.hint.is_some() { &labels.why } else { &labels.hint };
        table.add("hint", keys::HELP, hint_label, Play::give_hint);
        export::bind_save(table, view.texts);
        table.add_repeating("undo", keys::PREVIOUS, &labels.undo, Play::undo);
        if matches!(game.turn(), Turn::Engine(Some(_))) {
            bind_move_now(table, view);
        } else {
            table.add_repeating("redo", keys::NEXT, &labels.redo, |play, context| {
                _ = play.act(Action::Redo, context)
            });
        }
        bind_move_list(table, view);
        if game.may_be_played_on() || matches!(game.turn(), Turn::Absent) {
            table.add("play-on", keys::NONE, &labels.play_on, |_, context| play_on(context));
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
            return Next::open(Forecast::new(self.table.position(), line.clone()).in_game());
        }
        if !self.is_persons_turn(context.game()) {
            context.inform(context.texts().play.hint_waits);
            return Next::Stay;
        }
        context.take_help();
        self.seeking_hint.get_or_insert_with(|| Advice::start(context.game().sheet(), context.outside()));
        Next::Stay
    }

    /// A move that is refused stays at the prompt, to be corrected.
    fn play_typed(&mut self, text: &str, context: &mut Context) -> Next {
        if text.trim().is_empty() {
            return Next::Stay;
        }
        // The line may have dropped, or a move been taken back, while it was typed.
        if !self.is_persons_turn(context.game()) {
            context.refuse(context.texts().options.too_late);
            return Next::Stay;
        }
        match self.table.read_move(text, context) {
            Some(typed) => {
                self.play(typed, false, context);
                Next::Stay
            }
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
            context.refuse(texts.end_stays);
            return Next::Stay;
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
        self.undo(context);
        Next::Stay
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
        if context.game().sheet().is_live() {
            ask_for_rematch(context);
            return Next::Stay;
        }
        if context.game().sheet().is_by_post() {
            return rematch_by_post(context);
        }
        let sheet = seating::rematch(&self.first_settings, context);
        Next::play(context.start(sheet))
    }
}

fn bind_move_now(table: &mut Bindings<Play>, view: &View) {
    if matches!(view.game.turn(), Turn::Engine(Some(thinking)) if thinking.may_be_hurried()) {
        table.add("move-now", keys::NEXT, &view.texts.actions.move_now, |play, context| {
            _ = play.act(Action::Hurry, context)
        });
    }
}

fn bind_move_list(table: &mut Bindings<Play>, view: &View) {
    let label = &view.texts.actions.move_list[usize::from(view.preferences.settings.shows_moves)];
    table.add("moves", Shortcut::Tab, label, |_, _| {
        Next::Switch(|chosen| chosen.settings.shows_moves ^= true)
    });
}

fn bind_coachs_offer(table: &mut Bindings<Play>, view: &View) {
    let labels = &view.texts.actions;
    table.add("undo", keys::ACCEPT | keys::PREVIOUS, &labels.take_back, Play::undo);
    table.add("back", keys::BACK, &labels.keep_move, |play, _| play.keep_move());
    table.add("hint", keys::HELP, &labels.what_follows, |play, _| play.show_what_follows());
    export::bind_save(table, view.texts);
}

/// Enter and the directions do nothing here, since they may be left over from the last move.
fn bind_ending(table: &mut Bindings<Play>, view: &View) {
    let (game, labels) = (view.game, &view.texts.actions);
    table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
    if game.is_own() && (game.can_reach_friend() || !game.sheet().is_live()) {
        table.add("rematch", Shortcut::Tab, &labels.rematch, Play::rematch);
    }
    if game.sheet().position().outcome().is_none() {
        let keys = if game.is_own() { keys::NONE } else { Shortcut::Tab.into() };
        table.add("play-on", keys, &labels.play_on, |_, context| play_on(context));
    }
    export::bind_save(table, view.texts);
    if game.sheet().friend.is_none() {
        table.add("undo", keys::PREVIOUS, &labels.undo, Play::take_end_back);
    }
}

fn bind_other_screens(table: &mut Bindings<Play>, view: &View) {
    let (game, labels) = (view.game.sheet().game(), &view.texts.actions);
    let has_help = !view.game.sheet().bars_help();
    if has_help {
        table
            .add("review", keys::REVIEW, &labels.review, |_, context| Next::open(Review::over_game(context)));
    }
    table.add("replay", keys::REPLAY, &view.texts.watch.replay, |_, context| {
        Replay::open(context.game().sheet().clone(), 0, context)
    });
    if has_help {
        table.add("analyse", keys::ANALYSE, &labels.analyse, |_, context| {
            Next::open(Analysis::new(usize::MAX, true, context))
        });
        table.add("edit-position", keys::NONE, &labels.edit_position, |play, _| {
            Next::open(Editor::new(play.table.position()))
        });
    }
    table.add(
        "tutorial",
        game.presentation().tutor_keys,
        &view.texts.game(game).tutorial,
        move |_, context| Next::Open(rules_screen(game, context.now())),
    );
    // These lead to other games, which would end the line.
    if view.meeting.is_some() && !has_help {
        return;
    }
    table.add("lessons", keys::NONE, &labels.lessons, move |_, context| {
        Next::open(Contents::new(game, context))
    });
    table.add("progress", keys::NONE, &labels.progress, move |_, context| {
        Next::open(ProgressPage::new(game, context))
    });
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
        false if context.meeting().is_some() => context.texts().friend.leave_remark,
        false if game.sheet().is_due_to_be_sent() => context.texts().post.leave_remark,
        false if game.sheet().friend.is_some() || game.was_kept() => texts.kept_in_autosave,
        false => texts.nothing_played,
    };
    Next::open(Question::new(texts.leave, remark, Handler::plain(|_| Next::Close)))
}
