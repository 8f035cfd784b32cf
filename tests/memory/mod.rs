//! Tests of how much memory the library uses, and the allocator that measures it.
//!
//! The allocator counts for each thread separately, so tests that run side by side do not disturb
//! each other's figures.

mod allocations;
mod bridge_soak;
mod engine_soak;
mod engine_stalls;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static LIVE_BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        LIVE_BYTES.set(LIVE_BYTES.get().wrapping_add_unsigned(layout.size()));
        // SAFETY: the caller meets the requirements of `GlobalAlloc::alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE_BYTES.set(LIVE_BYTES.get().wrapping_sub_unsigned(layout.size()));
        // SAFETY: the caller meets the requirements of `GlobalAlloc::dealloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// How many allocations this thread has made.
fn allocation_count() -> usize {
    ALLOCATIONS.get()
}

/// The bytes that this thread has allocated, less those that it has freed.
fn live_bytes() -> usize {
    LIVE_BYTES.get().try_into().unwrap()
}
