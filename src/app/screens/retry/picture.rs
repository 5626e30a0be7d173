//! What a second try shows: the task, and what comes of the player's move.

use super::{Retry, Source, Stage};
use crate::app::context::View;
use crate::app::screens::teaching::{Voice, draw_hint, verdict};
use crate::app::text::fill;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::legend::Legend;
use crate::app::ui::zones;
use crate::engine::Judgement;
use crate::pc::vga::Colour;
use crate::prelude::*;

impl Retry {
    pub(super) fn draw_retry(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, mistake) = (view.texts, self.mistake());
        let voice = Voice::to(mistake.before.mover(), texts);
        let table =
            if let Stage::Refuted(_, refutation) = &self.stage { &refutation.table } else { &self.table };
        let actions = ["accept", "back", "hint", "previous", "next", "options"];
        table.draw(canvas, view, matches!(self.stage, Stage::Seeking), legend, &actions);
        match &self.stage {
            Stage::Seeking if self.table.hint.is_some() => draw_hint(canvas, &mistake.best, legend),
            Stage::Seeking => {
                let task = fill(texts.review.find_better, &[&mistake.played.first()]);
                canvas.text(zones::REMARK, &task, Colour::Yellow);
            }
            Stage::Judging(_) | Stage::Judged(_) => {
                _ = canvas.text(zones::PROMPT, texts.review.not_judged, Colour::LightGrey)
            }
            Stage::Refuted(judgement, _) => {
                verdict::draw_criticism(canvas, judgement, voice);
                canvas.paragraph(zones::REMARK, texts.practice.try_again, Colour::LightGrey);
            }
            Stage::Found(found) => self.draw_success(canvas, found, view, voice),
        }
        let caption = match self.source {
            Source::Review { .. } => texts.review.retrying,
            Source::OwnPuzzles => texts.training.own_puzzle,
        };
        zones::draw_caption(canvas, &fill(caption, &[&(self.current + 1), &self.mistakes.len()]));
    }

    fn draw_success(&self, canvas: &mut Canvas, found: &Judgement, view: &View, voice: Voice) {
        let (texts, before) = (view.texts, &found.before);
        let praise = if found.is_sound() { texts.review.well_done } else { texts.review.will_do };
        let heading = verdict::draw_heading(canvas, before, before.mover(), voice);
        canvas.text(heading, &format!("{praise} {}", self.next_time(view)), Colour::LightCyan);
        canvas.paragraph(zones::PROMPT, &voice.gist(found), Colour::LightGreen);
        let chance = voice.chance(before.mover(), found.chance());
        let comparison = fill(texts.review.found, &[&chance, &self.mistake().chance()]);
        canvas.paragraph(zones::REMARK, &comparison, Colour::LightGrey);
    }

    /// When the puzzle comes back.
    fn next_time(&self, view: &View) -> String {
        let (texts, position) = (&view.texts.training, &self.mistake().before);
        let puzzle = view.progress(position.game()).training.puzzle_of(position);
        match (&self.source, puzzle.map(|puzzle| puzzle.days_to_wait(view.today()))) {
            (Source::Review { .. }, _) | (_, Some(0)) => String::new(),
            (_, Some(1)) => texts.back_tomorrow.to_owned(),
            (_, Some(days)) => fill(texts.back_in, &[&days]),
            (_, None) => texts.is_learnt.to_owned(),
        }
    }
}
