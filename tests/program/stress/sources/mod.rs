//! Source files, built with the real tools: gcc, g++, rustc, javac, java, python3 and node.

mod encodings;
mod platforms;

use std::fs;
use std::process::Command;

use gridtide_tests::program::Outcome;
use gridtide_tests::root;
use tempfile::TempDir;

use super::surroundings::executable;
use super::{assert_says, failure, outcome, stress};
use crate::write;

fn sample(ending: &str) -> String {
    fs::read_to_string(root().join(format!("tests/solutions/languages/tomato.{ending}"))).unwrap()
}

/// A box with one ripe tomato takes a call for each cell, one within the other.
fn save_a_deep_puzzle(folder: &TempDir, rows: usize) {
    let row = format!("{}0\n", "0 ".repeat(999));
    write(folder, "deep.in", format!("1000 {rows}\n1{}", &row.repeat(rows)[1..]));
}

/// Each of these would change what a right program prints, or keep it from building or starting.
const HARMFUL_VARIABLES: [(&str, &str); 9] = [
    ("FORCE_COLOR", "1"),
    ("NODE_OPTIONS", "--require ./missing.js"),
    ("_JAVA_OPTIONS", "-XX:+UseG1GC"),
    ("JAVA_TOOL_OPTIONS", "-verbose:class"),
    ("JDK_JAVA_OPTIONS", "--show-version"),
    ("PYTHONHOME", "/missing"),
    ("PYTHONIOENCODING", "utf-16"),
    ("ASAN_OPTIONS", "detect_leaks=1"),
    ("DEPENDENCIES_OUTPUT", "/missing/file"),
];

/// `stress` on a few boxes of tomatoes, for a user with a harmful environment.
fn tomato(folder: &TempDir, rest: &str) -> Command {
    let line = format!("tomato --puzzles 2 --time-limit 60 --shrink-time 0.001 {rest}");
    let mut stress = stress(folder, &line);
    stress.envs(HARMFUL_VARIABLES);
    stress
}

/// Standard error, after a pass.
#[track_caller]
fn remarks(stress: Command) -> String {
    let Outcome { status, out, err } = outcome(stress);
    assert_eq!(status, Some(0), "{out}{err}");
    err
}

/// Saved as some editors do, under a name that a shell or a compiler could misread.
fn passes_as_the_judge_runs_it(ending: &str, language: &str) {
    let folder = TempDir::new().unwrap();
    let name = format!("-7576 $(it's).{ending}");
    write(&folder, &name, format!("\u{FEFF}{}", sample(ending).replace('\n', "\r\n")));
    // The judge gives Node a stack of only 64 MiB.
    save_a_deep_puzzle(&folder, if ending == "js" { 200 } else { 1000 });
    let mut stress = tomato(&folder, "--save .");
    stress.arg(format!("./{name}"));
    assert_says(&outcome(stress).success(), &[&format!("gives {language} ")]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "something was left behind");
}

#[test]
fn c() {
    passes_as_the_judge_runs_it("c", "C");
}

#[test]
fn cpp() {
    passes_as_the_judge_runs_it("cpp", "C++");
}

#[test]
fn rust() {
    passes_as_the_judge_runs_it("rs", "Rust");
}

#[test]
fn java() {
    passes_as_the_judge_runs_it("java", "Java");
}

#[test]
fn python() {
    passes_as_the_judge_runs_it("py", "Python");
}

#[test]
fn javascript() {
    passes_as_the_judge_runs_it("js", "JavaScript");
}

#[test]
fn node_as_a_command_gets_the_judges_stack_too() {
    let folder = TempDir::new().unwrap();
    // Eight calls a cell are far within the judge's stack at one size, and far beyond it at the other.
    let dive = "const dive = (depth) => depth && dive(depth - 1) + 1;\ndive(8 * days.length);\n";
    write(&folder, "main.js", sample("js") + dive);
    save_a_deep_puzzle(&folder, 25);
    outcome(tomato(&folder, "--save . -- node main.js")).success();
    save_a_deep_puzzle(&folder, 1000);
    let report = failure(outcome(tomato(&folder, "--save . -- node main.js")));
    assert_says(&report, &["Crash", "Maximum call stack size exceeded"]);
}

