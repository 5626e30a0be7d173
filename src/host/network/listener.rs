//! One TCP port for three kinds of caller, which their first bytes tell apart.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::rc::Rc;

use super::http::{self, Response, Site};
use super::interfaces::local_address;
use super::socket::{Socket, transferred};
use super::web_socket::WebSocketPort;
use crate::host::address::Endpoint;
use crate::link::oldest_of_the_most_crowded;
use crate::pc::serial::{LineError, Listener, Port, USUAL_PORT};

/// The most connections that are held before they have said what they are, or while they fetch the page. None
/// is timed out, since DOSBox connects as it starts, long before its player calls.
pub const MAX_PENDING: usize = 32;
/// The most that one call of `accept` takes from the system. Each thus gets several looks before a flood can
/// push it out.
const MAX_NEW: usize = 8;

const ALL_INTERFACES: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

pub struct Server {
    listener: TcpListener,
    bound: SocketAddr,
    address: SocketAddr,
    site: Site,
    /// The oldest comes first.
    pending: VecDeque<Pending>,
}

struct Pending {
    socket: Socket,
    origin: String,
    stage: Stage,
}

enum Stage {
    Silent,
    Requesting(Vec<u8>),
    Downloading { response: Rc<[u8]>, sent: usize },
}

enum Progress {
    Waiting,
    Finished,
    Plain,
    /// With the bytes that came after the handshake.
    Upgraded(Vec<u8>),
}

impl Server {
    pub fn bind(address: &str, page: Option<Vec<u8>>) -> Result<Server, LineError> {
        let listener = match TcpListener::bind(parse_binding(address)?) {
            Err(_) if address.trim().is_empty() => TcpListener::bind((ALL_INTERFACES, 0)),
            result => result,
        };
        listener.and_then(|listener| Server::new(listener, page)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => LineError::InUse,
            ErrorKind::PermissionDenied => LineError::Forbidden,
            _ => LineError::NoSuchPort,
        })
    }

    fn new(listener: TcpListener, page: Option<Vec<u8>>) -> io::Result<Server> {
        listener.set_nonblocking(true)?;
        let bound = listener.local_addr()?;
        let ip = if bound.ip().is_unspecified() { local_address() } else { bound.ip() };
        let address = SocketAddr::new(ip, bound.port());
        Ok(Server { listener, bound, address, site: Site::new(page), pending: VecDeque::new() })
    }

    fn admit(&mut self) {
        for _ in 0..MAX_NEW {
            let Ok((stream, peer)) = self.listener.accept() else { return };
            let Ok(socket) = Socket::new(stream) else { continue };
            self.pending.push_back(Pending { socket, origin: origin(peer.ip()), stage: Stage::Silent });
            if self.pending.len() > MAX_PENDING {
                let origins: Vec<&str> = self.pending.iter().map(|pending| pending.origin.as_str()).collect();
                self.pending.remove(oldest_of_the_most_crowded(&origins));
            }
        }
    }

    fn next_caller(&mut self) -> Option<(Box<dyn Port>, String)> {
        let mut index = 0;
        while let Some(pending) = self.pending.get_mut(index) {
            match pending.advance(&self.site).unwrap_or(Progress::Finished) {
                Progress::Waiting => index += 1,
                Progress::Finished => drop(self.pending.remove(index)),
                Progress::Plain => {
                    let Pending { socket, origin, .. } = self.pending.remove(index)?;
                    return Some((Box::new(socket), origin));
                }
                Progress::Upgraded(early) => {
                    let Pending { socket, origin, .. } = self.pending.remove(index)?;
                    return Some((Box::new(WebSocketPort::new(socket, early)), origin));
                }
            }
        }
        None
    }
}

impl Listener for Server {
    fn accept(&mut self) -> Option<(Box<dyn Port>, String)> {
        // Those who have spoken are served first, so that no newcomer pushes one of them out.
        self.next_caller().or_else(|| {
            self.admit();
            self.next_caller()
        })
    }

    fn address(&self) -> String {
        self.address.to_string()
    }

    fn binding(&self) -> String {
        self.bound.to_string()
    }

    fn serves_the_page(&self) -> bool {
        self.site.has_page()
    }
}

impl Pending {
    /// Goes as far as it can without waiting.
    fn advance(&mut self, site: &Site) -> Result<Progress, LineError> {
        loop {
            match &mut self.stage {
                Stage::Silent => {
                    let mut start = [0; http::METHOD.len()];
                    let count = transferred(self.socket.stream.peek(&mut start))?;
                    if !http::METHOD.starts_with(&start[..count]) {
                        return Ok(Progress::Plain);
                    } else if count < start.len() {
                        return Ok(Progress::Waiting);
                    }
                    self.stage = Stage::Requesting(Vec::new());
                }
                Stage::Requesting(received) => {
                    let mut buffer = [0; 4096];
                    let count = self.socket.read(&mut buffer)?;
                    received.extend_from_slice(&buffer[..count]);
                    let response = if count == 0 { None } else { site.respond(received) };
                    match response {
                        None => return Ok(Progress::Waiting),
                        Some(Response::Final(response)) => {
                            self.stage = Stage::Downloading { response, sent: 0 }
                        }
                        Some(Response::Upgrade { head, request_length }) => {
                            self.socket.write(&head);
                            return Ok(Progress::Upgraded(received.split_off(request_length)));
                        }
                    }
                }
                Stage::Downloading { response, sent } if *sent == response.len() => {
                    return Ok(Progress::Finished);
                }
                Stage::Downloading { response, sent } => {
                    // Windows takes a write of any size whole, and would keep a copy for each slow reader.
                    let end = response.len().min(*sent + 64 * 1024);
                    match transferred(self.socket.stream.write(&response[*sent..end]))? {
                        0 => return Ok(Progress::Waiting),
                        count => *sent += count,
                    }
                }
            }
        }
    }
}

/// Reads `[ADDRESS:]PORT`, or nothing at all. No name is looked up, since that could wait.
pub fn parse_binding(text: &str) -> Result<SocketAddr, LineError> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(SocketAddr::new(ALL_INTERFACES, USUAL_PORT));
    }
    if let Ok(port) = text.parse() {
        return Ok(SocketAddr::new(ALL_INTERFACES, port));
    }
    let Endpoint { host, port } = text.parse()?;
    let ip = if host == "localhost" { Ok(Ipv4Addr::LOCALHOST.into()) } else { host.parse() };
    Ok(SocketAddr::new(ip.or(Err(LineError::BadAddress))?, port))
}

/// Under IPv6 one subscriber has a whole /64 to call from.
pub fn origin(ip: IpAddr) -> String {
    match ip.to_canonical() {
        IpAddr::V4(ip) => ip.to_string(),
        IpAddr::V6(ip) => format!("{}/64", Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64)),
    }
}
