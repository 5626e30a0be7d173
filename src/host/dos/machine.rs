//! The bare PC: its ports, its first megabyte, and calls to DOS and the BIOS. The rest is built on this.
//!
//! None of it can touch the memory that Rust owns, which lies above that megabyte.

use core::cell::{RefCell, RefMut};

// `tools/ports/dos/start/program.s` and `data.s` define these.
unsafe extern "C" {
    #[link_name = "DOS_STUB"]
    pub safe static STUB: Stub;
    safe fn dos_interrupt(vector: u32, registers: &mut Registers);
    safe fn dos_exit(code: u32) -> !;
    safe fn dos_sleep();
    safe fn dos_in(port: u32) -> u8;
    safe fn dos_out(port: u32, byte: u32);
    fn dos_read_low(to: *mut u8, address: u32, length: usize);
    fn dos_write_low(address: u32, from: *const u8, length: usize);
}

/// What the stub, which stays in the first megabyte, tells the program.
#[repr(C)]
pub struct Stub {
    /// The BIOS's clock when DOS started it.
    pub start_ticks: u32,
    pub stack_size: u32,
    pub own_path: FarPointer,
    pub psp_segment: u16,
    pub segment: u16,
    // Offsets in that segment, and the sizes of what is there.
    pub buffer: u16,
    pub buffer_size: u16,
    pub critical_error: u16,
    pub on_timer: u16,
    pub bios_timer: u16,
    pub beats: u16,
    pub tune: u16,
    pub most_notes: u16,
    pub next_note: u16,
    pub beats_to_next_note: u16,
    pub on_serial: u16,
    pub uart_base: u16,
    pub received: Ring,
    pub to_transmit: Ring,
}

/// Offsets in the stub's segment, and a size. Bytes go in at the head and out at the tail, and one place stays
/// free, so that a full ring differs from an empty one.
#[repr(C)]
pub struct Ring {
    pub bytes: u16,
    pub size: u16,
    pub head: u16,
    pub tail: u16,
}

impl Stub {
    pub fn address(&self, offset: u16) -> u32 {
        FarPointer { offset, segment: self.segment }.address()
    }
}

/// An address as real mode writes it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct FarPointer {
    pub offset: u16,
    pub segment: u16,
}

impl FarPointer {
    pub fn address(self) -> u32 {
        u32::from(self.segment) * 16 + u32::from(self.offset)
    }
}

/// The registers of a call to real mode, as DPMI lays them out.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Registers {
    pub di: u32,
    pub si: u32,
    pub bp: u32,
    pub reserved: u32,
    pub bx: u32,
    pub dx: u32,
    pub cx: u32,
    pub ax: u32,
    pub flags: u16,
    pub es: u16,
    pub ds: u16,
    pub for_the_stub: [u16; 6],
}

impl Registers {
    /// Both segments are the stub's, so that an offset in its buffer is all that a call needs.
    pub fn new([ax, bx, cx, dx]: [u16; 4]) -> Registers {
        let [ax, bx, cx, dx] = [ax, bx, cx, dx].map(u32::from);
        Registers { ax, bx, cx, dx, ds: STUB.segment, es: STUB.segment, ..Registers::default() }
    }

    pub fn call(mut self, vector: u8) -> InterruptResult {
        dos_interrupt(vector.into(), &mut self);
        let [ax, bx, cx, dx] = [self.ax, self.bx, self.cx, self.dx].map(|register| register as u16);
        InterruptResult {
            ax,
            bx,
            cx,
            dx,
            es: self.es,
            carry: self.flags & 0x01 != 0,
            zero: self.flags & 0x40 != 0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct InterruptResult {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub es: u16,
    pub carry: bool,
    pub zero: bool,
}

/// The interrupt of the services of DOS.
pub const DOS: u8 = 0x21;

/// Calls a service with AX, BX, CX and DX.
pub fn interrupt(vector: u8, registers: [u16; 4]) -> InterruptResult {
    Registers::new(registers).call(vector)
}

/// What an interrupt runs in real mode. Every hardware interrupt goes there, whichever mode it comes in.
pub fn handler(vector: u8) -> FarPointer {
    let found = interrupt(DOS, [0x3500 | u16::from(vector), 0, 0, 0]);
    FarPointer { offset: found.bx, segment: found.es }
}

pub fn set_handler(vector: u8, handler: FarPointer) {
    let registers = Registers::new([0x2500 | u16::from(vector), 0, 0, handler.offset]);
    Registers { ds: handler.segment, ..registers }.call(DOS);
}

pub fn read_into(address: u32, bytes: &mut [u8]) {
    // SAFETY: it writes that many bytes there, and no others.
    unsafe { dos_read_low(bytes.as_mut_ptr(), address, bytes.len()) }
}

pub fn read<const LENGTH: usize>(address: u32) -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    read_into(address, &mut bytes);
    bytes
}

pub fn read_byte(address: u32) -> u8 {
    u8::from_le_bytes(read(address))
}

pub fn read_word(address: u32) -> u16 {
    u16::from_le_bytes(read(address))
}

/// Reads a count that an interrupt may change between its two words.
pub fn read_counter(address: u32) -> u32 {
    loop {
        let count = read(address);
        if count == read(address) {
            return u32::from_le_bytes(count);
        }
    }
}

pub fn write(address: u32, bytes: &[u8]) {
    // SAFETY: it reads that many bytes there, and no others.
    unsafe { dos_write_low(address, bytes.as_ptr(), bytes.len()) }
}

pub fn write_word(address: u32, word: u16) {
    write(address, &word.to_le_bytes());
}

pub fn port_in(port: u16) -> u8 {
    dos_in(port.into())
}

pub fn port_out(port: u16, byte: u8) {
    dos_out(port.into(), byte.into());
}

/// Rests until the next interrupt.
pub fn sleep() {
    dos_sleep();
}

pub fn exit(code: u8) -> ! {
    dos_exit(code.into())
}

/// A variable that a callback or a panic must be able to reach.
pub struct Global<T>(RefCell<T>);

// SAFETY: DOS has one thread, and no interrupt handler runs Rust.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Global<T> {
        Global(RefCell::new(value))
    }

    pub fn get(&self) -> RefMut<'_, T> {
        self.0.borrow_mut()
    }
}
