//! The page of an import: how far it is, and what it has refused.

use core::cell::Cell;
use core::time::Duration;

use crate::app::context::{Context, View};
use crate::app::screens::library::GameList;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::{Canvas, fitted, wrap};
use crate::app::ui::dialogs::Prompt;
use crate::app::ui::legend::Legend;
use crate::app::ui::screen::{Bindings, Handler, Next, Screen};
use crate::app::ui::{keys, list, zones};
use crate::database::{Filter, Import, ImportReport, Input, Problem};
use crate::pc::vga::Colour;
use crate::prelude::*;
use crate::store::collection::{MAX_NAME_CHARS, name_of};
use crate::store::disk::DiskError;

/// Of two lines at most.
const NOTES_A_PAGE: usize = 8;

struct Importing {
    collection: String,
    stage: Stage,
    /// Which page of the notes is shown.
    page: usize,
}

enum Stage {
    /// The library is read first, since what it has is not new.
    Waiting(Vec<Input>),
    Running(Box<Import>),
    Over(ImportReport, Option<DiskError>),
}

/// Asks which collection the games are to go to.
pub fn ask_to_import(inputs: Vec<Input>, context: &mut Context) -> Next {
    let words = &context.texts().transfer;
    let suggested = Input::collection_name(&inputs).unwrap_or(words.imported.to_owned());
    let inputs = Cell::new(inputs);
    let start = move |text: String| {
        let (collection, inputs) = (name_of(&text), inputs.take());
        Handler::plain(move |context| {
            if collection.is_empty() {
                context.refuse(context.texts().database.no_name);
                return ask_to_import(inputs, context);
            }
            let open = |context: &mut Context| {
                context.refresh_database();
                Next::open(Importing { collection, stage: Stage::Waiting(inputs), page: 0 })
            };
            // One of the files may have a line that continues the game on the board.
            if context.game().sheet().is_by_post() {
                Next::FromTitle(Handler::plain(open))
            } else {
                open(context)
            }
        })
    };
    Next::open(Prompt::leading_to(words.into_collection, &suggested, MAX_NAME_CHARS, Box::new(start)))
}

fn conclude(import: &mut Import, error: Option<DiskError>, context: &mut Context) -> Stage {
    let (name, date) = (context.settings().own_name(), context.outside().date());
    import.deliver(&mut context.library, &name, date);
    Stage::Over(core::mem::take(&mut import.report), error)
}

impl Importing {
    fn report(&self) -> Option<&ImportReport> {
        match &self.stage {
            Stage::Waiting(_) => None,
            Stage::Running(import) => Some(&import.report),
            Stage::Over(report, _) => Some(report),
        }
    }

    fn pages(&self) -> usize {
        self.report()
            .map_or(0, |report| report.mismatches.len() + report.problems.len() + report.remarks.len())
            .div_ceil(NOTES_A_PAGE)
    }

    /// The games that have been read stay.
    fn stop(&mut self, context: &mut Context) {
        if let Stage::Running(import) = &mut self.stage {
            let written = import.finish(context.library.folder(), &context.view().zone());
            self.stage = conclude(import, written.err(), context);
        }
    }

    fn show_collection(&mut self, context: &mut Context) -> Next {
        let filter = Filter { collection: Some(self.collection.clone()), ..Filter::default() };
        Next::Replace(Box::new(GameList::of_library(filter, context)))
    }
}

impl Screen for Importing {
    fn bindings(&self, view: &View) -> Bindings {
        let labels = &view.texts.actions;
        let mut table = Bindings::<Self>::new();
        if matches!(&self.stage, Stage::Over(report, None) if report.new + report.known > 0) {
            table.add("accept", keys::ACCEPT, &labels.show_collection, Self::show_collection);
        }
        if matches!(self.stage, Stage::Running(_)) {
            table.add("back", keys::BACK, &labels.stop_import, Self::stop);
        } else {
            table.add("back", keys::BACK, &labels.back, |_, _| Next::Close);
        }
        if self.pages() > 1 {
            list::bind_pages(&mut table, view.texts, 1, self.pages(), |import, jump, _| {
                import.page = jump.from(import.page, import.pages())
            });
        }
        table.finish()
    }

