//! `abalone backup` and `abalone restore`: all of the data folder, in one zip.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::paths::open_library;
use crate::cli::commands::terminal::note;
use crate::cli::failure::{Done, Failure, printable};
use crate::cli::options::DataDir;
use crate::host::FileSystem;
use crate::store::archive::{Archive, MAX_ZIP_BYTES, ZipError};
use crate::store::disk::{Disk, DiskError};
use crate::store::library::{Backup, BackupError};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  abalone backup abalone.zip")]
pub struct BackUp {
    /// The zip to write. It replaces an earlier backup, and no other file
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  abalone restore abalone.zip")]
pub struct Restore {
    /// A backup of the program or of its web page
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
    #[command(flatten)]
    data_dir: DataDir,
}

impl BackUp {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let cannot_write = |cause: &dyn Display| Failure::cannot_write(&self.file, cause);
        if self.file.metadata().is_ok_and(|about| about.len() > 0 || !about.is_file())
            && !open_zip(&self.file).is_ok_and(|archive| Backup::is_meant_by(&archive))
        {
            return Err(cannot_write(&"it is there already, and is no backup"));
        }
        let packed = open_library(&self.data_dir)?.back_up();
        let packed =
            packed.map_err(|error| Failure::input(format!("cannot back up the data folder: {error}")))?;
        let path = std::path::absolute(&self.file).map_err(|error| cannot_write(&error))?;
        let folder = path
            .parent()
            .filter(|folder| folder.is_dir())
            .ok_or_else(|| cannot_write(&DiskError::Missing))?;
        let name = path
            .file_name()
            .and_then(|name| name.to_str())
            .ok_or_else(|| cannot_write(&"its name is no text"))?;
        FileSystem::with_data_folder(folder.to_owned())
            .write(name, &packed.zip)
            .map_err(|error| cannot_write(&error))?;
        for name in packed.left_out {
            note(format_args!(
                "note: {name} is left out: a backup takes no folder, no zip and no file past the limit"
            ));
        }
        Ok(writeln!(out, "{}", printable(&format!("Files in {}: {}", self.file.display(), packed.files)))?)
    }
}

impl Restore {
    pub fn run(self, out: &mut dyn Write) -> Done {
        let refusal = |cause: BackupError| {
            Failure::input(format!("{}: {cause}; nothing is changed", self.file.display()))
        };
        let backup = open_zip(&self.file).and_then(Backup::check).map_err(refusal)?;
        let restored = open_library(&self.data_dir)?.restore_backup(backup).map_err(|error| match error {
            BackupError::Disk(error) => Failure::input(format!("cannot write to the data folder: {error}")),
            error => refusal(error),
        })?;
        let state = |has_changed| if has_changed { "added to" } else { "unchanged" };
        Ok(writeln!(
            out,
            "Games added: {}. Games updated: {}. Collections added to: {}. Other files added: {}. \
            Settings {}. Progress {}.",
            restored.new_games,
            restored.updated_games,
            restored.collections.len(),
            restored.other_files,
            state(restored.has_changed_settings),
            state(restored.has_changed_progress),
        )?)
    }
}

fn open_zip(path: &Path) -> Result<Archive, BackupError> {
    let about = path.metadata().map_err(DiskError::from)?;
    if about.len() > MAX_ZIP_BYTES as u64 {
        return Err(ZipError::TooLarge.into());
    }
    if !about.is_file() {
        return Err(BackupError::Foreign);
    }
    Ok(Archive::open(std::fs::read(path).map_err(DiskError::from)?)?)
}
