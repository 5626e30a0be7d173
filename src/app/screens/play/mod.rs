//! The screen of the game on the board. It shows the [`LiveGame`](crate::live::LiveGame), and passes on what
//! the players do.

mod bindings;
mod coach;
mod ending;
mod engines;
mod friend;
mod picture;
mod post;

use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::games::table::Table;
use crate::app::screens::friend::name as friends_name;
use crate::app::screens::watch::pace::Pace;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::input::Gesture;
use crate::app::ui::legend::Legend;
use crate::app::ui::press::Press;
use crate::app::ui::screen::{Bindings, GameReport, Next, Screen};
use crate::engine::Line;
use crate::live::{Action, Advice, Attention, Event, JOB_POLL, LiveGame, Refusal, Turn};
use crate::pc::speaker::Tune;
use crate::prelude::*;
use crate::rules::{AnyMove, Outcome};
use crate::store::settings::Settings;
use coach::Coaching;

/// Time to see the last move before the banner covers it.
const LAST_LOOK: Duration = Duration::from_millis(1_200);
const BANNER_TIME: Duration = Duration::from_secs(2);

pub struct Play {
    table: Table,
    stage: Stage,
    /// Whether the game has changed since this screen was opened.
    has_seen_play: bool,
    /// As they were when this screen was opened.
    first_settings: Settings,
    seeking_hint: Option<Advice>,
    hint: Option<Line>,
    /// For a game that is only watched.
    pace: Pace,
    shows_engines: bool,
    shows_errors: bool,
}

enum Stage {
    Playing,
    /// Between a person's move and the rest of the game, which waits.
    Coach(Coaching),
    LastLook {
        until: Duration,
    },
    Banner {
        until: Duration,
    },
    Ending,
}

impl Play {
    pub fn new(context: &Context) -> Play {
        let game = context.game();
        Play {
            table: Table::new(game.sheet().history().until(game.shown_plies()), context.now()),
            stage: if game.is_over() { Stage::Ending } else { Stage::Playing },
            has_seen_play: false,
            first_settings: *context.settings(),
            seeking_hint: None,
            hint: None,
            pace: Pace::default(),
            // The computer against itself is a game of 1994, and keeps its screen.
            shows_engines: game.sheet().is_engine_match() || engines::is_record_of_a_match(game),
            shows_errors: true,
        }
    }

    /// Whether the board takes a move.
    fn is_persons_turn(&self, game: &LiveGame) -> bool {
        matches!((&self.stage, game.turn()), (Stage::Playing, Turn::Person(_)))
    }

    /// Returns whether the game has accepted the action.
    fn act(&mut self, action: Action, context: &mut Context) -> bool {
        let (acted, texts) = (context.act(action), &context.texts().play);
        match acted {
            Err(Refusal::NothingToUndo) => context.refuse(texts.nothing_to_undo),
            Err(Refusal::NothingToRedo) => context.refuse(texts.nothing_to_redo),
            Err(Refusal::NotAllowed) | Ok(()) => {}
        }
        self.follow_game(false, context);
        acted.is_ok()
    }

    /// A person's move. `entered` says that they have put it together on the board.
    fn play(&mut self, played: AnyMove, entered: bool, context: &mut Context) {
        if context.act(Action::Move(played)).is_ok() {
            context.line.said = None;
            self.follow_game(entered, context);
            self.check_move(context);
        }
    }

    /// Shows what has happened in the game.
    fn follow_game(&mut self, entered: bool, context: &mut Context) {
        for event in context.take_events() {
            match event {
                Event::Moved(played) => {
                    match context.game().person_here() {
                        Some(_) => self.table.play(played, entered, context),
                        None => self.pace.show(played, &mut self.table, context),
                    }
                    self.begin_turn(context);
                }
                Event::Changed => {
                    self.table.show(context.game().sheet().history().clone(), context.now());
                    self.begin_turn(context);
                }
                Event::Stopped => {
                    self.begin_turn(context);
                    self.stage = Stage::Ending;
                }
                Event::LittleTime => context.sound(Tune::LittleTime),
                Event::LongThinkEnded => context.sound(Tune::Moved),
                Event::DrawDeclined => context.inform(context.texts().play.draw_declined),
                Event::Declined => {
                    context.inform(&fill(context.texts().friend.declines, &[&friends_name(&context.view())]));
                }
                Event::TakenBack => context.inform(context.texts().friend.taken_back),
            }
        }
    }

