//! Tells a modem's commands and reports from the friend's bytes, which share one wire with them.
//!
//! It goes by the reports alone, since many cables and emulators do not carry the modem's signals.

use core::time::Duration;

use crate::pc::serial::LineError;
use crate::prelude::*;

/// Reports in words, hanging up when DTR goes off, no answering by itself, and no escape by `+++`.
const SETUP: &[u8] = b"ATQ0V1&D2S0=0S2=255\r";
const SETUP_TRIES: u8 = 3;
const SETUP_TIME: Duration = Duration::from_secs(1);
/// A modem gives up by itself after about a minute.
const CONNECT_TIME: Duration = Duration::from_secs(90);
/// A friend's program is never silent for so long, and whoever else it is keeps the telephone busy.
const IDLE_TIME: Duration = Duration::from_secs(30);

const RING: &[u8] = b"\r\nRING";
const NO_CARRIER: &[u8] = b"\r\nNO CARRIER";
/// The bytes of one report are never so far apart.
const REPORT_GAP: Duration = Duration::from_millis(100);

const MAX_INCOMING_BYTES: usize = 512;
/// Room for two of the protocol's longest lines. A friend who asks for more than the wire carries is cut off.
const MAX_OUTGOING_BYTES: usize = 32 << 10;

enum State {
    Cable,
    /// As a cable, unless a modem reports a call.
    Answering,
    SettingUp {
        next_command: String,
        tries_left: u8,
        until: Duration,
    },
    Connecting {
        until: Duration,
    },
    Online,
    Ended {
        error: LineError,
        is_off_hook: bool,
    },
}

pub struct Dialogue {
    state: State,
    /// What is to go to the port. The owner takes it from the front.
    pub outgoing: Vec<u8>,
    incoming: Vec<u8>,
    last_heard: Duration,
}

impl Dialogue {
    pub fn on_a_cable() -> Dialogue {
        Dialogue::new(State::Cable)
    }

    pub fn answering() -> Dialogue {
        Dialogue::new(State::Answering)
    }

    pub fn dialling(number: &str, now: Duration) -> Dialogue {
        let mut dialogue = Dialogue::on_a_cable();
        dialogue.set_up(format!("ATDT{number}\r"), SETUP_TRIES, now);
        dialogue
    }

    fn new(state: State) -> Dialogue {
        Dialogue { state, outgoing: Vec::new(), incoming: Vec::new(), last_heard: Duration::ZERO }
    }

    /// Whether there is a call to hang up.
    pub fn is_off_hook(&self) -> bool {
        matches!(
            self.state,
            State::Connecting { .. } | State::Online | State::Ended { is_off_hook: true, .. }
        )
    }

    /// Nothing is kept while modems connect. That takes up to a minute, and a caller repeats its hello anyway.
    pub fn write(&mut self, bytes: &[u8]) {
        if matches!(self.state, State::Cable | State::Answering | State::Online) {
            self.outgoing.extend_from_slice(bytes);
        }
        if self.outgoing.len() > MAX_OUTGOING_BYTES {
            self.end(LineError::Dropped, self.is_off_hook());
        }
    }

    /// As [`crate::pc::serial::Port::read`], with what has come from the port.
    pub fn read(
        &mut self,
        buffer: &mut [u8],
        port: &mut dyn Iterator<Item = u8>,
        now: Duration,
    ) -> Result<usize, LineError> {
        for byte in port.take(MAX_INCOMING_BYTES - self.incoming.len()) {
            self.incoming.push(byte);
            self.last_heard = now;
        }
        while let Some(report) = self.next_report() {
            self.follow(report.trim_ascii(), now);
        }
        self.watch_the_time(now);
        let ready = match self.state {
            State::Cable => self.incoming.len(),
            State::Answering => self.bytes_before(RING, now),
            State::Online => self.bytes_before(NO_CARRIER, now),
            State::SettingUp { .. } | State::Connecting { .. } => 0,
            State::Ended { error, .. } => return Err(error),
        };
        let count = ready.min(buffer.len());
        buffer[..count].copy_from_slice(&self.incoming[..count]);
        self.incoming.drain(..count);
        Ok(count)
    }

    fn next_report(&mut self) -> Option<Vec<u8>> {
        let length = match self.state {
            State::Answering if self.incoming.starts_with(RING) => RING.len(),
            State::Online if self.incoming.starts_with(NO_CARRIER) => NO_CARRIER.len(),
            State::SettingUp { .. } | State::Connecting { .. } => {
                let line = self.incoming.iter().position(|&byte| byte == b'\n').map(|end| end + 1);
                line.or((self.incoming.len() == MAX_INCOMING_BYTES).then_some(MAX_INCOMING_BYTES))?
            }
            _ => return None,
        };
        Some(self.incoming.drain(..length).collect())
    }

    fn follow(&mut self, report: &[u8], now: Duration) {
        match (&self.state, report) {
            (State::Answering, b"RING") => self.set_up("ATA\r".to_owned(), SETUP_TRIES, now),
            (State::SettingUp { next_command, .. }, b"OK") => {
                self.outgoing.extend_from_slice(next_command.as_bytes());
                self.state = State::Connecting { until: now + CONNECT_TIME };
            }
            (State::Connecting { .. }, _) if report.starts_with(b"CONNECT") => self.state = State::Online,
            (State::Connecting { .. }, b"NO ANSWER" | b"NO CARRIER") => self.end(LineError::NoAnswer, false),
            (State::Connecting { .. }, b"BUSY") => self.end(LineError::Busy, false),
            (State::Connecting { .. }, b"NO DIALTONE" | b"NO DIAL TONE") => {
                self.end(LineError::NoDialTone, false)
            }
            (State::Connecting { .. }, b"ERROR") => self.end(LineError::BadAddress, false),
            (State::Online, b"NO CARRIER") => self.end(LineError::Dropped, false),
            _ => {}
        }
    }

    fn watch_the_time(&mut self, now: Duration) {
        match self.state {
            State::SettingUp { tries_left: 0, until, .. } if now >= until => {
                self.end(LineError::NoModem, false)
            }
            State::SettingUp { ref next_command, tries_left, until } if now >= until => {
                self.set_up(next_command.clone(), tries_left, now);
            }
            State::Connecting { until } if now >= until => self.end(LineError::NoAnswer, true),
            State::Online if now >= self.last_heard + IDLE_TIME => self.end(LineError::Dropped, true),
            _ => {}
        }
    }

    /// How many of the bytes that have come are surely the friend's, and no part of that report.
    fn bytes_before(&self, report: &[u8], now: Duration) -> usize {
        let may_go_on = now < self.last_heard + REPORT_GAP;
        let is_report = |rest: &[u8]| rest.starts_with(report) || may_go_on && report.starts_with(rest);
        let length = self.incoming.len();
        (0..length).find(|&start| is_report(&self.incoming[start..])).unwrap_or(length)
    }

    fn set_up(&mut self, next_command: String, tries: u8, now: Duration) {
        self.outgoing.extend_from_slice(SETUP);
        self.state = State::SettingUp { next_command, tries_left: tries - 1, until: now + SETUP_TIME };
    }

    fn end(&mut self, error: LineError, is_off_hook: bool) {
        self.outgoing.clear();
        self.state = State::Ended { error, is_off_hook };
    }
}
