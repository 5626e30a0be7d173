//! The PC in a terminal.

mod display;
mod input;
mod modes;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::RecvTimeoutError;

use crossterm::clipboard::CopyToClipboard;
use crossterm::{queue, terminal};

use super::clipboard::Clipboard;
use super::real_time::{Clock, FRAME};
use super::signals::Flag;
use super::sound::Sound;
use crate::app::{App, ClipboardRequest};
use crate::pc::keyboard::Key;
use display::Display;
use input::Event;
use modes::Modes;

/// Runs the program until it leaves, or Ctrl-C, a signal or a hang-up ends it.
pub fn run(app: &mut App) -> io::Result<()> {
    if let Some(reason) = unfit() {
        return Err(io::Error::other(reason));
    }
    let asked_to_leave = Flag::to_leave();
    app.run_in_terminal();
    let mut modes = Modes::enter()?;
    let events = input::listen()?;
    // Over SSH the sound card and the clipboard are in another room.
    let is_local = std::env::var_os("SSH_CONNECTION").is_none();
    let (mut sound, mut clipboard) = (is_local.then(Sound::default), is_local.then(Clipboard::default));
    let (mut clock, mut display) = (Clock::start(), Display::new(terminal::size()?));
    while !app.has_exited() && !asked_to_leave.take() {
        if modes.follow_signals()? {
            display = Display::new(terminal::size()?);
        }
        let mut output = Vec::new();
        serve_clipboard(app, clipboard.as_mut(), &mut output)?;
        display.update(&mut output, app, app.vga().visible_phase(clock.now()))?;
        match &mut sound {
            Some(sound) => sound.follow(app),
            None => output.extend(app.take_tones().first().map(|_| b'\x07')),
        }
        io::stdout().write_all(&output).and_then(|()| io::stdout().flush())?;
        match events.recv_timeout(FRAME) {
            Err(RecvTimeoutError::Timeout) => clock.tick_if_due(app),
            Err(RecvTimeoutError::Disconnected) | Ok(Event::Key(Key::Control('c'))) => break,
            Ok(Event::Key(Key::Control('z'))) => modes.suspend(),
            Ok(Event::Key(Key::Control('l'))) => display = Display::new(terminal::size()?),
            Ok(event) if display.fits() => {
                clock.tick(app);
                forward(event, app);
            }
            Ok(_) => {}
        }
    }
    Ok(())
}

/// Why this terminal cannot show the game.
fn unfit() -> Option<String> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    if !io::stdout().is_terminal() {
        return Some("standard output is not a terminal; `abalone script` runs without one".to_owned());
    }
    if let Some(kind) = variable("TERM").filter(|kind| kind == "dumb" || kind == "unknown") {
        return Some(format!(
            "TERM={kind} says that it has no colours and cannot move its cursor. If it can, set TERM=xterm-256color"
        ));
    }
    // With no locale at all, as in a container, the terminal is most likely UTF-8 all the same.
    let (name, locale) =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|name| Some((name, variable(name)?)))?;
    let is_utf_8 = locale.to_ascii_lowercase().replace('-', "").contains("utf8");
    (cfg!(unix) && !is_utf_8).then(|| {
        format!("the board needs UTF-8, and the locale is {name}={locale}. If the terminal has it, set LC_ALL=C.UTF-8")
    })
}

fn forward(event: Event, app: &mut App) {
    match event {
        Event::Key(key) => app.press_or_repeat(key),
        Event::Mouse(event) => app.mouse(event),
        Event::Paste(text) => app.paste(&text),
        Event::PasteTooLong => app.refuse_long_paste(),
    }
}

/// A copy goes by OSC 52, and also straight to the system, for the terminals that ignore that.
fn serve_clipboard(app: &mut App, system: Option<&mut Clipboard>, output: &mut Vec<u8>) -> io::Result<()> {
    match app.take_clipboard_request() {
        Some(ClipboardRequest::Copy(text)) => {
            queue!(output, CopyToClipboard::to_clipboard_from(&text))?;
            if let Some(system) = system {
                system.copy(&text);
            }
        }
        Some(ClipboardRequest::Paste) => app.paste(&system.map(Clipboard::text).unwrap_or_default()),
        None => {}
    }
    Ok(())
}
