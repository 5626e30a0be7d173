//! The list of lessons and puzzles, with the page and the ticks of the one that is chosen.

use super::Practice;
use super::course::Unit;
use crate::app::context::{Context, View};
use crate::app::games::rules_screen;
use crate::app::games::table::title_of;
use crate::app::games::task::lesson_count;
use crate::app::screens::progress::ProgressPage;
use crate::app::text::fill;
use crate::app::ui::canvas::{Area, Canvas, Part, Target};
use crate::app::ui::input::Arrow;
use crate::app::ui::keys::{self, Shortcut};
use crate::app::ui::legend::Legend;
use crate::app::ui::list::{self, Jump};
use crate::app::ui::screen::{Bindings, Next, Screen};
use crate::app::ui::zones;
use crate::engine::reason::Theme;
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::rules::GameKind;

const LESSONS: Area = Area::new(0, 0, 33, 11);
const SERIES: Area = Area::new(0, 11, 33, 11);
const PAGE: Area = zones::DESK.indented(33);
const BOXES_A_ROW: usize = 6;
const BOX_WIDTH: i32 = 7;

struct Section {
    /// The rules have none.
    unit: Option<Unit>,
    ticks: Vec<bool>,
}

impl Section {
    fn first_unsolved(&self) -> Option<usize> {
        self.ticks.iter().position(|&is_solved| !is_solved)
    }

    fn solved(&self) -> usize {
        self.ticks.iter().filter(|&&is_solved| is_solved).count()
    }
}

pub struct Contents {
    lines: Vec<Section>,
    line: usize,
    task: usize,
    game: GameKind,
}

impl Contents {
    /// It opens on the rules for a newcomer, and else on the first thing left to do.
    pub fn new(game: GameKind, context: &mut Context) -> Self {
        context.library.refresh_profile();
        let mut contents = Contents::at(game, None, 0, &context.view());
        if context.view().progress(game).solved_count() > 0 {
            contents.go_to_unsolved();
        }
        contents
    }

    /// It opens on the first puzzle left to do.
    pub fn of_puzzles(game: GameKind, context: &mut Context) -> Self {
        context.library.refresh_profile();
        let mut contents = Contents::at(game, Some(Unit::Series(game, 1)), 0, &context.view());
        contents.go_to_unsolved();
        contents
    }

    /// It opens on the page of the lesson that is about this kind of mistake.
    pub fn of_theme(game: GameKind, theme: Theme, view: &View) -> Self {
        let mut contents = Contents::on(
            game,
            Some(Unit::Lesson(game, game.presentation().lessons_by_theme[theme as usize])),
            0,
            view,
        );
        contents.go_to(contents.line);
        contents
    }

    /// On this task, or past it if it is solved.
    pub(super) fn at(game: GameKind, unit: Option<Unit>, task: usize, view: &View) -> Self {
        let mut contents = Contents::on(game, unit, task, view);
        if contents.chosen().ticks.get(task) == Some(&true) {
            contents.go_to_unsolved();
        }
        contents
    }

    fn on(game: GameKind, unit: Option<Unit>, task: usize, view: &View) -> Self {
        let units = Unit::all(game).map(|unit| Section { unit: Some(unit), ticks: unit.ticks(view) });
        let lines: Vec<Section> =
            [Section { unit: None, ticks: Vec::new() }].into_iter().chain(units).collect();
        let line = lines.iter().position(|line| line.unit == unit).unwrap_or(0);
        Contents { lines, line, task, game }
    }

    fn chosen(&self) -> &Section {
        &self.lines[self.line]
    }

    fn go_to(&mut self, line: usize) {
        self.line = line;
        self.task = self.chosen().first_unsolved().unwrap_or(0);
    }

    fn go_to_unsolved(&mut self) {
        let is_open = |&line: &usize| self.lines[line].first_unsolved().is_some();
        self.go_to((self.line..self.lines.len()).find(is_open).unwrap_or(self.line));
    }

    fn open(&self, context: &Context) -> Next {
        match self.chosen().unit {
            Some(unit) => Next::Replace(Box::new(Practice::new(unit, self.task, true, context.now()))),
            None => Next::Open(rules_screen(self.game, context.now())),
        }
    }

    fn title_and_page(line: &Section, view: &View) -> [&'static str; 2] {
        let texts = view.texts;
        line.unit.map_or(texts.practice.rules, |unit| unit.texts(texts))
    }

