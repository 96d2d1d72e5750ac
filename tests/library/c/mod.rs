//! The library for C and C++: its examples, and the tests beside this file that are written in C.

mod chips;
mod desktop;
mod manual;
mod mms;

use std::path::PathBuf;
use std::process::Command;

use gridtide_tests::program::Outcome;
use gridtide_tests::root;

const MOUSE: &str = "core/c/examples/mouse.c";
const ROBOT: &str = "core/c/examples/robot.c";
/// Each prints the line of its first check that fails.
const TESTS: [&str; 2] = ["tests/library/c/results.c", "tests/library/c/refusals.c"];

const STRICT: [&str; 6] =
    ["-Wall", "-Wextra", "-pedantic", "-Wundef", "-Werror", "-Icore/c/include"];

/// Builds `libgridtide_c.a` with cargo's `options`.
fn library(options: &[&str]) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--package", "gridtide-c", "--message-format", "json"]);
    let built = succeed(cargo.args(options));
    let archive = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["filenames"][0].as_str().filter(|name| name.ends_with(".a")).map(PathBuf::from)
    };
    built.lines().find_map(archive).expect("cargo names the library")
}

/// What `command` prints at the top of the repository.
#[track_caller]
fn succeed(command: &mut Command) -> String {
    Outcome::of(command.current_dir(root()), b"").success()
}

#[track_caller]
fn assert_mouse_has_run(printed: &str) {
    assert!(printed.ends_with("\nRan to the centre in 48 moves and 23 turns.\n"), "{printed}");
}

/// Its first way goes through the door with the box, and its last through the one that is 2 m north.
#[track_caller]
fn assert_robot_has_arrived(printed: &str) {
    let goes_north = |way: &str| {
        let mut ys = way.split(' ').filter_map(|point| point.split_once(',')?.1.parse().ok());
        ys.any(|y: i32| y > 2000)
    };
    let [first, .., last, end] = Vec::from_iter(printed.lines())[..] else { panic!("{printed}") };
    assert!(!goes_north(first) && goes_north(last), "{printed}");
    assert_eq!(end, "Arrived at 5550,-250.");
}
