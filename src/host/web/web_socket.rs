//! The page's line, which can only call. `page/web-socket.ts` has the other side, and holds the bytes.

use core::cell::Cell;

use super::page::{self, Span};
use crate::host::address::Endpoint;
use crate::pc::serial::{Exchange, LineError, Listener, Medium, Port};
use crate::prelude::*;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Like the next one, it returns 0 or a fault's code.
    safe fn open_socket(socket: u32, url: &Span) -> u32;
    /// Sends back what has arrived, up to that many bytes.
    safe fn read_socket(socket: u32, limit: usize) -> u32;
    safe fn write_socket(socket: u32, bytes: &Span);
    safe fn close_socket(socket: u32);
    /// 32 bits from the browser's own source of chance.
    safe fn entropy() -> u32;
}

std::thread_local! {
    static SOCKETS_OPENED: Cell<u32> = const { Cell::new(0) };
}

pub struct WebSockets;

impl Exchange for WebSockets {
    fn medium(&self) -> Medium {
        Medium::WebSocket
    }

    fn call(&self, address: &str) -> Result<Box<dyn Port>, LineError> {
        let socket = SOCKETS_OPENED.replace(SOCKETS_OPENED.get().wrapping_add(1));
        outcome(open_socket(socket, &Span::text(&url_of(address)?)))?;
        Ok(Box::new(PageSocket(socket)))
    }

    fn listen(&self, _address: &str) -> Result<Box<dyn Listener>, LineError> {
        Err(LineError::Forbidden)
    }

    fn secret(&self) -> u64 {
        u64::from(entropy()) << 32 | u64::from(entropy())
    }
}

struct PageSocket(u32);

impl Port for PageSocket {
    fn write(&mut self, bytes: &[u8]) {
        write_socket(self.0, &Span::of(bytes));
    }

    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        outcome(read_socket(self.0, buffer.len()))?;
        let bytes = page::take();
        buffer[..bytes.len()].copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}

/// An encrypted address is a proxy's, which may need its path, and has the usual port of HTTPS.
fn url_of(address: &str) -> Result<String, LineError> {
    let endpoint: Endpoint = address.parse()?;
    match address.trim().split_once("://") {
        Some((scheme, rest)) if ["wss", "https"].contains(&scheme.to_ascii_lowercase().as_str()) => {
            Ok(format!("wss://{}", rest.split('#').next().unwrap_or_default()))
        }
        _ => Ok(format!("ws://{endpoint}")),
    }
}

fn outcome(code: u32) -> Result<(), LineError> {
    match code {
        0 => Ok(()),
        1 => Err(LineError::BadAddress),
        2 => Err(LineError::Forbidden),
        3 => Err(LineError::NoAnswer),
        _ => Err(LineError::Dropped),
    }
}
