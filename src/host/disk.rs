//! The desktop's disk.

use std::any::Any;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use tempfile::{NamedTempFile, PersistError};

use super::renaming::Renamer;
use crate::store::disk::{Disk, DiskError, Listed, Place};

const LOCK: &str = ".lock";
/// A file that is still being written has this before its name.
const PARTIAL_PREFIX: &str = ".partial-";
/// No write takes this long, so a partial file of this age was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

pub struct FileSystem {
    data_folder: PathBuf,
    renamer: Rc<Renamer>,
}

impl FileSystem {
    pub fn with_data_folder(folder: PathBuf) -> FileSystem {
        let data_folder = std::path::absolute(&folder).unwrap_or(folder);
        FileSystem { renamer: Renamer::of(data_folder.clone()), data_folder }
    }

    /// The platform's place for the data folder, unless there is no home folder.
    pub fn usual_data_folder() -> Option<PathBuf> {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("abalone94"))
    }

    fn path(&self, place: &Place) -> PathBuf {
        // SAFETY: a place is either UTF-8 or was made by `place_of`.
        let path = unsafe { OsStr::from_encoded_bytes_unchecked(&place.0) };
        if path.is_empty() { self.data_folder.clone() } else { self.data_folder.join(path) }
    }

    fn place_of(&self, path: &Path) -> Place {
        if path == self.data_folder {
            Place::DATA_FOLDER
        } else {
            Place(path.as_os_str().as_encoded_bytes().to_vec())
        }
    }

    /// Puts `bytes` safely on the disk in a temporary file, and then has `persist` give that its name.
    fn write_whole(
        &self,
        bytes: &[u8],
        persist: impl Fn(NamedTempFile) -> Result<File, PersistError>,
    ) -> io::Result<()> {
        fs::create_dir_all(&self.data_folder).map_err(folder_error)?;
        // `File::create_new` gives the permissions of any new file, where the default would be private ones.
        let mut file = tempfile::Builder::new()
            .prefix(PARTIAL_PREFIX)
            .make_in(&self.data_folder, |path| File::create_new(path))?;
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        let mut unnamed = Some(file);
        self.renamer.apply(|| {
            let Some(Err(failed)) = unnamed.take().map(&persist) else { return Ok(()) };
            unnamed = Some(failed.file);
            Err(failed.error)
        })
    }

    fn listed(&self, path: &Path) -> Option<Listed> {
        // A pipe or a device would never finish being read.
        let about = path.metadata().ok().filter(|about| about.is_dir() || about.is_file())?;
        let modified = about.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        let is_litter = name.starts_with(PARTIAL_PREFIX) && path.parent() == Some(&self.data_folder);
        if is_litter && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER) {
            // Litter that stays does no harm.
            let _ = fs::remove_file(path);
        }
        let since_1970 = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Some(Listed {
            name,
            place: self.place_of(path),
            is_folder: about.is_dir(),
            modified: since_1970.as_nanos() as u64,
        })
    }
}

impl Disk for FileSystem {
    fn list(&self, folder: &Place) -> Result<Vec<Listed>, DiskError> {
        let folder = self.path(folder);
        let mut paths: Vec<PathBuf> = fs::read_dir(&folder)?.flatten().map(|entry| entry.path()).collect();
        if cfg!(windows) && folder.parent().is_none() {
            let drives = ('C'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
            paths.extend(drives.filter(|drive| *drive != folder));
        }
        Ok(paths.iter().filter_map(|path| self.listed(path)).collect())
    }

    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError> {
        let path = self.path(file);
        let about = path.metadata()?;
        if !about.is_file() {
            return Err(DiskError::Missing);
        }
        if about.len() > limit as u64 {
            return Err(DiskError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(about.len() as usize);
        File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        Ok(self.write_whole(bytes, |file| file.persist(self.data_folder.join(name)))?)
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        Ok(self.write_whole(bytes, |file| file.persist_noclobber(self.data_folder.join(name)))?)
    }

    fn remove(&self, name: &str) -> Result<(), DiskError> {
        Ok(self.renamer.apply(|| fs::remove_file(self.data_folder.join(name)))?)
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), DiskError> {
        let new_path = self.data_folder.join(new_name);
        if new_path.symlink_metadata().is_ok() {
            return Err(DiskError::Exists);
        }
        Ok(self.renamer.apply(|| fs::rename(self.data_folder.join(name), &new_path))?)
    }

    fn describe(&self, folder: &Place) -> String {
        self.path(folder).to_string_lossy().into_owned()
    }

    /// The data folder may not have been made yet, nor those above it.
    fn parent(&self, folder: &Place) -> Option<Place> {
        let path = self.path(folder);
        let path = if path.ends_with("..") { path.canonicalize().ok()? } else { path };
        path.ancestors().skip(1).find(|above| above.is_dir()).map(|above| self.place_of(above))
    }

    fn resolve(&self, folder: &Place) -> Place {
        self.path(folder).canonicalize().map_or_else(|_| folder.clone(), |path| self.place_of(&path))
    }

    fn lock(&self) -> Result<Box<dyn Any>, DiskError> {
        fs::create_dir_all(&self.data_folder).map_err(folder_error)?;
        let lock = File::options().create(true).append(true).read(true).open(self.data_folder.join(LOCK))?;
        // Some network drives have no locks. Writes are atomic all the same.
        let _ = lock.lock();
        // A restore writes thousands of files in one turn, and a flush for each would double its time.
        Ok(Box::new((self.renamer.batch(), lock)))
    }
}

/// A file that stands where a folder should is not a taken name.
fn folder_error(error: io::Error) -> io::Error {
    if error.kind() == ErrorKind::AlreadyExists { ErrorKind::NotADirectory.into() } else { error }
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> DiskError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => DiskError::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => DiskError::Denied,
            ErrorKind::NotFound | ErrorKind::NotADirectory => DiskError::Missing,
            ErrorKind::AlreadyExists => DiskError::Exists,
            _ => DiskError::Failed,
        }
    }
}
