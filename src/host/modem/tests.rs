use core::time::Duration;

use super::{Address, Dialogue};
use crate::pc::serial::LineError;

/// A dialogue, with the test at the other end of its port.
struct Bench {
    dialogue: Dialogue,
    now: Duration,
}

impl Bench {
    fn of(dialogue: Dialogue) -> Bench {
        Bench { dialogue, now: Duration::ZERO }
    }

    fn dialled() -> Bench {
        let mut bench = Bench::of(Dialogue::dialling("5551234", Duration::ZERO));
        assert_eq!(bench.sent(), "ATQ0V1&D2S0=0S2=255\r");
        assert_eq!(bench.hear("ATQ0V1&D2S0=0S2=255\r\r\nOK\r\n").unwrap(), "");
        assert_eq!(bench.sent(), "ATDT5551234\r");
        bench
    }

    fn online() -> Bench {
        let mut bench = Bench::dialled();
        assert_eq!(bench.hear("\r\nCONNECT 9600/ARQ\r\n").unwrap(), "");
        bench
    }

    /// Gives the bytes one at a time, and returns what the program reads.
    fn hear(&mut self, text: &str) -> Result<String, LineError> {
        text.bytes().map(|byte| self.read(&[byte])).collect()
    }

    fn wait(&mut self, millis: u64) -> Result<String, LineError> {
        self.now += Duration::from_millis(millis);
        self.read(&[])
    }

    fn read(&mut self, bytes: &[u8]) -> Result<String, LineError> {
        let mut buffer = [0; 100];
        let count = self.dialogue.read(&mut buffer, &mut bytes.iter().copied(), self.now)?;
        Ok(String::from_utf8_lossy(&buffer[..count]).into_owned())
    }

    fn sent(&mut self) -> String {
        String::from_utf8(core::mem::take(&mut self.dialogue.outgoing)).unwrap()
    }
}

#[test]
fn an_address_is_a_port_and_perhaps_a_number() {
    for (text, port, telephone) in [
        ("COM1", 1, None),
        ("com2:", 2, None),
        ("4", 4, None),
        ("COM1:555 1234", 1, Some("5551234")),
        ("3:127.0.0.1:1994", 3, Some("127.0.0.1:1994")),
    ] {
        assert_eq!(text.parse(), Ok(Address { port, telephone: telephone.map(str::to_owned) }), "{text}");
    }
}

#[test]
fn an_address_names_a_port_and_carries_no_command() {
    let long = format!("1:{}", "5".repeat(61));
    for text in ["", "0", "COM5", "5551234", "127.0.0.1:1994", "1:5;H0", "1:5\rATZ", "1:+++", "1:é", &long] {
        assert_eq!(text.parse::<Address>(), Err(LineError::BadAddress), "{text:?}");
    }
}

#[test]
fn a_cable_passes_everything_and_has_nothing_to_hang_up() {
    let mut bench = Bench::of(Dialogue::on_a_cable());
    bench.dialogue.write(b"hello\n");
    assert_eq!(bench.sent(), "hello\n");
    assert_eq!(bench.hear("\r\nRING\r\n\r\nNO CARRIER\r\n").unwrap(), "\r\nRING\r\n\r\nNO CARRIER\r\n");
    assert_eq!(bench.wait(1_000_000).unwrap(), "");
    assert!(!bench.dialogue.is_off_hook());
}

#[test]
fn bytes_pass_only_once_the_modem_has_connected() {
    let mut bench = Bench::dialled();
    bench.dialogue.write(b"too soon\n");
    assert_eq!(bench.hear("ATDT5551234\r\r\nRINGING\r\n").unwrap(), "");
    assert_eq!(bench.read(b"\r\nCONNECT 57600\r\nwelcome\n").unwrap(), "welcome\n");
    bench.dialogue.write(b"hello\n");
    assert_eq!(bench.sent(), "hello\n");
    assert!(bench.dialogue.is_off_hook());
}

#[test]
fn a_call_that_fails_says_why() {
    for (report, error) in [
        ("BUSY", LineError::Busy),
        ("NO CARRIER", LineError::NoAnswer),
        ("NO DIALTONE", LineError::NoDialTone),
        ("ERROR", LineError::BadAddress),
    ] {
        let mut bench = Bench::dialled();
        assert_eq!(bench.hear(&format!("\r\n{report}\r\n")), Err(error));
        assert!(!bench.dialogue.is_off_hook());
    }
}

#[test]
fn a_modem_is_asked_three_times_before_it_counts_as_missing() {
    let mut bench = Bench::of(Dialogue::dialling("1", Duration::ZERO));
    for _ in 0..2 {
        assert_eq!(bench.wait(1_000).unwrap(), "");
    }
    assert_eq!(bench.sent().matches("AT").count(), 3);
    assert_eq!(bench.wait(1_000), Err(LineError::NoModem));
}

#[test]
fn noise_with_no_end_of_line_does_not_hide_a_report() {
    let mut bench = Bench::dialled();
    assert_eq!(bench.hear(&format!("{}\r\nCONNECT\r\nwelcome\n", "~".repeat(2_000))).unwrap(), "welcome\n");
}

#[test]
fn a_call_that_never_connects_or_falls_silent_is_hung_up() {
    for (mut bench, millis, error) in
        [(Bench::dialled(), 90_000, LineError::NoAnswer), (Bench::online(), 30_000, LineError::Dropped)]
    {
        assert_eq!(bench.wait(millis - 1).unwrap(), "");
        assert_eq!(bench.wait(1), Err(error));
        assert!(bench.dialogue.is_off_hook());
    }
}

#[test]
fn a_lost_carrier_comes_after_the_last_byte_and_does_not_end_a_line_that_it_has_cut() {
    let mut bench = Bench::online();
    assert_eq!(bench.read(b"chat NO CARRIER\nmove a\r\nNO CAR").unwrap(), "chat NO CARRIER\nmove a");
    assert_eq!(bench.read(b"RIER\r\n"), Err(LineError::Dropped));
    bench.dialogue.write(b"chat ATZ\n");
    assert_eq!(bench.sent(), "");
}

#[test]
fn what_only_starts_like_a_report_is_passed_on() {
    let mut bench = Bench::online();
    assert_eq!(bench.hear("one\r\nNO two\r\n").unwrap(), "one\r\nNO two");
    assert_eq!(bench.wait(100).unwrap(), "\r\n");
}

#[test]
fn a_listener_says_nothing_to_a_cable_and_answers_a_ring() {
    let mut bench = Bench::of(Dialogue::answering());
    assert_eq!(bench.hear("hello\n").unwrap(), "hello\n");
    assert_eq!(bench.sent(), "");
    assert_eq!(bench.hear("\r\nRING\r\n\r\nRING\r\n\r\nOK\r\n").unwrap(), "");
    assert_eq!(bench.sent(), "ATQ0V1&D2S0=0S2=255\rATA\r");
    assert_eq!(bench.hear("\r\nCONNECT\r\nhello\n").unwrap(), "hello\n");
    assert_eq!(bench.hear("\r\nNO CARRIER\r\n"), Err(LineError::Dropped));
}

#[test]
fn no_more_than_two_long_lines_wait_to_be_sent() {
    let mut bench = Bench::of(Dialogue::on_a_cable());
    bench.dialogue.write(&[b'a'; 32 << 10]);
    assert_eq!(bench.wait(0).unwrap(), "");
    bench.dialogue.write(b"a");
    assert_eq!(bench.wait(0), Err(LineError::Dropped));
    assert_eq!(bench.sent(), "");
}
