//! The disk under DOS. A place is a full path, and that of a folder ends with a backslash.

use super::files;
use crate::pc::vga::cp437;
use crate::prelude::*;
use crate::store::disk::{Disk, DiskError, Listed, Place};

/// Reading a record takes several times its size, and a search may hold most of the heap.
pub const MAX_FILE_KIB: usize = 128;

/// A file has this name until it is whole.
const PARTIAL: &str = "partial.$$$";
/// The kinds of file that are ever replaced, and what stands for each while its successor takes the name.
const STAND_INS: [(&str, &str); 3] = [(".sav", ".sa$"), (".ini", ".in$"), (".a94", ".a9$")];
/// The data folder is the program's own, where these are no games.
const UNLISTED: [&str; 8] = [".exe", ".com", ".bat", ".sys", ".zip", "$", "lisezmoi.txt", "readme.txt"];

#[derive(Clone)]
pub struct DosDisk {
    data_folder: Vec<u8>,
}

impl DosDisk {
    pub fn beside_the_program() -> DosDisk {
        DosDisk { data_folder: folder_of(&files::own_path()).unwrap_or_default().to_vec() }
    }

    pub fn at(folder: &str) -> Result<DosDisk, DiskError> {
        // DOS wants a final backslash on a root, and on no other folder.
        let bare = folder.strip_suffix('\\').filter(|bare| !bare.is_empty() && !bare.ends_with(':'));
        let mut data_folder = files::full_path(bare.unwrap_or(folder))?;
        if !data_folder.ends_with(b"\\") {
            data_folder.push(b'\\');
        }
        Ok(DosDisk { data_folder })
    }

    /// Mends what a power cut in the middle of [`Disk::write`] has left.
    pub fn finish_replacements(&self) {
        for (extension, stand_in) in STAND_INS {
            for entry in files::find(&self.file(&format!("*{stand_in}"))).unwrap_or_default() {
                let name = name_of(&entry.name);
                let (old, real) = (self.file(&name), self.file(&name.replace(stand_in, extension)));
                // If the name is taken, the new file is in place. What fails here is tried at the next start.
                let is_replaced = files::find(&real).is_ok_and(|found| !found.is_empty());
                let _ = if is_replaced { files::remove(&old) } else { files::rename(&old, &real) };
            }
        }
    }

    fn file(&self, name: &str) -> Vec<u8> {
        let codes = name.chars().map(|letter| cp437::encode(letter.to_ascii_uppercase()).unwrap_or(b'_'));
        self.data_folder.iter().copied().chain(codes).collect()
    }

    fn path(&self, place: &Place) -> Vec<u8> {
        if place.0.contains(&b'\\') { place.0.clone() } else { self.file(&String::from_utf8_lossy(&place.0)) }
    }

    fn place(&self, path: Vec<u8>) -> Place {
        if path == self.data_folder { Place::DATA_FOLDER } else { Place(path) }
    }

    /// Writes the partial file, and makes the data folder if it must.
    fn stage(&self, bytes: &[u8]) -> Result<(), DiskError> {
        match files::write(&self.file(PARTIAL), bytes) {
            Err(DiskError::Missing) => {
                let ends = (0..self.data_folder.len()).filter(|&index| self.data_folder[index] == b'\\');
                // Those that exist refuse, and the next write tells whether any other did.
                ends.for_each(|end| _ = files::make_folder(&self.data_folder[..end]));
                files::write(&self.file(PARTIAL), bytes)
            }
            written => written,
        }
    }

    /// DOS cannot rename a file over another, so the old one steps aside until the new one has its name.
    fn put_in_place(&self, name: &str) -> Result<(), DiskError> {
        let aside = STAND_INS
            .iter()
            .find_map(|(extension, stand_in)| Some([name.strip_suffix(extension)?, stand_in].concat()));
        let (partial, real) = (self.file(PARTIAL), self.file(name));
        let Some(aside) = aside.map(|aside| self.file(&aside)) else { return files::rename(&partial, &real) };
        if files::find(&real)?.is_empty() {
            return files::rename(&partial, &real);
        }
        // One may be left from a power cut.
        let _ = files::remove(&aside);
        files::rename(&real, &aside)?;
        let renamed = files::rename(&partial, &real);
        let _ = if renamed.is_ok() { files::remove(&aside) } else { files::rename(&aside, &real) };
        renamed
    }
}

impl Disk for DosDisk {
    fn list(&self, folder: &Place) -> Result<Vec<Listed>, DiskError> {
        let folder = self.path(folder);
        let mut listed = Vec::new();
        for files::Entry { name, is_folder, modified } in files::find(&[&folder[..], b"*.*"].concat())? {
            let path = [&folder[..], &name, if is_folder { b"\\" } else { b"" }].concat();
            let name = name_of(&name);
            if !name.starts_with('.') && !UNLISTED.iter().any(|ending| name.ends_with(ending)) {
                listed.push(Listed { name, place: self.place(path), is_folder, modified: modified.into() });
            }
        }
        if let [drive, b':', b'\\'] = folder[..] {
            listed.extend(files::drives().filter(|&letter| letter != drive).map(|letter| Listed {
                name: format!("{}:", char::from(letter)),
                place: self.place(vec![letter, b':', b'\\']),
                is_folder: true,
                modified: 0,
            }));
        }
        Ok(listed)
    }

    fn read(&self, file: &Place, limit: usize) -> Result<Vec<u8>, DiskError> {
        files::read(&self.path(file), limit.min(MAX_FILE_KIB << 10))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), DiskError> {
        // What could not be read again must not take the place of what can.
        if bytes.len() > MAX_FILE_KIB << 10
            && STAND_INS.iter().any(|(extension, _)| name.ends_with(extension))
        {
            return Err(DiskError::TooLarge);
        }
        let written = self.stage(bytes).and_then(|()| self.put_in_place(name));
        if written.is_err() {
            // The first error is the one to tell.
            let _ = files::remove(&self.file(PARTIAL));
        }
        written
    }

    fn remove(&self, name: &str) -> Result<(), DiskError> {
        files::remove(&self.file(name))
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), DiskError> {
        files::rename(&self.file(name), &self.file(new_name))
    }

    fn describe(&self, folder: &Place) -> String {
        self.path(folder).into_iter().map(cp437::decode).collect()
    }

    fn parent(&self, folder: &Place) -> Option<Place> {
        Some(self.place(folder_of(self.path(folder).strip_suffix(b"\\")?)?.to_vec()))
    }

    fn has_short_names(&self) -> bool {
        true
    }
}

fn folder_of(path: &[u8]) -> Option<&[u8]> {
    path.iter().rposition(|&byte| byte == b'\\').map(|last| &path[..=last])
}

/// The program spells its files in lower case.
fn name_of(codes: &[u8]) -> String {
    codes.iter().map(|&code| cp437::decode(code).to_ascii_lowercase()).collect()
}