    fn draw_line(&self, canvas: &mut Canvas, area: Area, index: usize, view: &View) {
        let line = &self.lines[index];
        if index == self.line {
            canvas.fill(area.inset(-1, 0), Colour::Red);
        }
        let rest = canvas.text(area, Self::title_and_page(line, view)[0], Colour::White);
        match line.first_unsolved() {
            Some(_) => {
                canvas.text_right(rest, &format!("{}/{}", line.solved(), line.ticks.len()), Colour::LightCyan)
            }
            None => canvas.text_right(rest, if line.unit.is_some() { "√" } else { "" }, Colour::LightGreen),
        };
        canvas.button(area, Target::Line(index));
    }

    fn draw_page(&self, canvas: &mut Canvas, view: &View) {
        let ([title, page], ticks) = (Self::title_and_page(self.chosen(), view), &self.chosen().ticks);
        let inner = canvas.frame(PAGE, title);
        canvas.mark(PAGE, Part::Reading);
        let boxes = inner.below(inner.height - 2 * ticks.len().div_ceil(BOXES_A_ROW) as i32);
        canvas.paragraph(Area { height: boxes.y - inner.y, ..inner }.below(1), page, Colour::White);
        for (index, &is_solved) in ticks.iter().enumerate() {
            let (column, row) = ((index % BOXES_A_ROW) as i32, (index / BOXES_A_ROW) as i32);
            let area = Area::new(boxes.x + 1 + BOX_WIDTH * column, boxes.y + 1 + 2 * row, BOX_WIDTH - 1, 1);
            canvas.fill(area, if index == self.task { Colour::Red } else { Colour::Black });
            let rest = canvas.text(area, &format!("{:>3} ", index + 1), Colour::White);
            canvas.text(rest, if is_solved { "√" } else { "" }, Colour::LightGreen);
            canvas.button(area, Target::Line(self.lines.len() + index));
        }
    }
}

impl Screen for Contents {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        table.add_unlisted("accept", keys::ACCEPT, &labels.open, |contents, context| contents.open(context));
        list::bind_lines(&mut table, view.texts, |contents, jump, _| {
            contents.go_to(jump.from(contents.line, contents.lines.len()))
        });
        for (name, label, arrow, keys, jump) in [
            ("previous", &labels.previous_number, Arrow::Left, keys::PREVIOUS, Jump::Up),
            ("next", &labels.next_number, Arrow::Right, keys::NEXT, Jump::Down),
        ] {
            table.add_steering(name, keys::of_arrow(arrow) | keys, label, move |contents, _| {
                contents.task = jump.from(contents.task, contents.chosen().ticks.len())
            });
        }
        table.add("progress", Shortcut::Tab, &labels.progress, |contents, context| {
            Next::open(ProgressPage::new(contents.game, context))
        });
        table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        table.for_keys_only(&["previous", "next"]);
        table.finish()
    }

    /// The lines are numbered first, and then the boxes of the tasks.
    fn choose(&mut self, button: usize, context: &mut Context) -> Next {
        match button.checked_sub(self.lines.len()) {
            Some(task) => self.task = task,
            None if button != self.line => {
                self.go_to(button);
                return Next::Stay;
            }
            None => {}
        }
        self.open(context)
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, first_series) = (view.texts, 1 + lesson_count(self.game));
        zones::draw_desk(canvas);
        for (frame, title, lines) in [
            (LESSONS, texts.actions.lessons.short, 0..first_series),
            (SERIES, texts.actions.puzzles.full, first_series..self.lines.len()),
        ] {
            let inner = canvas.frame(frame, title);
            for (index, row) in lines.zip(1..) {
                self.draw_line(canvas, inner.row(row), index, view);
            }
        }
        self.draw_page(canvas, view);
        let prompt = match self.chosen().unit {
            None => texts.practice.open_rules.to_owned(),
            Some(Unit::Lesson(..)) => fill(texts.practice.open_exercise, &[&(self.task + 1)]),
            Some(Unit::Series(..)) => fill(texts.practice.open_puzzle, &[&(self.task + 1)]),
        };
        legend.draw_messages(
            canvas,
            &prompt,
            &["up", "down", "previous", "next", "accept", "progress", "back"],
        );
        let series = &self.lines[first_series..];
        let solved: usize = series.iter().map(Section::solved).sum();
        let all: usize = series.iter().map(|line| line.ticks.len()).sum();
        let name = title_of(self.game);
        zones::draw_caption(canvas, &fill(texts.practice.total, &[&name, &solved, &all]));
    }
}
