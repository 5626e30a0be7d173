//! The line to a friend's program, from either end: how it comes up, stays up, and comes back.

use core::time::Duration;

use thiserror::Error;

use super::door::{Caller, Door, Invitation};
use super::message::{Message, Refusal, VERSION};
use super::wire::{Wire, WireFault};
use crate::pc::serial::{Exchange, LineError, Medium};
use crate::prelude::*;

/// Each side says something at least so often. A caller repeats its hello at the same pace.
const HEARTBEAT: Duration = Duration::from_secs(2);
const FAINT: Duration = Duration::from_secs(5);
/// After so long a silence, from either side, the line is down.
pub const DEAD: Duration = Duration::from_secs(10);
const REDIAL: Duration = Duration::from_secs(1);
/// A wrong telephone number is somebody's, so a modem gives up after so many calls in a row.
const MOST_TELEPHONE_CALLS: u32 = 3;

pub enum Heard {
    /// The code has been given. Whatever was under way on an earlier line is void.
    Up,
    Message(Message),
    Down,
}

/// Why the line is not up.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Trouble {
    #[error(transparent)]
    Port(LineError),
    #[error("the line has gone silent")]
    Silence,
    #[error("the other program has sent what the protocol or the rules do not allow")]
    Nonsense,
    #[error(transparent)]
    Refused(Refusal),
    #[error("the terms were declined")]
    Declined,
    #[error("the friend has hung up")]
    Left,
}

enum End {
    Listener { door: Door, friend: Option<Caller> },
    Caller { address: String, code: String, wire: Option<Wire>, next_call: Option<Duration> },
}

pub struct Connection {
    end: End,
    is_up: bool,
    trouble: Option<Trouble>,
    /// The calls that have failed since the line was last up.
    failed_calls: u32,
}

impl Connection {
    pub fn listen(exchange: &dyn Exchange, address: &str, code: String) -> Result<Connection, LineError> {
        let door = Door::new(exchange.listen(address)?, code);
        Ok(Connection {
            end: End::Listener { door, friend: None },
            is_up: false,
            trouble: None,
            failed_calls: 0,
        })
    }

    pub fn call(
        exchange: &dyn Exchange,
        address: &str,
        code: String,
        now: Duration,
    ) -> Result<Connection, LineError> {
        let wire = Some(dial(exchange, address, &code, now)?);
        let end = End::Caller { address: address.to_owned(), code, wire, next_call: Some(now) };
        Ok(Connection { end, is_up: false, trouble: None, failed_calls: 0 })
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        match &self.end {
            End::Listener { door, .. } => Some(&door.invitation),
            End::Caller { .. } => None,
        }
    }

    pub fn address(&self) -> &str {
        match &self.end {
            End::Listener { door, .. } => &door.invitation.address,
            End::Caller { address, .. } => address,
        }
    }

    pub fn is_up(&self) -> bool {
        self.is_up
    }

    /// Whether a line that is down may come back by itself.
    pub fn is_expecting(&self) -> bool {
        match &self.end {
            End::Listener { door, .. } => door.is_open(),
            End::Caller { next_call, .. } => next_call.is_some(),
        }
    }

