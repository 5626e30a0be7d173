//! How fast a game is watched, and the keys that say so.

use core::any::Any;
use core::time::Duration;

use crate::app::context::Context;
use crate::app::games::table::Table;
use crate::app::text::{Label, Texts};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, of_arrow};
use crate::app::ui::screen::Bindings;
use crate::prelude::*;
use crate::rules::AnyMove;

const SPEEDS: [u32; 7] = [1, 2, 4, 10, 30, 100, 1_000];
/// How long a move stays at x1, where no thinking is waited for.
const MOVE_TIME: Duration = Duration::from_secs(1);
/// At a high speed, several moves fall in one frame. A host that has slept for longer than this skips no more.
pub(super) const MOST_ARREARS: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    state: State,
    /// Its place among the speeds.
    gear: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Running,
    Paused,
    /// Paused, but for one move.
    Stepping,
}

impl Pace {
    /// For many games in a row.
    #[cfg(feature = "desktop")]
    pub(super) const BRISK: Pace = Pace { state: State::Running, gear: 2 };

    pub fn speed(self) -> u32 {
        SPEEDS[self.gear]
    }

    pub fn move_time(self) -> Duration {
        MOVE_TIME / self.speed()
    }

    /// Whether no move may be shown.
    pub fn is_held(self) -> bool {
        self.state == State::Paused
    }

    /// Whether one move has been asked for, which then need not wait for its time.
    pub fn is_stepping(self) -> bool {
        self.state == State::Stepping
    }

    /// When what would come `at` that time does come: never in a pause, and at once for a step.
    pub(super) fn due(self, at: Duration) -> Option<Duration> {
        match self.state {
            State::Running => Some(at),
            State::Paused => None,
            State::Stepping => Some(Duration::ZERO),
        }
    }

    pub fn pause(&mut self) {
        self.state = State::Paused;
    }

    pub fn go_on(&mut self) {
        self.state = State::Running;
    }

    /// Shows a move, which uses a step up. Its pieces move only if that does not hold the game back.
    pub fn show(&mut self, played: AnyMove, table: &mut Table, context: &mut Context) {
        let now = context.now();
        table.play(played, false, context);
        if self.is_stepping() {
            self.pause();
        } else if self.speed() > 1 && table.motion_end().is_some_and(|end| end > now + self.move_time()) {
            table.begin_turn(now);
        }
    }

    /// Binds `pause`, `step`, `faster` and `slower`. `pace_of` finds this pace in its screen.
    pub fn bind<S: Any>(
        self,
        table: &mut Bindings<S>,
        texts: &'static Texts,
        pace_of: fn(&mut S) -> &mut Pace,
    ) {
        self.bind_pause(table, texts, pace_of);
        self.bind_step_and_speed(table, texts, pace_of);
    }

    pub(super) fn bind_pause<S: Any>(
        self,
        table: &mut Bindings<S>,
        texts: &'static Texts,
        pace_of: fn(&mut S) -> &mut Pace,
    ) {
        let (label, next): (&Label, State) = match self.state {
            State::Running => (&texts.watch.pause, State::Paused),
            State::Paused | State::Stepping => (&texts.watch.go_on, State::Running),
        };
        table.add("pause", keys::ACCEPT, label, move |screen, _| pace_of(screen).state = next);
    }

    pub(super) fn bind_step_and_speed<S: Any>(
        self,
        table: &mut Bindings<S>,
        texts: &'static Texts,
        pace_of: fn(&mut S) -> &mut Pace,
    ) {
        let labels = &texts.watch;
        table.add_repeating("step", of_arrow(Arrow::Right) | keys::NEXT, &labels.step, move |screen, _| {
            pace_of(screen).state = State::Stepping
        });
        table.add("faster", of_arrow(Arrow::Up), &labels.faster, move |screen, _| {
            pace_of(screen).gear = (self.gear + 1).min(SPEEDS.len() - 1)
        });
        table.add("slower", of_arrow(Arrow::Down), &labels.slower, move |screen, _| {
            pace_of(screen).gear = self.gear.saturating_sub(1)
        });
    }

    /// `x4`, or `Paused x4`.
    pub fn text(self, texts: &Texts) -> String {
        match self.state {
            State::Running => format!("x{}", self.speed()),
            State::Paused | State::Stepping => format!("{} x{}", texts.watch.paused, self.speed()),
        }
    }
}
