//! Reads a C `va_list`, as the platform's calling convention lays it out.
//!
//! Asking C for each argument would cost a call per field, which takes longer than encoding the
//! field.

use std::ffi::c_void;

pub(super) use convention::Arguments;

#[cfg(target_endian = "big")]
compile_error!("the `compat` feature needs a little-endian machine; build without it");

/// A `va_list` parameter, which is passed as one pointer under every convention below.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct va_list(*const c_void);

/// A type that C passes to a variadic function as it is.
pub(super) trait Argument: Copy {
    #[allow(dead_code, reason = "some conventions pass everything on the stack")]
    const IN_FLOAT_REGISTER: bool = false;
}

impl Argument for i32 {}
impl Argument for u32 {}
impl Argument for u64 {}
impl<T> Argument for *mut T {}
impl Argument for f64 {
    const IN_FLOAT_REGISTER: bool = true;
}

impl Arguments {
    /// Takes the next argument, as `va_arg` does.
    ///
    /// # Safety
    /// The caller of the variadic function passed a `T` next, or an integer as wide or wider that
    /// takes the same slot.
    #[inline(always)]
    pub(super) unsafe fn next<T: Argument>(&mut self) -> T {
        // SAFETY: the slot holds a `T`, in its first bytes because the machine is little-endian.
        unsafe { self.next_slot::<T>().cast::<T>().read() }
    }
}

/// Returns `*cursor`, and moves it on by `size` bytes.
#[inline(always)]
fn advance(cursor: &mut *const u8, size: usize) -> *const u8 {
    std::mem::replace(cursor, cursor.wrapping_add(size))
}

/// System V AMD64 ABI, section 3.5.7: the saved integer and floating-point registers, then the
/// stack.
#[cfg(target_arch = "x86_64")]
mod convention {
    use super::{Argument, advance, va_list};
    use crate::marshal::wire::unlikely;

    const INTEGERS_END: usize = 6 * 8;
    const FLOATS_END: u32 = INTEGERS_END as u32 + 8 * 16;

    #[repr(C)]
    struct List {
        gp_offset: u32,
        fp_offset: u32,
        overflow_arg_area: *const u8,
        reg_save_area: *const u8,
    }

    /// Most arguments are integers, so their cursor is kept here, and the others stay in `list`.
    pub(in crate::compat) struct Arguments {
        list: *mut List,
        /// In the saved registers until it reaches `registers_end`, and on the stack after that.
        integers: *const u8,
        /// Null once `integers` has moved to the stack.
        registers_end: *const u8,
    }

    impl Arguments {
        /// # Safety
        /// `list` is a started `va_list`.
        #[inline(always)]
        pub(in crate::compat) unsafe fn new(list: va_list) -> Self {
            let list = list.0.cast::<List>().cast_mut();
            // SAFETY: a `va_list` is an array of one `List`.
            let List { gp_offset, reg_save_area, .. } = unsafe { list.read() };
            let integers = reg_save_area.wrapping_add(gp_offset as usize);
            Self { list, integers, registers_end: reg_save_area.wrapping_add(INTEGERS_END) }
        }

        #[inline(always)]
        pub(super) fn next_slot<T: Argument>(&mut self) -> *const u8 {
            // SAFETY: a function that is passed a `va_list` may change it.
            let list = unsafe { &mut *self.list };
            if !T::IN_FLOAT_REGISTER {
                if self.integers == self.registers_end {
                    unlikely();
                    (self.integers, self.registers_end) =
                        (list.overflow_arg_area, std::ptr::null());
                }
                return advance(&mut self.integers, 8);
            }
            let offset = list.fp_offset;
            if offset < FLOATS_END {
                list.fp_offset += 16;
                return list.reg_save_area.wrapping_add(offset as usize);
            }
            unlikely();
            if self.registers_end.is_null() {
                advance(&mut self.integers, 8)
            } else {
                advance(&mut list.overflow_arg_area, 8)
            }
        }
    }

    /// Under this convention only, the callee shares the caller's list, so the list must be left
    /// after the arguments that were taken, as `va_arg` leaves it.
    impl Drop for Arguments {
        #[inline(always)]
        fn drop(&mut self) {
            // SAFETY: a function that is passed a `va_list` may change it.
            let list = unsafe { &mut *self.list };
            if self.registers_end.is_null() {
                (list.gp_offset, list.overflow_arg_area) = (INTEGERS_END as u32, self.integers);
            } else {
                list.gp_offset = (self.integers.addr() - list.reg_save_area.addr()) as u32;
            }
        }
    }
}

/// AAPCS64, "Variable argument lists": saved registers count up to an offset of 0, then the stack.
#[cfg(all(target_arch = "aarch64", not(target_vendor = "apple")))]
mod convention {
    use super::{Argument, advance, va_list};

    #[repr(C)]
    pub(in crate::compat) struct Arguments {
        stack: *const u8,
        gr_top: *const u8,
        vr_top: *const u8,
        gr_offs: i32,
        vr_offs: i32,
    }

    impl Arguments {
        /// # Safety
        /// `list` is a started `va_list`.
        #[inline(always)]
        pub(in crate::compat) unsafe fn new(list: va_list) -> Self {
            // SAFETY: a `va_list` is this struct, which is so large that it is passed by reference.
            unsafe { list.0.cast::<Self>().read() }
        }

        #[inline(always)]
        pub(super) fn next_slot<T: Argument>(&mut self) -> *const u8 {
            let (top, offset, size) = if T::IN_FLOAT_REGISTER {
                (self.vr_top, &mut self.vr_offs, 16)
            } else {
                (self.gr_top, &mut self.gr_offs, 8)
            };
            if *offset >= 0 {
                return advance(&mut self.stack, 8);
            }
            top.wrapping_offset(std::mem::replace(offset, *offset + size) as isize)
        }
    }
}

/// Apple's ARM64, 32-bit ARM and x86, and RISC-V: one array of naturally aligned, word-sized slots.
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", not(target_vendor = "apple"))
)))]
mod convention {
    use super::{Argument, advance, va_list};

    pub(in crate::compat) struct Arguments(*const u8);

    impl Arguments {
        /// # Safety
        /// `list` is a started `va_list`.
        #[inline(always)]
        pub(in crate::compat) unsafe fn new(list: va_list) -> Self {
            Self(list.0.cast())
        }

        #[inline(always)]
        pub(super) fn next_slot<T: Argument>(&mut self) -> *const u8 {
            self.0 = self.0.map_addr(|address| address.next_multiple_of(align_of::<T>()));
            advance(&mut self.0, size_of::<T>().max(size_of::<usize>()))
        }
    }
}