    fn tick(&mut self, context: &mut Context) {
        context.read_some_games();
        match &mut self.stage {
            Stage::Waiting(_) if context.database().progress().is_some() => {}
            Stage::Waiting(inputs) => {
                let import = Import::new(core::mem::take(inputs), &self.collection, context.database());
                self.stage = Stage::Running(Box::new(import));
            }
            Stage::Running(import) => {
                let step = import.step(context.library.folder(), &context.view().zone());
                if step != Ok(true) {
                    self.stage = conclude(import, step.err(), context);
                }
            }
            Stage::Over(..) => {}
        }
    }

    fn busy_until(&self, now: Duration) -> Option<Duration> {
        (!matches!(self.stage, Stage::Over(..))).then_some(now)
    }

    fn on_hide(&mut self, context: &mut Context) {
        self.stop(context);
    }

    fn draw(&self, canvas: &mut Canvas, view: &View, legend: &Legend) {
        let (texts, words) = (view.texts, &view.texts.transfer);
        let inner = canvas.frame(zones::DESK, &fitted(&self.collection, 60));
        let state = match self.stage {
            Stage::Over(_, Some(error)) => fill(words.import_failed, &[&texts.disk_fault(error)]),
            Stage::Over(..) => words.import_over.to_owned(),
            _ => words.importing.to_owned(),
        };
        legend.draw_messages(canvas, &state, &["accept", "page-up", "page-down", "back"]);
        zones::draw_caption(canvas, "");
        let Some(report) = self.report() else { return };
        if !matches!(self.stage, Stage::Over(_, Some(_))) {
            canvas.text(inner.row(1), &fill(words.new_games, &[&report.new]), Colour::White);
            canvas.text(inner.row(2), &fill(words.known_games, &[&report.known]), Colour::White);
        }
        if report.delivered + report.known_lines > 0 {
            let lines = fill(texts.post.delivered, &[&report.delivered, &report.known_lines]);
            canvas.text(inner.row(3), &lines, Colour::White);
        }
        let mut free = inner.below(4);
        for (note, colour) in notes(report, texts).skip(self.page * NOTES_A_PAGE).take(NOTES_A_PAGE) {
            for line in wrap(&fitted(&note, 2 * inner.width), inner.width).iter().take(2) {
                canvas.text(free.row(0), &fitted(line, inner.width), colour);
                free = free.below(1);
            }
        }
        if self.pages() > 1 {
            canvas.text(zones::CAPTION, &format!("{}/{}", self.page + 1, self.pages()), Colour::Black);
        }
    }
}

/// What was refused, and then what was skipped or assumed.
fn notes<'a>(report: &'a ImportReport, texts: &'a Texts) -> impl Iterator<Item = (String, Colour)> {
    let line = |path: &str, text: &str| {
        fill(texts.load.refused, &[&fitted(path.rsplit('/').next().unwrap_or(path), 20), &text])
    };
    let problems = report.problems.iter().map(move |(path, problem)| match problem {
        Problem::Fault(fault) => (line(path, &texts.database_fault(fault)), Colour::LightRed),
        Problem::Zip(error) => (line(path, texts.zip_fault(*error)), Colour::LightRed),
        Problem::Backup => (line(path, texts.transfer.only_games), Colour::Yellow),
        Problem::NoGame => (line(path, texts.transfer.no_game), Colour::LightGrey),
    });
    let remarks = report.remarks.iter().map(move |(path, _, remark)| {
        (line(path, &texts.remarks(core::slice::from_ref(remark)).unwrap_or_default()), Colour::LightGrey)
    });
    let mismatches = report.mismatches.iter().map(move |(path, mismatch, number)| {
        (line(path, &texts.mismatch(*mismatch, *number)), Colour::LightRed)
    });
    mismatches.chain(problems).chain(remarks)
}
