//! The least that runs on 64-bit ARM Linux with no C library, so that the test needs no cross compiler.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::asm;
use core::panic::PanicInfo;
use core::ptr;

const _: () = assert!(cfg!(target_feature = "neon"), "the engine would use plain integers");

const WRITE: usize = 64;
const EXIT: usize = 93;
const MUNMAP: usize = 215;
const MMAP: usize = 222;

/// # Safety
/// The arguments must be what Linux asks of that call.
unsafe fn system_call(number: usize, arguments: [usize; 5]) -> isize {
    let result;
    unsafe {
        asm!("svc 0", in("x8") number, inlateout("x0") arguments[0] => result, in("x1") arguments[1],
            in("x2") arguments[2], in("x3") arguments[3], in("x4") arguments[4], in("x5") 0);
    }
    result
}

/// Whole pages for each request.
struct Pages;

// SAFETY: fresh pages are aligned for anything that the engine holds.
unsafe impl GlobalAlloc for Pages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (read_write, private_anonymous, no_file) = (3, 0x22, usize::MAX);
        let address =
            unsafe { system_call(MMAP, [0, layout.size(), read_write, private_anonymous, no_file]) };
        usize::try_from(address).map_or(ptr::null_mut(), ptr::with_exposed_provenance_mut)
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { system_call(MUNMAP, [pointer.expose_provenance(), layout.size(), 0, 0, 0]) };
    }
}

#[global_allocator]
static ALLOCATOR: Pages = Pages;

fn print_and_exit(text: &str, status: usize) -> ! {
    // SAFETY: the first call reads only `text`, and the second does not return.
    unsafe {
        system_call(WRITE, [1, text.as_ptr().expose_provenance(), text.len(), 0, 0]);
        system_call(EXIT, [status, 0, 0, 0, 0]);
    }
    unreachable!()
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    print_and_exit(&super::report(), 0)
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    print_and_exit(&alloc::format!("{info}\n"), 101)
}
