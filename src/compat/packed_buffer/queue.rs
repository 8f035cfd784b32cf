//! The queue functions, each under the caller's mutex.

use std::ffi::c_int;
use std::ptr::{self, NonNull};

use libc::pthread_mutex_t;

use super::{heap, packed_buffer, packed_buffer_queue};
use crate::c_boundary::guard::or_on_panic;
use crate::compat::report::{self, HexLines};

/// Sets up an empty queue, whatever the struct held before. Zeroing the struct does the same.
///
/// Ownership: frees nothing, so combine first if it may hold messages. Threads: one at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_init(queue: *mut packed_buffer_queue) {
    if let Some(queue) = NonNull::new(queue) {
        // SAFETY: `queue` is writable.
        unsafe { queue.write(packed_buffer_queue::EMPTY) }
    }
}

/// Puts the bytes before the cursor of `pb` at the back of the queue. A NULL `pb` is ignored.
///
/// Ownership: frees `pb` at once. Threads: any that share `mutex`; NULL takes no lock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_add(
    queue: *mut packed_buffer_queue,
    pb: *mut packed_buffer,
    mutex: *mut pthread_mutex_t,
) {
    // SAFETY: the same contract.
    unsafe { enqueue(queue, pb, mutex, packed_buffer_queue::push_back) }
}

/// Puts the bytes before the cursor of `pb` at the front of the queue. A NULL `pb` is ignored.
///
/// Ownership: frees `pb` at once. Threads: any that share `mutex`; NULL takes no lock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_prepend(
    queue: *mut packed_buffer_queue,
    pb: *mut packed_buffer,
    mutex: *mut pthread_mutex_t,
) {
    // SAFETY: the same contract.
    unsafe { enqueue(queue, pb, mutex, packed_buffer_queue::push_front) }
}

/// Removes all the queued messages and returns them as one buffer, whose size and cursor both equal
/// its length. Returns NULL if nothing is queued.
///
/// Ownership: free or queue the result. Threads: any that share `mutex`; NULL takes no lock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_combine(
    queue: *mut packed_buffer_queue,
    mutex: *mut pthread_mutex_t,
) -> *mut packed_buffer {
    // SAFETY: C passes a queue and its mutex.
    heap::into_c(unsafe { combine(queue, mutex, heap::MAX_SIZE) })
}

/// The form of `packed_buffer_queue_combine` for the game's 2013 code, which the pkg-config module
/// `snisnet-2013` selects. It removes whole messages up to a total of 65535 bytes, and returns an
/// empty buffer if nothing is queued.
///
/// Ownership: free the result. Threads: any that share `mutex`; NULL takes no lock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_combine_2013(
    queue: *mut packed_buffer_queue,
    mutex: *mut pthread_mutex_t,
) -> *mut packed_buffer {
    // SAFETY: C passes a queue and its mutex.
    let combined = unsafe { combine(queue, mutex, u16::MAX.into()) };
    heap::into_c(combined.or_else(|| or_on_panic(None, empty_buffer)))
}

/// The game's 2013 code recognises an empty buffer by its size, or by its NULL `buffer`.
fn empty_buffer() -> Option<heap::Block> {
    // SAFETY: the block is new.
    heap::allocate(0).inspect(|block| unsafe { (*block.as_ptr()).message.buffer = ptr::null_mut() })
}

/// Returns the number of bytes that are queued, or `INT_MAX` if there are more.
///
/// Ownership: keeps no pointer. Threads: any that share `mutex`; NULL takes no lock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_length(
    queue: *mut packed_buffer_queue,
    mutex: *mut pthread_mutex_t,
) -> c_int {
    // SAFETY: C passes a queue and its mutex.
    let length = unsafe { locked(queue, mutex, |queue| Some(queue.length())) };
    length.unwrap_or(0).min(heap::MAX_SIZE) as c_int
}

/// Writes the queued bytes to stdout, in hexadecimal.
///
/// Ownership: keeps no pointer. Threads: takes no lock, so hold the queue's mutex.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn packed_buffer_queue_print(queue: *mut packed_buffer_queue) {
    let print = |queue: &mut packed_buffer_queue| {
        let bytes = queue.pieces().collect::<Vec<_>>().concat();
        report::to_stdout(&format!("queue: {} bytes\n{}", bytes.len(), HexLines(&bytes)));
        Some(())
    };
    // SAFETY: C passes a queue, and holds its mutex.
    unsafe { locked(queue, ptr::null_mut(), print) };
}

#[inline(always)]
unsafe fn enqueue(
    queue: *mut packed_buffer_queue,
    pb: *mut packed_buffer,
    mutex: *mut pthread_mutex_t,
    push: impl FnOnce(&mut packed_buffer_queue, &[u8]) -> Option<()>,
) {
    let Some(pb) = NonNull::new(pb) else { return };
    // SAFETY: C passes a queue and its mutex, and gives up the buffer.
    unsafe {
        let message = pb.as_ref().written();
        if !message.is_empty() && locked(queue, mutex, |queue| push(queue, message)).is_none() {
            report::to_stderr("snisnet: dropped a message: its queue is NULL or memory is short\n");
        }
        heap::free(pb);
    }
}

unsafe fn combine(
    queue: *mut packed_buffer_queue,
    mutex: *mut pthread_mutex_t,
    limit: usize,
) -> Option<heap::Block> {
    // SAFETY: C passes a queue and its mutex.
    let front = unsafe { locked(queue, mutex, |queue| Some(queue.split_front(limit))) };
    let front = front.filter(|front| !front.head.is_null())?;
    // The copying happens outside the lock, so that producers do not wait for it.
    let joined = or_on_panic(None, || front.join());
    if joined.is_none() {
        report::to_stderr("snisnet: dropped queued messages: memory is short\n");
    }
    joined
}

/// Runs `body` with the mutex held. Returns `None` if `queue` is NULL.
///
/// # Safety
/// `queue` is NULL or valid. `mutex` guards it, or is NULL because no other thread uses it.
#[inline(always)]
unsafe fn locked<T>(
    queue: *mut packed_buffer_queue,
    mutex: *mut pthread_mutex_t,
    body: impl FnOnce(&mut packed_buffer_queue) -> Option<T>,
) -> Option<T> {
    let mut queue = NonNull::new(queue)?;
    // SAFETY: the caller's promise.
    unsafe {
        if !mutex.is_null() {
            libc::pthread_mutex_lock(mutex);
        }
        let result = or_on_panic(None, || body(queue.as_mut()));
        if !mutex.is_null() {
            libc::pthread_mutex_unlock(mutex);
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A real C-ABI function: a panic that escaped it would abort the test process.
    unsafe extern "C" fn fails(
        queue: *mut packed_buffer_queue,
        mutex: *mut pthread_mutex_t,
    ) -> bool {
        // SAFETY: the test passes a queue and its mutex.
        unsafe { locked::<()>(queue, mutex, |_| panic!("a bug")) }.is_none()
    }

    #[test]
    fn a_panic_is_a_failure_and_leaves_the_callers_mutex_unlocked() {
        let (mut queue, mut mutex) = (packed_buffer_queue::EMPTY, libc::PTHREAD_MUTEX_INITIALIZER);
        // SAFETY: both are initialised, and no other thread has them.
        unsafe {
            assert!(fails(&mut queue, &mut mutex));
            assert_eq!(libc::pthread_mutex_trylock(&mut mutex), 0);
            libc::pthread_mutex_unlock(&mut mutex);
        }
    }
}