    /// Whether the heartbeat is overdue.
    pub fn is_faint(&self, now: Duration) -> bool {
        let wire = match &self.end {
            End::Listener { friend, .. } => friend.as_ref().map(|friend| &friend.wire),
            End::Caller { wire, .. } => wire.as_ref(),
        };
        wire.is_some_and(|wire| now >= wire.last_heard + FAINT)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Says whether calls are still to be taken, or made. The line that is up stays.
    pub fn set_expecting(&mut self, is_expecting: bool, exchange: &dyn Exchange, now: Duration) {
        match &mut self.end {
            End::Listener { door, .. } if door.is_open() != is_expecting => {
                door.set_listener(is_expecting.then(|| exchange.listen(&door.binding).ok()).flatten());
            }
            End::Listener { .. } => {}
            End::Caller { next_call, .. } => *next_call = is_expecting.then_some(now),
        }
    }

    pub fn send(&mut self, message: &Message, now: Duration) {
        let is_up = self.is_up;
        if let Some(wire) = self.wire().filter(|_| is_up) {
            wire.send(message, now);
        }
    }

    /// Sends `message` if nothing else has been sent for a while.
    pub fn beat(&mut self, message: &Message, now: Duration) {
        if self.wire().is_some_and(|wire| now >= wire.last_sent + HEARTBEAT) {
            self.send(message, now);
        }
    }

    /// The next thing that has happened, if any has.
    pub fn poll(&mut self, exchange: &dyn Exchange, now: Duration) -> Option<Heard> {
        if let Some(heard) = self.is_up.then(|| self.hear(now)).flatten() {
            return Some(heard);
        }
        match &mut self.end {
            End::Listener { door, friend } => {
                let mut caller = door.admit(now)?;
                // A friend who calls again may have left a line behind, which only its silence shows to be dead.
                if friend.as_ref().is_some_and(|friend| now < friend.wire.last_heard + FAINT) {
                    caller.wire.send(&Message::Refused(Refusal::Seat), now);
                    door.put_out(caller);
                    return None;
                }
                caller.wire.send_break();
                caller.wire.send(&Message::Welcome, now);
                caller.wire.last_heard = now;
                *friend = Some(caller);
            }
            End::Caller { .. } if self.is_up => return None,
            End::Caller { .. } => self.ring(exchange, now)?,
        }
        self.is_up = true;
        self.trouble = None;
        self.failed_calls = 0;
        Some(Heard::Up)
    }

    /// Ends the line. A caller tries again, unless a person has had the last word.
    pub fn hang_up(&mut self, trouble: Trouble, now: Duration) {
        self.is_up = false;
        self.trouble = Some(trouble);
        match &mut self.end {
            End::Listener { door, friend } => {
                if let Some(caller) =
                    friend.take().filter(|_| !matches!(trouble, Trouble::Port(_) | Trouble::Nonsense))
                {
                    door.put_out(caller);
                }
            }
            End::Caller { wire, next_call, .. } => {
                *wire = None;
                let is_final = matches!(trouble, Trouble::Refused(_) | Trouble::Declined | Trouble::Left)
                    && trouble != Trouble::Refused(Refusal::Seat);
                *next_call = next_call.filter(|_| !is_final).map(|_| now + REDIAL);
            }
        }
    }

    fn wire(&mut self) -> Option<&mut Wire> {
        match &mut self.end {
            End::Listener { friend, .. } => friend.as_mut().map(|friend| &mut friend.wire),
            End::Caller { wire, .. } => wire.as_mut(),
        }
    }

    fn hear(&mut self, now: Duration) -> Option<Heard> {
        let wire = self.wire()?;
        // The program has been asleep, and the other has given it up, whatever is still there to read.
        if now >= wire.last_sent + DEAD {
            self.hang_up(Trouble::Silence, now);
            return Some(Heard::Down);
        }
        let trouble = match (wire.receive(now), now >= wire.last_heard + DEAD, &mut self.end) {
            (Ok(None), false, _) => return None,
            (Ok(None), true, _) => Trouble::Silence,
            // On a cable a new call comes down the old line.
            (
                Ok(Some(Some(Message::Hello { version, code }))),
                _,
                End::Listener { friend: Some(friend), .. },
            ) => {
                friend.greet(version, code, now);
                Trouble::Silence
            }
            (Ok(Some(Some(Message::Welcome))), _, End::Caller { .. }) => return Some(Heard::Up),
            (Ok(Some(Some(Message::Refused(cause)))), _, End::Caller { .. }) => Trouble::Refused(cause),
            (Ok(Some(Some(Message::Bye))), ..) => Trouble::Left,
            (Ok(Some(Some(message))), ..) => return Some(Heard::Message(message)),
            (Ok(Some(None)) | Err(WireFault::Flood), ..) => Trouble::Nonsense,
            (Err(WireFault::Port(error)), ..) => Trouble::Port(error),
        };
        self.hang_up(trouble, now);
        Some(Heard::Down)
    }

    /// Calls, and says hello until it is answered. Gives something once it has been welcomed.
    fn ring(&mut self, exchange: &dyn Exchange, now: Duration) -> Option<()> {
        let End::Caller { address, code, wire, next_call } = &mut self.end else { return None };
        let trouble = match wire {
            None if next_call.is_none_or(|at| now < at) => return None,
            None => Trouble::Port(dial(exchange, address, code, now).map(|new| *wire = Some(new)).err()?),
            Some(wire) => match wire.receive(now) {
                Ok(Some(Some(Message::Welcome))) => return Some(()),
                Ok(Some(Some(Message::Refused(cause)))) => Trouble::Refused(cause),
                Ok(_) => {
                    if now >= wire.last_sent + HEARTBEAT {
                        say_hello(wire, code, now);
                    }
                    return None;
                }
                Err(WireFault::Flood) => Trouble::Nonsense,
                Err(WireFault::Port(error)) => Trouble::Port(error),
            },
        };
        self.hang_up(trouble, now);
        self.failed_calls = self.failed_calls.saturating_add(1);
        if exchange.medium() == Medium::ComPort && self.failed_calls >= MOST_TELEPHONE_CALLS {
            self.set_expecting(false, exchange, now);
        }
        None
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.send(&Message::Bye, Duration::ZERO);
    }
}

fn dial(exchange: &dyn Exchange, address: &str, code: &str, now: Duration) -> Result<Wire, LineError> {
    let mut wire = Wire::new(exchange.call(address)?, now);
    say_hello(&mut wire, code, now);
    Ok(wire)
}

fn say_hello(wire: &mut Wire, code: &str, now: Duration) {
    wire.send_break();
    wire.send(&Message::Hello { version: VERSION, code: code.to_owned() }, now);
}
