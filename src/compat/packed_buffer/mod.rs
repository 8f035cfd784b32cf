//! The marshalling API of Space Nerds In Space: messages built and read with format strings, and
//! queues of them. See docs/marshalling.md. A function that fails also sets snisnet_last_error().

mod arguments;
mod buffer;
mod chunks;
mod cursor;
mod fields;
mod formatted;
mod heap;
mod interpret;
mod queue;
/// cbindgen:ignore
mod short_size;

/// A message, and the place in it where the next field is appended or extracted.
///
/// It comes from `packed_buffer_allocate`, `_new`, `_copy` or `_queue_combine`; or it is the
/// caller's own, set up by `packed_buffer_init` or by assigning the three fields.
#[repr(C)]
pub struct packed_buffer {
    /// The bytes.
    pub buffer: *mut u8,
    /// How many there is room for. The 2013 code base reads the low 16 bits.
    pub buffer_size: u32,
    /// How many have been appended or extracted.
    pub buffer_cursor: std::ffi::c_int,
}

/// Messages waiting to be sent. All zero is an empty queue. The fields are the library's.
#[repr(C)]
pub struct packed_buffer_queue {
    head: *mut heap::packed_buffer_queue_entry,
    tail: *mut heap::packed_buffer_queue_entry,
}
