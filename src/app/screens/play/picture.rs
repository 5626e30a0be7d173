//! What a game in progress shows around its board.

use core::time::Duration;

use super::{Play, Stage, ending};
use crate::app::context::View;
use crate::app::games::table::{draw_mover, draw_name};
use crate::app::screens::seating;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Area, Canvas};
use crate::app::ui::input::Command;
use crate::app::ui::{move_list, zones};
use crate::live::{Thinking, Turn};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::Side;

/// Two corners that no board reaches: for the side that sits at the top, and for the other.
const CLOCKS: [Area; 2] = [Area::new(54, 0, 7, 2), Area::new(54, 20, 7, 2)];
const BAR_WIDTH: i32 = 22;

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas, view: &View) {
        let (texts, sheet) = (view.texts, view.game.sheet());
        if let Some(hint) = self.hint.as_ref().filter(|hint| hint.is_open()) {
            hint.draw(canvas, view);
            draw_clocks(canvas, view);
            return zones::draw_caption(canvas, &hint.caption(texts));
        }
        let mut keys = vec![
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("Esc  0", texts.keys.back, Command::Back),
            ("F1   /", texts.keys.hint, Command::Hint),
            ("F2   *", texts.keys.save, Command::Save),
            ("F10  .", texts.keys.options, Command::Options),
        ];
        if sheet.game().presentation().has_tutor {
            keys.push(("@", texts.game(sheet.game()).lessons, Command::Tutor));
        }
        self.table.draw(canvas, view, self.is_persons_turn(view.game), &keys);
        if view.preferences.settings.shows_moves {
            move_list::draw(canvas, zones::KEYS, sheet.history(), texts);
            canvas.button(zones::KEYS, Command::Tab);
        }
        zones::draw_frame_key(canvas, zones::KEYS, ("F3   -", texts.keys.undo, Command::Minus));
        draw_clocks(canvas, view);
        self.draw_last_move(canvas, texts);
        match (&self.stage, sheet.result()) {
            (Stage::Ending, _) => ending::draw(canvas, view, self.has_seen_play),
            (_, Some(outcome)) => _ = canvas.text(zones::PROMPT, &texts.verdict(outcome), Colour::Yellow),
            (Stage::Coach(coaching), _) => coaching.draw(canvas, texts),
            _ => self.draw_turn(canvas, view),
        }
        zones::draw_caption(canvas, &seating::caption(sheet, texts, zones::CAPTION.width));
        if let Some(editor) = &self.typed_move {
            editor.draw(canvas, texts.play.your_move, texts);
        }
    }

    fn draw_last_move(&self, canvas: &mut Canvas, texts: &Texts) {
        let history = self.table.history();
        if let Some(last) =
            history.last_move().filter(|_| self.hint.is_none() && self.table.threats.is_empty())
        {
            let side = texts.play.sides[history.position_at(history.plies() - 1).mover().index()];
            let text = fill(texts.play.last_move, &[&history.plies(), &side, &last]);
            canvas.text_right(zones::REMARK, &text, Colour::LightGrey);
        }
    }

    fn draw_turn(&self, canvas: &mut Canvas, view: &View) {
        let (texts, position) = (view.texts, self.table.position());
        match view.game.turn() {
            Turn::Person(_) => self.draw_remark(canvas, view),
            Turn::Engine(Some(thinking)) => {
                let rest = draw_mover(canvas, position, texts);
                draw_thinking(canvas, rest, thinking, view);
                let keys =
                    [("+", texts.options.move_now[0], Command::MoveNow), ("F8", "Turbo", Command::Turbo)];
                zones::draw_keys(canvas, zones::REMARK, &keys);
            }
            Turn::Forced { .. } => {
                let rest = draw_mover(canvas, position, texts);
                canvas.text(rest, texts.play.must_pass, Colour::Yellow);
            }
            Turn::Paused => {
                let rest = draw_mover(canvas, position, texts);
                canvas.text(rest, texts.play.paused, Colour::LightCyan);
                zones::draw_keys(
                    canvas,
                    zones::REMARK,
                    &[(texts.keys.enter, texts.play.go_on, Command::Confirm)],
                );
            }
            Turn::Engine(None) | Turn::Over => {}
        }
    }

    /// What stands under the prompt of a person to move.
    fn draw_remark(&self, canvas: &mut Canvas, view: &View) {
        let (texts, game) = (view.texts, view.game);
        if self.seeking_hint.is_some() {
            canvas.text(zones::REMARK, texts.play.seeking_hint, Colour::LightGreen);
        } else if game.weighs_a_draw() {
            canvas.text(zones::REMARK, texts.play.weighing_draw, Colour::LightGreen);
        } else if let Some(hint) = &self.hint {
            hint.draw_offer(canvas, texts);
        } else if game.has_waiting_clocks() && self.table.threats.is_empty() {
            canvas.text(zones::REMARK, texts.play.clocks_wait, Colour::LightGrey);
        } else {
            self.draw_warning(canvas, texts);
        }
    }
}

fn draw_clocks(canvas: &mut Canvas, view: &View) {
    let (game, sheet) = (view.game, view.game.sheet());
    let one_runs = game.is_clock_running() || matches!(game.turn(), Turn::Engine(Some(_)));
    for side in Side::BOTH {
        let Some(left) = game.time_left(side, view.machine()) else { continue };
        let area = CLOCKS[usize::from((side == sheet.game().first()) != view.is_turned())];
        draw_name(canvas, area.row(0), sheet.game(), side, view.texts);
        let (colour, background) = match one_runs && side == sheet.position().mover() {
            _ if left <= game.little_time() => (Colour::White, Colour::Red),
            true => (Colour::Yellow, Colour::Black),
            false => (Colour::LightGrey, Colour::Black),
        };
        canvas.fill(area.row(1), background);
        // A clock shows 0:00 only once it has run out.
        let shown = left + Duration::from_nanos(999_999_999);
        canvas.text_centred(area.row(1), &zones::minutes_and_seconds(shown), colour);
    }
}

fn draw_thinking(canvas: &mut Canvas, line: Area, thinking: &Thinking, view: &View) {
    let elapsed = thinking.elapsed(view.machine());
    let rest = canvas.text(line, view.texts.play.thinking, Colour::LightCyan).indented(1);
    let wait = thinking.wait(view.machine()).filter(|wait| !wait.is_zero());
    // Until the wait is known, the bar creeps towards its end.
    let whole = wait.unwrap_or(elapsed + Duration::from_secs(1));
    zones::draw_progress(canvas, Area { width: BAR_WIDTH, ..rest }, elapsed, whole);
    let shown = [elapsed].into_iter().chain(wait).map(zones::minutes_and_seconds);
    canvas.text(rest.indented(BAR_WIDTH + 1), &shown.collect::<Vec<_>>().join(" / "), Colour::LightGrey);
}
