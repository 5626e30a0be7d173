//! The options: a draft of the settings, on several pages, which comes into force when it is accepted.

mod pages;
mod setting;

pub use setting::Setting;

use crate::app::context::{Context, Preferences, View};
use crate::app::text::Texts;
use crate::app::ui::canvas::{Area, Canvas, width_of};
use crate::app::ui::input::{Arrow, Command, Input};
use crate::app::ui::line_editor::{Edited, LineEditor};
use crate::app::ui::list;
use crate::app::ui::screen::{Next, Screen};
use crate::app::ui::zones;
use crate::live::Action;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::{AnyPosition, GameKind, Side};
use crate::store::settings::{MAX_NAME_CHARS, name_of};
use pages::{Line, Page};

const WIDTH: i32 = 40;
const PREVIEW: Area = zones::DESK.indented(WIDTH).inset(0, 2);

pub struct Options {
    /// What the screen below can do now.
    actions: Vec<Command>,
    page: Page,
    selected: usize,
    draft: Preferences,
    /// While a name is being typed.
    editor: Option<LineEditor>,
    game: GameKind,
}

impl Options {
    pub fn new(game: GameKind, actions: Vec<Command>, context: &Context) -> Self {
        let draft = context.preferences();
        Options { actions, page: Page::Main, selected: 0, draft, editor: None, game }
    }

    fn groups(&self) -> Vec<Vec<Line>> {
        self.page.groups(self.game, &self.actions)
    }

    fn line(&self) -> Line {
        self.groups().concat()[self.selected]
    }

    fn turn_page(&mut self, forwards: bool) {
        list::turn(&mut self.page, Page::ALL, forwards);
        self.selected = 0;
    }

    fn turn_value(&mut self, forwards: bool) {
        match self.line() {
            Line::Value(Setting::Name(side)) => {
                self.editor = Some(LineEditor::new(&self.draft.settings.names[side.index()], MAX_NAME_CHARS))
            }
            Line::Value(setting) => setting.turn(self.game, forwards, &mut self.draft),
            Line::Action(_) => {}
        }
    }

    fn accept(&mut self, context: &mut Context) -> Next {
        let (line, is_untouched) = (self.line(), self.draft == context.preferences());
        match line {
            Line::Value(Setting::Name(_)) => {
                self.turn_value(true);
                return Next::Stay;
            }
            // Enter on a line that was only selected changes it, so that `.` and Enter do what F8 does.
            Line::Value(setting)
                if is_untouched && (setting == Setting::Turbo || self.page != Page::Main) =>
            {
                self.turn_value(true)
            }
            _ => {}
        }
        context.accept(self.draft);
        match line {
            Line::Action(command) => Next::CloseWith(command),
            Line::Value(_) => Next::Close,
        }
    }

    /// A name is accepted with all that was changed before it, and the options stay open.
    fn edit_name(&mut self, input: Input, context: &mut Context) {
        let (Line::Value(Setting::Name(side)), Some(editor)) = (self.line(), &mut self.editor) else {
            return;
        };
        match editor.input(input) {
            Edited::Going => return,
            Edited::Cancelled => {}
            Edited::Accepted => {
                let name = name_of(&editor.text);
                let old_name = core::mem::replace(&mut self.draft.settings.names[side.index()], name);
                context.accept(self.draft);
                correct_name(side, &old_name, &name, context);
            }
        }
        self.editor = None;
    }

    fn draw_line(&self, canvas: &mut Canvas, area: Area, (index, line): (usize, Line), texts: &Texts) {
        let is_selected = index == self.selected;
        if is_selected {
            canvas.fill(area.inset(-1, 0), Colour::Red);
        }
        canvas.button(area, Command::Choose(index));
        let rest = canvas.text(area, line.texts(self.game, texts)[0], Colour::White);
        let Line::Value(setting) = line else { return };
        let value = setting.value(self.game, &self.draft, texts);
        if is_selected {
            let gap = if width_of(&value) + 4 < rest.width { " " } else { "" };
            let free = canvas.text_right(rest, &format!("◄{gap}{value}{gap}►"), Colour::Yellow);
            canvas.button(Area::new(free.x + free.width, area.y, 2, 1), Command::Step(Arrow::Left));
        } else {
            canvas.text_right(rest, &format!("{value}  "), Colour::LightGreen);
        }
    }

