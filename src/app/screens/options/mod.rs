//! The options of a screen: its actions, and under more tabs a draft of the settings, which comes into force
//! when it is accepted.

mod engines;
mod picture;
mod setting;
mod settings;

pub use settings::Subject;

use super::layouts::LayoutList;
use crate::app::context::{Context, Preferences, View};
use crate::app::ui::binding::Binding;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::dialogs::Prompt;
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list;
use crate::app::ui::screen::{Bindings, Handler, Layer, Next, Screen};
use crate::live::Action;
use crate::prelude::*;
use crate::rules::{GameKind, NamedStart, Side};
use crate::store::settings::{MAX_NAME_CHARS, name_of};
use setting::{Change, Setting};

/// More actions than this stand in two columns.
const LONGEST_COLUMN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Actions,
    Settings(Subject, GameKind),
}

pub struct Options {
    /// What the screen below could do when they were opened.
    actions: Vec<Binding>,
    tabs: Vec<Tab>,
    tab: Tab,
    selected: usize,
    draft: Preferences,
}

impl Options {
    /// With a `game`, they have its settings too.
    pub fn new(bindings: &[Binding], game: Option<GameKind>, context: &Context) -> Options {
        let listed = bindings.iter().filter(|binding| binding.is_in_options).copied();
        let (mut actions, others): (Vec<Binding>, Vec<Binding>) =
            listed.partition(|binding| binding.name == "turbo");
        actions.extend(others);
        let settings =
            game.into_iter().flat_map(|game| Subject::ALL.map(|subject| Tab::Settings(subject, game)));
        let tabs = (!actions.is_empty()).then_some(Tab::Actions).into_iter().chain(settings).collect();
        Options { actions, tabs, tab: Tab::Actions, selected: 0, draft: context.preferences() }
    }

    /// The settings alone, with the bar on the computer's strength.
    pub fn of_opponent(game: GameKind, context: &Context) -> Options {
        Options { tab: Tab::Settings(Subject::Opponent, game), ..Options::new(&[], Some(game), context) }
    }

    /// Those of the open tab. `view` has the draft in it.
    fn settings(&self, view: &View) -> Vec<Setting> {
        match self.tab {
            Tab::Actions => Vec::new(),
            Tab::Settings(subject, game) => subject.settings(game, view),
        }
    }

    fn line_count(&self, context: &Context) -> usize {
        match self.tab {
            Tab::Actions => self.actions.len(),
            Tab::Settings(..) => self.settings(&context.view_with(self.draft)).len(),
        }
    }

    fn column_height(&self) -> usize {
        let count = self.actions.len();
        if count > LONGEST_COLUMN { count.div_ceil(2) } else { count }
    }

    fn turn_tab(&mut self, forwards: bool) {
        list::turn(&mut self.tab, self.tabs.iter().copied(), forwards);
        self.selected = 0;
    }

    /// Among the actions it goes to the other column, and on a setting it takes another value.
    fn step_sideways(&mut self, forwards: bool, context: &mut Context) -> Next {
        if self.tab == Tab::Actions {
            let height = self.column_height();
            let column = usize::from(forwards && height < self.actions.len());
            self.selected = (self.selected % height + column * height).min(self.actions.len() - 1);
            return Next::Stay;
        }
        let setting = self.settings(&context.view_with(self.draft)).swap_remove(self.selected);
        match setting.change {
            Change::Turn(turn) => {
                turn(&mut self.draft, forwards);
                Next::Stay
            }
            Change::TypeName(side) => {
                let name = &self.draft.settings.names[side.index()];
                let take_name = move |options: &mut Self, text: &str, _: &mut Context| {
                    options.draft.settings.names[side.index()] = name_of(text);
                    Next::Stay
                };
                Next::open(Prompt::new(setting.label.full, name, MAX_NAME_CHARS, take_name))
            }
        }
    }

    /// The layout of the line that the bar is on.
    fn selected_layout(&self, view: &View) -> Option<NamedStart> {
        self.settings(view).get(self.selected)?.layout
    }

    fn list_layouts(&self, present: NamedStart, context: &Context) -> Next {
        let take_layout = |options: &mut Self, layout: NamedStart, _: &mut Context| {
            options.draft.settings.of_mut(layout.game).layout = Some(layout);
        };
        Next::open(LayoutList::new(present.game, Some(present), &context.view_with(self.draft), take_layout))
    }

    fn put_in_force(&self, context: &mut Context) {
        let before = context.preferences();
        if context.game().is_under_way()
            && self.waiting_values(before, context) != self.waiting_values(self.draft, context)
        {
            context.inform(context.view_with(self.draft).texts.options.game_goes_on);
        }
        context.accept(self.draft);
        correct_names(&before, context);
    }

