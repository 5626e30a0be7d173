//! The clock: channel 0 of the 8253 timer, sped up, whose interrupts the stub counts.

use core::time::Duration;

use super::machine::{self, FarPointer, Global, STUB};

const VECTOR: u8 = 0x08;
const CHANNEL_0: u16 = 0x40;
const MODE: u16 = 0x43;
/// Channel 0, a square wave, and a divisor in two bytes.
const SQUARE_WAVE: u8 = 0x36;
/// Holds channel 0's count until it has been read.
const LATCH: u8 = 0x00;
/// The BIOS leaves it at 65,536, which is written 0. `start/timer.s` passes on one beat in 32.
const DIVISOR: u16 = 2_048;
pub const BEAT: Duration = Duration::from_nanos(1_716_419);

const BIOS_TICKS: u32 = 0x46C;
const BIOS_TICK: Duration = Duration::from_nanos(54_925_401);
const BIOS_TICKS_A_DAY: u32 = 0x18_00B0;

static BIOS_HANDLER: Global<Option<FarPointer>> = Global::new(None);

pub fn start() {
    let found = machine::handler(VECTOR);
    machine::write_word(STUB.address(STUB.bios_timer), found.offset);
    machine::write_word(STUB.address(STUB.bios_timer + 2), found.segment);
    *BIOS_HANDLER.get() = Some(found);
    machine::set_handler(VECTOR, FarPointer { offset: STUB.on_timer, segment: STUB.segment });
    set_divisor(DIVISOR);
}

pub fn restore() {
    let handler = BIOS_HANDLER.get().take();
    if let Some(handler) = handler {
        set_divisor(0);
        machine::set_handler(VECTOR, handler);
    }
}

/// The time since [`start`].
pub fn now() -> Duration {
    BEAT * machine::read_counter(STUB.address(STUB.beats))
}

/// Where the timer stands within a beat.
pub fn count() -> u16 {
    machine::port_out(MODE, LATCH);
    u16::from_le_bytes([machine::port_in(CHANNEL_0), machine::port_in(CHANNEL_0)])
}

/// The time since DOS started the program, rounded up to the BIOS's tick.
pub fn since_launch() -> Duration {
    let ticks = (machine::read_counter(BIOS_TICKS) + BIOS_TICKS_A_DAY - STUB.start_ticks) % BIOS_TICKS_A_DAY;
    BIOS_TICK * (ticks + 1)
}

pub fn sleep_until(time: Duration) {
    while now() < time {
        machine::sleep();
    }
}

fn set_divisor(divisor: u16) {
    machine::port_out(MODE, SQUARE_WAVE);
    divisor.to_le_bytes().into_iter().for_each(|byte| machine::port_out(CHANNEL_0, byte));
}
