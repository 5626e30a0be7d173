//! `COM1`, or `1`, is a cable. `COM1:5551234` is a number for the modem there to dial.

use core::ops::RangeInclusive;
use core::str::FromStr;

use crate::pc::serial::LineError;
use crate::prelude::*;

pub const COM_PORTS: RangeInclusive<u8> = 1..=4;
const MAX_NUMBER_CHARS: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub struct Address {
    pub port: u8,
    pub telephone: Option<String>,
}

impl FromStr for Address {
    type Err = LineError;

    fn from_str(text: &str) -> Result<Address, LineError> {
        let text: String = text.chars().filter(|&letter| letter != ' ').collect();
        let text = text.to_ascii_uppercase();
        let (port, number) = text.split_once(':').unwrap_or((&text, ""));
        let port = port.strip_prefix("COM").unwrap_or(port).parse().map_err(|_| LineError::BadAddress)?;
        if !COM_PORTS.contains(&port) || number.len() > MAX_NUMBER_CHARS || !number.chars().all(is_dialled) {
            return Err(LineError::BadAddress);
        }
        Ok(Address { port, telephone: (!number.is_empty()).then(|| number.to_owned()) })
    }
}

/// An emulator's modem also dials `HOST:PORT`. After a semicolon or a return, a modem would take commands again.
fn is_dialled(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || ".:,*#-()".contains(letter)
}
