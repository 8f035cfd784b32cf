//! Generates C code from the marshalling test vectors, for c-tests/vectors.c.
//!
//! C cannot build a variadic call at run time, so each vector becomes calls in source code.

use std::fmt::Write;
use std::fs;

use serde_json::Value;

use crate::root;

pub fn as_c() -> String {
    let lines = fs::read_to_string(root().join("tests/data/marshal/vectors.jsonl"));
    let (mut functions, mut table) = (String::new(), String::new());
    for line in lines.expect("the vectors are readable").lines() {
        let vector: Value = serde_json::from_str(line).expect("a vector is JSON");
        // The format letter `d` is broken in the game, and the library refuses it.
        if !items(&vector["flags"]).contains(&"double_defect".into()) {
            let (id, bytes) = (&vector["id"], c_bytes(&vector["hex"]));
            writeln!(functions, "static void vector_{id}(void)\n{{\n{}}}", body(&vector)).unwrap();
            writeln!(table, "    {{{id}, {bytes}, vector_{id}}},").unwrap();
        }
    }
    format!("{functions}static const struct vector vectors[] = {{\n{table}}};\n")
}

fn body(vector: &Value) -> String {
    let format = text(&vector["format"]);
    let letters = || format.chars().filter(char::is_ascii_alphabetic);
    let fields = || letters().zip(items(&vector["args"]));
    let mut body = String::new();

    if vector["op"] != "extract" {
        let values: String = fields().flat_map(values).map(|value| format!(", {value}")).collect();
        writeln!(body, "    APPENDS(\"{format}\"{values});").unwrap();
    }

    let results = items(vector.get("extracted_safe").unwrap_or(&vector["extracted"]));
    let mut targets = String::new();
    for (index, Output { expected, after }) in fields().zip(results).flat_map(outputs).enumerate() {
        writeln!(body, "    expect({expected});").unwrap();
        write!(targets, ", targets[{index}]{after}").unwrap();
    }
    writeln!(body, "    EXTRACTS(\"{format}\"{targets});").unwrap();
    body
}

/// The C arguments with which a field is appended.
fn values((letter, field): (char, &Value)) -> Vec<String> {
    match letter {
        'b' | 'h' => vec![format!("(int){field}")],
        'w' => vec![format!("{field}u")],
        'q' => vec![format!("UINT64_C({})", text(field))],
        'r' => vec![c_bytes(field)],
        's' => vec![c_string(&field["str"])],
        'S' | 'U' => vec![c_real(&field["value"]), c_scale(field)],
        'R' => vec![c_real(field)],
        'Q' => vec![c_quaternion(field)],
        'B' => items(field).iter().map(|bit| format!("(int){bit}")).collect(),
        _ => panic!("unknown letter {letter}"),
    }
}

/// One pointer argument of a call that extracts fields.
struct Output {
    /// The bytes that the argument must point to afterwards, as a C address and length.
    expected: String,
    /// The length or scale argument that follows it, with a leading comma.
    after: String,
}

fn outputs(((letter, field), result): ((char, &Value), &Value)) -> Vec<Output> {
    let output = |expected, after| Output { expected, after };
    let scalar = |kind, value| output(format!("SCALAR({kind}, {value})"), String::new());
    vec![match letter {
        'b' => scalar("uint8_t", result.to_string()),
        'h' => scalar("uint16_t", result.to_string()),
        'w' => scalar("uint32_t", result.to_string()),
        'q' => scalar("uint64_t", format!("{}u", text(result))),
        'r' => output(c_bytes(result), format!(", {}", length(result))),
        's' => output(
            format!("{}, {} + 1", c_string(result), length(result)),
            format!(", {}", field["buflen"]),
        ),
        'S' | 'U' => {
            Output { after: format!(", {}", c_scale(field)), ..scalar("double", c_real(result)) }
        }
        'R' => scalar("double", c_real(result)),
        'Q' => output(format!("{}, 4 * sizeof(float)", c_quaternion(result)), String::new()),
        'B' => return items(result).iter().map(|bit| scalar("uint8_t", bit.to_string())).collect(),
        _ => panic!("unknown letter {letter}"),
    }]
}

fn c_real(real: &Value) -> String {
    match text(real) {
        "inf" => "(double)INFINITY",
        "-inf" => "-(double)INFINITY",
        "nan" => "(double)NAN",
        hex_float => hex_float,
    }
    .into()
}

fn c_scale(field: &Value) -> String {
    format!("(uint32_t){}", field["scale"])
}

fn c_quaternion(elements: &Value) -> String {
    let elements: Vec<_> = items(elements).iter().map(c_real).collect();
    format!("((float[]){{{}}})", elements.join(", "))
}

fn c_string(hex: &Value) -> String {
    let escapes = (0..length(hex)).map(|index| format!("\\x{}", &text(hex)[2 * index..][..2]));
    format!("\"{}\"", escapes.collect::<String>())
}

fn c_bytes(hex: &Value) -> String {
    format!("{}, {}", c_string(hex), length(hex))
}

fn length(hex: &Value) -> usize {
    text(hex).len() / 2
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string"))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is not an array"))
}
