//! The file services of int 21h. A path is its bytes, and all data goes through the stub's buffer.

use super::machine::{self, DOS, InterruptResult, Registers, STUB};
use crate::pc::vga::cp437;
use crate::prelude::*;
use crate::store::disk::DiskError;

/// DOS takes no longer path, with its final zero.
const PATH_ROOM: u16 = 128;
const NO_CRITICAL_ERROR: u16 = 0xFFFF;
const NO_SUCH_DRIVE: u16 = 0xFFFF;
const WRITE_PROTECTED: u8 = 0;
const FOLDER_ATTRIBUTE: u8 = 0x10;
/// A root folder has 112 entries or more, a few of which may go to the label and to hidden files.
const CROWDED_ROOT: usize = 100;

/// What a search of a folder finds.
pub struct Entry {
    pub name: Vec<u8>,
    pub is_folder: bool,
    /// The date above the time, so that larger is later.
    pub modified: u32,
}

/// A failure of the drive itself comes through the stub's handler of critical errors, and any other in AX.
fn call(registers: Registers) -> Result<InterruptResult, DiskError> {
    let critical_error = STUB.address(STUB.critical_error);
    machine::write_word(critical_error, NO_CRITICAL_ERROR);
    let answer = registers.call(DOS);
    match (machine::read_word(critical_error), answer.carry) {
        (NO_CRITICAL_ERROR, false) => Ok(answer),
        (NO_CRITICAL_ERROR, true) => Err(match answer.ax {
            // No such file, folder or drive, or no more files.
            2 | 3 | 15 | 18 => DiskError::Missing,
            5 | 19 => DiskError::Denied,
            39 => DiskError::Full,
            _ => DiskError::Failed,
        }),
        (cause, _) if cause as u8 == WRITE_PROTECTED => Err(DiskError::Denied),
        _ => Err(DiskError::Failed),
    }
}

fn service(registers: [u16; 4]) -> Result<InterruptResult, DiskError> {
    call(Registers::new(registers))
}

/// Calls a service that gives `path` an entry in its folder. A root folder cannot grow, and each DOS has another
/// error for one that is full. So that is taken to be the cause when a crowded root refuses on a sound drive.
fn add_entry(path: &[u8], registers: Registers) -> Result<InterruptResult, DiskError> {
    call(registers).map_err(|error| {
        let is_drive_sound = machine::read_word(STUB.address(STUB.critical_error)) == NO_CRITICAL_ERROR;
        if is_drive_sound && is_in_crowded_root(path) { DiskError::Full } else { error }
    })
}

fn is_in_crowded_root(path: &[u8]) -> bool {
    let [drive, b':', b'\\', name @ ..] = path else { return false };
    !name.contains(&b'\\')
        && find(&[&[*drive], &b":\\*.*"[..]].concat()).is_ok_and(|entries| entries.len() >= CROWDED_ROOT)
}

/// Nothing, if DOS cannot tell, as for a path on a network.
fn free_bytes(path: &[u8]) -> Option<usize> {
    let [drive @ b'A'..=b'Z', b':', ..] = path else { return None };
    let space = service([0x3600, 0, 0, (drive - b'A' + 1).into()]).ok()?;
    let cluster_bytes = usize::from(space.ax) * usize::from(space.cx);
    (space.ax != NO_SUCH_DRIVE).then(|| cluster_bytes.saturating_mul(space.bx.into()))
}

/// The buffer has room for several paths. This is the offset of one of them.
fn slot(number: u16) -> u16 {
    STUB.buffer + number * PATH_ROOM
}

/// Copies a path to where DOS can see it, and returns its offset.
fn pass(path: &[u8], slot_number: u16) -> Result<u16, DiskError> {
    if path.len() >= usize::from(PATH_ROOM) {
        return Err(DiskError::Missing);
    }
    machine::write(STUB.address(slot(slot_number)), &[path, &[0]].concat());
    Ok(slot(slot_number))
}

fn up_to_zero(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().copied().take_while(|&byte| byte != 0).collect()
}

fn path_at(address: u32) -> Vec<u8> {
    up_to_zero(&machine::read::<{ PATH_ROOM as usize }>(address))
}

/// A path as the player has typed it, in capitals and from the drive down.
pub fn full_path(typed: &str) -> Result<Vec<u8>, DiskError> {
    canonical(&typed.chars().map(cp437::encode).collect::<Option<Vec<u8>>>().ok_or(DiskError::Missing)?)
}

pub fn own_path() -> Vec<u8> {
    let path = path_at(STUB.own_path.address());
    canonical(&path).unwrap_or(path)
}

