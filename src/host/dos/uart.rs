//! The chip of a COM port: an 8250, a 16450 or a 16550. The stub serves its interrupt, for one port at a time.

use super::machine::{self, FarPointer, Global, STUB, port_in, port_out};
use crate::host::modem::COM_PORTS;
use crate::pc::serial::LineError;

/// The BIOS lists the base of each port here, or 0.
const BIOS_COM_PORTS: u32 = 0x400;

// The registers, from the base. DLL and DLM take the place of the first two while DLAB is set.
const RBR: u16 = 0;
const DLL: u16 = 0;
const IER: u16 = 1;
const DLM: u16 = 1;
const IIR: u16 = 2;
const FCR: u16 = 2;
const LCR: u16 = 3;
const MCR: u16 = 4;
const LSR: u16 = 5;

const IER_ERBFI: u8 = 0x01;
const IER_ETBEI: u8 = 0x02;
const IIR_FIFOS_ENABLED: u8 = 0xC0;
/// Turns both FIFOs on and empties them. The first byte interrupts, which leaves the most time to fetch it.
const FCR_ENABLE_AND_RESET: u8 = 0x07;
const LCR_8N1: u8 = 0x03;
const LCR_DLAB: u8 = 0x80;
const MCR_DTR: u8 = 0x01;
const MCR_RTS: u8 = 0x02;
/// On a PC it joins the chip to its interrupt line.
const MCR_OUT2: u8 = 0x08;
const LSR_TEMT: u8 = 0x40;

/// 9,600 baud. A chip with no FIFO then gives a 386 a millisecond to fetch each byte.
const DIVISOR: u16 = (115_200_u32 / 9_600) as u16;

/// The interrupt controller's mask register, and the vector of its first line.
const PIC_IMR: u16 = 0x21;
const IRQ_0_VECTOR: u8 = 0x08;

/// What the open port was like before. A panic must be able to put it back.
static FOUND: Global<Option<Found>> = Global::new(None);

struct Found {
    base: u16,
    handler: FarPointer,
    mask_bit: u8,
    divisor: u16,
    ier: u8,
    lcr: u8,
    mcr: u8,
    has_fifos_enabled: bool,
}

/// The open port. Dropping it gives the port back.
pub struct Uart {
    /// 1 for COM1.
    pub number: u8,
    base: u16,
}

impl Uart {
    pub fn open(number: u8) -> Result<Uart, LineError> {
        let base = base_of(number).ok_or(LineError::NoSuchPort)?;
        // Two ports may share an interrupt line, but only one can use it. That may be a mouse's, or our own.
        let is_taken =
            COM_PORTS.filter_map(base_of).any(|other| irq(other) == irq(base) && interrupts(other));
        if is_taken || FOUND.get().is_some() {
            return Err(LineError::InUse);
        }
        *FOUND.get() = Some(Found::at(base));
        let uart = Uart { number, base };
        uart.start();
        Ok(uart)
    }

    fn start(&self) {
        let base = self.base;
        set_format(base, DIVISOR, LCR_8N1);
        port_out(base + IER, 0);
        port_out(base + FCR, FCR_ENABLE_AND_RESET);
        // The first 16550 has FIFOs that do not work, and sets only one of these bits.
        if !has_fifos_enabled(base) {
            port_out(base + FCR, 0);
        }
        port_in(base + RBR);

        STUB.received.clear();
        STUB.to_transmit.clear();
        machine::write_word(STUB.address(STUB.uart_base), base);
        machine::set_handler(vector(base), FarPointer { offset: STUB.on_serial, segment: STUB.segment });
        port_out(PIC_IMR, port_in(PIC_IMR) & !(1 << irq(base)));
        self.set_dtr(true);
        port_out(base + IER, IER_ERBFI);
    }

    pub fn set_dtr(&self, is_on: bool) {
        port_out(self.base + MCR, MCR_OUT2 | MCR_RTS | if is_on { MCR_DTR } else { 0 });
    }

    pub fn receive(&self) -> Option<u8> {
        STUB.received.pop()
    }

    /// Takes as many of `bytes` as there is room for, and says how many.
    pub fn transmit(&self, bytes: &[u8]) -> usize {
        let taken = bytes.iter().take_while(|&&byte| STUB.to_transmit.push(byte)).count();
        if !STUB.to_transmit.is_empty() {
            // An idle transmitter interrupts when this bit goes on, and the handler takes it from there.
            port_out(self.base + IER, IER_ERBFI);
            port_out(self.base + IER, IER_ERBFI | IER_ETBEI);
        }
        taken
    }

    pub fn has_sent_all(&self) -> bool {
        STUB.to_transmit.is_empty() && port_in(self.base + LSR) & LSR_TEMT != 0
    }
}

impl Drop for Uart {
    fn drop(&mut self) {
        restore();
    }
}

impl Found {
    fn at(base: u16) -> Found {
        let lcr = port_in(base + LCR);
        port_out(base + LCR, lcr | LCR_DLAB);
        let divisor = u16::from_le_bytes([port_in(base + DLL), port_in(base + DLM)]);
        port_out(base + LCR, lcr & !LCR_DLAB);
        Found {
            base,
            handler: machine::handler(vector(base)),
            mask_bit: port_in(PIC_IMR) & (1 << irq(base)),
            divisor,
            ier: port_in(base + IER),
            lcr,
            mcr: port_in(base + MCR),
            has_fifos_enabled: has_fifos_enabled(base),
        }
    }
}

/// Puts back the chip, the interrupt controller and the vector, if a port is open.
pub fn restore() {
    let Some(found) = FOUND.get().take() else { return };
    let base = found.base;
    port_out(base + IER, 0);
    port_out(base + MCR, found.mcr);
    port_out(PIC_IMR, port_in(PIC_IMR) | found.mask_bit);
    machine::set_handler(vector(base), found.handler);
    port_out(base + FCR, if found.has_fifos_enabled { FCR_ENABLE_AND_RESET } else { 0 });
    port_out(base + IER, found.ier);
    set_format(base, found.divisor, found.lcr);
}

fn base_of(number: u8) -> Option<u16> {
    Some(machine::read_word(BIOS_COM_PORTS + 2 * u32::from(number - 1))).filter(|&base| base != 0)
}

/// By custom, the ports at 3F8h and 3E8h have IRQ 4, and those at 2F8h and 2E8h have IRQ 3.
fn irq(base: u16) -> u8 {
    if base >= 0x300 { 4 } else { 3 }
}

fn vector(base: u16) -> u8 {
    IRQ_0_VECTOR + irq(base)
}

/// Whether a driver has set the port to interrupt. Reading these registers changes nothing.
fn interrupts(base: u16) -> bool {
    port_in(base + MCR) & MCR_OUT2 != 0 && port_in(base + IER) != 0
}

fn has_fifos_enabled(base: u16) -> bool {
    port_in(base + IIR) & IIR_FIFOS_ENABLED == IIR_FIFOS_ENABLED
}

fn set_format(base: u16, divisor: u16, lcr: u8) {
    let [low, high] = divisor.to_le_bytes();
    port_out(base + LCR, LCR_DLAB);
    port_out(base + DLL, low);
    port_out(base + DLM, high);
    port_out(base + LCR, lcr);
}
