//! An outgoing call. The name's lookup and the connection both block, so they get a thread, which ends with them.

use std::io::ErrorKind;
use std::mem;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use super::socket::{SendQueue, Socket};
use crate::host::address::Endpoint;
use crate::pc::serial::{LineError, Port};

/// For each address that a name has.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub enum Call {
    Connecting(Receiver<Result<Socket, LineError>>, SendQueue),
    Connected(Socket),
    Failed(LineError),
}

impl Call {
    pub fn start(endpoint: Endpoint) -> Call {
        let (sender, receiver) = mpsc::channel();
        // Sending fails only once the call has been given up.
        std::thread::spawn(move || _ = sender.send(connect(&endpoint)));
        Call::Connecting(receiver, SendQueue::default())
    }

    fn poll(&mut self) {
        let Call::Connecting(receiver, queue) = self else { return };
        match receiver.try_recv() {
            Ok(Ok(mut socket)) => {
                socket.queue = mem::take(queue);
                *self = Call::Connected(socket);
            }
            Ok(Err(error)) => *self = Call::Failed(error),
            Err(TryRecvError::Disconnected) => *self = Call::Failed(LineError::NoAnswer),
            Err(TryRecvError::Empty) => {}
        }
    }
}

impl Port for Call {
    fn write(&mut self, bytes: &[u8]) {
        self.poll();
        match self {
            Call::Connecting(_, queue) => queue.push(bytes),
            Call::Connected(socket) => socket.write(bytes),
            Call::Failed(_) => {}
        }
    }

    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        self.poll();
        match self {
            Call::Connecting(..) => Ok(0),
            Call::Connected(socket) => socket.read(buffer),
            Call::Failed(error) => Err(*error),
        }
    }
}

impl Drop for Call {
    /// A connection that was made since the last look still gets what is queued.
    fn drop(&mut self) {
        if let Call::Connecting(receiver, queue) = self
            && let Ok(Ok(mut socket)) = receiver.try_recv()
        {
            socket.queue = mem::take(queue);
        }
    }
}

fn connect(endpoint: &Endpoint) -> Result<Socket, LineError> {
    let addresses = (endpoint.host.as_str(), endpoint.port).to_socket_addrs();
    let mut failure = LineError::UnknownHost;
    for address in addresses.into_iter().flatten() {
        failure = match TcpStream::connect_timeout(&address, CONNECT_TIMEOUT).and_then(Socket::new) {
            Ok(socket) => return Ok(socket),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => LineError::Forbidden,
            Err(_) => LineError::NoAnswer,
        };
    }
    Err(failure)
}
