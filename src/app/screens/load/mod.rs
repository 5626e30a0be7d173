//! Menu 5: the games in the data folder, or those in one file of several.

mod item;

use alloc::collections::BTreeMap;
use core::ops::Range;

use super::list;
use crate::app::canvas::{Area, Canvas, fitted};
use crate::app::context::Context;
use crate::app::input::{Arrow, Command, Input};
use crate::app::play;
use crate::app::screen::{Next, Screen};
use crate::app::text::fill;
use crate::app::zones;
use crate::pc::vga::Colour;
use crate::prelude::*;
use item::{Content, Item, Source};

const LINES: usize = 18;
/// Where each column begins: name, game, date, plies, score, state.
const COLUMNS: [i32; 7] = [0, 25, 33, 51, 57, 63, 77];

pub struct Load {
    title: String,
    source: Source,
    selected: usize,
    /// The lines of the page on screen. Only they are read, so a list may be of any length.
    items: BTreeMap<usize, Item>,
}

impl Load {
    pub fn of_folder(context: &Context) -> Load {
        let source = Source::Folder { unsaved: context.unsaved.clone(), paths: context.folder.game_files() };
        Load::new(context.texts().menu.load.to_owned(), source)
    }

    fn new(title: String, source: Source) -> Load {
        Load { title, source, selected: 0, items: BTreeMap::new() }
    }

    fn page(&self) -> Range<usize> {
        let first = self.selected / LINES * LINES;
        first..(first + LINES).min(self.source.count())
    }

    fn open(&self, to_review: bool, context: &mut Context) -> Next {
        let Some(item) = self.items.get(&self.selected) else { return Next::Close };
        let opened = match &item.content {
            Content::Game(save) if to_review => play::review(save, context).map(Next::Open),
            Content::Game(save) => play::resume(save.clone(), context).map(Next::Play),
            Content::Games(records) => {
                return Next::open(Load::new(item.columns[0].clone(), Source::File(records.clone())));
            }
            Content::Fault(reason) => {
                context.refuse(format!("{}: {reason}", item.columns[0]));
                return Next::Stay;
            }
        };
        opened.unwrap_or_else(|error| {
            context.refuse(context.texts().save_fault(&error));
            Next::Stay
        })
    }
}

fn draw_columns(canvas: &mut Canvas, line: Area, columns: &[impl AsRef<str>], colours: [Colour; 2]) {
    for (index, text) in columns.iter().enumerate() {
        let width = COLUMNS[index + 1] - COLUMNS[index] - 1;
        canvas.text(Area { width, ..line.indented(COLUMNS[index]) }, text.as_ref(), colours[index.min(1)]);
    }
}

impl Screen for Load {
    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        match input.command {
            Some(Command::Step(arrow)) => {
                self.selected = list::moved(self.selected, self.source.count(), arrow)
            }
            Some(Command::Choose(index)) if index != self.selected => self.selected = index,
            Some(Command::Confirm | Command::Choose(_)) => return self.open(false, context),
            Some(Command::Hint | Command::Review) => return self.open(true, context),
            Some(Command::Back) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) {
        let page = self.page();
        self.items.retain(|index, _| page.contains(index));
        for index in page {
            self.items.entry(index).or_insert_with(|| self.source.item(index, context));
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let texts = context.texts();
        let inner = canvas.frame(zones::DESK, &self.title);
        if self.source.count() == 0 {
            canvas.text_centred(inner.row(9), texts.load.none, Colour::White);
        } else {
            draw_columns(canvas, inner.row(0), &texts.load.columns, [Colour::LightCyan; 2]);
        }
        for (index, row) in self.page().zip(2..) {
            let (line, Some(item)) = (inner.row(row), self.items.get(&index)) else { continue };
            if index == self.selected {
                canvas.fill(line.inset(-1, 0), Colour::Red);
            }
            draw_columns(
                canvas,
                line,
                &item.columns,
                [Colour::White, if index == self.selected { Colour::Yellow } else { Colour::LightGrey }],
            );
            canvas.button(line, Command::Choose(index));
        }
        let keys = [
            ("8 2", texts.keys.choose, Command::Step(Arrow::Down)),
            ("9 3", texts.load.page, Command::Step(Arrow::DownRight)),
            (texts.keys.enter, texts.load.open, Command::Confirm),
            ("/", texts.options.review[0], Command::Review),
            ("0", texts.keys.back, Command::Back),
        ];
        let folder = fitted(&context.folder.path().to_string_lossy(), 66);
        let place = if context.outside.is_reproducible() {
            String::new()
        } else {
            fill(texts.load.folder, &[&folder])
        };
        zones::draw_legend(canvas, &place, &keys);
        zones::draw_caption(
            canvas,
            &format!("{}/{}", self.source.count().min(self.selected + 1), self.source.count()),
        );
    }
}
