//! `stress`, on solutions that are right, wrong, or badly behaved.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use gridtide_tests::program::{command, run};
use gridtide_tests::puzzle::Puzzle;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::write;

const SOLUTION: &str = env!("CARGO_BIN_EXE_solution");

/// The report, and the number of cells that the failure was shrunk to.
fn catch(name: &str, mistake: &str, options: &[&str]) -> (String, usize) {
    let folder = TempDir::new().unwrap();
    let taken = write(&folder, &format!("{name}-001.out"), "mine");
    let save = ["stress", name, "--save", folder.path().to_str().unwrap()];
    let outcome = run(&[&save, options, &["--", SOLUTION, mistake]].concat(), "");
    assert_eq!(outcome.status, Some(1), "{outcome:?}");

    let read =
        |ending| fs::read_to_string(folder.path().join(format!("{name}-002.{ending}"))).unwrap();
    let text = read("in");
    run(&["validate"], &text).success();
    assert_eq!(read("out"), Puzzle::parse(&text).answer() + "\n");
    assert_eq!(
        (fs::read_to_string(taken).unwrap().as_str(), fs::read_dir(&folder).unwrap().count()),
        ("mine", 3)
    );
    assert!(outcome.out.contains(&text) && outcome.out.contains("To reproduce it"), "{outcome:?}");
    let cells =
        text.split_whitespace().take(2).map(|side| side.parse::<usize>().unwrap()).product();
    (outcome.out, cells)
}

#[test]
fn a_right_solution_passes() {
    let report =
        run(&["stress", "forest", "--time-limit", "60", "--", SOLUTION, "right"], "").success();
    assert!(
        report.starts_with("Passed all") && report.contains("Slowest") && report.contains("MiB"),
        "{report}"
    );
}

#[test]
fn usual_mistakes_shrink_to_a_dozen_cells() {
    let mistakes = [
        ("volcano", "arrives-with-the-flow"),
        ("volcano", "heeds-one-vent"),
        ("swans", "ignores-pools"),
        ("forest", "counts-the-flower"),
    ];
    for (name, mistake) in mistakes {
        let (report, cells) = catch(name, mistake, &["--time-limit", "60", "--shrink-time", "600"]);
        assert!(
            report.starts_with("Wrong answer") && report.contains("nothing more") && cells <= 12,
            "{report}"
        );
    }
}

#[test]
fn a_mistake_that_needs_a_large_puzzle_is_caught() {
    let (report, cells) =
        catch("forest", "has-a-small-array", &["--time-limit", "60", "--shrink-time", "600"]);
    assert!((2001..=2050).contains(&cells) && report.contains("received: 0 -1"), "{report}");
}

#[test]
fn crashes_time_outs_and_floods_are_told_apart() {
    let (report, cells) = catch("swans", "crashes-on-one-row", &["--time-limit", "60"]);
    assert!(report.starts_with("Crash") && cells == 2, "{report}");
    assert!(catch("swans", "sleeps", &["--time-limit", "0.1"]).0.starts_with("Time-out"));
    let (report, _) = catch("swans", "floods", &["--time-limit", "60"]);
    assert!(report.contains("the output does not end") && report.len() < 4000, "{report}");
    assert!(
        run(&["stress", "swans", "--", "./no such thing"], "").trouble().contains("cannot start")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_that_a_solution_started_outlives_stress() {
    for (limit, signal) in [("0.5", None), ("600", Some(Signal::SIGINT))] {
        let folder = TempDir::new().unwrap();
        let record = write(&folder, "ids", "");
        let args =
            ["stress", "swans", "--time-limit", limit, "--", SOLUTION, "leaves-a-child", &record];
        let mut stress = command(&args).stdout(std::process::Stdio::null()).spawn().unwrap();
        if let Some(signal) = signal {
            while fs::read_to_string(&record).unwrap().is_empty() {
                thread::sleep(Duration::from_millis(10));
            }
            kill(Pid::from_raw(stress.id() as i32), signal).unwrap();
        }
        assert_eq!(stress.wait().unwrap().code(), Some(if signal.is_some() { 130 } else { 1 }));
        let ids = fs::read_to_string(&record).unwrap();
        assert!(!ids.is_empty() && ids.lines().all(|id| !Path::new("/proc").join(id).exists()));
    }
}
