//! The coach, for a player who has asked for one: it shows threats, and offers to take back a blunder.

use super::Play;
use super::turn::Turn;
use crate::app::canvas::Canvas;
use crate::app::context::Context;
use crate::app::games::Presented;
use crate::app::input::Command;
use crate::app::teaching::{Judging, words};
use crate::app::text::Texts;
use crate::app::zones;
use crate::engine::{Class, Judgement, Playable};
use crate::pc::speaker::Tune;
use crate::pc::vga::Colour;

/// Between a person's move and the rest of the game. No clock runs.
pub enum Coaching<G: Playable> {
    Checking(Judging<G>),
    Offering(Judgement<G>),
}

impl<G: Presented> Play<G> {
    /// What follows a person's move, in place of the next turn.
    pub(super) fn check_move(&mut self, context: &mut Context) {
        self.note_help();
        self.turn = Turn::Coach(Coaching::Checking(Judging::of_last_move(self.sheet().history(), context)));
        (self.hint, self.typed_move) = (None, None);
        self.autosave.keep(&mut self.table.sheet, context);
    }

    pub(super) fn hear_coach(&mut self, context: &mut Context) {
        let Turn::Coach(Coaching::Checking(judging)) = &mut self.turn else { return };
        match judging.poll() {
            Some(judgement) if judgement.class() == Class::Blunder => {
                context.sound(Tune::LittleTime);
                // It would cover the question's keys.
                context.notice.take_if(|notice| !notice.is_warning);
                self.turn = Turn::Coach(Coaching::Offering(judgement));
            }
            Some(_) => self.turn = self.next_turn(context),
            None => {}
        }
    }

    /// Marks on the board where the other side would score.
    pub(super) fn show_threats(&mut self, context: &Context) {
        let coached = match &self.turn {
            Turn::Human { .. } if context.settings.has_coach => Some(self.sheet().position().mover()),
            Turn::Coach(Coaching::Offering(judgement)) => Some(judgement.before.mover()),
            _ => None,
        };
        let spots = coached.map(|side| self.sheet().position().threats(side.other())).unwrap_or_default();
        self.table.threats = spots.into_iter().map(G::Point::from).collect();
        if !self.table.threats.is_empty() {
            self.note_help();
        }
    }

    pub(super) fn draw_warning(&self, canvas: &mut Canvas, texts: &Texts) {
        if !self.table.threats.is_empty() {
            let warning =
                words::warning::<G>(self.sheet().position().mover().other(), &self.table.threats, texts);
            canvas.text(zones::REMARK, &warning, Colour::LightMagenta);
        }
    }
}

impl<G: Presented> Coaching<G> {
    pub(super) fn draw(&self, canvas: &mut Canvas, texts: &Texts) {
        let Coaching::Offering(judgement) = self else {
            canvas.text(zones::PROMPT, texts.learning.checking, Colour::LightGrey);
            return;
        };
        let keys = [
            (texts.keys.enter, texts.learning.take_back, Command::Confirm),
            ("Esc  0", texts.learning.keep_move, Command::Back),
        ];
        zones::draw_legend(canvas, "", &keys);
        let key_zone = canvas.frame(zones::KEYS, texts.keys.title);
        zones::draw_key_list(
            canvas,
            key_zone,
            &[(texts.keys.enter, texts.keys.undo, Command::Confirm), keys[1]],
        );
        canvas.paragraph(zones::PROMPT, &words::criticism(judgement, texts), Colour::LightRed);
    }
}
