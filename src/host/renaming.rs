//! Changes to the names in a folder: tried again while another program is in the way, and flushed to the disk.

use std::cell::Cell;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// Half a second in all, since the picture waits meanwhile and a read-only file fails in the same way.
const PAUSES_MS: [u64; 7] = [2, 8, 20, 40, 80, 150, 200];

pub struct Renamer {
    flush: Box<dyn Fn()>,
    open_batches: Cell<usize>,
    has_changes: Cell<bool>,
}

/// While it lives, changes wait to share one flush.
pub struct Batch(Rc<Renamer>);

impl Renamer {
    pub fn of(folder: PathBuf) -> Rc<Renamer> {
        // Some disks cannot flush a folder. The change is made all the same, so this is no failure.
        Renamer::flushing_by(move || _ = open_folder(&folder).and_then(|folder| folder.sync_all()))
    }

    fn flushing_by(flush: impl Fn() + 'static) -> Rc<Renamer> {
        Rc::new(Renamer { flush: Box::new(flush), open_batches: Cell::new(0), has_changes: Cell::new(false) })
    }

    /// `change` renames or removes a file of the folder. Neither std nor tempfile tries again or flushes.
    pub fn apply(self: &Rc<Self>, change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
        let _batch = self.batch();
        retry(change, is_held_by_another, std::thread::sleep)?;
        self.has_changes.set(true);
        Ok(())
    }

    pub fn batch(self: &Rc<Self>) -> Batch {
        self.open_batches.update(|count| count + 1);
        Batch(self.clone())
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        let Batch(renamer) = self;
        renamer.open_batches.update(|count| count - 1);
        if renamer.open_batches.get() == 0 && renamer.has_changes.take() {
            (renamer.flush)();
        }
    }
}

fn retry(
    mut change: impl FnMut() -> io::Result<()>,
    may_pass: fn(&io::Error) -> bool,
    mut sleep: impl FnMut(Duration),
) -> io::Result<()> {
    for pause in PAUSES_MS {
        match change() {
            Err(error) if may_pass(&error) => sleep(Duration::from_millis(pause)),
            done => return done,
        }
    }
    change()
}

/// On Windows a virus scanner or an indexer that has a file open keeps it from being renamed or replaced.
fn is_held_by_another(error: &io::Error) -> bool {
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION))
}

#[cfg(not(windows))]
fn open_folder(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows opens a folder only with this flag, and flushes only what is open for writing.
#[cfg(windows)]
fn open_folder(folder: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_FLAG_BACKUP_SEMANTICS: u32 = 0x0200_0000;
    File::options().write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS).open(folder)
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{self, NotFound, ResourceBusy};

    use super::*;

    /// The outcome of a change that first fails so many times, and the milliseconds that it has waited.
    fn after_failures(count: usize, kind: ErrorKind) -> (Result<(), ErrorKind>, u128) {
        let (mut failures, mut waited) = (std::iter::repeat_n(kind, count), Duration::ZERO);
        let change = || failures.next().map_or(Ok(()), |kind| Err(kind.into()));
        let done = retry(change, |error| error.kind() == ResourceBusy, |pause| waited += pause);
        (done.map_err(|error| error.kind()), waited.as_millis())
    }

    #[test]
    fn only_a_failure_that_may_pass_is_tried_again_and_for_half_a_second() {
        assert_eq!(after_failures(0, ResourceBusy), (Ok(()), 0));
        assert_eq!(after_failures(2, ResourceBusy), (Ok(()), 10));
        assert_eq!(after_failures(7, ResourceBusy), (Ok(()), 500));
        assert_eq!(after_failures(8, ResourceBusy), (Err(ResourceBusy), 500));
        assert_eq!(after_failures(1, NotFound), (Err(NotFound), 0));
    }

    #[test]
    fn a_change_is_flushed_at_once_and_a_batch_of_them_at_its_end() {
        let flushes = Rc::new(Cell::new(0));
        let counter = flushes.clone();
        let renamer = Renamer::flushing_by(move || counter.update(|count| count + 1));
        renamer.apply(|| Ok(())).unwrap();
        assert_eq!(flushes.get(), 1);

        let batch = renamer.batch();
        renamer.apply(|| Ok(())).unwrap();
        renamer.apply(|| Ok(())).unwrap();
        renamer.apply(|| Err(NotFound.into())).unwrap_err();
        assert_eq!(flushes.get(), 1);
        drop(batch);
        assert_eq!(flushes.get(), 2);

        drop(renamer.batch());
        assert_eq!(flushes.get(), 2, "nothing has changed");
    }
}
