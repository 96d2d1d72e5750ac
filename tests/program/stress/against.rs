//! `--against`, with its generator, validator and checker.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use gridtide_tests::program::Outcome;
use tempfile::TempDir;

use super::{assert_says, failure, outcome, stress};
use crate::write;

/// Shell scripts about a map of `.` and `#`. The problem is to count the walls.
const SCRIPTS: [(&str, &str); 11] = [
    ("right", "tr -cd '#' | wc -c"),
    ("skips-the-last-row", "sed '$d' | tr -cd '#' | wc -c"),
    ("one-more", "echo $(($(tr -cd '#' | wc -c) + 1))"),
    ("broken", "echo no good >&2; exit 3"),
    ("needs-a-wall", "n=$(tr -cd '#' | wc -c); [ $n -gt 0 ] && echo $n"),
    ("at-least-one", "n=$(tr -cd '#' | wc -c); echo $((n ? n : 1))"),
    (
        "off-by-one-is-fine",
        "d=$(($(cat \"$2\") - $(cat \"$3\"))); echo off by $d; [ -s \"$1\" -a $d -ge 0 ]",
    ),
    ("last-row-is-open", "! tail -n 1 | grep -q '#'"),
    ("rows", "n=$(($1 * 7 % 11 + 1)); echo $n 2; yes '.#' | head -n $n"),
    ("echoes", "tail -n +2"),
    ("drops-a-wall", "tail -n +2 | sed '2s/#/./'"),
];

fn workshop() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, line) in SCRIPTS {
        let path = write(&folder, name, format!("#!/bin/sh\n{line}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

pub fn with_layout(folder: &TempDir, line: &str) -> Outcome {
    let mut stress = stress(folder, line);
    stress.args(["--format", "R C; grid", "--cells", ". #"]);
    outcome(stress)
}

fn saved(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_failure_is_shrunk_saved_and_tried_first_next_time() {
    let (folder, line) = (workshop(), "skips-the-last-row --against right --save tests");
    let report = failure(with_layout(&folder, line));
    assert_says(&report, &["Shrunk to 2x2", "expected: 1\nreceived: 0\n          ^\n"]);
    assert_says(&report, &[&format!("gridtide stress {line} --format 'R C; grid'")]);
    assert!(["2 2\n..\n.#\n", "2 2\n..\n#.\n"].contains(&&*saved(&folder, "tests/case-001.in")));
    assert_eq!(saved(&folder, "tests/case-001.out"), "1\n");
    assert_says(&failure(with_layout(&folder, line)), &["on the saved input tests/case-001.in"]);
}

#[test]
fn a_right_solution_passes_as_a_file_or_a_command() {
    let folder = workshop();
    let report = with_layout(&folder, "right --against right --puzzles 20").success();
    assert_says(&report, &["Passed all 20 inputs.", "2 s of CPU time and 256 MiB"]);
    let line = "--against right --gen rows --puzzles 5 -- sh right";
    assert_says(&outcome(stress(&folder, line)).success(), &["Passed all 5 inputs."]);
}

#[test]
fn outputs_of_several_lines_are_shown_around_their_first_difference() {
    let report = failure(with_layout(&workshop(), "drops-a-wall --against echoes"));
    assert_says(
        &report,
        &["expected:\n     1 | ..\n     2 | ", "received:\n     1 | ..\n     2 | ..\n"],
    );
}

#[test]
fn a_checker_decides_what_is_right() {
    let (folder, options) =
        (workshop(), "--against right --puzzles 15 --checker off-by-one-is-fine");
    with_layout(&folder, &format!("one-more {options}")).success();
    let report = failure(with_layout(&folder, &format!("skips-the-last-row {options}")));
    assert_says(&report, &["checker: off by -1"]);
}

#[test]
fn what_a_validator_rejects_is_not_tried_and_not_counted() {
    let folder = workshop();
    let line = "skips-the-last-row --against right --puzzles 10 --valid last-row-is-open";
    assert_says(
        &with_layout(&folder, line).success(),
        &[
            "Passed all 10 inputs.",
            "Not tried: ",
            "The first that was not tried:\n\n2 2\n",
            "last-row-is-open rejects it",
        ],
    );
    let message = with_layout(&folder, "right --against right --valid broken").trouble();
    assert_says(&message, &["only 0 of 30", "the validator broken rejects it\n  no good"]);
}

#[test]
fn a_generators_failure_is_shrunk_with_a_layout_and_is_the_shortest_without() {
    let folder = workshop();
    let line = "skips-the-last-row --against right --gen rows";
    let report = failure(outcome(stress(&folder, line)));
    assert_says(
        &report,
        &["on input 1: rows 1\n", "shortest failure seen, of 2 lines", "1 2\n.#\n"],
    );
    assert_says(&failure(with_layout(&folder, line)), &["Shrunk to 2x2"]);
    let message = outcome(stress(&folder, "right --against right --gen broken")).trouble();
    assert_says(&message, &["with the seed 1: the generator broken crashed", "no good"]);
}

#[test]
fn an_input_on_which_the_reference_crashes_fails_nobody() {
    let folder = workshop();
    let report =
        with_layout(&folder, "at-least-one --against needs-a-wall --puzzles 100").success();
    assert_says(&report, &["that the reference answered.", "Not compared: "]);
    let report =
        with_layout(&folder, "needs-a-wall --against needs-a-wall --puzzles 100").success();
    assert_says(
        &report,
        &["The first that was not compared:", "needs-a-wall crashed (exit status: 1)"],
    );
    let message = with_layout(&folder, "broken --against broken --puzzles 5").trouble();
    assert_says(&message, &["answered only 0 of 5 inputs", "For example:\n\n2 ", "no good"]);
}

#[test]
fn the_reference_must_give_a_samples_answer() {
    let folder = workshop();
    write(&folder, "a.in", "2 3\r\n.#.\r\n##.\r\n");
    write(&folder, "a.out", "3\r\n");
    let run = |line| outcome(stress(&folder, line));
    let agreed = run("right --against right --puzzles 5 --like a.in");
    assert_says(&agreed.err, &["The samples say: --format 'R C; grid'"]);
    agreed.success();
    let message = run("right --against one-more --like a.in").trouble();
    assert_says(
        &message,
        &["one-more does not give the answer in a.out\nexpected: 3\nreceived: 4"],
    );
}

#[test]
fn what_is_missing_from_the_command_is_named() {
    let folder = workshop();
    for (line, advice) in [
        ("7569 main.cpp", "gridtide stress main.cpp --against brute.py --like sample.in"),
        ("right", "gridtide stress right --against"),
        ("right --against right", "--like"),
        ("maze", "name one solution"),
        ("maze right --format R", "maze is built in"),
        ("maze right --gen rows", "maze is built in"),
        ("right --against nothing.py --gen rows", "nothing.py"),
    ] {
        assert_says(&outcome(stress(&folder, line)).trouble(), &[advice]);
    }
}
