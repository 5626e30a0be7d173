//! Where an entry of menu 5 comes from, and what it holds. It is read only when it is shown or chosen, so a
//! list may be of any length.

use alloc::rc::Rc;

use crate::app::context::{Context, View};
use crate::app::screens::seating;
use crate::live::seat_record;
use crate::prelude::*;
use crate::record::{DefaultStart, Reading, RecordError, Records};
use crate::sheet::Scoresheet;
use crate::store::disk::{Fingerprint, Listed, MAX_FILE_BYTES};
use crate::store::folder::AUTOSAVE;
use crate::store::library::OpenGame;
use crate::store::record_file::{self, GameFile};
use crate::store::save::Version;

pub enum Source {
    Folder(Listed),
    File(Listed),
    Unsaved(Box<OpenGame>),
    /// A game of several, from 1.
    Record(Rc<Records>, usize),
}

pub enum Content {
    Folder,
    Game(Box<FoundGame>),
    Games(Rc<Records>),
    Fault(String),
}

/// A game that has been read, and that the library has not been asked about.
pub enum FoundGame {
    /// With the name of its file.
    Save(Scoresheet, Version, String),
    Record(Reading),
    Unsaved(OpenGame),
}

impl Source {
    pub fn name(&self, view: &View) -> String {
        match self {
            Source::Folder(folder) => format!("[{}]", folder.name),
            Source::File(file) => {
                let name = view.library.folder().old_name(&file.name).unwrap_or_else(|| file.name.clone());
                if name == AUTOSAVE { view.texts.load.autosave.to_owned() } else { name }
            }
            Source::Unsaved(_) => view.texts.load.in_memory.to_owned(),
            Source::Record(_, number) => number.to_string(),
        }
    }

    pub fn file_name(&self) -> Option<&str> {
        if let Source::File(file) = self { Some(&file.name) } else { None }
    }

    /// A file that could be read also gives its fingerprint.
    pub fn read(&self, view: &View) -> (Content, Option<Fingerprint>) {
        let content = match self {
            Source::Folder(_) => Content::Folder,
            Source::File(file) => match view.library.folder().disk.read(&file.place, MAX_FILE_BYTES) {
                Ok(bytes) => {
                    let fingerprint = Fingerprint::of(&bytes);
                    return (Content::of_bytes(&file.name, bytes, view), Some(fingerprint));
                }
                Err(error) => Content::Fault(view.texts.disk_fault(error).to_owned()),
            },
            Source::Unsaved(game) => Content::Game(Box::new(FoundGame::Unsaved(OpenGame::clone(game)))),
            Source::Record(records, number) => Content::of_record(records, *number, view),
        };
        (content, None)
    }
}

impl Content {
    pub fn of_bytes(name: &str, bytes: Vec<u8>, view: &View) -> Content {
        match record_file::decode(bytes, DefaultStart::default()) {
            Ok(GameFile::Save(sheet, version)) => {
                Content::Game(Box::new(FoundGame::Save(*sheet, version, name.to_owned())))
            }
            Ok(GameFile::Records(records)) if records.count() == 1 => Content::of_record(&records, 1, view),
            Ok(GameFile::Records(records)) => Content::Games(Rc::new(records)),
            Err(error) => Content::Fault(view.texts.file_fault(&error)),
        }
    }

    fn of_record(records: &Records, number: usize, view: &View) -> Content {
        match FoundGame::of_record(records, number) {
            Ok(found) => Content::Game(Box::new(found)),
            Err(error) => Content::Fault(view.texts.record_fault(&error)),
        }
    }
}

impl FoundGame {
    pub fn of_record(records: &Records, number: usize) -> Result<FoundGame, RecordError> {
        Ok(FoundGame::Record(records.get(number)?.reading()?))
    }

    pub fn sheet(&self) -> &Scoresheet {
        match self {
            FoundGame::Save(sheet, ..) | FoundGame::Record(Reading { sheet, .. }) => sheet,
            FoundGame::Unsaved(game) => &game.sheet,
        }
    }

    /// It writes nothing. The player is told what the reader of a record has skipped or assumed.
    pub fn open(self, context: &mut Context) -> OpenGame {
        match self {
            FoundGame::Save(sheet, version, name) => context.library.open_save(sheet, version, &name),
            FoundGame::Unsaved(game) => game,
            FoundGame::Record(Reading { sheet, remarks }) => {
                if let Some(remarks) = context.texts().remarks(&remarks) {
                    context.inform(&remarks);
                }
                let mut game = context.library.open_record(sheet);
                let table = seating::table(game.sheet.game(), &context.view());
                seat_record(&mut game.sheet, table);
                game.sheet.seed = context.next_game.seed;
                game
            }
        }
    }
}
