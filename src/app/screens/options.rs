//! The options page: turbo, then the actions, then the settings.

use core::marker::PhantomData;

use super::list;
use super::setting::Setting;
use crate::app::canvas::{Area, Canvas};
use crate::app::context::Context;
use crate::app::games::{Presented, draw_miniature};
use crate::app::input::{Arrow, Command, Input};
use crate::app::screen::{Next, Screen};
use crate::app::text::Texts;
use crate::app::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::store::settings::Settings;

const WIDTH: i32 = 40;
const PREVIEW: Area = zones::DESK.indented(WIDTH).inset(0, 2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Value(Setting),
    Action(Command),
}

pub struct Options<G> {
    lines: Vec<Line>,
    selected: usize,
    /// What Back restores.
    settings_before: Settings,
    turbo_before: bool,
    game: PhantomData<G>,
}

impl<G: Presented> Options<G> {
    /// `game_actions` are those of the game in progress, if there is one.
    pub fn new(game_actions: Vec<Command>, context: &Context) -> Self {
        let actions = game_actions.into_iter().chain([
            Command::Tutor,
            Command::Puzzles,
            Command::Help,
            Command::Screenshot,
        ]);
        let settings = [
            Setting::Cpu,
            Setting::Level,
            Setting::Layout,
            Setting::Win,
            Setting::Language,
            Setting::Sound,
            Setting::Crt,
        ];
        let settings = settings
            .into_iter()
            .filter(|&setting| setting != Setting::Layout || G::layout(&context.settings).is_some());
        let lines = [Line::Value(Setting::Turbo)]
            .into_iter()
            .chain(actions.map(Line::Action))
            .chain(settings.map(Line::Value));
        Options {
            lines: lines.collect(),
            selected: 0,
            settings_before: context.settings,
            turbo_before: context.turbo,
            game: PhantomData,
        }
    }

    fn turn_value(&self, forwards: bool, context: &mut Context) {
        if let Line::Value(setting) = self.lines[self.selected] {
            setting.turn::<G>(forwards, context);
        }
    }

    fn keep(&self, context: &mut Context) {
        if context.settings.layout != self.settings_before.layout {
            context.position = None;
        }
        context.keep_settings(&self.settings_before);
    }

    fn accept(&self, context: &mut Context) -> Next {
        self.keep(context);
        let untouched = (context.settings, context.turbo) == (self.settings_before, self.turbo_before);
        match self.lines[self.selected] {
            Line::Action(command) => return Next::CloseWith(command),
            // The page opens on this line, so that two keys of the keypad do what F8 does.
            Line::Value(Setting::Turbo) if untouched => context.turbo ^= true,
            Line::Value(_) => {}
        }
        Next::Close
    }

    fn texts(line: Line, texts: &Texts) -> [&'static str; 2] {
        let options = &texts.options;
        match line {
            Line::Value(setting) => setting.texts::<G>(texts),
            Line::Action(Command::MoveNow) => options.move_now,
            Line::Action(Command::Resign) => options.resign,
            Line::Action(Command::Review) => options.review,
            Line::Action(Command::Undo) => options.undo,
            Line::Action(Command::Export) => options.export,
            Line::Action(Command::Tutor) => [G::texts(texts).lessons, options.lessons],
            Line::Action(Command::Puzzles) => options.puzzles,
            Line::Action(Command::Screenshot) => options.screenshot,
            Line::Action(_) => [texts.help.title, options.help],
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, area: Area, index: usize, context: &Context) {
        let (line, is_selected) = (self.lines[index], index == self.selected);
        if is_selected {
            canvas.fill(area.inset(-1, 0), Colour::Red);
        }
        canvas.button(area, Command::Choose(index));
        let rest = canvas.text(area, Self::texts(line, context.texts())[0], Colour::White);
        if let Line::Value(setting) = line {
            let value = setting.value::<G>(context);
            let (value, colour) = if is_selected {
                (format!("◄ {value} ►"), Colour::Yellow)
            } else {
                (format!("{value}  "), Colour::LightGreen)
            };
            let free = canvas.text_right(rest, &value, colour);
            if is_selected {
                canvas.button(Area::new(free.x + free.width, area.y, 2, 1), Command::Step(Arrow::Left));
            }
        }
    }
}

impl<G: Presented> Screen for Options<G> {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match input.command {
            Some(Command::Step(arrow @ (Arrow::Left | Arrow::Right))) => {
                self.turn_value(arrow == Arrow::Right, context)
            }
            Some(Command::Step(arrow)) => self.selected = list::moved(self.selected, self.lines.len(), arrow),
            Some(Command::Choose(index)) => {
                self.selected = index;
                self.turn_value(true, context);
                if matches!(self.lines[index], Line::Action(_)) {
                    return self.accept(context);
                }
            }
            Some(Command::Confirm) => return self.accept(context),
            Some(Command::Options) => {
                self.keep(context);
                return Next::Close;
            }
            Some(Command::Back) => {
                (context.settings, context.turbo) = (self.settings_before, self.turbo_before);
                return Next::Close;
            }
            _ => {}
        }
        Next::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let shows_layout = self.lines[self.selected] == Line::Value(Setting::Layout);
        let beside = if shows_layout { Area { width: WIDTH, ..zones::DESK } } else { zones::DESK };
        let inner = canvas.frame(beside.middle(WIDTH, self.lines.len() as i32 + 4), texts.keys.options);
        let mut row = 0;
        for (index, line) in self.lines.iter().enumerate() {
            if index == 1 || *line == Line::Value(Setting::Cpu) {
                canvas.text(inner.row(row), &"─".repeat(inner.width as usize), Colour::Cyan);
                row += 1;
            }
            self.draw_line(canvas, inner.row(row), index, context);
            row += 1;
        }
        if let (true, Ok(position)) =
            (shows_layout, context.settings.layout.position(context.settings.marbles))
        {
            canvas.frame(PREVIEW, &Setting::Layout.value::<G>(context));
            canvas.clipped(PREVIEW.inset(1, 1), |canvas| draw_miniature(canvas, PREVIEW, &position));
        }
        let keys = [
            ("8 2", texts.keys.choose, Command::Step(Arrow::Down)),
            ("4 6", texts.keys.change, Command::Step(Arrow::Right)),
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("0", texts.keys.cancel, Command::Back),
        ];
        zones::draw_legend(canvas, Self::texts(self.lines[self.selected], texts)[1], &keys);
    }
}
