//! What a game in progress shows around its board.

use core::time::Duration;

use super::advice::Purpose;
use super::turn::{Turn, warning_time};
use super::{Play, ending};
use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::games::Presented;
use crate::app::input::Command;
use crate::app::table::draw_name;
use crate::app::text::{Texts, fill};
use crate::app::{move_list, seating, zones};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;

/// Two corners that no board reaches: for the side that sits at the top, and for the other.
const CLOCKS: [Area; 2] = [Area::new(54, 0, 7, 2), Area::new(54, 20, 7, 2)];

impl<G: Presented> Play<G> {
    pub(super) fn draw_game(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        if let Some(hint) = self.hint.as_ref().filter(|hint| hint.is_open()) {
            hint.draw(canvas, context);
            self.draw_clocks(canvas, context);
            return zones::draw_caption(canvas, &hint.caption(texts));
        }
        let mut keys = vec![
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("Esc  0", texts.keys.back, Command::Back),
            ("F1   /", texts.keys.hint, Command::Hint),
            ("F2   *", texts.keys.save, Command::Save),
            ("F10  .", texts.keys.options, Command::Options),
        ];
        keys.extend(G::HAS_TUTOR.then_some(("@", G::texts(texts).lessons, Command::Tutor)));
        self.table.draw(canvas, context, matches!(self.turn, Turn::Human { .. }), &keys);
        if context.settings.shows_moves {
            move_list::draw(canvas, zones::KEYS, self.sheet().history(), None, &|_| None, texts);
            canvas.button(zones::KEYS, Command::Tab);
        }
        zones::draw_frame_key(canvas, zones::KEYS, ("F3   -", texts.keys.undo, Command::Minus));
        self.draw_clocks(canvas, context);
        self.draw_last_move(canvas, texts);
        self.draw_turn(canvas, context);
        zones::draw_caption(canvas, &seating::caption(self.sheet(), texts, zones::CAPTION.width));
        if let Some(editor) = &self.typed_move {
            editor.draw(canvas, texts.play.your_move, texts);
        }
    }

    fn draw_clocks(&self, canvas: &mut Canvas, context: &Context) {
        let sheet = self.sheet();
        for side in Side::BOTH {
            let Some(mut left) = sheet.time_left(side) else { continue };
            let is_running = side == sheet.position().mover() && sheet.ending().is_none();
            if let (Turn::Computer(thinking), true) = (&self.turn, is_running) {
                left = left
                    .saturating_sub(thinking.elapsed(context).min(thinking.cost(context).unwrap_or(left)));
            }
            let area = CLOCKS[usize::from((side == G::FIRST) != context.is_turned)];
            draw_name::<G>(canvas, area.row(0), side, context.texts());
            let (colour, background) = match is_running {
                _ if left <= warning_time(sheet) => (Colour::White, Colour::Red),
                true => (Colour::Yellow, Colour::Black),
                false => (Colour::LightGrey, Colour::Black),
            };
            canvas.fill(area.row(1), background);
            // A clock shows 0:00 only once it has run out.
            let shown = left + Duration::from_nanos(999_999_999);
            canvas.text_centred(area.row(1), &zones::minutes_and_seconds(shown), colour);
        }
    }

    fn draw_last_move(&self, canvas: &mut Canvas, texts: &Texts) {
        let (history, plies) = (self.sheet().history(), self.sheet().plies());
        if let Some(last) =
            history.moves().last().filter(|_| self.hint.is_none() && self.table.threats.is_empty())
        {
            let side = texts.play.sides[history.positions()[plies - 1].mover().index()];
            canvas.text_right(
                zones::REMARK,
                &fill(texts.play.last_move, &[&plies, &side, last]),
                Colour::LightGrey,
            );
        }
    }

    fn draw_turn(&self, canvas: &mut Canvas, context: &Context) {
        let (texts, mover) = (context.texts(), self.sheet().position().mover());
        match (&self.turn, self.sheet().ending()) {
            (Turn::Over, Some(end)) => {
                ending::draw(canvas, self.sheet(), end, self.rating_remark.as_deref(), texts)
            }
            (_, Some(end)) => _ = canvas.text(zones::PROMPT, &texts.verdict(end.outcome), Colour::Yellow),
            (Turn::Coach(coaching), _) => coaching.draw(canvas, texts),
            (Turn::Computer(thinking), _) => {
                let rest = draw_name::<G>(canvas, zones::PROMPT, mover, texts);
                thinking.draw(canvas, rest, context);
                let keys =
                    [("+", texts.options.move_now[0], Command::MoveNow), ("F8", "Turbo", Command::Turbo)];
                zones::draw_keys(canvas, zones::REMARK, &keys);
            }
            (Turn::Forced { .. }, _) => {
                let rest = draw_name::<G>(canvas, zones::PROMPT, mover, texts);
                canvas.text(rest, texts.play.must_pass, Colour::Yellow);
            }
            (Turn::Human { advice: Some(advice) }, _) => {
                let text = match advice.purpose {
                    Purpose::Hint => texts.play.seeking_hint,
                    Purpose::DrawOffer => texts.play.weighing_draw,
                };
                canvas.text(zones::REMARK, text, Colour::LightGreen);
            }
            _ => match &self.hint {
                Some(hint) => hint.draw_offer(canvas, texts),
                None => self.draw_warning(canvas, texts),
            },
        }
    }
}
