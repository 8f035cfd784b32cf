//! Tests of the manual: every code sample must come from a program that is built, and every link
//! must lead to a file, and to a heading if it names one.

use std::fs;
use std::path::{Path, PathBuf};

use crate::root;

fn files(directory: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let wanted =
        |path: &Path| extensions.iter().any(|each| path.extension() == Some(each.as_ref()));
    let below = |path: PathBuf| if path.is_dir() { files(&path, extensions) } else { vec![path] };
    paths.flat_map(below).filter(|path| wanted(path)).collect()
}

/// Every Markdown file, with its text.
fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let at_top = fs::read_dir(root()).unwrap().map(|entry| entry.unwrap().path());
    let below = ["docs", "src", "tests/data"].map(|folder| files(&root().join(folder), &["md"]));
    let paths = at_top.filter(|path| path.extension() == Some("md".as_ref())).chain(below.concat());
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// The parts of a page that are outside its code blocks.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2)
}

/// The anchor of each heading, spelled as GitHub spells it.
fn anchors(page: &str) -> impl Iterator<Item = String> {
    let headings = prose(page).flat_map(str::lines).filter(|line| line.starts_with('#'));
    headings.map(|heading| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    })
}

fn normalise_whitespace(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_code_sample_is_part_of_a_program_that_tests_build() {
    let programs = ["examples", "c-tests", "tests/install"]
        .iter()
        .flat_map(|directory| files(&root().join(directory), &["c", "cpp", "h", "txt", "py"]));
    let programs: Vec<_> =
        programs.map(|path| normalise_whitespace(&fs::read_to_string(path).unwrap())).collect();
    let mut samples = 0;
    for (path, page) in pages() {
        let blocks =
            page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
        for (_, code) in
            blocks.filter(|(language, _)| ["c", "cpp", "c++", "cmake", "python"].contains(language))
        {
            let is_built =
                programs.iter().any(|program| program.contains(&normalise_whitespace(code)));
            assert!(is_built, "{} has code that no test builds:\n{code}", path.display());
            samples += 1;
        }
    }
    assert!(samples > 0);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        let targets = prose(&page)
            .flat_map(|text| text.split("](").skip(1))
            .filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || anchors(&fs::read_to_string(&file).unwrap()).any(|it| it == anchor);
            if !(file.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{} links to {target}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn every_page_that_a_comment_names_exists() {
    let sources = ["abi", "c-tests", "examples", "include", "packaging", "src"]
        .iter()
        .flat_map(|folder| files(&root().join(folder), &["c", "cpp", "h", "hpp", "rs", "sh"]))
        .chain(["Makefile", "CMakeLists.txt"].map(|name| root().join(name)));
    for path in sources {
        let source = fs::read_to_string(&path).unwrap();
        let words =
            source.split(|letter: char| !letter.is_alphanumeric() && !"/-.".contains(letter));
        for page in words.map(|word| word.trim_end_matches('.')) {
            let is_missing =
                page.starts_with("docs/") && page.ends_with(".md") && !root().join(page).exists();
            assert!(!is_missing, "{} names {page}", path.display());
        }
    }
}
