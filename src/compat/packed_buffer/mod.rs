//! The marshalling API of Space Nerds In Space: messages built and read with format strings, and
//! queues of them. See docs/drop-in.md. A function that fails also sets snisnet_last_error().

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
mod size_2013;

/// A message, and the place in it where the next field is appended or extracted.
///
/// A buffer comes from `packed_buffer_allocate`, `_new`, `_copy` or `_queue_combine`. The caller
/// may also declare one, and set it up with `packed_buffer_init` or by assigning the three fields.
#[repr(C)]
pub struct packed_buffer {
    /// The message's bytes.
    pub buffer: *mut u8,
    /// The capacity of `buffer`, in bytes. The game's 2013 code reads only the low 16 bits.
    pub buffer_size: u32,
    /// The number of bytes that have been appended or extracted. From 0 to `buffer_size`.
    pub buffer_cursor: std::ffi::c_int,
}

/// A queue of messages that are waiting to be sent. A zeroed struct is an empty queue. Only the
/// library may use the fields.
#[repr(C)]
pub struct packed_buffer_queue {
    head: *mut heap::packed_buffer_queue_entry,
    tail: *mut heap::packed_buffer_queue_entry,
}
