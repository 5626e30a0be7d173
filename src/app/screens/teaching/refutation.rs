//! A wrong try and its answer, played out on a table of their own.

use alloc::collections::VecDeque;
use core::time::Duration;

use super::Voice;
use crate::app::context::Context;
use crate::app::games::table::Table;
use crate::app::text::fill;
use crate::app::ui::input::Gesture;
use crate::prelude::*;
use crate::rules::{AnyMove, AnyPosition, Outcome};

/// How long each action of the answer is pointed out before it is played.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Refutation {
    pub table: Table,
    coming: VecDeque<AnyMove>,
    next_at: Duration,
}

impl Refutation {
    /// The try has been played on `table`.
    pub fn new(table: Table, reply: &[AnyMove], now: Duration) -> Self {
        let next_at = table.motion_end().unwrap_or(now) + PAUSE;
        Refutation { table, coming: reply.iter().copied().collect(), next_at }
    }

    /// Passes the gesture that ends a refutation to the player's own `table`, if it may be the start of a new try.
    pub fn end(gesture: Gesture, table: &mut Table, context: &mut Context) {
        if matches!(gesture, Gesture::Step(_) | Gesture::Click(_)) {
            table.enter_gently(gesture, &context.view());
        }
        context.guard.move_on();
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if context.now() >= self.next_at
            && let Some(action) = self.coming.pop_front()
        {
            self.table.play(action, false, context);
            self.next_at = self.table.motion_end().unwrap_or(context.now()) + PAUSE;
        }
        self.table.riposte = self.coming.front().copied().filter(|_| self.table.motion_end().is_none());
    }

    pub fn busy_until(&self) -> Option<Duration> {
        self.table.motion_end().or(self.coming.front().map(|_| self.next_at))
    }
}

/// What the other side does in `reply`, as a sentence.
pub fn words(position: &AnyPosition, tried: AnyMove, reply: &[AnyMove], voice: Voice) -> Option<String> {
    let texts = voice.texts;
    let (other, mut now, mut theirs) = (position.mover().other(), position.after(tried), None);
    for &action in reply {
        if now.mover() == other && (theirs.is_none() || !now.owes_action()) {
            theirs = Some((now, action));
        }
        now = now.after(action);
    }
    let ((before, action), side) = (theirs?, texts.play.sides[other.index()]);
    // Such a reply has merits too, but they are not why the try fails.
    let is_at_leisure = reply.len() == 1
        && !before.owes_action()
        && !before.scores(action)
        && before.threats(position.mover()).is_empty();
    Some(match now.outcome() {
        Some(Outcome::Win(winner)) if winner == other => fill(texts.practice.reply_wins, &[&side, &action]),
        _ if is_at_leisure => fill(texts.practice.reply_at_leisure, &[&side, &action]),
        _ => fill(texts.practice.reply, &[&side, &voice.deed(&before, action)]),
    })
}
