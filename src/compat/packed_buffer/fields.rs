//! The functions that append or extract one field without a format.

use std::ffi::{c_char, c_int, c_ushort};
use std::ptr;

use super::arguments::{load, store, string_target};
use super::cursor::{self, Writer};
use super::packed_buffer;
use crate::c_boundary::guard::or_on_panic;
use crate::c_boundary::pointers::{optional_array, optional_buffer};
use crate::marshal::Cause;
use crate::marshal::wire::Reader;
use crate::marshal::{quaternion, scaled};

#[inline(always)]
unsafe fn write(
    pb: *mut packed_buffer,
    field: impl FnOnce(&mut Writer<'_>) -> Result<(), Cause>,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    or_on_panic(-libc::EINVAL, || unsafe { cursor::write(pb, ptr::null(), field) })
}

#[inline(always)]
unsafe fn read(
    pb: *mut packed_buffer,
    field: impl FnOnce(&mut Reader<'_>) -> Result<(), Cause>,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    or_on_panic(-libc::EINVAL, || unsafe { cursor::read(pb, ptr::null(), field) })
}

#[inline(always)]
unsafe fn append<const N: usize>(pb: *mut packed_buffer, field: [u8; N]) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { write(pb, |writer| writer.raw(&field)) }
}

#[inline(always)]
unsafe fn extract<const N: usize>(pb: *mut packed_buffer) -> [u8; N] {
    let mut field = [0; N];
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe {
        read(pb, |reader| {
            field = reader.array();
            Ok(())
        })
    };
    field
}

/// Appends one byte, as format letter `b` does. Returns 0 or an error, as `packed_buffer_append`
/// does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_u8(pb: *mut packed_buffer, value: u8) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { append(pb, value.to_be_bytes()) }
}

/// Appends a big-endian 16-bit integer, as format letter `h` does. Returns 0 or an error, as
/// `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_u16(pb: *mut packed_buffer, value: u16) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { append(pb, value.to_be_bytes()) }
}

/// Appends a big-endian 32-bit integer, as format letter `w` does. Returns 0 or an error, as
/// `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_u32(pb: *mut packed_buffer, value: u32) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { append(pb, value.to_be_bytes()) }
}

/// Appends a big-endian 64-bit integer, as format letter `q` does. Returns 0 or an error, as
/// `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_u64(pb: *mut packed_buffer, value: u64) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { append(pb, value.to_be_bytes()) }
}

/// Appends a real number from `-scale` to `scale` in 4 bytes, as format letter `S` does. Returns 0
/// or an error, as `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_ds32(
    pb: *mut packed_buffer,
    value: f64,
    scale: i32,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { append(pb, scaled::encode_signed(value, scale).to_be_bytes()) }
}

/// Appends a real number from 0 to `scale` in 4 bytes, as format letter `U` does. Returns 0 or an
/// error, as `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_du32(
    pb: *mut packed_buffer,
    value: f64,
    scale: u32,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer.
    unsafe { append(pb, scaled::encode_unsigned(value, scale).to_be_bytes()) }
}

/// Appends a quaternion, four floats from -1 to 1, in 8 bytes, as format letter `Q` does. Returns 0
/// or an error, as `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_quat(
    pb: *mut packed_buffer,
    values: *const f32,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer, and `values` is NULL or four floats.
    unsafe { write(pb, |writer| writer.raw(&quaternion::encode(load(values.cast())?))) }
}

/// Appends `length` bytes with no length before them, as format letter `r` does. Returns 0 or an
/// error, as `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_raw(
    pb: *mut packed_buffer,
    bytes: *const c_char,
    length: c_ushort,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer, and `bytes` is NULL or that long.
    unsafe {
        let bytes = optional_array(bytes.cast(), length.into()).ok_or(Cause::Null);
        write(pb, |writer| writer.raw(bytes?))
    }
}

/// Appends a 16-bit length and then `length` bytes, which may include NULs. Returns 0 or an error,
/// as `packed_buffer_append` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_append_string(
    pb: *mut packed_buffer,
    bytes: *const u8,
    length: c_ushort,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer, and `bytes` is NULL or that long.
    unsafe {
        let bytes = optional_array(bytes.cast(), length.into()).ok_or(Cause::Null);
        write(pb, |writer| writer.string(bytes?))
    }
}

