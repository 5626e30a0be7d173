//! From a terminal's bytes to keys, clicks and pasted text.
//!
//! crossterm's reader drops the keypad's 5 and the application keypad, and tells no key's place.

mod keys;

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::pc::keyboard::Key;
use crate::pc::mouse::{MouseEvent, Pointer};

const ESC: u8 = 0x1B;
/// An escape that nothing follows for this long is the key.
const ESC_WAIT: Duration = Duration::from_millis(40);
/// A sequence or a paste that has begun may be cut in pieces by a slow line.
const REST_WAIT: Duration = Duration::from_secs(5);
const PASTE_END: &[u8] = b"\x1b[201~";
/// A longer paste is refused, so that memory is bounded.
const LONGEST_PASTE: usize = 32 << 20;
const LONGEST_SEQUENCE: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    PasteTooLong,
}

/// The events of the terminal, until it hangs up.
pub fn listen() -> io::Result<Receiver<Event>> {
    let mut terminal: Box<dyn Read + Send> = match io::stdin().is_terminal() || cfg!(windows) {
        true => Box::new(io::stdin()),
        false => Box::new(std::fs::File::open("/dev/tty")?),
    };
    // One thread waits for bytes, as a read has no time limit, and one for the rest of a sequence.
    let (chunk_sender, chunks) = mpsc::channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 4096];
        loop {
            match terminal.read(&mut chunk) {
                // Windows gives Ctrl-Z as an end of file.
                Ok(0) if cfg!(windows) && io::stdin().is_terminal() => {}
                Ok(length @ 1..) if chunk_sender.send(chunk[..length].to_vec()).is_ok() => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    });
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || {
        let mut parser = Parser::default();
        loop {
            let found = match chunks.recv_timeout(parser.patience()) {
                Ok(chunk) => chunk.into_iter().filter_map(|byte| parser.push(byte)).collect(),
                Err(RecvTimeoutError::Timeout) => Vec::from_iter(parser.give_up()),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            if found.into_iter().any(|event| sender.send(event).is_err()) {
                return;
            }
        }
    });
    Ok(events)
}

#[derive(Default)]
struct Parser {
    /// The bytes of a character or a sequence that is not whole yet.
    pending: Vec<u8>,
    /// What has been pasted, from the opening bracket on.
    pasted: Option<Vec<u8>>,
}

impl Parser {
    fn patience(&self) -> Duration {
        if self.pending == [ESC] { ESC_WAIT } else { REST_WAIT }
    }

    /// Nothing more has come.
    fn give_up(&mut self) -> Option<Event> {
        let is_esc = std::mem::take(&mut self.pending) == [ESC];
        let paste = self.pasted.take().map(|bytes| match bytes.len() {
            ..=LONGEST_PASTE => Event::Paste(pasted_text(&bytes)),
            _ => Event::PasteTooLong,
        });
        paste.or(is_esc.then_some(Event::Key(Key::Esc)))
    }

    fn push(&mut self, byte: u8) -> Option<Event> {
        if let Some(pasted) = &mut self.pasted {
            // Past the limit only the last bytes are kept, to see where the paste ends.
            if pasted.len() > LONGEST_PASTE + PASTE_END.len() {
                pasted.remove(LONGEST_PASTE);
            }
            pasted.push(byte);
            pasted.truncate(pasted.strip_suffix(PASTE_END)?.len());
            return self.give_up();
        }
        if byte == ESC {
            let before = self.give_up();
            self.pending.push(ESC);
            return before;
        }
        let mut bytes = std::mem::take(&mut self.pending);
        bytes.push(byte);
        match &bytes[..] {
            b"\x1b[200~" => self.pasted = Some(Vec::new()),
            whole if is_whole(whole) => return event_of(whole),
            _ if bytes.len() < LONGEST_SEQUENCE => self.pending = bytes,
            _ => {}
        }
        None
    }
}

/// A terminal pastes the ends of lines as Enter.
fn pasted_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => false,
        [ESC, b'[', b'M', report @ ..] => report.len() == 3,
        [ESC, b'[' | b'O', .., last] => !(b' '..=b'?').contains(last) || *last == b'$',
        [ESC, character @ ..] | character => {
            str::from_utf8(character).err().is_none_or(|error| error.error_len().is_some())
        }
    }
}

fn event_of(bytes: &[u8]) -> Option<Event> {
    let key = match *bytes {
        [ESC, b'[', b'M', button, column, row] => {
            let [button, column, row] = [button, column, row].map(|byte| i32::from(byte) - 32);
            // This older form does not say which button has come up.
            let is_release = button & 0b110_0011 == 3;
            return mouse_event(if is_release { 0 } else { button }, column, row, is_release);
        }
        [ESC, b'[', b'<', ref numbers @ .., last @ (b'M' | b'm')] => {
            let mut numbers =
                str::from_utf8(numbers).ok()?.split(';').map(|number| number.parse::<u16>().ok());
            let mut next = || numbers.next().flatten().map(i32::from);
            return mouse_event(next()?, next()?, next()?, last == b'm');
        }
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => Some(Key::Function(last - b'A' + 1)),
        [ESC, b'[', ref parameters @ .., last] => keys::of_sequence(str::from_utf8(parameters).ok()?, last),
        [ESC, b'O', .., last] => keys::of_application_keypad(last),
        [ESC, b'\r'] => Some(Key::FULL_SCREEN),
        _ => {
            // Alt puts an escape before the character.
            let character = bytes.strip_prefix(&[ESC]).unwrap_or(bytes);
            keys::of_character(str::from_utf8(character).ok()?.chars().next()?)
        }
    };
    key.map(Event::Key)
}

/// The cell is counted from 1.
fn mouse_event(button: i32, column: i32, row: i32, is_release: bool) -> Option<Event> {
    const SHIFT_ALT_CTRL: i32 = 4 | 8 | 16;
    let pointer = Pointer::at(column - 1, row - 1);
    Some(Event::Mouse(match (button & !SHIFT_ALT_CTRL, is_release) {
        (0, false) => MouseEvent::LeftClick(pointer?),
        (0, true) => MouseEvent::LeftRelease(pointer),
        (2, false) => MouseEvent::RightClick,
        (32..=35, _) => MouseEvent::Moved(pointer?),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests;