    fn begin_turn(&mut self, context: &mut Context) {
        let says_to_wait =
            context.notice().is_some_and(|notice| notice.text == context.texts().play.hint_waits);
        if says_to_wait || context.game().is_over() {
            context.drop_information();
        }
        let until = self.table.motion_end().unwrap_or(context.now()) + LAST_LOOK;
        self.stage = if context.game().is_over() { Stage::LastLook { until } } else { Stage::Playing };
        self.has_seen_play = true;
        self.seeking_hint = None;
        self.hint = None;
        self.table.hint = None;
    }

    fn hear_hint(&mut self) {
        let Some(line) = self.seeking_hint.as_mut().and_then(Advice::poll) else { return };
        let position = self.table.position();
        self.seeking_hint = None;
        self.hint = line.line_from(position);
        self.table.hint = self.hint.as_ref().map(Line::first);
    }

    fn celebrate(&mut self, context: &mut Context) {
        let now = context.now();
        match self.stage {
            Stage::LastLook { until } if now >= until => {
                self.stage = Stage::Banner { until: now + BANNER_TIME };
                if context.game().sheet().result() != Some(Outcome::Draw) {
                    context.sound(Tune::Victory);
                }
            }
            Stage::Banner { until } if now >= until => self.stage = Stage::Ending,
            _ => {}
        }
    }
}

impl Screen for Play {
    fn bindings(&self, view: &View) -> Bindings {
        self.all_bindings(view)
    }

    /// Any key takes the banner away, and then does its usual work.
    fn takes_key(&mut self, _press: Press, _context: &mut Context) -> bool {
        if matches!(self.stage, Stage::Banner { .. }) {
            self.stage = Stage::Ending;
        }
        false
    }

    /// Another game on the board would end the line, so a slip of the finger must not bring one.
    fn takes_text(&mut self, _text: &str, context: &mut Context) -> bool {
        let is_on_the_line = context.meeting().is_some() && !context.game().is_over();
        if is_on_the_line {
            context.refuse(context.texts().friend.leave_first);
        }
        is_on_the_line
    }

    fn point(&mut self, gesture: Gesture, context: &mut Context) -> Next {
        self.enter(gesture, context)
    }

    fn shows_processor(&self, view: &View) -> bool {
        !self.has_engines_picture(view.game) && view.game.sheet().friend.is_none()
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        match self.stage {
            _ if self.shows_engines => texts.watch.help,
            Stage::Playing => self.table.help_text(texts),
            _ => texts.help.pointing,
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        self.follow_game(false, context);
        self.keep_pace(context);
        self.hear_hint();
        self.hear_coach(context);
        self.show_threats(context);
        self.celebrate(context);
    }

    fn attention(&self) -> Attention {
        match self.stage {
            Stage::Coach(_) => Attention::Away,
            _ if self.table.motion_end().is_some() => Attention::Watching,
            _ => Attention::Ready,
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        match self.stage {
            Stage::Coach(Coaching::Checking(_)) => Some(now + JOB_POLL),
            Stage::Playing if self.seeking_hint.is_some() => Some(now + JOB_POLL),
            Stage::Playing | Stage::Coach(_) => self.table.busy_until(),
            Stage::LastLook { until } | Stage::Banner { until } => Some(until),
            Stage::Ending => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_game(canvas, view, legend);
    }

    fn report(&self, view: &View) -> Option<GameReport> {
        let watcher = view.game.person_here().unwrap_or(self.table.position().mover());
        let result = view.game.sheet().result().map(|outcome| outcome.to_string());
        Some(GameReport { result, ..self.table.report(watcher) })
    }
}
