//! `abalone import`: copies games into a collection of the library.

use std::io::Write;
use std::path::PathBuf;

use super::paths::{Refusals, database_of, inputs, open_library};
use crate::app::Texts;
use crate::cli::commands::terminal::note;
use crate::cli::failure::{Done, Failure, printable};
use crate::cli::options::DataDir;
use crate::database::{Import, ImportReport, Input};
use crate::host::local_offset;
use crate::store::collection;
use crate::store::library::News;
use crate::store::settings::Language;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  abalone import club.apgn
  abalone import downloads/ 2019.zip --collection 'The club'")]
pub struct ImportGames {
    /// Saves, records, folders and zips, or a friend's line. They are only read
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The collection to add them to [default: the name of a lone PATH, or else "imported"]
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
    #[command(flatten)]
    data_dir: DataDir,
}

impl ImportGames {
    /// A game that is refused is reported, and the others are still imported.
    pub fn run(self, out: &mut dyn Write) -> Done {
        let inputs = inputs(&self.paths)?;
        let name = match &self.collection {
            Some(name) => collection::name_of(name),
            None => Input::collection_name(&inputs).unwrap_or("imported".to_owned()),
        };
        if name.is_empty() {
            return Err(Failure::input("--collection: the name is empty"));
        }
        let mut library = open_library(&self.data_dir)?;
        let (mut import, mut refusals) =
            (Import::new(inputs, &name, &database_of(&library)), Refusals::default());
        let mut goes_on = true;
        while goes_on {
            let step = import.step(library.folder(), &local_offset);
            goes_on =
                step.map_err(|error| Failure::input(format!("cannot write to the data folder: {error}")))?;
            for (file, number, remark) in import.report.remarks.drain(..) {
                note(format_args!("note: {file}: game {number}, {remark}"));
            }
            for (file, problem) in import.report.problems.drain(..) {
                refusals.add_problem(&file, &problem);
            }
        }
        let own_name =
            library.folder().settings().map(|(settings, _)| settings.own_name()).unwrap_or_default();
        import.deliver(&mut library, &own_name, jiff::Timestamp::now().as_second());
        for news in library.take_news() {
            if let News::NotSaved(error) = news {
                return Err(Failure::input(format!("cannot write to the data folder: {error}")));
            }
        }
        let ImportReport { new, known, delivered, known_lines, mismatches, .. } = import.report;
        for (file, mismatch, number) in mismatches {
            refusals.add(&file, Texts::of(Language::English).mismatch(mismatch, number));
        }
        if new + known + delivered + known_lines == 0 {
            return refusals.finish().and(Err(Failure::input("there is no game to import")));
        }
        if new + known > 0 {
            writeln!(out, "{}", printable(&format!("Collection {name}: {new} new, {known} known already")))?;
        }
        if delivered + known_lines > 0 {
            writeln!(out, "Lines by post: {delivered} new, {known_lines} known already")?;
        }
        refusals.finish()
    }
}
