//! The coach, for a player who has asked for one: it shows threats, and offers to take back a blunder.

use super::{Play, Stage};
use crate::app::context::Context;
use crate::app::screens::teaching::{Judging, words};
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::legend::Legend;
use crate::app::ui::zones;
use crate::engine::{Class, Judgement};
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;

pub enum Coaching {
    Checking(Judging),
    Offering(Judgement),
}

impl Play {
    /// What follows a person's move, before the next turn.
    pub(super) fn check_move(&mut self, context: &mut Context) {
        if context.settings().has_coach && !context.game().is_over() {
            context.take_help();
            let judging = Judging::of_last_move(self.table.history(), context.outside());
            self.stage = Stage::Coach(Coaching::Checking(judging));
        }
    }

    pub(super) fn hear_coach(&mut self, context: &mut Context) {
        let Stage::Coach(Coaching::Checking(judging)) = &mut self.stage else { return };
        match judging.poll() {
            Some(judgement) if judgement.class() == Class::Blunder => {
                context.sound(Tune::LittleTime);
                // It would cover the question's keys.
                context.drop_information();
                context.guard.show_result(context.now());
                self.stage = Stage::Coach(Coaching::Offering(judgement));
            }
            Some(_) => self.stage = Stage::Playing,
            None => {}
        }
    }

    /// Marks on the board where the other side would score.
    pub(super) fn show_threats(&mut self, context: &mut Context) {
        let position = self.table.position();
        let coached = match &self.stage {
            Stage::Coach(Coaching::Offering(judgement)) => Some(judgement.before.mover()),
            _ if context.settings().has_coach && self.is_persons_turn(context.game()) => {
                Some(position.mover())
            }
            _ => None,
        };
        self.table.threats = coached.map(|side| position.threats(side.other())).unwrap_or_default();
        if !self.table.threats.is_empty() {
            context.take_help();
        }
    }

    pub(super) fn draw_warning(&self, canvas: &mut Canvas, texts: &Texts) {
        if !self.table.threats.is_empty() {
            let position = self.table.position();
            let warning =
                words::warning(position.game(), position.mover().other(), &self.table.threats, texts);
            canvas.text(zones::REMARK, &warning, Colour::LightMagenta);
        }
    }
}

impl Coaching {
    pub(super) fn draw(&self, canvas: &mut Canvas, legend: &Legend) {
        let Coaching::Offering(judgement) = self else {
            canvas.text(zones::PROMPT, legend.texts.learning.checking, Colour::LightGrey);
            return;
        };
        legend.draw_messages(canvas, "", &["undo", "back"]);
        canvas.paragraph(zones::PROMPT, &words::criticism(judgement, legend.texts), Colour::LightRed);
    }
}
