//! How a file is summed up in a line.

use super::PARENT;
use crate::app::context::View;
use crate::app::games::table::title_of;
use crate::app::text::fill;
use crate::database::Contents;
use crate::prelude::*;
use crate::rules::Side;
use crate::store::collection;
use crate::store::disk::{DiskError, Fingerprint, Listed, MAX_FILE_BYTES};
use crate::store::folder::AUTOSAVE;

/// A larger file is not read only to be listed, unless it is a volume or has been deleted.
const MOST_BYTES_READ: usize = 128 << 10;

pub struct Item {
    /// Its name, and what it holds.
    pub columns: [String; 2],
    pub is_a_game: bool,
    /// That of its bytes, if they were read.
    pub fingerprint: Option<Fingerprint>,
}

impl Item {
    pub fn read(file: &Listed, view: &View) -> Item {
        let (texts, folder) = (view.texts, view.library.folder());
        if file.is_folder {
            let kind = if file.name == PARENT { texts.load.parent } else { texts.load.subfolder };
            return Item {
                columns: [format!("[{}]", file.name), kind.to_owned()],
                is_a_game: false,
                fingerprint: None,
            };
        }
        let old_name = folder.old_name(&file.name);
        let limit = if old_name.is_some() || file.name.ends_with(collection::EXTENSION) {
            MAX_FILE_BYTES
        } else {
            MOST_BYTES_READ
        };
        let name = old_name.unwrap_or_else(|| file.name.clone());
        let mut fingerprint = None;
        let mut read = || match folder.disk.read(&file.place, limit) {
            Ok(bytes) => {
                fingerprint = Some(Fingerprint::of(&bytes));
                Contents::decode(bytes).map_err(|error| texts.file_fault(&error))
            }
            Err(DiskError::TooLarge) => Err(texts.database.large_file.to_owned()),
            Err(error) => Err(texts.disk_fault(error).to_owned()),
        };
        let contents = if file.is_zip() { Err(texts.database.zip.to_owned()) } else { read() };
        let collection = contents.as_ref().ok().and_then(Contents::collection).filter(|_| name != file.name);
        let (about, is_a_game) =
            contents.map_or_else(|reason| (reason, false), |contents| describe(&contents, view));
        let name = if name == AUTOSAVE { texts.load.autosave.to_owned() } else { collection.unwrap_or(name) };
        Item { columns: [name, about], is_a_game, fingerprint }
    }
}

/// With whether it is one game.
fn describe(contents: &Contents, view: &View) -> (String, bool) {
    let (texts, games) = (view.texts, view.texts.games(contents.count()));
    if let Some(name) = contents.collection().filter(|_| contents.count() != 1) {
        return (fill(texts.load.refused, &[&name, &games]), false);
    }
    if contents.count() != 1 {
        return (games, false);
    }
    match contents.get(1) {
        Ok(found) => {
            let sheet = found.sheet();
            let players = Side::BOTH.map(|side| texts.player(&sheet.seat(side).record_name())).join(" - ");
            (
                format!(
                    "{}, {}, {players}",
                    title_of(sheet.game()),
                    texts.state(sheet.result(), sheet.played_at.is_some())
                ),
                true,
            )
        }
        Err(error) => (texts.file_fault(&error), false),
    }
}
