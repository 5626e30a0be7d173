//! The way to a friend: a COM port, with a null-modem cable or a modem on it.

use alloc::rc::{Rc, Weak};
use core::cell::{Cell, RefCell};
use core::time::Duration;

use super::uart::Uart;
use super::{entropy, timer};
use crate::host::modem::{Address, COM_PORTS, Dialogue};
use crate::pc::serial::{Exchange, LineError, Listener, Medium, Port};
use crate::prelude::*;

/// The longest that hanging up waits for the last bytes to leave.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// A modem needs a moment to pass on what it holds, and another to notice that DTR is off.
const MODEM_DELAY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct ComExchange {
    open: RefCell<Weak<OpenPort>>,
}

/// A listener and its stream share the port, which stays open as long as either does.
struct OpenPort {
    uart: Uart,
    has_stream: Cell<bool>,
}

impl ComExchange {
    fn open(&self, number: u8) -> Result<Rc<OpenPort>, LineError> {
        if let Some(port) = self.open.borrow().upgrade().filter(|port| port.uart.number == number) {
            return Ok(port);
        }
        let port = Rc::new(OpenPort { uart: Uart::open(number)?, has_stream: Cell::new(false) });
        self.open.replace(Rc::downgrade(&port));
        Ok(port)
    }

    /// A mouse often has COM1. If no port will do, the error is that of COM1.
    fn open_any(&self) -> Result<Rc<OpenPort>, LineError> {
        self.open(1).or_else(|error| COM_PORTS.skip(1).find_map(|number| self.open(number).ok()).ok_or(error))
    }
}

impl Exchange for ComExchange {
    fn medium(&self) -> Medium {
        Medium::ComPort
    }

    fn call(&self, address: &str) -> Result<Box<dyn Port>, LineError> {
        let Address { port, telephone } = address.parse()?;
        let dialogue = match telephone {
            Some(number) => Dialogue::dialling(&number, timer::now()),
            None => Dialogue::on_a_cable(),
        };
        Stream::on(&self.open(port)?, dialogue).ok_or(LineError::InUse)
    }

    fn listen(&self, address: &str) -> Result<Box<dyn Listener>, LineError> {
        if address.trim().is_empty() {
            return Ok(Box::new(ComListener(self.open_any()?)));
        }
        match address.parse()? {
            Address { port, telephone: None } => Ok(Box::new(ComListener(self.open(port)?))),
            _ => Err(LineError::BadAddress),
        }
    }

    fn secret(&self) -> u64 {
        entropy::draw()
    }
}

struct ComListener(Rc<OpenPort>);

impl Listener for ComListener {
    /// A cable gives no sign of a call, so there is always a stream to listen to.
    fn accept(&mut self) -> Option<(Box<dyn Port>, String)> {
        Some((Stream::on(&self.0, Dialogue::answering())?, self.address()))
    }

    fn address(&self) -> String {
        format!("COM{}", self.0.uart.number)
    }

    fn binding(&self) -> String {
        self.address()
    }
}

struct Stream {
    port: Rc<OpenPort>,
    dialogue: Dialogue,
}

impl Stream {
    /// Nothing, if the port has a stream already.
    fn on(port: &Rc<OpenPort>, dialogue: Dialogue) -> Option<Box<dyn Port>> {
        if port.has_stream.replace(true) {
            return None;
        }
        Some(Box::new(Stream { port: Rc::clone(port), dialogue }))
    }

    fn transmit(&mut self) {
        let taken = self.port.uart.transmit(&self.dialogue.outgoing);
        self.dialogue.outgoing.drain(..taken);
    }

    fn finish_transmitting(&mut self) {
        let deadline = timer::now() + LAST_WORDS;
        self.transmit();
        while !self.port.uart.has_sent_all() && timer::now() < deadline {
            timer::sleep_until(timer::now() + timer::BEAT);
            self.transmit();
        }
    }
}

impl Port for Stream {
    fn write(&mut self, bytes: &[u8]) {
        self.dialogue.write(bytes);
        self.transmit();
    }

    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        let uart = &self.port.uart;
        let count = self.dialogue.read(buffer, &mut core::iter::from_fn(|| uart.receive()), timer::now());
        self.transmit();
        count
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.finish_transmitting();
        if self.dialogue.is_off_hook() {
            timer::sleep_until(timer::now() + MODEM_DELAY);
            self.port.uart.set_dtr(false);
            timer::sleep_until(timer::now() + MODEM_DELAY);
            self.port.uart.set_dtr(true);
        }
        self.port.has_stream.set(false);
    }
}
