//! Allocating, copying, printing and freeing buffers.

use std::ffi::{c_char, c_int, c_void};
use std::ptr::{self, NonNull};

use super::{heap, packed_buffer};
use crate::c_boundary::guard::{or_on_panic, set_last_error};
use crate::c_boundary::pointers::{optional_array, optional_bytes};
use crate::compat::report::{self, HexLines};
use crate::text::Printable;

/// The 2013 server asks for 14 bytes, and then appends and sends its 20-byte explosion message.
const MIN_ALLOCATION: usize = 20;

/// Allocates a zeroed buffer of `size` bytes, or of 20 if `size` is less. Returns NULL if `size` is
/// negative or memory is short.
///
/// Ownership: free or queue the result. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn packed_buffer_allocate(size: c_int) -> *mut packed_buffer {
    or_on_panic(ptr::null_mut(), || {
        let Ok(size) = usize::try_from(size).map(|size| size.max(MIN_ALLOCATION)) else {
            set_last_error(format_args!("the size of a packed_buffer is negative: {size}"));
            return ptr::null_mut();
        };
        // SAFETY: the block is new, and has `size` bytes.
        let zero =
            |block: &heap::Block| unsafe { block.as_ref().message.buffer.write_bytes(0, size) };
        heap::into_c(heap::allocate(size).inspect(zero))
    })
}

/// Allocates a buffer with the size, cursor and bytes of `pb`. Returns NULL if `pb` is NULL or
/// memory is short.
///
/// Ownership: free or queue the result. Threads: any, while nothing changes `pb`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_copy(pb: *mut packed_buffer) -> *mut packed_buffer {
    // SAFETY: `pb` is NULL or a valid buffer, and the block is new and as large.
    or_on_panic(ptr::null_mut(), || unsafe {
        let Some((pb, bytes)) = pb.as_ref().and_then(|pb| Some((pb, all_bytes(pb)?))) else {
            set_last_error("the packed_buffer to copy, or its bytes, is NULL");
            return ptr::null_mut();
        };
        heap::into_c(heap::allocate(bytes.len()).inspect(|block| {
            let copy = &mut (*block.as_ptr()).message;
            copy.buffer.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            copy.buffer_cursor = pb.buffer_cursor;
        }))
    })
}

/// Frees a buffer that the library made. NULL is ignored.
///
/// Ownership: `pb` must not be used again. Threads: any, not only the one that allocated it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_free(pb: *mut packed_buffer) {
    if let Some(pb) = NonNull::new(pb) {
        // SAFETY: C gives up the buffer.
        unsafe { heap::free(pb) }
    }
}

/// Sets up a struct that the caller declared to use the `size` bytes at `buffer`, with the cursor
/// at 0.
///
/// Ownership: borrows `buffer`; neither free nor queue `pb`. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_init(
    pb: *mut packed_buffer,
    buffer: *mut c_void,
    size: c_int,
) {
    if let Some(pb) = NonNull::new(pb) {
        // SAFETY: `pb` is writable.
        unsafe { pb.write(over_bytes(buffer, size)) }
    }
}

/// Returns the cursor, which after appending is the length of the message in bytes. Returns 0 for
/// NULL.
///
/// Ownership: keeps no pointer. Threads: any, while nothing changes `pb`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_length(pb: *mut packed_buffer) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { pb.as_ref() }.map_or(0, |pb| pb.buffer_cursor)
}

/// Writes `label`, the size, the cursor and the bytes in hexadecimal to stderr.
///
/// Ownership: keeps no pointer. Threads: any, while nothing changes `pb`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_print(label: *const c_char, pb: *mut packed_buffer) {
    // SAFETY: `label` is NULL or a C string, and `pb` is NULL or a valid buffer.
    or_on_panic((), || unsafe {
        let label = Printable(optional_bytes(label).unwrap_or_default());
        let Some(pb) = pb.as_ref() else { return report::to_stderr(&format!("{label}: NULL\n")) };
        let (size, cursor) = (pb.buffer_size, pb.buffer_cursor);
        let bytes = HexLines(all_bytes(pb).unwrap_or_default());
        report::to_stderr(&format!("{label}: {size} bytes, cursor at {cursor}\n{bytes}"));
    });
}

pub(super) fn over_bytes(buffer: *mut c_void, size: c_int) -> packed_buffer {
    packed_buffer { buffer: buffer.cast(), buffer_size: size.max(0) as u32, buffer_cursor: 0 }
}

unsafe fn all_bytes(pb: &packed_buffer) -> Option<&[u8]> {
    // SAFETY: `pb` is a valid buffer.
    unsafe { optional_array(pb.buffer.cast(), pb.buffer_size as usize) }
}
