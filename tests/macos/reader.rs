//! Reads caller.c's arguments with the library's own `va_list` code. `.ci/macos` builds it.

#![allow(non_camel_case_types)]

#[path = "../../src/compat"]
mod compat {
    mod varargs;

    #[unsafe(no_mangle)]
    unsafe extern "C" fn read_list(is_read: *mut bool, list: varargs::va_list) {
        // SAFETY: these are the types that caller.c passes, and the pointer is `main`'s.
        unsafe {
            let mut values = varargs::Arguments::new(list);
            assert_eq!([(); 3].map(|()| values.next::<i32>()), [-1, 65535, -3]);
            assert_eq!(values.next::<u32>(), 4_000_000_000);
            assert_eq!(values.next::<f64>(), 0.5);
            assert_eq!(values.next::<u64>(), 0x0102_0304_0506_0708);
            assert_eq!(values.next::<i32>(), 7);
            assert_eq!(values.next::<*mut bool>(), is_read);
            assert_eq!(values.next::<f64>(), -2.25);
            assert_eq!([(); 3].map(|()| values.next::<i32>()), [9, 10, 11]);
            *is_read = true;
        }
    }
}

unsafe extern "C" {
    safe fn call_with_every_type(is_read: &mut bool);
}

fn main() {
    let mut is_read = false;
    call_with_every_type(&mut is_read);
    assert!(is_read);
    println!("macos: Apple's va_list is read correctly");
}
