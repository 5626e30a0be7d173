//! A wrong try and its answer, played out on a table of their own.

use alloc::collections::VecDeque;
use core::time::Duration;

use crate::app::context::Context;
use crate::app::games::table::Table;
use crate::app::screens::teaching::words::deed;
use crate::app::text::{Texts, fill};
use crate::prelude::*;
use crate::rules::{AnyHistory, AnyMove, AnyPosition, Outcome};

/// How long each action of the answer is pointed out before it is played.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Refutation {
    pub table: Table,
    coming: VecDeque<AnyMove>,
    next_at: Duration,
}

impl Refutation {
    pub fn new(position: AnyPosition, tried: AnyMove, reply: &[AnyMove], context: &mut Context) -> Self {
        let table = Table::new(AnyHistory::new(position), context.now());
        let mut shown = Refutation { table, coming: reply.iter().copied().collect(), next_at: context.now() };
        shown.play(tried, true, context);
        shown
    }

    fn play(&mut self, played: AnyMove, entered: bool, context: &mut Context) {
        self.table.play(played, entered, context);
        self.next_at = self.table.motion_end().unwrap_or(context.now()) + PAUSE;
    }

    pub fn tick(&mut self, context: &mut Context) {
        self.table.tick(context.now());
        if context.now() >= self.next_at
            && let Some(action) = self.coming.pop_front()
        {
            self.play(action, false, context);
        }
        self.table.hint = self.coming.front().copied().filter(|_| self.table.motion_end().is_none());
    }

    pub fn busy_until(&self) -> Option<Duration> {
        self.table.motion_end().or(self.coming.front().map(|_| self.next_at))
    }
}

/// What the other side does in `reply`, as a sentence.
pub fn words(position: &AnyPosition, tried: AnyMove, reply: &[AnyMove], texts: &Texts) -> Option<String> {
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
        _ => fill(texts.practice.reply, &[&side, &deed(&before, action, texts)]),
    })
}
