//! The little HTTP that the listener speaks: a WebSocket's handshake, the page at `/`, and 404.

use std::rc::Rc;

use tungstenite::handshake::machine::TryParse;
use tungstenite::handshake::server::{self, create_response, write_response};

/// How every request that we answer begins, and no line of our own protocol.
pub const METHOD: &[u8] = b"GET ";
/// A browser also sends the cookies that other servers of the same machine have set.
const MAX_REQUEST: usize = 16 * 1024;
/// From the program's folder: where the package for Windows has the page, and where that for Linux has it.
const PAGE_PATHS: [&str; 2] = ["abalone94.html", "../share/abalone94/abalone94.html"];

pub fn installed_page() -> Option<Vec<u8>> {
    let program = std::env::current_exe().ok()?;
    PAGE_PATHS.iter().find_map(|path| std::fs::read(program.with_file_name(path)).ok())
}

pub enum Response {
    /// The request is a WebSocket's, and took so many bytes.
    Upgrade { head: Vec<u8>, request_length: usize },
    /// The connection closes after these bytes.
    Final(Rc<[u8]>),
}

/// The page is read once, and all its readers share it. So no request ever reaches the disk.
pub struct Site {
    page: Option<Rc<[u8]>>,
}

impl Site {
    pub fn new(page: Option<Vec<u8>>) -> Site {
        Site { page: page.map(|page| with_head("200 OK", &page)) }
    }

    pub fn has_page(&self) -> bool {
        self.page.is_some()
    }

    /// The response to what has come so far, unless the request has yet to end.
    pub fn respond(&self, received: &[u8]) -> Option<Response> {
        let not_found = || Response::Final(with_head("404 Not Found", b"Not found\n"));
        let (request_length, request) = match server::Request::try_parse(received) {
            Ok(Some(parsed)) => parsed,
            Ok(None) if received.len() < MAX_REQUEST => return None,
            _ => return Some(not_found()),
        };
        let mut head = Vec::new();
        if create_response(&request).and_then(|response| write_response(&mut head, &response)).is_ok() {
            return Some(Response::Upgrade { head, request_length });
        }
        let page = self.page.clone().filter(|_| request.uri().path() == "/");
        Some(page.map_or_else(not_found, Response::Final))
    }
}

fn with_head(status: &str, body: &[u8]) -> Rc<[u8]> {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/html; charset=utf-8\r\nContent-Length: {}\r\n\
         Connection: close\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), body].concat().into()
}
