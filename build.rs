//! Sets how the library is linked, and compiles the C half of `compat`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Never set: cbindgen turns it into the headers' test for the macro SNISNET_2013.
    println!("cargo::rustc-check-cfg=cfg(snisnet_2013)");
    name_shared_library();
    allow_large_pages();
    #[cfg(feature = "compat")]
    compile_compat();
}

/// Cargo sets no soname, so programs would otherwise record the path they were linked with.
fn name_shared_library() {
    let major = env!("CARGO_PKG_VERSION_MAJOR");
    if env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libsnisnet.{major}.dylib");
    } else if env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libsnisnet.so.{major}");
    }
}

/// A Raspberry Pi 5 may run 32-bit programs on pages of 16 KiB. Debian's linker for 32-bit ARM aligns
/// segments to 4 KiB, and such a file cannot be loaded there.
fn allow_large_pages() {
    let is = |key, value| env::var(key).is_ok_and(|it| it == value);
    if is("CARGO_CFG_TARGET_ARCH", "arm") && is("CARGO_CFG_TARGET_OS", "linux") {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=0x10000");
    }
}

#[cfg(feature = "compat")]
fn compile_compat() {
    const FOLDER: &str = "src/compat";
    if env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo::rerun-if-changed={FOLDER}");
        cc::Build::new()
            .files(c_files(FOLDER.as_ref()))
            .include(FOLDER)
            .flag("-fvisibility=hidden")
            // A cancelled thread unwinds through them.
            .flag("-fexceptions")
            .compile("snisnet_compat");
    }
}

/// Every C file under `folder`, in an order that does not depend on the file system.
#[cfg(feature = "compat")]
fn c_files(folder: &std::path::Path) -> std::collections::BTreeSet<std::path::PathBuf> {
    let entries = folder.read_dir().expect("the source folder is readable");
    entries
        .map(|entry| entry.expect("the source folder is readable").path())
        .flat_map(|path| if path.is_dir() { c_files(&path) } else { [path].into() })
        .filter(|path| path.extension().is_some_and(|extension| extension == "c"))
        .collect()
}
