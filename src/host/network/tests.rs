//! Real sockets, on loopback alone.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use super::listener::{MAX_PENDING, Server, origin, parse_binding};
use super::web_socket::MAX_MESSAGE;
use super::*;
use crate::link::oldest_of_the_most_crowded;

/// Only a test that has failed waits so long.
const PATIENCE: Duration = Duration::from_secs(60);

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(1));
    }
}

fn server(page: Option<&[u8]>) -> Server {
    Server::bind("127.0.0.1:0", page.map(<[u8]>::to_vec)).unwrap()
}

fn connect(server: &Server, first_bytes: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(first_bytes).unwrap();
    stream
}

fn accept(server: &mut Server) -> Box<dyn Port> {
    eventually(|| server.accept()).0
}

/// Reads a byte at a time, which also shows that a port keeps what its reader has no room for.
fn expect(port: &mut dyn Port, expected: &[u8]) {
    for &byte in expected {
        let mut buffer = [0];
        eventually(|| (port.read(&mut buffer).unwrap() == 1).then_some(()));
        assert_eq!(buffer, [byte]);
    }
}

fn failure(port: &mut dyn Port) -> LineError {
    eventually(|| port.read(&mut [0; 64]).inspect(|&count| assert_eq!(count, 0)).err())
}

/// Keeps the server going while a client that blocks does its work. No caller may come of it.
fn serving<T: Send>(server: &mut Server, client: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        let client = scope.spawn(client);
        eventually(|| {
            assert!(server.accept().is_none());
            client.is_finished().then_some(())
        });
        client.join().unwrap()
    })
}

fn read_to_end(mut stream: TcpStream) -> Vec<u8> {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    bytes
}

fn get(server: &mut Server, path: &str) -> String {
    let stream = connect(server, format!("GET {path} HTTP/1.1\r\nHost: a\r\n\r\n").as_bytes());
    String::from_utf8(serving(server, || read_to_end(stream))).unwrap()
}

/// A browser's end, as a page on the disk opens it, and the server's.
fn web_socket(server: &mut Server) -> (WebSocket<TcpStream>, Box<dyn Port>) {
    let mut request = format!("ws://{}", server.address()).into_client_request().unwrap();
    request.headers_mut().insert("Origin", "null".parse().unwrap());
    let stream = connect(server, b"");
    let client = thread::spawn(|| tungstenite::client(request, stream).unwrap().0);
    let port = accept(server);
    (client.join().unwrap(), port)
}

#[test]
fn a_call_carries_bytes_both_ways_and_ends_after_the_last() {
    let mut server = server(None);
    let mut caller = Network.call(&server.address()).unwrap();
    caller.write(b"hello\n");
    let (mut called, origin) = eventually(|| {
        assert_eq!(caller.read(&mut [0]), Ok(0));
        server.accept()
    });
    assert_eq!(origin, "127.0.0.1");
    expect(&mut *called, b"hello\n");
    called.write(b"bye\n");
    drop(called);
    expect(&mut *caller, b"bye\n");
    assert_eq!(failure(&mut *caller), LineError::Dropped);
}

#[test]
fn a_call_that_is_refused_fails_in_a_read() {
    // The near end of a connection keeps its port from other tests, and takes no call.
    let server = server(None);
    let stream = connect(&server, b"");
    let mut port = Network.call(&stream.local_addr().unwrap().to_string()).unwrap();
    assert_eq!(failure(&mut *port), LineError::NoAnswer);
}

#[test]
fn hanging_up_on_unread_input_does_not_reset_the_stream() {
    let mut server = server(None);
    let stream = connect(&server, b"never read\n");
    let mut port = accept(&mut server);
    // More than the peer's window, so that some of it is still on this side at the hang-up.
    let last_words = vec![b'x'; 200_000];
    port.write(&last_words);
    drop(port);
    assert_eq!(read_to_end(stream).len(), last_words.len());
}

#[test]
fn a_peer_that_never_reads_is_dropped() {
    let mut server = server(None);
    let _stream = connect(&server, b"x");
    let mut port = accept(&mut server);
    let error = eventually(|| {
        port.write(&[0; 60_000]);
        port.read(&mut [0]).err()
    });
    assert_eq!(error, LineError::Dropped);
}

#[test]
fn a_port_is_in_use_until_its_listener_goes_and_free_at_once_after() {
    let mut server = server(None);
    let binding = server.binding();
    assert_eq!(Network.listen(&binding).err(), Some(LineError::InUse));
    let stream = connect(&server, b"x");
    // The side that closes first is the one that keeps the connection in TIME_WAIT.
    drop(accept(&mut server));
    read_to_end(stream);
    drop(server);
    // A process that another test is starting holds a copy of every socket for an instant.
    let again = (0..1000).find_map(|_| {
        thread::sleep(Duration::from_millis(5));
        Network.listen(&binding).ok()
    });
    assert!(again.is_some());
}