fn canonical(path: &[u8]) -> Result<Vec<u8>, DiskError> {
    call(Registers { si: pass(path, 0)?.into(), di: slot(1).into(), ..Registers::new([0x6000, 0, 0, 0]) })?;
    Ok(path_at(STUB.address(slot(1))))
}

/// Runs `work` on an open file, and closes it. DOS may write only then, so that can fail too.
fn using<T>(opened: InterruptResult, work: impl FnOnce(u16) -> Result<T, DiskError>) -> Result<T, DiskError> {
    let result = work(opened.ax);
    let closed = service([0x3E00, opened.ax, 0, 0]);
    result.and_then(|value| closed.map(|_| value))
}

pub fn read(path: &[u8], limit: usize) -> Result<Vec<u8>, DiskError> {
    using(service([0x3D00, 0, 0, pass(path, 0)?])?, |handle| {
        // A device such as CON has no length, so nothing is read from it.
        let end = service([0x4202, handle, 0, 0])?;
        let length = usize::from(end.dx) << 16 | usize::from(end.ax);
        let mut bytes = Vec::new();
        if length > limit || bytes.try_reserve_exact(length).is_err() {
            return Err(DiskError::TooLarge);
        }
        bytes.resize(length, 0);
        service([0x4200, handle, 0, 0])?;
        for piece in bytes.chunks_mut(STUB.buffer_size.into()) {
            if usize::from(service([0x3F00, handle, piece.len() as u16, STUB.buffer])?.ax) < piece.len() {
                return Err(DiskError::Failed);
            }
            machine::read_into(STUB.address(STUB.buffer), piece);
        }
        Ok(bytes)
    })
}

pub fn write(path: &[u8], bytes: &[u8]) -> Result<(), DiskError> {
    // On an image with no free cluster, DOSBox 0.74 would write over the root folder.
    if free_bytes(path).is_some_and(|free| free < bytes.len()) {
        return Err(DiskError::Full);
    }
    using(add_entry(path, Registers::new([0x3C00, 0, 0, pass(path, 0)?]))?, |handle| {
        for piece in bytes.chunks(STUB.buffer_size.into()) {
            machine::write(STUB.address(STUB.buffer), piece);
            // A full disk is no error to DOS: it just writes less.
            if usize::from(service([0x4000, handle, piece.len() as u16, STUB.buffer])?.ax) < piece.len() {
                return Err(DiskError::Full);
            }
        }
        Ok(())
    })
}

pub fn remove(path: &[u8]) -> Result<(), DiskError> {
    service([0x4100, 0, 0, pass(path, 0)?]).map(drop)
}

/// It fails if `to` exists.
pub fn rename(from: &[u8], to: &[u8]) -> Result<(), DiskError> {
    let registers = Registers { di: pass(to, 1)?.into(), ..Registers::new([0x5600, 0, 0, pass(from, 0)?]) };
    add_entry(to, registers).map(drop)
}

pub fn make_folder(path: &[u8]) -> Result<(), DiskError> {
    service([0x3900, 0, 0, pass(path, 0)?]).map(drop)
}

/// The files and folders that fit a path with wildcards, but for hidden ones.
pub fn find(pattern: &[u8]) -> Result<Vec<Entry>, DiskError> {
    service([0x1A00, 0, 0, slot(1)])?;
    let mut found = service([0x4E00, 0, FOLDER_ATTRIBUTE.into(), pass(pattern, 0)?]);
    let mut entries = Vec::new();
    while found.is_ok() {
        let record = machine::read::<43>(STUB.address(slot(1)));
        entries.push(Entry {
            name: up_to_zero(&record[30..]),
            is_folder: record[21] & FOLDER_ATTRIBUTE != 0,
            modified: u32::from_le_bytes([record[22], record[23], record[24], record[25]]),
        });
        found = service([0x4F00, 0, 0, 0]);
    }
    match found {
        Ok(_) | Err(DiskError::Missing) => Ok(entries),
        Err(error) => Err(error),
    }
}

/// The drives' letters. A lone floppy drive answers to A and B, and DOS would ask for a swap: it is listed once.
pub fn drives() -> impl Iterator<Item = u8> {
    (b'A'..=b'Z').filter(|letter| {
        let number = letter - b'A' + 1;
        let ask = |function| service([function, number.into(), 0, 0]);
        let is_alias = || ask(0x440E).is_ok_and(|in_use| ![0, number].contains(&(in_use.ax as u8)));
        ask(0x4409).is_ok() && !is_alias()
    })
}
