//! A WebSocket as a stream of bytes: the bounds of its messages mean nothing.

use std::io::{self, ErrorKind, Read, Write};

use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Bytes, Error, Message, WebSocket};

use super::socket::Socket;
use crate::pc::serial::{LineError, Port};

pub const MAX_MESSAGE: usize = 32 * 1024;

pub struct WebSocketPort {
    web_socket: WebSocket<Metered>,
    /// The rest of the last message.
    unread: Bytes,
}

impl WebSocketPort {
    /// Takes over a socket whose handshake has been answered. `early` is what came after the request.
    pub fn new(socket: Socket, early: Vec<u8>) -> WebSocketPort {
        let config = WebSocketConfig::default()
            .read_buffer_size(4096)
            .max_frame_size(Some(MAX_MESSAGE))
            .max_message_size(Some(MAX_MESSAGE));
        let stream = Metered { socket, allowance: 0 };
        let web_socket = WebSocket::from_partially_read(stream, early, Role::Server, Some(config));
        WebSocketPort { web_socket, unread: Bytes::new() }
    }
}

impl Port for WebSocketPort {
    fn write(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(MAX_MESSAGE) {
            _ = self.web_socket.send(Message::binary(part.to_vec()));
        }
    }

    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        self.web_socket.get_mut().allowance = 2 * MAX_MESSAGE;
        while self.unread.is_empty() {
            match self.web_socket.read() {
                Ok(message @ (Message::Text(_) | Message::Binary(_))) => self.unread = message.into_data(),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(0),
                Err(_) => return Err(LineError::Dropped),
            }
        }
        let count = buffer.len().min(self.unread.len());
        buffer[..count].copy_from_slice(&self.unread.split_to(count));
        Ok(count)
    }
}

impl Drop for WebSocketPort {
    fn drop(&mut self) {
        _ = self.web_socket.close(None);
    }
}

/// The socket as tungstenite sees it. It gives only so many bytes at a time, or else an endless run of pings
/// or of empty frames would keep one read from ever returning.
struct Metered {
    socket: Socket,
    allowance: usize,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let limit = buffer.len().min(self.allowance);
        match self.socket.read(&mut buffer[..limit]) {
            Ok(0) => Err(ErrorKind::WouldBlock.into()),
            Ok(count) => {
                self.allowance -= count;
                Ok(count)
            }
            Err(_) => Err(ErrorKind::ConnectionAborted.into()),
        }
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.socket.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
