//! The ways to play a friend, beside the terms that the options give.

use super::name::ask_for_name;
use super::{dialling, post, terms};
use crate::app::context::{Context, View};
use crate::app::screens::seating;
use crate::app::ui::canvas::{Area, Canvas, Target, fitted};
use crate::app::ui::keys;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::app::ui::{list, zones};
use crate::pc::serial::Medium;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyHistory, Side};
use crate::sheet::Friend;

const WAYS: Area = Area { width: 38, ..zones::DESK };
const TERMS: Area = zones::DESK.indented(WAYS.width);

pub struct Lobby {
    selected: usize,
    own_side: Side,
}

/// The actions that are lines of the list.
fn entries(view: &View) -> Vec<&'static str> {
    let live: &[&str] = match view.medium() {
        None => &[],
        Some(Medium::WebSocket) => &["call"],
        Some(Medium::Tcp | Medium::ComPort) => &["invite", "call"],
    };
    [live, &["post", "paste", "side", "name"]].concat()
}

fn start(view: &View) -> AnyHistory {
    AnyHistory::new(seating::start(view.next_game.kind, view))
}

impl Lobby {
    pub fn new() -> Lobby {
        Lobby { selected: 0, own_side: Side::Black }
    }

    fn invite(&mut self, context: &mut Context) -> Next {
        let proposal = terms::proposal(&start(&context.view()), self.own_side.other(), context);
        dialling::invite(Some(proposal), context)
    }

    fn play_by_post(&mut self, context: &mut Context) -> Next {
        let friend = Friend::new(self.own_side.other(), true);
        let sheet = terms::draft(&start(&context.view()), friend, context.settings());
        Next::play(context.start(sheet))
    }
}

impl Screen for Lobby {
    fn bindings(&self, view: &View) -> Bindings {
        let (labels, entries) = (&view.texts.friend.actions, entries(view));
        let mut table = Bindings::<Self>::new();
        if entries.contains(&"invite") {
            table.add("invite", keys::NONE, &labels.invite, Self::invite);
        }
        if entries.contains(&"call") {
            table.add("call", keys::NONE, &labels.call, |_, context| dialling::ask_to_call(context));
        }
        let by_post = &view.texts.post.actions;
        table.add("post", keys::NONE, &by_post.start, Self::play_by_post);
        let paste = if view.preferences.lacks_a_clipboard { &by_post.open_line } else { &by_post.paste_line };
        table.add("paste", keys::PASTE, paste, |_, context| post::fetch(context));
        table.add("side", keys::NONE, &labels.side, |lobby, _| lobby.own_side = lobby.own_side.other());
        table.add("name", keys::NONE, &labels.name, |_, context| ask_for_name(context));
        table.add_unlisted("accept", keys::ACCEPT, &view.texts.actions.accept, |lobby, context| {
            lobby.choose(lobby.selected, context)
        });
        table.add("back", keys::BACK, &view.texts.actions.back, |_, _| Next::Close);
        list::bind_lines(&mut table, view.texts, |lobby, jump, context| {
            lobby.selected = jump.from(lobby.selected, self::entries(&context.view()).len());
        });
        table.for_keys_only(&["accept"]);
        table.finish()
    }

    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        self.selected = line;
        let view = context.view();
        match self.bindings(&view).into_handler(entries(&view)[line]) {
            Some(handler) => handler.run(self, context),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, settings) = (view.texts, &view.preferences.settings);
        let inner = canvas.frame(WAYS, texts.friend.actions.friend.full);
        let mut purpose = "";
        let bindings = entries(view)
            .into_iter()
            .filter_map(|name| legend.bindings.iter().find(|each| each.name == name));
        for (index, binding) in bindings.enumerate() {
            let line = inner.row(1 + 2 * index as i32);
            if index == self.selected {
                canvas.fill(line.inset(-1, 0), Colour::Red);
                purpose = binding.label.purpose;
            }
            let value = match binding.name {
                "side" => texts.play.sides[self.own_side.index()].to_owned(),
                "name" if settings.own_name().is_empty() => "...".to_owned(),
                "name" => fitted(&settings.own_name(), 20),
                _ => String::new(),
            };
            let rest = canvas.text(line, binding.label.full, Colour::White);
            canvas.text_right(rest, &value, Colour::LightGreen);
            canvas.button(line, Target::Line(index));
        }
        let inner = canvas.frame(TERMS, texts.friend.your_terms);
        let is_by_post = entries(view)[self.selected] == "post";
        let sheet = terms::draft(&start(view), Friend::new(self.own_side.other(), is_by_post), settings);
        let rest = terms::draw(canvas, inner.below(1), &sheet, self.own_side, view);
        canvas.paragraph(rest.below(1), texts.friend.terms_are_options, Colour::LightGrey);
        legend.draw_messages(canvas, purpose, &["up", "down", "accept", "options", "back"]);
        zones::draw_caption(canvas, "");
    }
}
