//! The buffers that the library allocates: struct and bytes in one block from `malloc`.

use std::ffi::c_int;
use std::ptr::{self, NonNull};

use super::packed_buffer;
use crate::c_boundary::guard::set_last_error;

// The header of a block, which its bytes follow. A pointer to the header is also a pointer to its
// `packed_buffer`.
/// cbindgen:ignore
#[repr(C)]
pub(super) struct packed_buffer_queue_entry {
    pub(super) message: packed_buffer,
    /// Used only while the block is part of a queue.
    pub(super) next: *mut packed_buffer_queue_entry,
}

pub(super) type Block = NonNull<packed_buffer_queue_entry>;

/// The largest size of a buffer, which is the largest value of its cursor.
pub(super) const MAX_SIZE: usize = c_int::MAX as usize;

/// A block with room for `size` bytes, which are not initialised, and its cursor at 0.
#[inline]
pub(super) fn allocate(size: usize) -> Option<Block> {
    let header = size_of::<packed_buffer_queue_entry>();
    // SAFETY: `malloc` takes any size.
    let memory = (size <= MAX_SIZE).then(|| unsafe { libc::malloc(header + size) });
    let Some(block) = memory.and_then(|memory| Block::new(memory.cast())) else {
        report_no_memory(size);
        return None;
    };
    let buffer = bytes_after(block.as_ptr().cast());
    let message = packed_buffer { buffer, buffer_size: size as u32, buffer_cursor: 0 };
    // SAFETY: the block is new, and has room for its header.
    unsafe { block.write(packed_buffer_queue_entry { message, next: ptr::null_mut() }) };
    Some(block)
}

#[cold]
fn report_no_memory(size: usize) {
    set_last_error(format_args!("cannot allocate a packed_buffer of {size} bytes"));
}

/// # Safety
/// `pb` is a block, or it and its bytes are both from `malloc`, as in the original game.
#[inline]
pub(super) unsafe fn free(pb: NonNull<packed_buffer>) {
    // SAFETY: the caller's promise.
    unsafe {
        let bytes = pb.as_ref().buffer;
        if bytes != bytes_after(pb.as_ptr()) {
            libc::free(bytes.cast());
        }
        libc::free(pb.as_ptr().cast());
    }
}

/// The pointer that C gets for a block, or NULL for `None`.
#[inline]
pub(super) fn into_c(block: Option<Block>) -> *mut packed_buffer {
    block.map_or(ptr::null_mut(), |block| block.as_ptr().cast())
}

fn bytes_after(pb: *mut packed_buffer) -> *mut u8 {
    pb.cast::<packed_buffer_queue_entry>().wrapping_add(1).cast()
}
