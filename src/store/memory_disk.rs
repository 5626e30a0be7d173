//! A disk for tests.

use alloc::rc::Rc;
use core::cell::{Cell, RefCell};

use super::disk::{Disk, DiskError, Listed, Place};

type NamedBytes = (String, Vec<u8>);

/// Its clones share its files.
#[derive(Clone, Default)]
pub struct MemoryDisk {
    /// The last written is last.
    pub files: Rc<RefCell<Vec<NamedBytes>>>,
    pub is_full: Rc<Cell<bool>>,
    /// With a number, so many more changes are made, and all after them fail, as if the power were cut.
    pub changes_left: Rc<Cell<Option<u32>>>,
    pub has_short_names: bool,
}

impl MemoryDisk {
    fn allow_change(&self) -> Result<(), DiskError> {
        if let Some(left) = self.changes_left.get() {
            self.changes_left.set(Some(left.checked_sub(1).ok_or(DiskError::Failed)?));
        }
        Ok(())
    }
}

impl Disk for MemoryDisk {
    fn list(&self, _folder: &Place) -> Result<Vec<Listed>, DiskError> {
        let files = self.files.borrow();
        let listed = files.iter().zip(0..).map(|((name, _), modified)| Listed {
            name: name.clone(),
            place: Place::named(name),
            is_folder: false,
            modified,
        });
        Ok(listed.collect())
    }

    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError> {
        let files = self.files.borrow();
        let (_, bytes) =
            files.iter().find(|(name, _)| Place::named(name) == *file).ok_or(DiskError::Missing)?;
        if bytes.len() > limit { Err(DiskError::TooLarge) } else { Ok(bytes.clone()) }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        if self.is_full.get() {
            return Err(DiskError::Full);
        }
        self.remove(name)?;
        self.files.borrow_mut().push((name.to_owned(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), DiskError> {
        self.allow_change()?;
        self.files.borrow_mut().retain(|(known, _)| known != name);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), DiskError> {
        self.allow_change()?;
        let mut files = self.files.borrow_mut();
        if files.iter().any(|(known, _)| known == new_name) {
            return Err(DiskError::Exists);
        }
        files.iter_mut().find(|(known, _)| known == name).ok_or(DiskError::Missing)?.0 = new_name.to_owned();
        Ok(())
    }

    fn describe(&self, _folder: &Place) -> String {
        "memory".to_owned()
    }

    fn has_short_names(&self) -> bool {
        self.has_short_names
    }
}
