//! C and C++ on this computer, with the sanitizers.

use std::fs;
use std::path::Path;
use std::process::Command;

use gridtide_tests::{program, root};
use tempfile::{NamedTempFile, TempDir, TempPath};

use super::*;

pub const C: &[&str] = &["gcc", "-std=c99"];
pub const CPP: &[&str] = &["g++", "-std=c++11", "-xc++"];

/// The sanitizers see only C. So this takes the library's debug build, which checks its own pointers,
/// arithmetic and assertions.
pub fn compile(compiler: &[&str], source: impl AsRef<Path>) -> TempPath {
    let (mut command, program) = (Command::new(compiler[0]), NamedTempFile::new().unwrap());
    command.args(&compiler[1..]).args(STRICT).arg(source.as_ref());
    command.args(["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
    let program = program.into_temp_path();
    succeed(command.arg("-xnone").arg(library(&[])).arg("-o").arg(&program));
    program
}

pub fn run(compiler: &[&str], source: impl AsRef<Path>) -> String {
    let program = compile(compiler, source);
    succeed(&mut Command::new(&program))
}

#[test]
fn the_examples_run_as_c_and_as_cpp() {
    for compiler in [C, CPP] {
        assert_mouse_has_run(&run(compiler, MOUSE));
        assert_robot_has_arrived(&run(compiler, ROBOT));
    }
}

#[test]
fn each_call_gives_its_result_or_its_status() {
    for source in TESTS {
        assert_eq!(run(C, source), "");
    }
}

#[test]
fn the_robots_map_is_current() {
    let (folder, maps) = (TempDir::new().unwrap(), root().join("core/c/examples/map"));
    let mut plan = program::command(&["plan", "core/c/examples/map/flat.yaml", "--radius", "0.18"]);
    succeed(plan.arg("--export").arg(folder.path().join("flat.h")));
    let [fresh, committed] = [folder.path(), &maps].map(|it| fs::read(it.join("flat.h")).unwrap());
    assert!(fresh == committed, "renew it with the command at the top of {ROBOT}");
}