#[test]
fn a_binding_is_a_port_with_or_without_an_address() {
    for (text, expected) in [
        ("", "0.0.0.0:1994"),
        ("4000", "0.0.0.0:4000"),
        ("localhost:0", "127.0.0.1:0"),
        ("[::1]:4000", "[::1]:4000"),
    ] {
        assert_eq!(parse_binding(text).unwrap().to_string(), expected);
    }
    for text in ["65536", "anne:4000"] {
        assert_eq!(parse_binding(text), Err(LineError::BadAddress));
    }
}

#[test]
fn an_origin_is_an_ipv4_address_or_an_ipv6_network() {
    assert_eq!(origin("::ffff:10.0.0.7".parse().unwrap()), "10.0.0.7");
    assert_eq!(origin("fd00:1:2:3:4:5:6:7".parse().unwrap()), "fd00:1:2:3::/64");
}

#[test]
fn a_plain_caller_may_be_silent_and_then_begin_like_a_request() {
    let mut server = server(None);
    let mut stream = connect(&server, b"");
    for part in [&b""[..], b"G", b"ET"] {
        stream.write_all(part).unwrap();
        assert!(get(&mut server, "/").contains("404"));
    }
    stream.write_all(b"\xFF\0").unwrap();
    expect(&mut *accept(&mut server), b"GET\xFF\0");
}

#[test]
fn silent_connections_give_way_to_a_new_caller() {
    let mut server = server(None);
    let oldest = connect(&server, b"");
    let _crowd: Vec<_> = (0..MAX_PENDING).map(|_| connect(&server, b"GET /slow")).collect();
    let _friend = connect(&server, b"hello\n");
    expect(&mut *accept(&mut server), b"hello\n");
    assert_eq!(read_to_end(oldest), b"");
}

#[test]
fn a_crowd_pushes_out_its_own_oldest() {
    assert_eq!(oldest_of_the_most_crowded(&["friend", "crowd", "other", "crowd"]), 1);
    assert_eq!(oldest_of_the_most_crowded(&["a", "b", "c"]), 0);
}

#[test]
fn only_the_root_has_the_page() {
    let mut server = server(Some(b"<p>page"));
    assert!(server.serves_the_page());
    for path in ["/", "/?lang=en"] {
        let response = get(&mut server, path);
        assert!(response.starts_with("HTTP/1.1 200 ") && response.ends_with("\r\n\r\n<p>page"), "{response}");
    }
    for path in ["/favicon.ico", "/abalone94.html", "/../Cargo.toml", "not a path"] {
        assert!(get(&mut server, path).starts_with("HTTP/1.1 404 "), "{path}");
    }
}

#[test]
fn a_request_without_end_is_refused() {
    let mut server = server(Some(b"page"));
    let stream = connect(&server, format!("GET / HTTP/1.1\r\nCookie: {}", "a".repeat(20_000)).as_bytes());
    assert!(serving(&mut server, || read_to_end(stream)).starts_with(b"HTTP/1.1 404 "));
}

#[test]
fn a_slow_reader_of_the_page_holds_nobody_up_and_gets_all_of_it() {
    let page: Vec<u8> = (0..=250).cycle().take(20_000_000).collect();
    let mut server = server(Some(&page));
    let slow = connect(&server, b"GET / HTTP/1.1\r\n\r\n");
    let _friend = connect(&server, b"hello\n");
    expect(&mut *accept(&mut server), b"hello\n");
    assert!(serving(&mut server, || read_to_end(slow)).ends_with(&page));
}

#[test]
fn text_and_binary_messages_are_one_stream() {
    let (mut browser, mut port) = web_socket(&mut server(None));
    for message in
        [Message::text("he"), Message::Ping("?".into()), Message::text(""), Message::binary(&b"llo\xFF"[..])]
    {
        browser.send(message).unwrap();
    }
    expect(&mut *port, b"hello\xFF");
    port.write(b"bye\n");
    drop(port);
    for expected in [Message::Pong("?".into()), Message::binary(&b"bye\n"[..]), Message::Close(None)] {
        assert_eq!(browser.read().unwrap(), expected);
    }
}

#[test]
fn a_web_socket_ends_after_its_last_message() {
    let (mut browser, mut port) = web_socket(&mut server(None));
    browser.send(Message::text("bye\n")).unwrap();
    browser.close(None).unwrap();
    expect(&mut *port, b"bye\n");
    assert_eq!(failure(&mut *port), LineError::Dropped);
}

#[test]
fn a_message_over_the_limit_drops_the_line() {
    let (mut browser, mut port) = web_socket(&mut server(None));
    browser.send(Message::binary(vec![0; MAX_MESSAGE + 1])).unwrap();
    assert_eq!(failure(&mut *port), LineError::Dropped);
}
