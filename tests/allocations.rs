//! Decoding and encoding allocate nothing. It is a program of its own, for its allocator's sake.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fs;

use snisnet::games::{snis001, snis068};
use snisnet::protocol::{Decoder, Sender, Typed};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Relays a capture, and checks that only the decoder's buffer grew, and only at first.
fn check<Message: Typed>(name: &str, sender: Sender) {
    let stream = fs::read(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let (mut decoder, mut bytes) = (Decoder::new(Message::protocol(), sender), [0; 4096]);
    let (first, rest) = stream.split_at(8192);
    let mut relay = |piece: &[u8]| {
        let before = ALLOCATIONS.get();
        decoder.feed(piece);
        while let Some(frame) = decoder.next_frame().unwrap() {
            let mut length = 0;
            Message::decode(frame.layout(), frame.bytes(), |typed, raw| {
                length = typed.encode(&raw, &mut bytes).unwrap();
            });
            assert_eq!(&bytes[..length], frame.bytes());
        }
        ALLOCATIONS.get() - before
    };
    assert_eq!(relay(first), 1, "{name}");
    assert_eq!(rest.chunks(1000).map(relay).sum::<usize>(), 0, "{name}");
}

#[test]
fn relaying_allocates_nothing() {
    check::<snis001::Message>("snis001/tour.s2c.bin", Sender::Server);
    for name in ["stations", "combat", "crew-b"] {
        check::<snis068::Message>(&format!("snis068/{name}.c2s.bin"), Sender::Client);
        check::<snis068::Message>(&format!("snis068/{name}.s2c.bin"), Sender::Server);
    }
}
