//! No guess hides a mistake, and no program is blamed for another's.

use std::fs;

use tempfile::TempDir;

use super::against::with_layout;
use super::layouts::typed;
use super::surroundings::executable;
use super::{assert_says, failure};
use crate::write;

const SPIN: &str = "while :; do :; done";

/// A folder with these shell scripts, and with `right`, which counts the cells of floor.
pub fn scripts(scripts: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, line) in [("right", "tr -cd . | wc -c")].iter().chain(scripts) {
        executable(&folder, name, &format!("#!/bin/sh\n{line}\n"));
    }
    folder
}

#[test]
fn a_border_that_a_sample_happens_to_have_is_named_and_can_be_promised() {
    let folder = scripts(&[("inside", "sed 1,2d | ./right")]);
    write(&folder, "a.in", "4 5\n#####\n#..##\n#.#.#\n#####\n");
    let line = "inside --against right --like a.in --puzzles 200";
    let report = failure(typed(&folder, line));
    assert_says(
        &report,
        &["unlike the samples", "  --border '#'   In every sample, there is a border"],
    );
    assert_says(
        &typed(&folder, &format!("{line} --border '#'")).success(),
        &["Passed all 200 inputs.\nCompared: 200 inputs, of up to 12x12.\n", "limits in --sides"],
    );
    let report =
        typed(&folder, "right --against right --like a.in --sides 4 --puzzles 2").success();
    assert!(report.contains("up to 4x4") && !report.contains("--sides"), "{report}");
}

#[test]
fn a_sample_does_not_refuse_what_a_generator_prints() {
    let folder = scripts(&[("gen", r"printf '2 3\n#.*\n*..\n'"), ("stars", "tr -cd '.*' | wc -c")]);
    write(&folder, "a.in", "3 3\nS.#\n.#.\n..E\n");
    let outcome = typed(&folder, "stars --against right --gen gen --like a.in");
    let options = outcome.err.lines().next().unwrap().replace("The samples say:", "");
    assert_says(&failure(outcome), &["on input 2: gen 1", "Shrunk to 2x2"]);
    typed(&folder, &format!("right --against right --puzzles 2 {options}")).success();
}

#[test]
fn a_reference_that_stalls_on_one_size_is_asked_about_larger_ones() {
    let folder = scripts(&[
        ("stalls", &format!(r#"read size; [ "$size" != "3 3" ] || {SPIN}; ./right"#)),
        ("small", "read r c; [ $r -lt 10 -o $c -lt 10 ] && ./right || echo -1"),
    ]);
    let report = failure(with_layout(
        &folder,
        "small --against stalls --time-limit 0.1 --shrink-time 0.001",
    ));
    assert_says(&report, &["Wrong answer", "Not compared: "]);
}

#[test]
fn a_limit_counts_where_the_reference_is_slow_but_not_where_it_crashes() {
    let folder = scripts(&[
        ("spins", SPIN),
        ("needs-floor", "n=$(./right); [ $n -gt 0 ] && echo $n"),
        ("seeks-floor", &format!("./needs-floor || {SPIN}")),
    ]);
    let options = "--time-limit 0.1 --puzzles 60 --shrink-time 0.001";
    let report =
        with_layout(&folder, &format!("seeks-floor --against needs-floor {options}")).success();
    assert_says(&report, &["Not compared: "]);
    let report =
        failure(with_layout(&folder, &format!("spins --against spins --save . {options}")));
    assert_says(&report, &["Time-out", "no answer to compare with"]);
    assert!(
        folder.path().join("case-001.in").exists() && !folder.path().join("case-001.out").exists()
    );
}

#[test]
fn every_program_gets_an_input_byte_for_byte() {
    for text in ["1\n0\n\n", "\n 1 2 \n. ", "2 2\n..\n..\n\n\n"] {
        let folder = scripts(&[
            ("gen", "cat text"),
            ("valid", "cmp text"),
            ("echo", "cmp text && cat text"),
            ("other", "cmp text && echo other"),
            ("checker", r#"cmp text "$1" && cmp text "$3" || exit 3; cmp text "$2""#),
        ]);
        write(&folder, "text", text);
        let options =
            "--against echo --gen gen --valid valid --checker checker --save saved --puzzles 2";
        typed(&folder, &format!("echo {options}")).success();
        assert_says(
            &failure(typed(&folder, &format!("other {options}"))),
            &["Wrong answer on input 1"],
        );
        assert_eq!(fs::read_to_string(folder.path().join("saved/case-001.in")).unwrap(), text);
        assert_says(
            &failure(typed(&folder, &format!("other {options}"))),
            &["Wrong answer on the saved"],
        );
    }
}

#[test]
fn a_sample_keeps_its_empty_last_line_and_spaces_that_are_cells() {
    for text in ["2 3 0\n.#.\n...\n\n", "2 4\n # #\n#   \n"] {
        let folder = scripts(&[("gen", "cat a.in"), ("same", "cmp a.in && echo ' x'")]);
        write(&folder, "a.in", text);
        write(&folder, "a.out", " x\n");
        let report =
            typed(&folder, "same --against same --like a.in --gen gen --puzzles 2").success();
        assert_says(&report, &["Passed all 2 inputs."]);
    }
}

#[test]
fn another_route_of_the_same_length_points_to_a_checker() {
    let folder =
        scripts(&[("down", "echo 2; echo DR"), ("across", "echo 2; echo RD"), ("nine", "echo 9")]);
    assert_says(&failure(with_layout(&folder, "down --against across")), &["give a --checker"]);
    assert!(!failure(with_layout(&folder, "nine --against right")).contains("--checker"));
}

#[test]
fn a_puzzle_that_an_editor_has_saved_is_still_tried() {
    let folder = TempDir::new().unwrap();
    for name in ["mine.in", "maze-001.in"] {
        write(&folder, name, "\u{FEFF}2 2 \r\n11\r\n11\r\n\r\n");
    }
    let outcome = typed(&folder, "maze --save . --puzzles 0 -- echo 3");
    assert_says(&outcome.err, &["Right on 2 saved puzzles."]);
    outcome.success();
}
