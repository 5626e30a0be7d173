//! The heap: a few fixed stretches of memory, shared out in constant time.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::RefCell;
use core::ptr::{self, NonNull};

/// Only a search's hash table is this large. It asks for less if it is refused.
const LARGE: usize = 512 << 10;
/// What such a table must leave for the search itself and for the screens, which cannot take a refusal.
const RESERVE: Layout = Layout::new::<[u8; 224 << 10]>();

/// Free blocks are listed by size: 20 powers of two, each in 32 steps.
type Blocks = rlsf::Tlsf<'static, u32, u32, 20, 32>;

pub struct Heap(RefCell<Blocks>);

// SAFETY: there is one thread, and no interrupt handler allocates.
unsafe impl Sync for Heap {}

impl Heap {
    pub const fn new() -> Heap {
        Heap(RefCell::new(Blocks::new()))
    }

    /// # Safety
    /// Nothing else may ever use that memory.
    pub unsafe fn add(&self, start: *mut u8, length: usize) {
        if let Some(stretch) = NonNull::new(ptr::slice_from_raw_parts_mut(start, length)) {
            // SAFETY: the caller gives it up.
            unsafe { self.0.borrow_mut().insert_free_block_ptr(stretch) };
        }
    }
}

fn has_reserve(blocks: &mut Blocks) -> bool {
    // SAFETY: the block has just been allocated with that alignment.
    blocks.allocate(RESERVE).map(|block| unsafe { blocks.deallocate(block, RESERVE.align()) }).is_some()
}

// SAFETY: `Tlsf` keeps the same contract, and each block goes back with the alignment that it was asked with.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let mut blocks = self.0.borrow_mut();
        let Some(block) = blocks.allocate(layout) else { return ptr::null_mut() };
        if layout.size() >= LARGE && !has_reserve(&mut blocks) {
            unsafe { blocks.deallocate(block, layout.align()) };
            return ptr::null_mut();
        }
        block.as_ptr()
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.borrow_mut().deallocate(NonNull::new_unchecked(block), layout.align()) }
    }
}
