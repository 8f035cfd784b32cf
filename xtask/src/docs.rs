//! Tests of the manual: every code sample must come from a program that is built, and every link
//! must lead to a file.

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

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = files(&root().join("docs"), &["md"]).into_iter().chain([root().join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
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
fn every_link_leads_somewhere() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(path.with_file_name(target).exists(), "{} links to {target}", path.display());
        }
    }
}
