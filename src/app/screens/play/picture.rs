//! What a game in progress shows around its board.

use core::time::Duration;

use super::coach::Coaching;
use super::engines::{is_watched, times};
use super::{Play, Stage, ending};
use crate::app::context::View;
use crate::app::games::table::draw_mover;
use crate::app::screens::teaching::draw_hint;
use crate::app::screens::{clocks, players};
use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, Target, fitted};
use crate::app::ui::legend::Legend;
use crate::app::ui::move_list;
use crate::app::ui::zones;
use crate::live::{LiveGame, Thinking, Turn};
use crate::pc::vga::Colour;
use crate::prelude::*;

const BAR_WIDTH: i32 = 22;

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        if self.has_engines_picture(view.game) {
            self.draw_engines(canvas, view, legend);
            draw_move_list(canvas, view, legend);
            clocks::draw(canvas, view);
        } else {
            self.draw_zones(canvas, view, legend);
        }
        if matches!(self.stage, Stage::Banner { .. }) {
            ending::draw_banner(canvas, view);
        }
        self.draw_errors(canvas, view, legend);
    }

    fn draw_zones(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, sheet) = (view.texts, view.game.sheet());
        let is_asking = matches!(self.stage, Stage::Coach(Coaching::Offering(_)));
        let actions: &[&str] = match view.game.turn() {
            Turn::Over => &["rematch", "play-on", "review", "save", "options", "back"],
            _ if is_asking => &["save", "options"],
            Turn::Paused | Turn::Absent | Turn::Offline => &["back", "save", "options"],
            _ if is_watched(view.game) => &["pause", "step", "engines", "back", "save", "options"],
            _ => &["accept", "back", "hint", "chat", "save", "options", "tutorial"],
        };
        self.table.draw(canvas, view, self.is_persons_turn(view.game), legend, actions);
        if is_watched(view.game) && !view.game.is_over() {
            let panel = zones::KEYS.inner();
            canvas.text_centred(panel.row(0), &self.pace.text(texts), Colour::LightGreen);
            legend.draw_line(canvas, panel.row(2), &["slower", "faster"]);
        }
        draw_move_list(canvas, view, legend);
        if !is_asking && (!view.game.is_over() || view.game.may_take_end_back()) {
            legend.draw_in_frame(canvas, zones::KEYS, "undo");
        }
        if sheet.may_redo() {
            legend.add_button(canvas, "redo");
        }
        clocks::draw(canvas, view);
        match &self.stage {
            Stage::Playing => self.draw_turn(canvas, view, legend),
            Stage::Coach(coaching) => coaching.draw(canvas, texts, legend),
            Stage::LastLook { .. } | Stage::Banner { .. } | Stage::Ending => {
                ending::draw(canvas, view, self.has_seen_play)
            }
        }
        if sheet.is_by_post() {
            self.draw_post(canvas, view, legend);
        } else if sheet.friend.is_some() {
            self.draw_exchange(canvas, view, legend);
        }
        zones::draw_caption(canvas, &players::caption(sheet, texts, zones::CAPTION.width));
    }

    fn draw_last_move(&self, canvas: &mut Canvas, texts: &Texts) {
        let has_room = self.hint.is_none() && self.table.threats.is_empty();
        if let Some(text) = self.table.last_move_text(texts).filter(|_| has_room) {
            canvas.text_right(zones::REMARK, &text, Colour::LightGrey);
        }
    }

    fn draw_turn(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, position) = (view.texts, self.table.position());
        let guest = Some(position.mover().other()).filter(|&side| view.game.sheet().seat(side).is_guest());
        let has_room = self.is_persons_turn(view.game) && !self.has_remark(view.game);
        match guest.filter(|&side| has_room && view.game.figures(side).is_some()) {
            Some(side) => self.picture(view).draw_row(canvas, side, texts),
            None if matches!(view.game.turn(), Turn::Absent) => {}
            None => self.draw_last_move(canvas, texts),
        }
        match view.game.turn() {
            Turn::Person(_) => self.draw_remark(canvas, view, legend),
            Turn::Engine(_) if self.pace.is_held() => {
                let rest = draw_mover(canvas, position, texts);
                canvas.text(rest, texts.watch.paused, Colour::LightCyan);
                legend.draw_line(canvas, zones::REMARK, &["pause", "step"]);
            }
            Turn::Engine(Some(thinking)) => {
                let rest = draw_mover(canvas, position, texts);
                draw_thinking(canvas, rest, thinking, view);
                legend.draw_line(canvas, zones::REMARK, &["move-now", "turbo"]);
            }
            Turn::Forced { .. } => {
                let rest = draw_mover(canvas, position, texts);
                canvas.text(rest, texts.play.must_pass, Colour::Yellow);
            }
            Turn::Paused => {
                let rest = draw_mover(canvas, position, texts);
                canvas.text(rest, texts.play.paused, Colour::LightCyan);
                legend.draw_line(canvas, zones::REMARK, &["accept"]);
            }
            Turn::Absent => {
                let rest = draw_mover(canvas, position, texts);
                canvas.text(rest, texts.play.absent, Colour::Yellow);
                let spec = view.game.sheet().seat(position.mover()).spec.as_deref().unwrap_or_default();
                let option = fitted(&format!("--{} '{spec}'", position.mover()), zones::REMARK.width);
                canvas.text(zones::REMARK, &option, Colour::LightGrey);
            }
            Turn::Friend | Turn::Offline => self.draw_friends_turn(canvas, view, legend),
            Turn::Engine(None) | Turn::Over => {}
        }
    }

    fn has_remark(&self, game: &LiveGame) -> bool {
        self.seeking_hint.is_some()
            || self.hint.is_some()
            || !self.table.threats.is_empty()
            || game.has_waiting_clocks()
    }

    /// What stands under the prompt of a person to move.
    fn draw_remark(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, game) = (view.texts, view.game);
        if self.seeking_hint.is_some() {
            canvas.text(zones::REMARK, texts.play.seeking_hint, Colour::LightGreen);
        } else if game.weighs_a_draw() {
            canvas.text(zones::REMARK, texts.play.weighing_draw, Colour::LightGreen);
        } else if let Some(hint) = &self.hint {
            draw_hint(canvas, hint, legend);
        } else if game.has_waiting_clocks() && self.table.threats.is_empty() {
            canvas.text(zones::REMARK, texts.play.clocks_wait, Colour::LightGrey);
        } else {
            self.draw_warning(canvas, texts);
        }
    }
}

fn draw_thinking(canvas: &mut Canvas, line: Area, thinking: &Thinking, view: &View) {
    let elapsed = thinking.elapsed(view.machine());
    let rest = canvas.text(line, view.texts.play.thinking, Colour::LightCyan).indented(1);
    let wait = thinking.wait(view.machine()).filter(|wait| !wait.is_zero());
    // Until the wait is known, the bar creeps towards its end.
    let whole = wait.unwrap_or(elapsed + Duration::from_secs(1));
    zones::draw_progress(canvas, Area { width: BAR_WIDTH, ..rest }, elapsed, whole);
    canvas.text(rest.indented(BAR_WIDTH + 1), &times(thinking, view), Colour::LightGrey);
}

fn draw_move_list(canvas: &mut Canvas, view: &View, legend: &Legend) {
    if view.preferences.settings.shows_moves && legend.get("moves").is_some() {
        move_list::draw(canvas, zones::KEYS, view.game.sheet().history(), view.texts);
        canvas.button(zones::KEYS, Target::Action("moves"));
    }
}