/// Extracts one byte, as format letter `b` does. Returns 0 if the buffer ends too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_u8(pb: *mut packed_buffer) -> u8 {
    // SAFETY: `pb` is NULL or a valid buffer.
    u8::from_be_bytes(unsafe { extract(pb) })
}

/// Extracts a big-endian 16-bit integer, as format letter `h` does. Returns 0 if the buffer ends
/// too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_u16(pb: *mut packed_buffer) -> u16 {
    // SAFETY: `pb` is NULL or a valid buffer.
    u16::from_be_bytes(unsafe { extract(pb) })
}

/// Extracts a big-endian 32-bit integer, as format letter `w` does. Returns 0 if the buffer ends
/// too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_u32(pb: *mut packed_buffer) -> u32 {
    // SAFETY: `pb` is NULL or a valid buffer.
    u32::from_be_bytes(unsafe { extract(pb) })
}

/// Extracts a big-endian 64-bit integer, as format letter `q` does. Returns 0 if the buffer ends
/// too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_u64(pb: *mut packed_buffer) -> u64 {
    // SAFETY: `pb` is NULL or a valid buffer.
    u64::from_be_bytes(unsafe { extract(pb) })
}

/// Extracts a real number from `-scale` to `scale`, as format letter `S` does. Returns 0 if the
/// buffer ends too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_ds32(pb: *mut packed_buffer, scale: i32) -> f64 {
    // SAFETY: `pb` is NULL or a valid buffer.
    scaled::decode_signed(i32::from_be_bytes(unsafe { extract(pb) }), scale)
}

/// Extracts a real number from 0 to `scale`, as format letter `U` does. Returns 0 if the buffer
/// ends too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_du32(pb: *mut packed_buffer, scale: u32) -> f64 {
    // SAFETY: `pb` is NULL or a valid buffer.
    scaled::decode_unsigned(u32::from_be_bytes(unsafe { extract(pb) }), scale)
}

/// Extracts a quaternion into four floats, as format letter `Q` does. They are 0 if the buffer ends
/// too soon.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_quat(pb: *mut packed_buffer, values: *mut f32) {
    // SAFETY: `pb` is NULL or a valid buffer, and `values` is NULL or four floats.
    unsafe { read(pb, |reader| store(values.cast(), quaternion::decode(reader.array()))) };
}

/// Extracts `length` bytes into `target`, as format letter `r` does. Returns 0 or an error, as
/// `packed_buffer_extract` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_raw(
    pb: *mut packed_buffer,
    target: *mut c_char,
    length: c_ushort,
) -> c_int {
    // SAFETY: `pb` is NULL or a valid buffer, and `target` is NULL or that long.
    unsafe {
        let target = optional_buffer(target.cast(), length.into()).ok_or(Cause::Null);
        read(pb, |reader| target.map(|target| reader.raw(target)))
    }
}

/// Extracts a 16-bit length and that many bytes, which may include NULs. At most `size - 1` bytes
/// are copied to `target`, and a NUL is added. Returns the length; or `size` if the bytes did not
/// fit; or a negative error, as `packed_buffer_extract` does.
///
/// Ownership: keeps no pointer. Threads: one at a time per buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_extract_string(
    pb: *mut packed_buffer,
    target: *mut c_char,
    size: c_int,
) -> c_int {
    let mut length = 0;
    // SAFETY: `pb` is NULL or a valid buffer, and `target` is NULL or has `size` bytes.
    let status = unsafe {
        read(pb, |reader| {
            string_target(target, size)
                .map(|target| length = reader.string(target).min(target.len()))
        })
    };
    if status < 0 { status } else { length as c_int }
}

/// Converts a real number from `-scale` to `scale` to the integer that format letter `S` sends. A
/// value outside that range gives `INT32_MIN`.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dtos32(value: f64, scale: i32) -> i32 {
    scaled::encode_signed(value, scale)
}

/// Converts the integer of format letter `S` back to a real number from `-scale` to `scale`.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn s32tod(raw: i32, scale: i32) -> f64 {
    scaled::decode_signed(raw, scale)
}

/// Converts a real number from 0 to `scale` to the integer that format letter `U` sends. A value
/// outside that range wraps.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn dtou32(value: f64, scale: u32) -> u32 {
    scaled::encode_unsigned(value, scale)
}

/// Converts the integer of format letter `U` back to a real number from 0 to `scale`.
///
/// Ownership: none. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn u32tod(raw: u32, scale: u32) -> f64 {
    scaled::decode_unsigned(raw, scale)
}
