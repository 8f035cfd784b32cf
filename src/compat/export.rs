//! Exporting variadic C functions from a Rust library.

/// A tail call that leaves the stack and every argument register as they are.
#[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
macro_rules! jump {
    () => {
        "jmp {}"
    };
}
#[cfg(any(target_arch = "aarch64", target_arch = "arm"))]
macro_rules! jump {
    () => {
        "b {}"
    };
}
#[cfg(any(target_arch = "riscv64", target_arch = "riscv32"))]
macro_rules! jump {
    () => {
        "tail {}"
    };
}
#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "x86",
    target_arch = "aarch64",
    target_arch = "arm",
    target_arch = "riscv64",
    target_arch = "riscv32"
)))]
compile_error!(
    "the `compat` feature supports x86, ARM and RISC-V; build with --no-default-features"
);

/// `export_variadic!(name => c_function)` exports a C function of this folder as `name`.
///
/// Stable Rust cannot define `f(format, ...)`, and a shared library exports only what Rust defines.
/// So the export is a Rust function of one instruction, which jumps to the C one.
///
/// The C function may call back into a `#[unsafe(no_mangle)]` Rust function. Declaring that one
/// `INTERNAL` (see `internal.h`) keeps it out of the library's exports.
macro_rules! export_variadic {
    ($name:ident => $c_function:ident) => {
        // In a scope of its own, so that `$name` can also be declared with its true signature.
        const _: () = {
            unsafe extern "C" {
                fn $c_function();
            }

            #[unsafe(naked)]
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name() {
        std::arch::naked_asm!(jump!(), sym $c_function)
            }
        };
    };
}
