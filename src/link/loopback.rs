//! An exchange in memory, whose lines the tests can hold up and cut.

use alloc::collections::VecDeque;
use alloc::rc::{Rc, Weak};
use core::cell::{Cell, RefCell};

use crate::pc::serial::{Exchange, LineError, Listener, Medium, Port};
use crate::prelude::*;

pub const ADDRESS: &str = "10.0.0.1:1994";

type Stream = Rc<RefCell<VecDeque<u8>>>;
type Calls = RefCell<VecDeque<(Box<dyn Port>, String)>>;

#[derive(Default)]
pub struct Switchboard {
    calls: RefCell<Weak<Calls>>,
    /// Each cut ends the lines that were made before it, and loses what was on its way.
    cuts: Cell<u32>,
    /// While it is set, nothing arrives.
    pub is_stalled: Cell<bool>,
    pub is_a_modem: Cell<bool>,
    secrets: Cell<u64>,
}

#[derive(Clone, Default)]
pub struct Loopback(pub Rc<Switchboard>);

impl Loopback {
    pub fn cut(&self) {
        self.0.cuts.set(self.0.cuts.get() + 1);
    }

    pub fn is_listening(&self) -> bool {
        self.0.calls.borrow().strong_count() > 0
    }

    pub fn call_from(&self, place: &str) -> Box<dyn Port> {
        let (there, back) = (Stream::default(), Stream::default());
        let end = |incoming, outgoing| {
            Box::new(End { incoming, outgoing, board: Rc::clone(&self.0), made: self.0.cuts.get() })
        };
        if let Some(calls) = self.0.calls.borrow().upgrade() {
            calls.borrow_mut().push_back((end(Rc::clone(&there), Rc::clone(&back)), place.to_owned()));
        }
        end(back, there)
    }
}

impl Exchange for Loopback {
    fn medium(&self) -> Medium {
        if self.0.is_a_modem.get() { Medium::ComPort } else { Medium::Tcp }
    }

    fn call(&self, address: &str) -> Result<Box<dyn Port>, LineError> {
        if address == ADDRESS { Ok(self.call_from("friend")) } else { Err(LineError::BadAddress) }
    }

    fn listen(&self, _address: &str) -> Result<Box<dyn Listener>, LineError> {
        if self.is_listening() {
            return Err(LineError::InUse);
        }
        let calls = Rc::new(Calls::default());
        self.0.calls.replace(Rc::downgrade(&calls));
        Ok(Box::new(calls))
    }

    fn secret(&self) -> u64 {
        fastrand::Rng::with_seed(self.0.secrets.replace(self.0.secrets.get() + 1)).u64(..)
    }
}

impl Listener for Rc<Calls> {
    fn accept(&mut self) -> Option<(Box<dyn Port>, String)> {
        self.borrow_mut().pop_front()
    }

    fn address(&self) -> String {
        ADDRESS.to_owned()
    }

    fn binding(&self) -> String {
        self.address()
    }

    fn serves_the_page(&self) -> bool {
        true
    }
}

struct End {
    incoming: Stream,
    outgoing: Stream,
    board: Rc<Switchboard>,
    made: u32,
}

impl Port for End {
    fn write(&mut self, bytes: &[u8]) {
        self.outgoing.borrow_mut().extend(bytes);
    }

    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        let mut incoming = self.incoming.borrow_mut();
        let has_hung_up = Rc::strong_count(&self.incoming) == 1 && incoming.is_empty();
        if self.made != self.board.cuts.get() || has_hung_up && !self.board.is_stalled.get() {
            return Err(LineError::Dropped);
        }
        let count = if self.board.is_stalled.get() { 0 } else { incoming.len().min(buffer.len()).min(7) };
        for (place, byte) in buffer.iter_mut().zip(incoming.drain(..count)) {
            *place = byte;
        }
        Ok(count)
    }
}
