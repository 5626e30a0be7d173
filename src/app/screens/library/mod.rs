//! Menu 5: a line for each game of the library, or of one file, that passes a filter.

mod bindings;
mod collecting;
mod deleting;
mod opening;
mod picture;
mod searching;

use alloc::rc::Weak;
use core::cell::RefCell;
use core::time::Duration;

pub use opening::{open_contents, open_found, open_loose};

use crate::app::context::{Context, View};
use crate::app::screens::filters;
use crate::app::text::Texts;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{Bar, Jump};
use crate::app::ui::press::Press;
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::database::{Database, Filter, Order, Role, Row, Source};
use crate::prelude::*;
use crate::sheet::GameId;

/// The lines on screen.
const SHOWN: usize = 19;

#[derive(Default)]
pub struct GameList {
    /// The games of a file that is being looked at, in place of the library's.
    file: Option<Database>,
    filter: Filter,
    order: Order,
    lines: Vec<Line>,
    /// The generation of the database and the filter that the lines were made from.
    made_from: Option<(u64, Filter)>,
    bar: Bar,
    /// The game that the bar follows when the lines are made again, and its file.
    followed: Option<(GameId, String)>,
    /// The text of the prompt that is open over it, if that is a search.
    echo: Weak<RefCell<String>>,
    /// From then on Backspace only erases letters, so that one too many deletes no game.
    has_typed: bool,
    is_reading: bool,
}

#[derive(Clone, Copy)]
enum Line {
    Game(Row),
    /// The source at this place, of which some or all cannot be read.
    Fault(usize),
}

impl Line {
    fn source(self, database: &Database) -> &Source {
        match self {
            Line::Game(row) => database.source(row),
            Line::Fault(place) => &database.sources()[place],
        }
    }
}

impl GameList {
    pub fn of_library(filter: Filter, context: &mut Context) -> GameList {
        context.refresh_database();
        GameList { filter, ..GameList::default() }
    }

    fn database<'a>(&'a self, view: &View<'a>) -> &'a Database {
        self.file.as_ref().unwrap_or(view.database)
    }

    fn chosen(&self) -> Option<Line> {
        self.lines.get(self.bar.line).copied()
    }

    fn chosen_row(&self) -> Option<Row> {
        if let Line::Game(row) = self.chosen()? { Some(row) } else { None }
    }

    fn set_filter(&mut self, filter: Filter) {
        self.filter = filter;
        self.go_to_top();
    }

    fn go_to_top(&mut self) {
        self.made_from = None;
        self.followed = None;
        self.bar = Bar::default();
    }

    fn jump(&mut self, jump: Jump, context: &mut Context) {
        self.bar.jump(jump, self.lines.len());
        self.follow_chosen(&context.view());
    }

    fn follow_chosen(&mut self, view: &View) {
        let database = self.database(view);
        let mark = |row| (database.summary(row).id, database.source(row).name().to_owned());
        self.followed = self.chosen_row().map(mark);
    }

    /// With the text of an open search in place of its own.
    fn filter_in_force(&self, texts: &Texts) -> Filter {
        let text =
            self.echo.upgrade().map_or_else(|| self.filter.text.clone(), |typed| typed.borrow().clone());
        filters::with_synonyms(Filter { text, ..self.filter.clone() }, texts)
    }

    /// Makes the lines again, if what they were made from has changed.
    fn update(&mut self, view: &View) {
        let (database, filter) = (self.database(view), self.filter_in_force(view.texts));
        let made_from = Some((database.generation(), filter.clone()));
        if self.made_from == made_from {
            return;
        }
        // A position lists the games that the explorer counts.
        let mut rows =
            database.select(&filter, if filter.position.is_some() { Role::Main } else { Role::Copy });
        database.sort(&mut rows, self.order);
        let followed = self.followed.as_ref().and_then(|(id, file)| {
            let is_it = |row: Row| database.summary(row).id == *id;
            let in_its_file = rows.iter().position(|&row| is_it(row) && database.source(row).name() == file);
            in_its_file.or_else(|| rows.iter().position(|&row| is_it(row)))
        });
        let sources = database.sources().iter().enumerate();
        let faults = sources.filter(|(_, source)| source.fault.is_some() && filter == Filter::default());
        self.lines =
            rows.into_iter().map(Line::Game).chain(faults.map(|(place, _)| Line::Fault(place))).collect();
        self.bar.line = followed.unwrap_or(self.bar.line);
        self.made_from = made_from;
    }

    /// All the games that the filter admits, each once, when all have been read.
    fn all_rows(&mut self, context: &mut Context) -> Vec<Row> {
        match &mut self.file {
            Some(file) => file.read_the_rest(&*context.library.folder().disk, &context.view().zone()),
            None => context.read_all_games(),
        }
        self.update(&context.view());
        let rows =
            self.lines.iter().filter_map(|line| if let Line::Game(row) = *line { Some(row) } else { None });
        rows.filter(|row| row.role < Role::Copy).collect()
    }
}

impl Screen for GameList {
    fn bindings(&self, view: &View) -> Bindings {
        self.table(view)
    }

    fn takes_key(&mut self, press: Press, _context: &mut Context) -> bool {
        self.takes_letter(press)
    }

    /// The first click chooses a line, and the second opens it.
    fn choose(&mut self, line: usize, context: &mut Context) -> Next {
        if line == self.bar.line {
            return self.load_chosen(context);
        }
        self.bar.line = line;
        self.follow_chosen(&context.view());
        Next::Stay
    }

    fn help_text(&self, texts: &'static Texts) -> &'static str {
        texts.database.help
    }

    fn opens_games(&self) -> bool {
        true
    }

    fn on_return(&mut self, context: &mut Context) {
        if self.file.is_none() {
            context.refresh_database();
        }
    }

    fn tick(&mut self, context: &mut Context) {
        match &mut self.file {
            Some(file) => file.read_some(&*context.library.folder().disk, &context.view().zone()),
            None => context.read_some_games(),
        }
        let view = context.view();
        self.update(&view);
        self.bar.settle(self.lines.len(), SHOWN);
        self.is_reading = self.database(&view).progress().is_some();
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        self.is_reading.then_some(now)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        self.draw_list(canvas, view, legend);
    }
}
