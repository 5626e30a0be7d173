//! The serial port: a stream of bytes to another program, and the host's way of getting one.
//!
//! No call here waits. Whatever arrives may be cut anywhere, and may come from anybody.

use thiserror::Error;

use crate::prelude::*;

/// The TCP port of an address that names none.
pub const USUAL_PORT: u16 = 1994;

/// One end of a stream. Dropping it hangs up, after what has been written has been handed on.
pub trait Port {
    /// Queues `bytes`, even while the call is still being made. A failure shows in the next read.
    fn write(&mut self, bytes: &[u8]);

    /// Fills the start of `buffer` with what has arrived, which may be nothing, and goes on sending what is
    /// queued. An error comes only after the last byte, and ends the stream.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError>;
}

/// What takes calls. Dropping it takes no more, and leaves the ports that it has given as they are.
pub trait Listener {
    /// The next caller, and where it calls from. Guesses of the code are counted by that place.
    fn accept(&mut self) -> Option<(Box<dyn Port>, String)>;

    /// What a friend has to call.
    fn address(&self) -> String;

    /// What [`Exchange::listen`] takes to listen in the same place again.
    fn binding(&self) -> String;

    /// Whether a browser gets the page at `http://` and its address.
    fn serves_the_page(&self) -> bool {
        false
    }
}

/// What a host's lines are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each host has one")]
pub enum Medium {
    Tcp,
    /// It can only call.
    WebSocket,
    ComPort,
}

/// How a host reaches another program.
pub trait Exchange {
    fn medium(&self) -> Medium;

    /// Starts a call. Only an address that can never be called fails at once.
    fn call(&self, address: &str) -> Result<Box<dyn Port>, LineError>;

    /// With an empty address, the host chooses the place.
    fn listen(&self, address: &str) -> Result<Box<dyn Listener>, LineError>;

    /// A number that nobody else can know, and that differs each time.
    fn secret(&self) -> u64;
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[allow(dead_code, reason = "no host meets them all")]
pub enum LineError {
    #[error("that is not an address")]
    BadAddress,
    #[error("no machine has that name")]
    UnknownHost,
    #[error("nobody answers")]
    NoAnswer,
    #[error("the line has dropped")]
    Dropped,
    #[error("another program is using that port")]
    InUse,
    #[error("this machine has no such address or port")]
    NoSuchPort,
    #[error("the system does not allow it")]
    Forbidden,
    #[error("the modem does not answer")]
    NoModem,
    #[error("the number is busy")]
    Busy,
    #[error("the modem has no dial tone")]
    NoDialTone,
}
