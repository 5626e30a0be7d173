//! A TCP stream that never waits.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};

use crate::pc::serial::{LineError, Port};

/// A peer that leaves so much unread, beyond what the system holds, is taken to be gone.
const MAX_QUEUED: usize = 256 * 1024;
/// The most that is read and thrown away at a hang-up, so that a flood cannot hold the program there.
const MAX_DISCARDED: u64 = 1024 * 1024;

/// What has been written, and that the system has yet to take.
#[derive(Default)]
pub struct SendQueue {
    bytes: Vec<u8>,
    has_overflowed: bool,
}

impl SendQueue {
    pub fn push(&mut self, bytes: &[u8]) {
        self.has_overflowed |= self.bytes.len() + bytes.len() > MAX_QUEUED;
        if !self.has_overflowed {
            self.bytes.extend_from_slice(bytes);
        }
    }
}

pub struct Socket {
    pub stream: TcpStream,
    pub queue: SendQueue,
}

impl Socket {
    pub fn new(stream: TcpStream) -> io::Result<Socket> {
        stream.set_nonblocking(true)?;
        // Nagle's algorithm would hold a move back until the line before it had been acknowledged.
        stream.set_nodelay(true)?;
        Ok(Socket { stream, queue: SendQueue::default() })
    }

    /// A stream that cannot be written to fails its reads too, but only after what it has received.
    fn flush(&mut self) {
        while !self.queue.bytes.is_empty()
            && let Ok(count @ 1..) = self.stream.write(&self.queue.bytes)
        {
            self.queue.bytes.drain(..count);
        }
    }
}

impl Port for Socket {
    fn write(&mut self, bytes: &[u8]) {
        self.queue.push(bytes);
        self.flush();
    }

    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        if self.queue.has_overflowed {
            return Err(LineError::Dropped);
        }
        self.flush();
        if buffer.is_empty() {
            return Ok(0);
        }
        transferred(self.stream.read(buffer))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.flush();
        _ = self.stream.shutdown(Shutdown::Write);
        // Closing a socket that has unread input resets it, which throws away what is still on its way out.
        _ = io::copy(&mut (&self.stream).take(MAX_DISCARDED), &mut io::sink());
    }
}

/// The bytes that a read or a write has moved, where 0 means "not yet", and the end of the stream is an error.
pub fn transferred(result: io::Result<usize>) -> Result<usize, LineError> {
    match result {
        Ok(count @ 1..) => Ok(count),
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(0),
        _ => Err(LineError::Dropped),
    }
}
