//! The search asks for memory when it starts, and never again.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use abalone94::engine::{Control, Engine, Limits, Playable};
use abalone94::rules::{Abalone, History, Yinsh};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn check<G: Playable>() {
    let mut game = History::new(G::start());
    for _ in 0..40 {
        let (mut first, mut last) = (None, 0);
        let thought = Engine::new().think(&game, Limits::nodes(50_000), &Control::default(), &mut |_| {
            last = ALLOCATIONS.get();
            first.get_or_insert(last);
        });
        assert_eq!(first, Some(last), "{}", game.position());
        game.play(thought.unwrap().best);
    }
}

#[test]
fn nothing_is_allocated_between_the_first_depth_and_the_last() {
    check::<Abalone>();
    check::<Yinsh>();
}
