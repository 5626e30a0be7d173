//! Writing a file so that a crash leaves either the old contents or the new.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// A file that is still being written has this before its name.
pub(super) const PARTIAL_PREFIX: &str = ".partial-";

pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    staged(folder, bytes)?.persist(path)?;
    Ok(())
}

/// A temporary file in `folder` with `bytes` safely on the disk, to be given its name.
pub(super) fn staged(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the permissions of any new file, where the default would be private ones.
    let mut file = tempfile::Builder::new()
        .prefix(PARTIAL_PREFIX)
        .make_in(folder, |path| std::fs::File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}