#[test]
fn java_as_a_command_has_the_judges_properties() {
    let folder = TempDir::new().unwrap();
    let check =
        r#"System.exit(Integer.getInteger("ONLINE_JUDGE") + Integer.getInteger("BOJ") - 2);"#;
    write(
        &folder,
        "Main.java",
        format!("class Main {{ public static void main(String[] a) {{ {check} }} }}"),
    );
    Outcome::of(Command::new("javac").arg("Main.java").current_dir(&folder), b"").success();
    executable(&folder, "run", "#!/bin/sh\nexec java Main\n");
    write(&folder, "ripe.in", "2 2\n1 1\n1 1\n");
    for command in ["java Main", "./run"] {
        // It prints nothing, and crashes if a property is missing.
        let report = failure(outcome(tomato(&folder, &format!("--save . -- {command}"))));
        assert!(report.starts_with("Wrong answer"), "{report}");
    }
}

#[test]
fn cpp23_is_tried_and_headers_beside_the_source_are_found() {
    let folder = TempDir::new().unwrap();
    write(&folder, "testlib.h", "static_assert(__cplusplus > 202002L);\n");
    write(
        &folder,
        "mine.h",
        sample("c").replace("calloc(", "(int *) calloc(").replace("malloc(", "(int *) malloc("),
    );
    write(&folder, "a.cpp", "#include <testlib.h>\n#include \"mine.h\"\n");
    assert_says(&remarks(tomato(&folder, "a.cpp")), &["builds with -std=gnu++2b"]);
}

#[test]
fn every_run_of_a_source_starts_in_an_empty_folder() {
    let folder = TempDir::new().unwrap();
    let scratch = "import os\nassert not os.listdir()\nopen('scratch', 'x')\n";
    write(&folder, "a.py", scratch.to_owned() + &sample("py"));
    outcome(stress(&folder, "tomato --puzzles 6 --jobs 2 a.py")).success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "something was left behind");
}

#[test]
fn a_compilers_errors_are_shown() {
    let folder = TempDir::new().unwrap();
    for name in ["a.c", "a.cpp", "a.rs", "Main.java", "a.py", "a.js"] {
        write(&folder, name, "\n) oops \x1b[2J");
        let message = outcome(stress(&folder, &format!("swans {name}"))).trouble();
        assert_says(&message, &[&format!("cannot build {name}"), ") oops"]);
        assert!(!message.contains('\x1b'), "{message}");
    }
}

#[test]
fn a_missing_tool_is_named() {
    let folder = TempDir::new().unwrap();
    for (name, tool) in
        [("a.cpp", "g++"), ("a.java", "javac"), ("a.py", "python3"), ("a.js", "node")]
    {
        write(&folder, name, "");
        let mut stress = stress(&folder, &format!("swans {name}"));
        stress.env("PATH", folder.path());
        assert_says(&outcome(stress).trouble(), &[tool, "not on the PATH"]);
    }
}

#[test]
fn the_sanitizers_catch_an_array_one_cell_short_and_forgive_a_leak() {
    let folder = TempDir::new().unwrap();
    write(&folder, "right.c", sample("c"));
    write(&folder, "short.c", sample("c").replace("(rows * cols))", "(rows * cols - 1))"));
    let run = |name| {
        let line = format!("tomato --puzzles 40 --shrink-time 0.001 --sanitize {name}");
        let mut stress = stress(&folder, &line);
        stress.envs(HARMFUL_VARIABLES);
        outcome(stress)
    };
    assert_says(&run("right.c").success(), &["10 s of CPU time"]);
    assert_says(&failure(run("short.c")), &["heap-buffer-overflow", "short.c:"]);
}

#[test]
#[ignore = "slow: 20 seconds for each language"]
fn every_language_passes_within_the_judges_limits() {
    for ending in ["c", "cpp", "rs", "java", "py", "js"] {
        let folder = TempDir::new().unwrap();
        write(&folder, &format!("main.{ending}"), sample(ending));
        outcome(stress(&folder, &format!("tomato --duration 20 main.{ending}"))).success();
    }
}
