//! Makes a header mean the same whatever the application's compiler options are.
//!
//! Engines are often built with another default calling convention (`/Gz`, `/Gv`, `-mrtd`) or with
//! tighter struct packing (`/Zp4`, `-fpack-struct=1`). The library always uses the platform's own.

const CALL: &str = "SNISNET_CALL ";

/// The definition of the macro, for the header that all others include.
pub const CALL_MACRO: &str = "

/** The calling convention of every function and callback, whatever the compiler's default is. */
#if defined(_MSC_VER)
#define SNISNET_CALL __cdecl
#elif defined(__i386__)
#define SNISNET_CALL __attribute__((__cdecl__))
#else
#define SNISNET_CALL
#endif";

/// Fixes the packing of a header's structs, and the calling convention of its functions. The
/// drop-in headers are left alone, since they must match the original game's.
pub fn harden(header: &str) -> String {
    if header.contains("Generated from src/compat") {
        return header.into();
    }
    let mut lines = with_calling_convention(header);
    let last_include = lines.iter().rposition(|line| line.starts_with("#include"));
    lines.insert(lines.len() - 1, "#pragma pack(pop)\n".into());
    lines.insert(last_include.expect("an #include") + 1, "\n#pragma pack(push, 8)".into());
    lines.join("\n") + "\n"
}

fn with_calling_convention(header: &str) -> Vec<String> {
    let (mut lines, mut is_in_parameters) = (Vec::new(), false);
    for line in header.lines() {
        let mut line = line.to_string();
        if is_in_parameters {
            line.insert_str(0, &" ".repeat(CALL.len()));
            is_in_parameters = !line.ends_with(';');
        } else if let Some(position) = position_of_convention(&line) {
            line.insert_str(position, CALL);
            is_in_parameters = !line.ends_with(';');
        }
        lines.push(line);
    }
    lines
}

/// Where the convention belongs, if the line starts to declare a function or a pointer to one.
fn position_of_convention(line: &str) -> Option<usize> {
    let (before, after) = line.split_once('(').filter(|_| line.starts_with(char::is_alphabetic))?;
    if after.starts_with('*') {
        Some(before.len() + 1)
    } else {
        Some(before.rfind([' ', '*'])? + 1)
    }
}
