//! Names the shared library and compiles the C half of the variadic functions.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    name_shared_library();
    #[cfg(feature = "compat")]
    compile_variadics();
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

#[cfg(feature = "compat")]
fn compile_variadics() {
    const SOURCE: &str = "src/compat/variadic.c";
    if env::var_os("CARGO_CFG_UNIX").is_some() {
        println!("cargo::rerun-if-changed={SOURCE}");
        cc::Build::new().file(SOURCE).compile("snisnet_variadic");
    }
}
