//! Taking games in and out: imports, backups and restores.

mod importing;

use core::any::Any;

pub use importing::ask_to_import;

use crate::app::context::Context;
use crate::app::screens::files::Browser;
use crate::app::screens::library::GameList;
use crate::app::text::{Texts, fill};
use crate::app::ui::canvas::fitted;
use crate::app::ui::dialogs::Question;
use crate::app::ui::keys;
use crate::app::ui::screen::{Bindings, Handler, Next};
use crate::database::{Filter, Input};
use crate::prelude::*;
use crate::store::archive::{Archive, MAX_ZIP_BYTES};
use crate::store::disk::{Listed, Place};
use crate::store::library::{Backup, BackupError};

pub fn bind<S: Any>(table: &mut Bindings<S>, texts: &'static Texts) {
    table.add("import", keys::NONE, &texts.actions.import_or_restore, |_, context| {
        let Some(parent) = context.library.folder().disk.parent(&Place::DATA_FOLDER) else {
            context.inform(texts.transfer.drop_files);
            return Next::Stay;
        };
        context.inform(texts.transfer.walk_to_files);
        Browser::open(parent, context)
    });
    table.add("backup", keys::NONE, &texts.actions.backup, |_, context| back_up(context));
}

/// Writes a numbered zip, which a page downloads.
pub fn back_up(context: &mut Context) {
    let texts = context.texts();
    let written = context.library.back_up().and_then(|packed| {
        let name = context.library.folder().write_numbered("backup", "zip", &packed.zip)?;
        Ok(fill(texts.transfer.backed_up, &[&name, &packed.files]))
    });
    match written {
        Ok(text) => context.inform(&text),
        Err(error) => context.refuse(&fill(texts.files.not_written, &[&texts.backup_fault(&error)])),
    }
}

pub fn open_zip(file: Listed, context: &mut Context) -> Next {
    match context.library.folder().disk.read(&file.place, MAX_ZIP_BYTES) {
        Ok(bytes) => open_files(vec![(file.name, bytes)], context),
        Err(error) => context.refuse_file(&file.name, context.texts().disk_fault(error)),
    }
}

/// Where files lead that the host has been given. A file of progress is merged, as in a backup.
#[cfg(any(not(feature = "desktop"), all(clippy, test)))]
pub fn receive(files: Vec<(String, Vec<u8>)>, context: &mut Context) -> Next {
    let (name, bytes) = match <[_; 1]>::try_from(files) {
        Ok([file]) if !Archive::is_meant_by(&file.1) => file,
        Ok(zip) => return open_files(zip.into(), context),
        Err(files) => return open_files(files, context),
    };
    if context.library.add_progress(&bytes) {
        context.inform(context.texts().transfer.progress[1]);
        return Next::Stay;
    }
    super::library::open_loose(&name, crate::database::Contents::decode(bytes), context)
}

/// Offers to restore a backup, and to import the games of any other files.
fn open_files(files: Vec<(String, Vec<u8>)>, context: &mut Context) -> Next {
    let texts = context.texts();
    if let [(name, bytes)] = &files[..]
        && Archive::is_meant_by(bytes)
    {
        match Archive::open(bytes.clone()).map_err(BackupError::Zip).and_then(Backup::check) {
            Err(BackupError::Foreign) => {}
            Err(error) => return context.refuse_file(name, texts.backup_fault(&error)),
            Ok(backup) => {
                let restore = Handler::plain(|context| restore(backup, context));
                // The game on the board may be one that the backup has a later version of.
                let restore = Handler::plain(|_| Next::FromTitle(restore));
                return Next::open(Question::new(
                    texts.transfer.restore_question,
                    &fitted(name, 54),
                    restore,
                ));
            }
        }
    }
    ask_to_import(files.into_iter().map(|(name, bytes)| Input::Loose(name, bytes)).collect(), context)
}

/// It leads to the library, where the games now are.
fn restore(backup: Backup, context: &mut Context) -> Next {
    let before = context.library.folder().settings().map(|(settings, _)| settings).unwrap_or_default();
    let restored = context.library.restore_backup(backup);
    context.adopt_kept_settings(&before);
    let texts = context.texts();
    match restored {
        Ok(restored) => {
            let [settings, progress] =
                [restored.has_changed_settings, restored.has_changed_progress].map(usize::from);
            let (games, words) = (texts.games(restored.new_games), &texts.transfer);
            context.inform(&fill(
                words.restored,
                &[
                    &games,
                    &restored.updated_games,
                    &restored.collections.len(),
                    &words.settings[settings],
                    &words.progress[progress],
                ],
            ));
        }
        Err(error) => context.refuse(&fill(texts.transfer.not_restored, &[&texts.backup_fault(&error)])),
    }
    Next::open(GameList::of_library(Filter::default(), context))
}
