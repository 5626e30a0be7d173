//! What Rust lacks under DOS: a way in, a heap, and a way out when things go wrong.
//!
//! The way in is in `start/`, which begins with `stub.s`. The devices are in `src/host/dos/` of the main crate.

#![no_std]
#![no_main]

mod heap;

use core::panic::PanicInfo;

use abalone94::dos;

#[cfg(target_arch = "x86")]
core::arch::global_asm!(
    include_str!("../start/stub.s"),
    include_str!("../start/messages.s"),
    include_str!("../start/prepare.s"),
    include_str!("../start/load.s"),
    include_str!("../start/unpack.s"),
    include_str!("../start/dpmi.s"),
    include_str!("../start/memory.s"),
    include_str!("../start/raw.s"),
    include_str!("../start/timer.s"),
    include_str!("../start/serial.s"),
    include_str!("../start/data.s"),
    include_str!("../start/program.s"),
    include_str!("../start/strings.s"),
    options(att_syntax, raw)
);

#[global_allocator]
static HEAP: heap::Heap = heap::Heap::new();

#[unsafe(no_mangle)]
extern "C" fn run_program(
    heap_start: *mut u8,
    heap_size: usize,
    spare_start: *mut u8,
    spare_size: usize,
) -> ! {
    // SAFETY: the stub has taken both stretches, and puts nothing else there.
    unsafe {
        HEAP.add(heap_start, heap_size);
        HEAP.add(spare_start, spare_size);
    }
    dos::main()
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    dos::abort(format_args!("{}", info.message()))
}

/// What `on_fault` finds on the stack.
#[repr(C)]
struct Fault {
    /// In the reverse of the order that instructions number them in.
    registers: [u32; 8],
    instruction: *const [u8; 2],
}

/// The compiler uses BSWAP even for a 386, which lacks it. That one is done here; any other fault is the end.
#[unsafe(no_mangle)]
extern "C" fn handle_fault(fault: &mut Fault) {
    // SAFETY: the processor was running the code at that address.
    match unsafe { *fault.instruction } {
        [0x0F, opcode @ 0xC8..=0xCF] => {
            let register = &mut fault.registers[usize::from(0xCF - opcode)];
            *register = swapped_without_bswap(*register);
            fault.instruction = fault.instruction.wrapping_add(1);
        }
        _ => dos::abort(format_args!("processor fault at {:p}", fault.instruction)),
    }
}

/// `black_box` keeps the compiler from seeing what this is, and using BSWAP for it.
fn swapped_without_bswap(word: u32) -> u32 {
    core::hint::black_box(word & 0x00FF_00FF).rotate_right(8) | (word & 0xFF00_FF00).rotate_left(8)
}
