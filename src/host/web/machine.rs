//! The program as the page's address starts it, driven by the page's clock.

use core::time::Duration;

use super::browser::Browser;
use super::display::Display;
use super::page::{self, Span};
use super::storage::Storage;
use crate::app::{App, ClipboardRequest, Startup};
use crate::host::arguments::{Arguments, Declaration, REQUIREMENTS};
use crate::pc::speaker::{SAMPLE_RATE, samples};
use crate::prelude::*;
use crate::sheet::Scoresheet;
use crate::store::disk::{Disk, MAX_FILE_BYTES, Place};
use crate::store::folder::DataFolder;
use crate::store::record_file;
use crate::store::settings::{Language, Settings};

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
    pub fn boot(
        address: &[(String, String)],
        entropy: u64,
        language: Language,
        faults: &mut Vec<String>,
    ) -> Machine {
        let mut arguments = good_arguments(address, faults);
        let folder = arguments.data_dir.take().unwrap_or_default();
        let storage = || Storage::open(&folder);
        let greeting = greet(DataFolder::on(storage()), language);
        arguments.startup.language = arguments.startup.language.or(greeting);
        let start =
            |startup: &Startup| App::new(startup, entropy, DataFolder::on(storage()), Box::new(Browser));
        let mut app = start(&arguments.startup).unwrap_or_else(|fault| {
            faults.push(fault.to_string());
            let Startup { game, language, is_mute, .. } = arguments.startup;
            let plain = Startup { game, language, is_mute, ..Startup::default() };
            start(&plain).expect("these options suit any game")
        });
        faults.extend(load(&mut app, &arguments, &storage()).err());
        // Anybody may have written the address, so the page calls only once the player has said yes.
        arguments.startup.friend.asks_first = true;
        faults.extend(app.meet(&arguments.startup).err().map(|fault| fault.to_string()));
        let mut machine =
            Machine { app, display: Display::default(), left_unsaved: Vec::new(), started: page::now() };
        // The setting of an earlier visit would make any click enter full screen.
        machine.set_full_screen(arguments.startup.is_full_screen);
        machine
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        if self.app.wants_full_screen() != is_on {
            self.app.switch_full_screen();
        }
    }

    /// The program, at the present time.
    pub fn ticked(&mut self) -> &mut App {
        self.app.tick(self.now());
        &mut self.app
    }

    /// Hands the page all that the program has for it, and returns how soon to do so again.
    pub fn present(&mut self, is_for_phone: bool, is_covered: bool) -> Duration {
        let now = self.now();
        self.app.tick(now);
        self.app.set_covered(is_covered);
        self.display.show(&self.app, now, is_for_phone);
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

/// A first visit, which finds no file, is in the browser's language. That is then the player's setting.
fn greet(folder: DataFolder, language: Language) -> Option<Language> {
    if folder.disk.list(&Place::DATA_FOLDER).is_ok_and(|files| !files.is_empty()) {
        return None;
    }
    if language != Settings::default().language {
        // If storage refuses it, the next visit is a first one again.
        let _ = folder.keep_settings(&Settings::default(), &Settings { language, ..Settings::default() });
    }
    Some(language)
}

/// Sites add names of their own to a link, which are no fault. Nor must one bad option undo the others.
fn good_arguments(address: &[(String, String)], faults: &mut Vec<String>) -> Arguments {
    let mut ours: Vec<_> =
        address.iter().filter_map(|(name, value)| Some((Declaration::named(name).ok()?, value))).collect();
    // An option that requires another is good only after that one.
    ours.sort_by_key(|(option, _)| REQUIREMENTS.iter().any(|&(name, _)| name == option.name));
    let (mut good, mut arguments) = (Vec::new(), Arguments::default());
    for (option, value) in ours {
        let pair = (option.name, Some(value.as_str()));
        match Arguments::from_pairs(good.iter().copied().chain([pair])) {
            Ok(read) => {
                arguments = read;
                good.push(pair);
            }
            Err(fault) => faults.push(fault),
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
