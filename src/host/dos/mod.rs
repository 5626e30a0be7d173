//! A real PC under DOS, whose devices stand in for the emulated ones. `tools/ports/dos` starts it.

mod bench;
mod command_line;
mod console;
mod disk;
mod entropy;
mod exchange;
mod files;
mod jobs;
mod keyboard;
mod machine;
mod mouse;
mod ring;
mod screenshot;
mod session;
mod speaker;
mod timer;
mod timings;
mod uart;
mod video;
mod world;

use core::fmt::{self, Write};

use super::arguments::Arguments;
use crate::app::App;
use crate::prelude::*;
use crate::store::disk::{Disk, DiskError, MAX_FILE_BYTES, Place};
use crate::store::folder::DataFolder;
use crate::store::record_file;
use command_line::Command;
use console::Console;
use disk::DosDisk;
use world::DosWorld;

// The exit codes of the desktop's program.
const BAD_INPUT: u8 = 2;
const PANIC: u8 = 101;

/// Does what the command line says, and returns to DOS.
pub fn main() -> ! {
    let done = command_line::read().and_then(|command| match command {
        Command::Help => Ok(command_line::usage()),
        Command::Bench => Ok(bench::run()),
        Command::Play { arguments, timings_file } => play(&arguments, timings_file.as_deref()),
    });
    restore_devices();
    match done {
        Ok(ref lines) => lines.iter().for_each(|line| _ = writeln!(Console, "{line}")),
        Err(ref reason) => _ = writeln!(Console, "ABALONE: {reason}"),
    }
    machine::exit(if done.is_ok() { 0 } else { BAD_INPUT })
}

/// Ends the program from anywhere. It needs no memory, and touches no file.
pub fn abort(reason: fmt::Arguments) -> ! {
    restore_devices();
    let _ = writeln!(Console, "ABALONE has stopped: {reason}\nThe game is in the autosave, under menu 5.");
    machine::exit(PANIC)
}

fn restore_devices() {
    uart::restore();
    timer::restore();
    speaker::silence();
    video::restore();
}

/// Returns what is to stay on the screen.
fn play(arguments: &Arguments, timings_file: Option<&str>) -> Result<Vec<String>, String> {
    timer::start();
    let app = boot(arguments)?;
    if timings_file.is_some() {
        timings::start();
    }
    let mut app = session::run(app);
    app.on_exit();
    let mut words = app.parting_words();
    if let Some(name) = timings_file {
        let written = files::full_path(name).and_then(|path| files::write(&path, timings::text().as_bytes()));
        words.extend(written.err().map(|error| format!("{name}: {}", reason(error))));
    }
    Ok(words)
}

fn boot(arguments: &Arguments) -> Result<App, String> {
    let disk = match &arguments.data_dir {
        Some(folder) => DosDisk::at(folder).map_err(|error| format!("{folder}: {}", reason(error)))?,
        None => DosDisk::beside_the_program(),
    };
    disk.finish_replacements();
    let startup = &arguments.startup;
    let world = DosWorld::new(bench::quick_speed());
    let mut app = App::new(startup, entropy::draw(), DataFolder::on(disk.clone()), Box::new(world))
        .map_err(|error| error.to_string())?;
    if let Some(path) = &arguments.load {
        let bytes = files::full_path(path).and_then(|full| disk.read(&Place(full), MAX_FILE_BYTES));
        let bytes = bytes.map_err(|error| format!("{path}: {}", reason(error)))?;
        let name = path.rsplit(['\\', '/', ':']).next().unwrap_or_default().to_ascii_lowercase();
        app.set_clock(timer::now());
        record_file::decode(bytes, startup.default_start())
            .and_then(|file| app.load(file, &name, arguments.index.unwrap_or(1), startup))
            .map_err(|error| format!("{path}: {error}"))?;
    }
    app.meet(startup).map_err(|error| error.to_string())?;
    Ok(app)
}

fn reason(error: DiskError) -> String {
    match error {
        DiskError::Full => "the disk is full".to_owned(),
        DiskError::Denied => "access is denied".to_owned(),
        DiskError::Missing => "there is no such file or folder".to_owned(),
        DiskError::Exists => "it exists already".to_owned(),
        DiskError::TooLarge => format!("under DOS a file may have {} KiB at most", disk::MAX_FILE_KIB),
        DiskError::Failed => "the disk does not answer".to_owned(),
    }
}