    /// The neighbouring pages, on the bottom of the frame.
    fn draw_page_keys(&self, canvas: &mut Canvas, frame: Area, texts: &Texts) {
        let bottom = frame.inset(2, 0).row(frame.height - 1);
        for (key, command) in [("-", Command::Minus), ("+", Command::Plus)] {
            let mut page = self.page;
            list::turn(&mut page, Page::ALL, command == Command::Plus);
            let width = width_of(page.title(texts)) + 4;
            let tab = Area {
                width,
                ..bottom.indented(if command == Command::Plus { bottom.width - width } else { 0 })
            };
            canvas.fill(tab, Colour::Blue);
            zones::draw_keys(canvas, tab.indented(1), &[(key, page.title(texts), command)]);
        }
    }

    fn draw_layout(&self, canvas: &mut Canvas, texts: &Texts) {
        let chosen = self.draft.settings.of(self.game);
        if let Some(position) =
            chosen.layout.and_then(|layout| AnyPosition::parse(self.game, layout.text, chosen.win).ok())
        {
            canvas.frame(PREVIEW, &Setting::Layout.value(self.game, &self.draft, texts));
            canvas.clipped(PREVIEW.inset(1, 1), |canvas| position.draw_miniature(canvas, PREVIEW));
        }
    }
}

/// The person who bears `old_name` in the game on the board gets the new one, on whichever side they play.
fn correct_name(side: Side, old_name: &str, name: &str, context: &mut Context) {
    let sheet = context.game().sheet();
    let bears_it = |&seat: &Side| sheet.seat(seat).name == old_name && (seat == side || !old_name.is_empty());
    if let Some(seat) = [side, side.other()].into_iter().find(bears_it) {
        // The computer, and the players of a finished or an imported game, keep their names.
        let _ = context.act(Action::Rename(seat, name.to_owned()));
    }
}

impl Screen for Options {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        if self.editor.is_some() {
            self.edit_name(input, context);
            return Next::Stay;
        }
        match input.command {
            Some(Command::Step(arrow @ (Arrow::Left | Arrow::Right))) => {
                self.turn_value(arrow == Arrow::Right)
            }
            Some(Command::Step(arrow)) => {
                self.selected = list::moved(self.selected, self.groups().concat().len(), arrow)
            }
            Some(Command::Plus | Command::Tab) => self.turn_page(true),
            Some(Command::Minus) => self.turn_page(false),
            Some(Command::Choose(index)) => {
                self.selected = index;
                self.turn_value(true);
                if matches!(self.line(), Line::Action(_)) {
                    return self.accept(context);
                }
            }
            Some(Command::Confirm) => return self.accept(context),
            Some(Command::Options) => {
                context.accept(self.draft);
                return Next::Close;
            }
            Some(Command::Back) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn takes_text(&mut self, text: &str, _context: &mut Context) -> bool {
        self.editor.as_mut().map(|editor| editor.append(text)).is_some()
    }

    fn draft(&mut self) -> Option<&mut Preferences> {
        Some(&mut self.draft)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        let (texts, groups, line) = (view.texts, self.groups(), self.line());
        let shows_layout = line == Line::Value(Setting::Layout);
        let beside = if shows_layout { Area { width: WIDTH, ..zones::DESK } } else { zones::DESK };
        let frame = beside.middle(WIDTH, (groups.concat().len() + groups.len() + 1) as i32);
        let mut rest = canvas.frame(frame, self.page.title(texts));
        let mut lines = groups.concat().into_iter().enumerate();
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                canvas.text(rest.row(0), &"─".repeat(rest.width as usize), Colour::Cyan);
                rest = rest.below(1);
            }
            for numbered in lines.by_ref().take(group.len()) {
                self.draw_line(canvas, rest.row(0), numbered, texts);
                rest = rest.below(1);
            }
        }
        self.draw_page_keys(canvas, frame, texts);
        if shows_layout {
            self.draw_layout(canvas, texts);
        }
        let [label, purpose] = line.texts(self.game, texts);
        let keys = [
            ("8 2", texts.keys.choose, Command::Step(Arrow::Down)),
            ("4 6", texts.keys.change, Command::Step(Arrow::Right)),
            (texts.keys.enter, texts.keys.confirm, Command::Confirm),
            ("0", texts.keys.cancel, Command::Back),
            ("- +", texts.load.page, Command::Plus),
        ];
        match &self.editor {
            Some(editor) => editor.draw(canvas, &format!("{label} ►"), texts),
            None => zones::draw_legend(canvas, purpose, &keys),
        }
    }
}
