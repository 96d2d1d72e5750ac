//! The first program of docs/c.md, from an empty folder.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use gridtide_board::Program;
use gridtide_tests::program::{self, Outcome};
use gridtide_tests::root;
use tempfile::TempDir;

use super::desktop::{self, C, CPP};

/// The page's first block in `language`.
fn block(language: &str) -> String {
    let page = fs::read_to_string(root().join("docs/c.md")).unwrap();
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.into()
}

/// A folder that holds the page's files, with the repository as `gridtide`.
fn project() -> TempDir {
    let folder = TempDir::new().unwrap();
    symlink(root(), folder.path().join("gridtide")).unwrap();
    fs::write(folder.path().join("main.c"), block("c")).unwrap();
    fs::write(folder.path().join("CMakeLists.txt"), block("cmake")).unwrap();
    let commands = block("sh");
    let export = commands.lines().find_map(|line| line.strip_prefix("gridtide ")).unwrap();
    let mut export = program::command(&Vec::from_iter(export.split(' ')));
    Outcome::of(export.current_dir(&folder), b"").success();
    folder
}

#[test]
fn the_program_prints_what_the_page_says() {
    let folder = project();
    for compiler in [C, CPP] {
        assert_eq!(desktop::run(compiler, folder.path().join("main.c")), block("text"));
    }
}

#[test]
#[ignore = "slow: fetches CMake, and builds the library anew"]
fn cmake_builds_the_program() {
    let folder = project();
    for arguments in [["-B", "build"], ["--build", "build"]] {
        let mut cmake = Program::Cmake.command().unwrap();
        Outcome::of(cmake.args(arguments).current_dir(&folder), b"").success();
    }
    let mut rover = Command::new(folder.path().join("build/rover"));
    assert_eq!(Outcome::of(&mut rover, b"").success(), block("text"));
}
