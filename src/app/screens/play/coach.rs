//! The coach, for a player who has asked for one: it shows threats, and offers to take back a bad move.

use super::{Play, Stage};
use crate::app::context::Context;
use crate::app::screens::teaching::{Forecast, Judging, Voice, verdict};
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::Next;
use crate::app::ui::zones;
use crate::engine::reason::{Fault, Riposte};
use crate::engine::{Class, Judgement};
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;

pub enum Coaching {
    Checking(Judging),
    Offering(Judgement),
}

/// A point or the game is at stake, however the game stands, or else much of the chance.
fn is_worth_a_stop(judgement: &Judgement) -> bool {
    judgement.fault.is_some_and(|fault| fault != Fault::Positional)
        || Riposte::to(judgement).is_some_and(|riposte| riposte.scores())
        || judgement.class() == Class::Blunder
}

fn has_coach(context: &Context) -> bool {
    context.settings().has_coach && !context.game().sheet().bars_help()
}

impl Play {
    /// What follows a person's move, before the next turn.
    pub(super) fn check_move(&mut self, context: &mut Context) {
        if has_coach(context) && !context.game().is_over() {
            context.take_help();
            let terms = context.game().sheet().terms;
            let judging = Judging::of_last_move(self.table.history(), terms, context.outside());
            self.stage = Stage::Coach(Coaching::Checking(judging));
        }
    }

    pub(super) fn hear_coach(&mut self, context: &mut Context) {
        let Stage::Coach(Coaching::Checking(judging)) = &mut self.stage else { return };
        match judging.poll() {
            Some(judgement) if is_worth_a_stop(&judgement) => {
                context.sound(Tune::LittleTime);
                // It would cover the question's keys.
                context.drop_information();
                context.guard.show_result(context.now());
                let riposte = Riposte::to(&judgement).filter(|reply| reply.position == self.table.position());
                self.table.riposte = riposte.map(|reply| reply.action);
                self.stage = Stage::Coach(Coaching::Offering(judgement));
            }
            Some(_) => self.stage = Stage::Playing,
            None => {}
        }
    }

    pub(super) fn keep_move(&mut self) {
        self.table.riposte = None;
        self.stage = Stage::Playing;
    }

    pub(super) fn show_what_follows(&self) -> Next {
        let Stage::Coach(Coaching::Offering(mistake)) = &self.stage else { return Next::Stay };
        Next::open(Forecast::after(mistake, Some(mistake.before.mover())).in_game())
    }

    /// Marks on the board where the other side would score.
    pub(super) fn show_threats(&mut self, context: &mut Context) {
        let position = self.table.position();
        let coached = match &self.stage {
            Stage::Coach(Coaching::Offering(judgement)) => Some(judgement.before.mover()),
            _ if has_coach(context) && self.is_persons_turn(context.game()) => Some(position.mover()),
            _ => None,
        };
        self.table.threats = coached.map(|side| position.threats(side.other())).unwrap_or_default();
        if !self.table.threats.is_empty() {
            context.take_help();
        }
    }

    pub(super) fn draw_warning(&self, canvas: &mut Canvas, texts: &'static Texts) {
        if !self.table.threats.is_empty() {
            let position = self.table.position();
            let warning = Voice::to(position.mover(), texts).warning(
                position.game(),
                position.mover().other(),
                &self.table.threats,
            );
            canvas.text(zones::REMARK, &warning, Colour::LightMagenta);
        }
    }
}

impl Coaching {
    pub(super) fn draw(&self, canvas: &mut Canvas, texts: &'static Texts, legend: &Legend) {
        let Coaching::Offering(judgement) = self else {
            canvas.text(zones::PROMPT, texts.learning.checking, Colour::LightGrey);
            return;
        };
        verdict::draw_criticism(canvas, judgement, Voice::to(judgement.before.mover(), texts));
        legend.draw_line(canvas, zones::REMARK, &["undo", "back", "hint"]);
    }
}
