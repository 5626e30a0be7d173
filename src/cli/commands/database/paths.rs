//! Which games a command is about: those of its paths, or else those of the data folder.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::cli::commands::terminal::note;
use crate::cli::failure::{Done, Failure};
use crate::cli::options::DataDir;
use crate::database::{Database, Fault, Found, Input, Problem, Row, Walk};
use crate::host::FileSystem;
use crate::host::{entropy, local_offset};
use crate::store::disk::{Listed, Place};
use crate::store::folder::DataFolder;
use crate::store::library::Library;
use crate::store::record_file;

#[derive(clap::Args)]
pub struct Paths {
    /// Saves, records, folders and zips [default: the data folder]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    data_dir: DataDir,
}

/// Tells each refusal as it comes, and keeps the last as the command's own failure.
#[derive(Default)]
pub struct Refusals(Option<String>);

impl Refusals {
    pub fn add(&mut self, name: &str, cause: impl Display) {
        self.add_named(format!("{name}: {cause}"));
    }

    /// For a cause that begins with the name of its file.
    pub fn add_named(&mut self, cause: String) {
        if let Some(earlier) = self.0.replace(cause) {
            note(format_args!("abalone: {earlier}"));
        }
    }

    pub fn add_problem(&mut self, name: &str, problem: &Problem) {
        match problem {
            Problem::NoGame => note(format_args!("note: {name} is passed over: {problem}")),
            Problem::Backup => note(format_args!("note: {name}: {problem}")),
            _ => self.add(name, problem),
        }
    }

    pub fn finish(self) -> Done {
        self.0.map_or(Ok(()), |cause| Err(Failure::Input(cause)))
    }
}

/// Each path must be there.
pub fn inputs(paths: &[PathBuf]) -> Result<Vec<Input>, Failure> {
    let input = |path: &Path| {
        if let Some(line) = record_file::line_in_place_of(path) {
            return Ok(Input::Loose(record_file::name_of(path), line.into()));
        }
        let is_folder = path.metadata()?.is_dir();
        let place = Place(std::path::absolute(path)?.into_os_string().into_encoded_bytes());
        Ok(Input::Listed(Listed { name: path.display().to_string(), place, is_folder, modified: 0 }))
    };
    let refusal = |path: &Path, error: std::io::Error| Failure::input(format!("{}: {error}", path.display()));
    paths.iter().map(|path| input(path).map_err(|error| refusal(path, error))).collect()
}

pub fn open_library(data_dir: &DataDir) -> Result<Library, Failure> {
    Ok(Library::open(data_dir.folder(FileSystem::usual_data_folder())?, entropy()))
}

pub fn database_of(library: &Library) -> Database {
    let mut database = Database::default();
    database.refresh(library, &local_offset);
    database.read_the_rest(&*library.folder().disk, &local_offset);
    database
}

fn any_disk() -> DataFolder {
    DataFolder::on(FileSystem::with_data_folder(PathBuf::new()))
}

impl Paths {
    /// What cannot be read in the data folder is only noted, since nobody has asked for that file.
    pub fn read(&self, refusals: &mut Refusals) -> Result<Database, Failure> {
        if self.paths.is_empty() {
            let database = database_of(&open_library(&self.data_dir)?);
            for source in database.sources() {
                let Some(fault) = &source.fault else { continue };
                let more = if source.refused() > 1 {
                    format!("; {} games in all", source.refused())
                } else {
                    String::new()
                };
                note(format_args!("note: {}: passed over: {fault}{more}", source.name()));
            }
            return Ok(database);
        }
        let (mut database, mut walk, folder) =
            (Database::default(), Walk::new(inputs(&self.paths)?), any_disk());
        while let Some((name, contents)) = walk.next(&*folder.disk) {
            match contents {
                Ok(contents) => database
                    .add_file(&name, &contents, &local_offset, &mut |fault| refusals.add(&name, fault)),
                Err(problem) => refusals.add_problem(&name, &problem),
            }
        }
        database.settle();
        Ok(database)
    }

    /// Reads the games of `rows` again, whole, and gives each to `take` with its place among them.
    pub fn fetch(
        &self,
        database: &Database,
        rows: &[Row],
        take: &mut dyn FnMut(usize, Found) -> Done,
    ) -> Done {
        if self.paths.is_empty() {
            return database.fetch(rows, &*open_library(&self.data_dir)?.folder().disk, take);
        }
        let (mut walk, folder) = (Walk::new(inputs(&self.paths)?), any_disk());
        let files = std::iter::from_fn(|| walk.next(&*folder.disk)).filter_map(|(_, contents)| contents.ok());
        let mut wanted = database.in_file_order(rows).into_iter().peekable();
        for (file, contents) in files.enumerate() {
            while let Some(((_, number), place)) = wanted.next_if(|((source, _), _)| *source == file) {
                take(place, contents.get(number).map_err(Fault::File)?)?;
            }
        }
        Ok(())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure::input(fault)
    }
}
