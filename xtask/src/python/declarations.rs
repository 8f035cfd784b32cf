//! A parser for the declarations in the generated headers, which use only a small subset of C.

use crate::Generated;

/// The name, without `.h`, and the text of every header.
pub struct Declarations<'a>(Vec<(&'a str, &'a str)>);

/// A member of a struct, a parameter, or a function and its result.
pub struct Variable<'a> {
    pub name: &'a str,
    /// The type, without `const`, `struct`, stars and brackets.
    pub base: &'a str,
    pub is_pointer: bool,
    /// The array dimensions, outermost first.
    pub lengths: Vec<&'a str>,
    pub summary: String,
    /// For a union, its members.
    pub members: Vec<Variable<'a>>,
}

impl<'a> Declarations<'a> {
    pub fn of(headers: &'a [Generated]) -> Self {
        let name = |path: &'a str| path.rsplit(['/', '.']).nth(1).expect("a header's path");
        Self(headers.iter().map(|(path, text)| (name(path), text.as_str())).collect())
    }

    /// The name and value of each numeric macro in one header.
    pub fn numbers(&self, header: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let (_, text) = self.0.iter().find(|(name, _)| *name == header).expect(header);
        let macros = text.lines().filter_map(|line| line.strip_prefix("#define ")?.split_once(' '));
        macros.filter(|(_, value)| {
            value.starts_with(|first: char| first == '-' || first.is_ascii_digit())
        })
    }

    /// A struct's members, or `None` if `name` is opaque or not a struct.
    pub fn members(&self, name: &str) -> Option<Vec<Variable<'a>>> {
        let opening = format!("typedef struct {name} {{");
        self.0.iter().find_map(|(_, text)| Some(members(&mut text.split_once(&opening)?.1)))
    }

    /// A function's result and parameters.
    pub fn function(&self, name: &str) -> (Variable<'a>, Vec<Variable<'a>>) {
        let opening = format!("{name}(");
        let declared_in = |text: &'a str| {
            let mut starts =
                text.match_indices(&opening).filter_map(|(at, _)| text[..at].rfind('\n'));
            // A comment's lines start with a space or a slash.
            let start = starts.find(|&at| text[at + 1..].starts_with(char::is_alphabetic))?;
            text[start..].split_once(");")?.0.split_once('(')
        };
        let (result, parameters) =
            self.0.iter().find_map(|(_, text)| declared_in(text)).expect(name);
        let parameters = parameters.split(',').filter(|parameter| *parameter != "void");
        (variable(result), parameters.map(variable).collect())
    }
}

/// Consumes members, and the closing brace after them, from the start of `rest`.
fn members<'a>(rest: &mut &'a str) -> Vec<Variable<'a>> {
    let mut found = Vec::new();
    while !skip(rest, "}") {
        let comment = if skip(rest, "/**") { take_until(rest, "*/") } else { "" };
        let words: Vec<_> = comment.split_whitespace().filter(|word| *word != "*").collect();
        let members = if skip(rest, "union {") { members(rest) } else { Vec::new() };
        found.push(Variable {
            summary: words.join(" "),
            members,
            ..variable(take_until(rest, ";"))
        });
    }
    found
}

fn skip(rest: &mut &str, token: &str) -> bool {
    rest.trim_start().strip_prefix(token).map(|after| *rest = after).is_some()
}

fn take_until<'a>(rest: &mut &'a str, end: &str) -> &'a str {
    let (taken, after) = rest.split_once(end).expect(end);
    *rest = after;
    taken
}

fn variable(declaration: &str) -> Variable<'_> {
    let mut parts = declaration.split(['[', ']']).filter(|part| !part.is_empty());
    let words = parts.next().expect("a declaration").split([' ', '\n', '*']);
    let mut words = words.filter(|word| !["", "const", "struct"].contains(word));
    Variable {
        name: words.next_back().expect(declaration),
        base: words.next().unwrap_or("union"),
        is_pointer: declaration.contains('*'),
        lengths: parts.collect(),
        summary: String::new(),
        members: Vec::new(),
    }
}
