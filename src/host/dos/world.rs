//! What lies outside the program under DOS: its calendar, its COM ports, and searches on the one processor.

use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::exchange::ComExchange;
use super::machine::{self, DOS, STUB};
use super::{entropy, jobs, screenshot};
use crate::engine::request::Request;
use crate::live::{Job, Outside};
use crate::pc::serial::Exchange;
use crate::pc::vga::Vga;
use crate::prelude::*;

pub struct DosWorld {
    search_speed: u64,
    exchange: ComExchange,
}

impl DosWorld {
    pub fn new(search_speed: u64) -> DosWorld {
        let world = DosWorld { search_speed, exchange: ComExchange::default() };
        entropy::add((world.date().cast_unsigned() << 24) ^ u64::from(STUB.start_ticks));
        world
    }
}

impl Outside for DosWorld {
    /// DOS knows no time zone, so its time is taken for UTC.
    fn date(&self) -> i64 {
        let (date, time) =
            (machine::interrupt(DOS, [0x2A00, 0, 0, 0]), machine::interrupt(DOS, [0x2C00, 0, 0, 0]));
        let halves = |register: u16| register.to_be_bytes().map(u8::cast_signed);
        let ([month, day], [hour, minute], [second, _]) = (halves(date.dx), halves(time.cx), halves(time.dx));
        let now = DateTime::new(date.cx.cast_signed(), month, day, hour, minute, second, 0);
        now.and_then(|now| Offset::UTC.to_timestamp(now)).map_or(0, |now| now.as_second())
    }

    fn search(&self, request: Request) -> Box<dyn Job> {
        jobs::add(request)
    }

    fn exchange(&self) -> Option<&dyn Exchange> {
        Some(&self.exchange)
    }

    fn picture(&self, screen: &Vga) -> Option<Vec<u8>> {
        screenshot::to_png(screen)
    }

    fn search_speed(&self) -> u64 {
        self.search_speed
    }
}
