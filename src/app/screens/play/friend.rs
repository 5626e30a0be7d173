//! What the screen of a game has more, when a friend sits in the other seat.

use super::Play;
use crate::app::context::{Context, View};
use crate::app::games::table::draw_mover;
use crate::app::screens::friend;
use crate::app::screens::{clocks, seating};
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, Part, fitted};
use crate::app::ui::dialogs::Prompt;
use crate::app::ui::keys::{Keys, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Next};
use crate::app::ui::zones;
use crate::link::{MAX_CHAT_CHARS, Request};
use crate::live::{Action, Meeting, Turn};
use crate::pc::serial::Medium;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::sheet::{Identity, harmless};
use crate::store::settings::Language;

/// What can be asked, in the order of their texts.
#[derive(Clone, Copy)]
enum Wish {
    Draw,
    TakeBack,
    Rematch,
}

/// What the player here has asked for, and what the friend has.
fn wishes(view: &View) -> [Option<Wish>; 2] {
    let Some(friend) = view.game.sheet().friend.filter(|_| view.game.can_reach_friend()) else {
        return [None; 2];
    };
    let rematch = view.meeting.map_or([false; 2], Meeting::wants_rematch);
    [0, 1].map(|index| match view.game.request_of([friend.side.other(), friend.side][index]) {
        Some(Request::Draw) => Some(Wish::Draw),
        Some(Request::TakeBack) => Some(Wish::TakeBack),
        None => rematch[index].then_some(Wish::Rematch),
    })
}

impl Play {
    /// No answer is on Enter, since the question may come between two keys of a move.
    pub(super) fn bind_friend(&self, table: &mut Bindings<Play>, view: &View) {
        let (game, labels) = (view.game, &view.texts.friend.actions);
        if let Some(wish) = wishes(view)[1] {
            let [english, french] = [b'y', b'o'].map(Shortcut::Symbol);
            let yes: Keys = if view.preferences.settings.language == Language::French {
                french | english
            } else {
                english | french
            };
            table.add("yes", yes, &labels.grant[wish as usize], move |play, context| {
                play.answer(wish, true, context)
            });
            table.add("no", Shortcut::Symbol(b'n'), &labels.refuse[wish as usize], move |play, context| {
                play.answer(wish, false, context)
            });
        }
        if !game.sheet().is_live() {
            return;
        }
        if game.can_reach_friend() {
            return table.add("chat", Shortcut::Symbol(b't'), &labels.chat, |_, context| {
                Next::open(Prompt::new(context.texts().friend.actions.chat.full, "", MAX_CHAT_CHARS, say))
            });
        }
        if matches!(view.medium(), Some(Medium::Tcp | Medium::ComPort)) {
            table.add("invite", Shortcut::Symbol(b'i'), &labels.invite_again, |_, context| {
                let connection = context.meeting().map(Meeting::connection);
                match connection.is_some_and(|line| line.invitation().is_some() && line.is_expecting()) {
                    true => friend::wait(),
                    false => friend::invite(None, context),
                }
            });
        }
        if view.medium().is_some() {
            table.add("call", Shortcut::Symbol(b'j'), &labels.call_again, |_, context| {
                friend::ask_to_call(context)
            });
        }
    }

    pub(super) fn ask_to_take_back(&mut self, context: &mut Context) {
        match context.game().may_ask_to_take_back() {
            true => _ = self.act(Action::Undo, context),
            false => context.refuse(context.texts().friend.one_at_a_time),
        }
    }

    fn answer(&mut self, wish: Wish, agrees: bool, context: &mut Context) {
        match wish {
            Wish::Rematch if agrees => ask_for_rematch(context),
            Wish::Rematch => {
                _ = context.with_meeting(|meeting, _, world| meeting.decline_rematch(world.machine.now))
            }
            Wish::Draw if !agrees && context.game().sheet().is_by_post() => {
                self.act(Action::Answer(agrees), context);
                context.inform(context.texts().post.declined);
            }
            Wish::Draw | Wish::TakeBack => _ = self.act(Action::Answer(agrees), context),
        }
    }

    /// The prompt of a turn that is not that of the player here.
    pub(super) fn draw_friends_turn(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        if matches!(view.game.turn(), Turn::Friend) {
            let rest = draw_mover(canvas, self.table.position(), view.texts);
            let text = fill(view.texts.friend.is_thinking, &[&friend::name(view)]);
            canvas.text(rest, &text, Colour::LightCyan);
            return;
        }
        canvas.fill(zones::MESSAGES, Colour::Black);
        canvas.text(zones::PROMPT, &friend::line_state(view), Colour::Yellow);
        match view.meeting.and_then(|meeting| meeting.connection().invitation()) {
            Some(invitation) => {
                let text = fill(
                    view.texts.friend.address_and_code,
                    &[&invitation.address, &friend::spaced(&invitation.code)],
                );
                let rest = canvas.text(zones::REMARK, &fitted(&text, 60), Colour::White);
                legend.draw_line(canvas, rest.indented(2), &["invite"]);
            }
            None => legend.draw_line(canvas, zones::REMARK, &["invite", "call", "options"]),
        }
    }

    /// What the two have asked or said, in place of any other remark.
    pub(super) fn draw_exchange(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, name) = (&view.texts.friend, friend::name(view));
        legend.add_button(canvas, "chat");
        let is_faint = view.meeting.is_some_and(|meeting| meeting.connection().is_faint(view.now));
        let (text, colour) = match wishes(view) {
            _ if matches!(view.game.turn(), Turn::Offline) => return,
            _ if is_faint && view.game.can_reach_friend() => (texts.faint.to_owned(), Colour::LightRed),
            [_, Some(wish)] => (fill(texts.asks[wish as usize], &[&name]), Colour::Yellow),
            [Some(wish), None] => (texts.you_ask[wish as usize].to_owned(), Colour::LightGreen),
            _ if view.meeting.is_some_and(|meeting| !meeting.is_playing()) => {
                (friend::line_state(view), Colour::LightGrey)
            }
            _ => match view.said {
                Some(said) => (fitted(said, zones::REMARK.width), Colour::LightGreen),
                None => return,
            },
        };
        if let Some(said) = view.said.filter(|_| wishes(view).iter().any(Option::is_some)) {
            let line = Area { width: clocks::LEFT, ..zones::HEADING.inset(-1, 0) };
            canvas.fill(line, Colour::Black);
            canvas.mark(line, Part::Heading);
            canvas.text(line.indented(1), &fitted(said, line.width - 1), Colour::LightGreen);
        }
        canvas.fill(zones::REMARK, Colour::Black);
        let rest = canvas.text(zones::REMARK, &text, colour);
        if legend.get("yes").is_some() && !is_faint {
            legend.draw_line(canvas, rest.indented(2), &["yes", "no"]);
        }
    }
}

fn say(_: &mut Play, text: &str, context: &mut Context) -> Next {
    let text = harmless(text);
    if !context.game().can_reach_friend() {
        context.refuse(context.texts().friend.not_sent);
    } else if !text.is_empty() {
        context.with_meeting(|meeting, _, world| meeting.say(&text, world.machine.now));
        friend::show_chat(true, &text, context);
    }
    Next::Stay
}

pub fn ask_for_rematch(context: &mut Context) {
    let mut sheet = seating::swapped(context.game().sheet());
    sheet.identity = Identity::new(context.library.new_id());
    context.with_meeting(|meeting, _, world| meeting.ask_for_rematch(sheet, world.machine.now));
}
