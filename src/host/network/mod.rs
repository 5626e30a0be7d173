//! The desktop's lines: TCP, with a WebSocket and the page on the listener's port.
//!
//! Sockets never block, and move only when the program reads them, so an idle line has no thread.

mod call;
mod http;
mod interfaces;
mod listener;
mod socket;
#[cfg(test)]
mod tests;
mod web_socket;

use super::entropy::entropy;
use crate::pc::serial::{Exchange, LineError, Listener, Medium, Port};

pub struct Network;

impl Exchange for Network {
    fn medium(&self) -> Medium {
        Medium::Tcp
    }

    fn call(&self, address: &str) -> Result<Box<dyn Port>, LineError> {
        Ok(Box::new(call::Call::start(address.parse()?)))
    }

    fn listen(&self, address: &str) -> Result<Box<dyn Listener>, LineError> {
        Ok(Box::new(listener::Server::bind(address, http::installed_page())?))
    }

    fn secret(&self) -> u64 {
        entropy()
    }
}