    /// The values of the settings that wait for the next game, in one language.
    fn waiting_values(&self, preferences: Preferences, context: &Context) -> Vec<String> {
        let mut view = context.view_with(preferences);
        view.texts = context.texts();
        let mut values = Vec::new();
        for &tab in &self.tabs {
            let Tab::Settings(subject, game) = tab else { continue };
            let waiting = subject.settings(game, &view).into_iter().filter(|setting| setting.waits);
            values.extend(waiting.map(|setting| setting.value));
        }
        values
    }

    fn close(&mut self, context: &mut Context) -> Next {
        self.put_in_force(context);
        Next::Close
    }

    fn close_and_do(&mut self, name: &'static str, context: &mut Context) -> Next {
        self.put_in_force(context);
        Next::CloseAndDo(name)
    }

    fn accept(&mut self, context: &mut Context) -> Next {
        match self.tab {
            Tab::Actions => self.close_and_do(self.actions[self.selected].name, context),
            Tab::Settings(..) => self.close(context),
        }
    }

    /// The actions in the list answer to their names, and to those of their keys that no list uses.
    fn listed_actions(&self) -> Bindings {
        let mut table = Bindings::new();
        for binding in self.actions.iter().filter(|binding| !binding.is_common) {
            let name = binding.name;
            let handler =
                Handler::new(move |options: &mut Self, context| options.close_and_do(name, context));
            table.push(Binding { is_in_help: false, ..*binding }, handler);
        }
        table.drop_keys(|key| {
            matches!(key, Shortcut::Digit(_) | Shortcut::Grey(_)) || keys::HELP.contains(&key)
        });
        table
    }
}

/// A person in the game on the board gets the name that has replaced theirs, on whichever side they play.
fn correct_names(before: &Preferences, context: &mut Context) {
    let seats = context.game().sheet().seats.clone();
    for side in Side::BOTH {
        let old_name = before.settings.names[side.index()];
        let name = context.settings().names[side.index()];
        let bears_it =
            |&seat: &Side| seats[seat.index()].name == *old_name && (seat == side || !old_name.is_empty());
        if let Some(seat) = [side, side.other()].into_iter().find(bears_it).filter(|_| name != old_name) {
            // The computer, and the players of a finished or an imported game, keep their names.
            let _ = context.act(Action::Rename(seat, name.to_string()));
        }
    }
}

impl Screen for Options {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add_unlisted("accept", keys::ACCEPT, &labels.accept, Self::accept);
        table.add_unlisted("back", keys::BACK, &labels.cancel, |_, _| Next::Close);
        table.add_unlisted("options", keys::OPTIONS, &labels.close_options, Self::close);
        list::bind_lines(&mut table, view.texts, |options, jump, context| {
            options.selected = jump.from(options.selected, options.line_count(context));
        });
        let sideways = if self.tab == Tab::Actions { &labels.columns } else { &labels.values };
        for (arrow, label) in [Arrow::Left, Arrow::Right].into_iter().zip(sideways) {
            let step = move |options: &mut Self, context: &mut Context| {
                options.step_sideways(arrow == Arrow::Right, context)
            };
            table.add_steering(arrow.name(), keys::of_arrow(arrow), label, step);
        }
        if let Some(layout) = self.selected_layout(view) {
            let list = move |options: &mut Self, context: &mut Context| options.list_layouts(layout, context);
            table.add_unlisted(
                "layouts",
                keys::of_arrow(Arrow::DownRight),
                &view.texts.settings.layouts,
                list,
            );
        }
        if self.tabs.len() > 1 {
            table.add("previous", keys::PREVIOUS, &labels.previous_tab, |options, _| options.turn_tab(false));
            table.add("next", keys::NEXT | Shortcut::Tab, &labels.next_tab, |options, _| {
                options.turn_tab(true)
            });
        }
        table.for_keys_only(&["previous", "next", "layouts"]);
        table.for_keys_only(if self.tab == Tab::Actions {
            &["accept", "left", "right"]
        } else {
            &["options"]
        });
        let mut table = table.finish();
        if self.tab == Tab::Actions {
            table.fill_in(self.listed_actions());
        }
        table
    }

    /// The tabs are numbered first, and then the lines.
    fn choose(&mut self, button: usize, context: &mut Context) -> Next {
        let Some(line) = button.checked_sub(self.tabs.len()) else {
            self.tab = self.tabs[button];
            self.selected = 0;
            return Next::Stay;
        };
        let was_selected = core::mem::replace(&mut self.selected, line) == line;
        match self.settings(&context.view_with(self.draft)).get(line) {
            None => self.accept(context),
            Some(&Setting { layout: Some(layout), .. }) => self.list_layouts(layout, context),
            // A finger may have slipped, or only want to read what the setting is for.
            Some(Setting { change: Change::Turn(_), .. }) if context.is_by_finger && !was_selected => {
                Next::Stay
            }
            Some(_) => self.step_sideways(true, context),
        }
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn draft(&mut self) -> Option<&mut Preferences> {
        Some(&mut self.draft)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_options(canvas, view, legend);
    }
}
