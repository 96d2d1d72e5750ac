//! `--format` and `--like`, as the manual has them.

use std::fs;

use gridtide_tests::program::Outcome;
use gridtide_tests::root;
use tempfile::TempDir;

use super::surroundings::executable;
use super::{assert_says, failure, outcome, stress};
use crate::write;

fn manual() -> String {
    fs::read_to_string(root().join("docs/any-problem.md")).unwrap()
}

/// A folder with `echo`, which prints its input, and `clip`, which drops a `#` from each line.
fn workshop() -> TempDir {
    let folder = TempDir::new().unwrap();
    executable(&folder, "echo", "#!/bin/sh\ncat\n");
    executable(&folder, "clip", "#!/bin/sh\nsed 's/#//'\n");
    folder
}

/// With options as they are typed into a shell.
pub fn typed(folder: &TempDir, line: &str) -> Outcome {
    let mut stress = stress(folder, "");
    for (index, piece) in line.split('\'').enumerate() {
        match index % 2 {
            0 => stress.args(piece.split_whitespace()),
            _ => stress.arg(piece),
        };
    }
    outcome(stress)
}

#[test]
fn the_manuals_example_goes_as_it_says() {
    let (manual, folder) = (manual(), TempDir::new().unwrap());
    for file in fs::read_dir(root().join("docs/examples/rooms")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let block = manual.split("```text\n$ gridtide stress ").nth(1).unwrap().split("```").next();
    let (line, shown) = block.unwrap().split_once('\n').unwrap();
    let outcome = typed(&folder, line);
    let printed = outcome.err.clone() + &failure(outcome);
    let is_measured = |line: &&str| line.starts_with("Slowest") || line.starts_with("Peak");
    assert_says(&printed, &Vec::from_iter(shown.lines().filter(|line| !is_measured(line))));
}

#[test]
fn the_manuals_common_layouts_give_inputs() {
    let (manual, folder) = (manual(), workshop());
    let table = manual.split("## Common layouts").nth(1).unwrap().split("\n## ").next().unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(4).map(|row| row.split('`').collect()).collect();
    assert!(rows.len() >= 10);
    for row in rows {
        let (format, others) = (row[1], row.get(3).unwrap_or(&""));
        let line = format!("echo --against echo --puzzles 5 --format '{format}' {others}");
        assert_says(&typed(&folder, &line).success(), &["Passed all 5 inputs."]);
    }
}

#[test]
fn the_options_that_samples_give_repeat_the_run() {
    let folder = workshop();
    write(
        &folder,
        "a.in",
        "\u{FEFF}2\r\n3 4 \r\nS..#\r\n.#..\r\n...E\r\n2 3\r\n.E#\r\n.S.\r\n\r\n",
    );
    let first = typed(&folder, "clip --against echo --like a.in --save first");
    let options =
        first.err.lines().find_map(|line| line.strip_prefix("The samples say: ")).unwrap();
    assert!(options.starts_with("--format 'T=1..3; T*(R C; grid)' --cells '. # E S'"), "{options}");
    failure(typed(&folder, &format!("clip --against echo {options} --save second")));
    for name in ["first", "second"] {
        let saved = fs::read_to_string(folder.path().join(name).join("case-001.in")).unwrap();
        let mut cells = Vec::from_iter(saved.strip_prefix("1\n2 2\n").unwrap().chars());
        cells.sort_unstable();
        assert_eq!(String::from_iter(cells), "\n\n#.ES");
    }
}

#[test]
fn a_layout_that_cannot_be_used_is_trouble() {
    let folder = workshop();
    write(&folder, "short.in", "5 3\n...\n.#.\n");
    for (options, phrase) in [
        ("--format 'R C; K*(grid' --cells '. #'", " 1 | R C; K*(grid\n   |      ^"),
        ("--format 'R C; grid' --cells '. #' --sides 1..100000", "more than 64 MiB"),
        ("--format 'N; grid' --cells '. #' --count '#=999'", "cannot all be kept"),
        ("--like short.in", "cannot work out the layout of short.in"),
        ("--like missing.in", "cannot read missing.in"),
        ("--cells '. #'", "--format or --like"),
    ] {
        let outcome = typed(&folder, &format!("echo --against echo {options}"));
        assert_eq!(outcome.status, Some(2), "{outcome:?}");
        assert_says(&outcome.err, &[phrase]);
    }
}
