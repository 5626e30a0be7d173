//! Lines over a port, within the limits of length and rate.

use core::time::Duration;

use super::message::{Deed, Message};
use crate::pc::serial::{LineError, Port};
use crate::prelude::*;

/// Room for a game of 1,000 plies with its clocks.
pub const MAX_LINE_BYTES: usize = 16 << 10;
/// So many lines may come at once, and then one in each interval.
const BURST: u32 = 100;
const LINE_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WireFault {
    Port(LineError),
    /// A line was too long, or lines came too fast.
    Flood,
}

pub struct Wire {
    port: Box<dyn Port>,
    unread: Vec<u8>,
    /// When the lines that have come will have been paid for.
    paid_until: Duration,
    pub last_heard: Duration,
    pub last_sent: Duration,
}

impl Wire {
    pub fn new(port: Box<dyn Port>, now: Duration) -> Wire {
        Wire { port, unread: Vec::new(), paid_until: now, last_heard: now, last_sent: now }
    }

    pub fn send(&mut self, message: &Message, now: Duration) {
        self.port.write(format!("{message}\n").as_bytes());
        self.last_sent = now;
    }

    /// Ends whatever the other side has of a line, such as the noise of a cable being plugged in.
    pub fn send_break(&mut self) {
        self.port.write(b"\n");
    }

    /// The next whole line that is not empty, if one has come: its message, or `None` if it is none of ours.
    pub fn receive(&mut self, now: Duration) -> Result<Option<Option<Message>>, WireFault> {
        while let Some(line) = self.next_line(now)? {
            let message = core::str::from_utf8(&line).ok().and_then(Message::parse);
            // The rules limit the moves, and a script makes them faster than any person.
            if !matches!(message, Some(Message::Deed(Deed::Move { .. }))) {
                self.paid_until = self.paid_until.max(now) + LINE_INTERVAL;
            }
            if self.paid_until > now + LINE_INTERVAL * BURST {
                return Err(WireFault::Flood);
            }
            if !line.is_empty() {
                return Ok(Some(message));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self, now: Duration) -> Result<Option<Vec<u8>>, WireFault> {
        let mut searched = 0;
        loop {
            let end = self.unread[searched..].iter().position(|&byte| byte == b'\n');
            let length = end.map_or(self.unread.len(), |end| searched + end);
            if length > MAX_LINE_BYTES {
                return Err(WireFault::Flood);
            }
            if end.is_some() {
                let mut line: Vec<u8> = self.unread.drain(..=length).take(length).collect();
                line.pop_if(|last| *last == b'\r');
                return Ok(Some(line));
            }
            searched = length;
            let mut buffer = [0; 512];
            match self.port.read(&mut buffer).map_err(WireFault::Port)? {
                0 => return Ok(None),
                count => self.unread.extend_from_slice(&buffer[..count]),
            }
            self.last_heard = now;
        }
    }
}
