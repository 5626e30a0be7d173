//! What the screen of a game has more, when that game goes by post.

use super::Play;
use crate::app::context::View;
use crate::app::games::table::draw_mover;
use crate::app::screens::friend::{self, post};
use crate::app::text::fill;
use crate::app::ui::canvas::{Canvas, width_of};
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::Bindings;
use crate::app::ui::zones;
use crate::live::{Action, Turn};
use crate::pc::vga::Colour;
use crate::prelude::*;

/// The most that the keys beside a remark take.
const KEYS_WIDTH: i32 = 26;

pub fn bind(table: &mut Bindings<Play>, view: &View) {
    if !view.game.sheet().is_by_post() {
        return;
    }
    let labels = &view.texts.post.actions;
    table.add("send", Shortcut::Symbol(b'p'), &labels.send, |_, context| post::send(context));
    if !view.game.is_over() {
        let label =
            if view.preferences.lacks_a_clipboard { &labels.open_answer } else { &labels.paste_answer };
        table.add("paste", keys::PASTE, label, |_, context| post::fetch(context));
    }
    let is_nameless = |own| view.game.sheet().seat(own).known_name().is_none();
    if !view.game.is_over() && view.game.sheet().own_side().is_some_and(is_nameless) {
        table.add("name", keys::NONE, &view.texts.friend.actions.name, |_, context| {
            friend::ask_for_name(context)
        });
    }
    if view.game.may_correct_turn() {
        table.add("undo", keys::PREVIOUS, &labels.correct, |play, context| {
            _ = play.act(Action::Undo, context)
        });
    }
}

/// It has no key, since it gives a seat away for good.
pub fn bind_going_by_post(table: &mut Bindings<Play>, view: &View) {
    let sheet = view.game.sheet();
    if sheet.friend.is_none() && sheet.sender().is_some() {
        table.add("send", keys::NONE, &view.texts.post.actions.go_by_post, |_, context| post::send(context));
    }
}

impl Play {
    /// What the player has to do next, over the usual messages.
    pub(super) fn draw_post(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (game, texts, name) = (view.game, view.texts, friend::name(view));
        let (is_due, is_waiting) = (game.sheet().is_due_to_be_sent(), matches!(game.turn(), Turn::Friend));
        if is_waiting {
            canvas.fill(zones::MESSAGES, Colour::Black);
            if is_due {
                let prompt = texts.post.send_now[usize::from(view.preferences.lacks_a_clipboard)];
                canvas.text(zones::PROMPT, prompt, Colour::Yellow);
            } else {
                let rest = draw_mover(canvas, self.table.position(), texts);
                canvas.text(rest, texts.post.awaited, Colour::LightCyan);
            }
        }
        let has_offered = game.sheet().draw_offer() == game.sheet().own_side();
        let (remark, actions): (String, &[&str]) = match is_waiting {
            _ if game.is_over() && is_due => (texts.post.send_the_end.to_owned(), &["send"]),
            _ if legend.get("yes").is_some() => (fill(texts.friend.asks[0], &[&name]), &["yes", "no"]),
            false if is_due => (texts.post.offer_waits.to_owned(), &["send"]),
            false if has_offered => (texts.friend.you_ask[0].to_owned(), &[]),
            true if has_offered => (texts.friend.you_ask[0].to_owned(), &["send", "paste"]),
            true => (String::new(), &["send", "paste"]),
            false => return,
        };
        canvas.fill(zones::REMARK, Colour::Black);
        let rest = canvas.text(zones::REMARK, &remark, Colour::Yellow);
        legend.draw_line(canvas, rest.indented(if remark.is_empty() { 0 } else { 2 }), actions);
        let last_move = self.table.last_move_text(texts).unwrap_or_default();
        if width_of(&remark) + KEYS_WIDTH + width_of(&last_move) < zones::REMARK.width {
            canvas.text_right(zones::REMARK, &last_move, Colour::LightGrey);
        }
    }
}
