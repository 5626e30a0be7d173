use core::time::Duration;

use super::loopback::{ADDRESS, Loopback};
use super::wire::MAX_LINE_BYTES;
use super::*;
use crate::fuzz;
use crate::pc::serial::Port;
use crate::prelude::*;

/// One of each, as the page of the protocol writes them.
const LINES: &str = "hello abalone94 1 12345678\nwelcome\nrefused code\nrefused version\nrefused game\nrefused seat\nholds\n\
holds 1f. ffffffffffffffff\noffer A94GAME1\naccept A94GAME1\ndecline\nstart\nmove 1 a1b2 1500\nclock 1 2000\n\
ask 2 draw\nyes 2 take-back\nno 2 draw\nback 0\nend 7 resignation 10\nover 7 draw 10\nrematch 94\nno-rematch\nsay bien joué !\nping\nbye";

fn listener(lines: &Loopback) -> Connection {
    Connection::listen(lines, "", "secret".to_owned()).unwrap()
}

fn heard(port: &mut dyn Port) -> String {
    let (mut bytes, mut buffer) = (Vec::new(), [0; 64]);
    while let Ok(count @ 1..) = port.read(&mut buffer) {
        bytes.extend(&buffer[..count]);
    }
    String::from_utf8(bytes).unwrap()
}

fn guess(lines: &Loopback, place: &str, code: &str) -> Box<dyn Port> {
    let mut port = lines.call_from(place);
    port.write(format!("hello abalone94 1 {code}\r\n").as_bytes());
    port
}

#[test]
fn each_line_is_written_as_it_was_read() {
    for line in LINES.lines() {
        assert_eq!(Message::parse(line).unwrap().to_string(), line);
    }
}

#[test]
fn mangled_lines_never_panic_and_what_is_read_stays_one_line_of_text() {
    for bytes in fuzz::mutations(LINES.as_bytes()) {
        for message in String::from_utf8_lossy(&bytes).split('\n').filter_map(Message::parse) {
            assert!(!matches!(&message, Message::Say(text) if text.contains(crate::sheet::steers)));
            assert_eq!(Message::parse(&message.to_string()), Some(message));
        }
    }
}

#[test]
fn a_caller_without_the_code_hears_only_that_and_keeps_nobody_out() {
    let lines = Loopback::default();
    let mut door = listener(&lines);
    let mut silent: Vec<_> = (0..200).map(|_| lines.call_from("crowd")).collect();
    silent[199].write(b"holds\nmove 1 a1b2 0\n\xff\x00\n");
    let mut wrong = guess(&lines, "crowd", "sesame");
    assert!((0..20).all(|_| door.poll(&lines, Duration::ZERO).is_none()));
    assert_eq!((heard(&mut *silent[199]), heard(&mut *wrong)), (String::new(), "refused code\n".to_owned()));
    let mut friend = guess(&lines, "friend", "SECRET");
    assert!(matches!(door.poll(&lines, Duration::ZERO), Some(Heard::Up)));
    assert_eq!(heard(&mut *friend), "\nwelcome\n");
    let _late = guess(&lines, "elsewhere", "sesame");
    assert!(door.poll(&lines, Duration::ZERO).is_none() && door.is_up());
}

#[test]
fn the_code_takes_the_seat_only_from_a_line_that_has_gone_quiet() {
    let lines = Loopback::default();
    let (mut door, _friend) = (listener(&lines), guess(&lines, "friend", "secret"));
    door.poll(&lines, Duration::ZERO);
    for (second, reply) in [(4, "refused seat\n"), (5, "\nwelcome\n")] {
        let mut other = guess(&lines, "other", "secret");
        door.poll(&lines, Duration::from_secs(second));
        assert_eq!(heard(&mut *other), reply);
    }
}

#[test]
fn one_place_gets_a_guess_a_second_and_a_friend_there_still_gets_in() {
    let lines = Loopback::default();
    let (mut door, mut guesses) = (listener(&lines), Vec::new());
    for tick in 0..500 {
        guesses.push(guess(&lines, "here", &tick.to_string()));
        assert!(door.poll(&lines, Duration::from_millis(10 * tick)).is_none());
    }
    assert_eq!(
        guesses.iter_mut().map(|port| heard(&mut **port)).filter(|reply| !reply.is_empty()).count(),
        5
    );
    let _friend = guess(&lines, "here", "secret");
    assert!(door.poll(&lines, Duration::from_millis(4_999)).is_none());
    assert!(matches!(door.poll(&lines, Duration::from_secs(5)), Some(Heard::Up)));
}

#[test]
fn a_line_that_is_too_long_or_lines_that_come_too_fast_end_the_call() {
    for flood in ["x".repeat(MAX_LINE_BYTES + 1), "ping\n".repeat(101), "\n".repeat(101), "sing\n".to_owned()]
    {
        let lines = Loopback::default();
        let mut door = listener(&lines);
        let mut friend = guess(&lines, "friend", "secret");
        friend.write(flood.as_bytes());
        while door.poll(&lines, Duration::ZERO).is_some() {}
        assert_eq!((door.is_up(), door.trouble()), (false, Some(Trouble::Nonsense)));
    }
}

#[test]
fn a_caller_with_a_wrong_code_or_version_is_told_which_and_calls_no_more() {
    let lines = Loopback::default();
    let mut door = listener(&lines);
    let mut caller = Connection::call(&lines, ADDRESS, "sesame".to_owned(), Duration::ZERO).unwrap();
    let mut later = lines.call_from("future");
    later.write(b"hello abalone94 2 secret and more\n");
    assert!(door.poll(&lines, Duration::ZERO).is_none() && caller.poll(&lines, Duration::ZERO).is_none());
    assert_eq!((caller.trouble(), caller.is_expecting()), (Some(Trouble::Refused(Refusal::Code)), false));
    assert_eq!(heard(&mut *later), "refused version\n");
}

#[test]
fn a_network_is_called_until_it_answers_and_a_telephone_three_times() {
    for (is_a_modem, answered_at, connects) in [(false, 60, true), (true, 2, true), (true, 3, false)] {
        let lines = Loopback::default();
        lines.0.is_a_modem.set(is_a_modem);
        let mut caller = Connection::call(&lines, ADDRESS, "secret".to_owned(), Duration::ZERO).unwrap();
        let mut door = None;
        for second in 0..100 {
            if second == answered_at {
                door = Some(listener(&lines));
            }
            for _ in 0..2 {
                caller.poll(&lines, Duration::from_secs(second));
                door.as_mut().map(|door| door.poll(&lines, Duration::from_secs(second)));
            }
            if caller.is_up() {
                break;
            }
        }
        assert_eq!(caller.is_up(), connects, "answered after {answered_at} s");
    }
}
