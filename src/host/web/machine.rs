//! The program as the page's address starts it, driven by the page's clock.

use core::time::Duration;

use super::browser::Browser;
use super::display::Display;
use super::page::{self, Span};
use super::storage::Storage;
use crate::app::{App, ClipboardRequest, Startup};
use crate::host::arguments::Arguments;
use crate::pc::speaker::{SAMPLE_RATE, samples};
use crate::prelude::*;
use crate::sheet::Scoresheet;
use crate::store::disk::{Disk, MAX_FILE_BYTES, Place};
use crate::store::folder::DataFolder;
use crate::store::record_file;

/// The pace of what moves on screen, and that of a program that waits.
const FRAME: Duration = Duration::from_millis(14);
const RESTING_FRAME: Duration = Duration::from_millis(110);

pub struct Machine {
    pub app: App,
    pub display: Display,
    /// The games that storage refused before the program was started again.
    pub left_unsaved: Vec<Scoresheet>,
    started: Duration,
}

impl Machine {
    /// Starts with those of the options that are good, and adds to `faults` what is wrong with the others.
    pub fn boot(address: &[(String, String)], entropy: u64, faults: &mut Vec<String>) -> Machine {
        let arguments = good_arguments(address, faults);
        let storage = || Storage::open(arguments.data_dir.as_deref().unwrap_or_default());
        let start =
            |startup: &Startup| App::new(startup, entropy, DataFolder::on(storage()), Box::new(Browser));
        let mut app = start(&arguments.startup).unwrap_or_else(|fault| {
            faults.push(fault.to_string());
            let Startup { game, language, is_mute, .. } = arguments.startup;
            let plain = Startup { game, language, is_mute, ..Startup::default() };
            start(&plain).expect("these options suit any game")
        });
        faults.extend(load(&mut app, &arguments, &storage()).err());
        Machine { app, display: Display::default(), left_unsaved: Vec::new(), started: page::now() }
    }

    /// The program, at the present time.
    pub fn ticked(&mut self) -> &mut App {
        self.app.tick(self.now());
        &mut self.app
    }

    /// Hands the page all that the program has for it, and returns how soon to do so again.
    pub fn present(&mut self) -> Duration {
        let now = self.now();
        self.app.tick(now);
        self.display.show(&self.app, now);
        let tones = self.app.take_tones();
        if let Some(from) = tones.first().map(|tone| tone.at) {
            page::play(&Span::of(&samples(tones, from).collect::<Vec<f32>>()), SAMPLE_RATE);
        }
        match self.app.take_clipboard_request() {
            Some(ClipboardRequest::Copy(text)) => page::copy(&Span::text(&text)),
            Some(ClipboardRequest::Paste) => page::ask_to_paste(),
            None => {}
        }
        let is_lively = self.app.next_event().is_some_and(|at| at < now + Duration::from_millis(500));
        if is_lively { FRAME } else { RESTING_FRAME }
    }

    pub fn unsaved_games(&self) -> impl Iterator<Item = &Scoresheet> {
        self.left_unsaved.iter().chain(self.app.unsaved_games())
    }

    fn now(&self) -> Duration {
        page::now().saturating_sub(self.started)
    }
}

/// Sites add names of their own to a link, so one bad option must not undo the others.
fn good_arguments(address: &[(String, String)], faults: &mut Vec<String>) -> Arguments {
    let mut pairs: Vec<_> =
        address.iter().map(|(name, value)| (name.as_str(), Some(value.as_str()))).collect();
    // It is good only once there is a file to load.
    pairs.sort_by_key(|(name, _)| name.eq_ignore_ascii_case("index"));
    let (mut good, mut arguments) = (Vec::new(), Arguments::default());
    for pair in pairs {
        match Arguments::from_pairs(good.iter().copied().chain([pair])) {
            Ok(read) => {
                arguments = read;
                good.push(pair);
            }
            Err(fault) => faults.push(fault.to_string()),
        }
    }
    arguments
}

/// A page can read no file of the player's by itself, so `load` names one of the data folder.
fn load(app: &mut App, arguments: &Arguments, storage: &Storage) -> Result<(), String> {
    let Some(name) = &arguments.load else { return Ok(()) };
    let Ok(bytes) = storage.read(&Place::named(name), MAX_FILE_BYTES) else {
        return Err(format!("load: this browser keeps no file \"{name:.40}\"; drop yours on the page"));
    };
    let file = record_file::decode(bytes, arguments.startup.default_start());
    let loaded = file.and_then(|file| app.load(file, name, arguments.index.unwrap_or(1), &arguments.startup));
    loaded.map_err(|fault| format!("{name}: {fault}"))
}
