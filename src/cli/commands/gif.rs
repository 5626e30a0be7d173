//! `abalone replay --gif`: a game as an animation.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use gif::EncodingError;

use super::games::Source;
use super::terminal::progress_bar;
use crate::app::Film;
use crate::cli::failure::{Done, Failure, printable};
use crate::cli::options::one_of;
use crate::host::animation::Animation;
use crate::host::script::Frozen;
use crate::live::seat_record;
use crate::sheet::Scoresheet;
use crate::store::settings::{Language, Pieces, Settings};

#[derive(clap::Args)]
pub struct GifOptions {
    /// Writes the game to this file as an animation
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "record"])]
    pub gif: Option<PathBuf>,
    /// The look of the animation's board [default: blocks]
    #[arg(long, value_name = "LOOK", requires = "gif", ignore_case = true,
        value_parser = one_of(Pieces::ALL.map(Pieces::name), Pieces::named))]
    pieces: Option<Pieces>,
    /// The language of the animation [default: fr]
    #[arg(long, requires = "gif", ignore_case = true,
        value_parser = one_of(Language::ALL.map(Language::name), Language::named))]
    lang: Option<Language>,
}

impl GifOptions {
    pub fn write(&self, source: &Source, path: &Path, out: &mut dyn Write) -> Done {
        let sheet = chosen_game(source)?;
        if holds_something_else(path) {
            return Err(Failure::cannot_write(path, "that file is there already, and is no GIF"));
        }
        let plies = sheet.plies();
        self.encode(sheet, path).map_err(|error| Failure::cannot_write(path, error))?;
        Ok(writeln!(out, "{}: {plies} plies", printable(&path.to_string_lossy()))?)
    }

    /// Each picture is written as it is drawn, so a game may be of any length.
    fn encode(&self, sheet: Scoresheet, path: &Path) -> Result<(), EncodingError> {
        let mut settings = Settings::default();
        settings.pieces = self.pieces.unwrap_or(settings.pieces);
        settings.language = self.lang.unwrap_or(settings.language);
        let bar = progress_bar(sheet.plies(), "plies");
        let mut film = Film::new(sheet, settings, Box::new(Frozen(Default::default())));
        let Some((first, time)) = film.next_picture() else { return Ok(()) };
        let mut animation = Animation::new(BufWriter::new(File::create(path)?), first.width())?;
        animation.add(&first, time)?;
        while let Some((picture, time)) = film.next_picture() {
            animation.add(&picture, time)?;
            bar.set_position(film.ply() as u64);
        }
        animation.finish()
    }
}

fn chosen_game(source: &Source) -> Result<Scoresheet, Failure> {
    let games = source.open()?;
    if games.count() > 1 && source.index().is_none() {
        let count = games.count();
        return Err(Failure::input(format!("the file holds {count} games: choose one with --index")));
    }
    let mut sheet = games.get(source.index().unwrap_or(1))?.sheet;
    // A record gives only names, by which the program knows its own computer.
    if sheet.seats.iter().all(|seat| seat.is_human()) {
        seat_record(&mut sheet, Default::default());
    }
    Ok(sheet)
}

/// This keeps the record that is being read, under whatever name, and any other.
fn holds_something_else(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok();
    is_read && !b"GIF8".starts_with(&start)
}
