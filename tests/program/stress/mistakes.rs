//! Typical mistakes are caught and made small, and the same solutions pass without them.

use std::fs;
use std::process::Command;

use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{Outcome, run};
use gridtide_tests::seed;
use tempfile::TempDir;

use super::{SOLUTION, assert_says, failure, judge, outcome, stress_ours};

/// Our solutions are not built for speed, and no clock is to decide a test.
const UNHURRIED: &str = "--time-limit 60 --puzzles 1250";

fn solution(arguments: &[&str], input: &str) -> String {
    Outcome::of(Command::new(SOLUTION).args(arguments), input.as_bytes()).success()
}

fn mistakes(name: &str) -> Vec<String> {
    let all = solution(&["mistakes"], "");
    all.lines().filter_map(|line| Some(line.strip_prefix(name)?.trim().to_owned())).collect()
}

/// Checks what was saved. Returns the report, and the number of cells that are left.
fn catch(name: &str, mistake: &str, shrink_time: f32) -> (String, usize) {
    let folder = TempDir::new().unwrap();
    let line = format!("{name} {UNHURRIED} --save . --shrink-time {shrink_time}");
    let outcome = outcome(stress_ours(&folder, &line, &[name, mistake]));
    assert_eq!(outcome.status, Some(1), "{name} {mistake}: {outcome:?}");

    let read = |ending| fs::read_to_string(folder.path().join(format!("{name}-001.{ending}")));
    let (puzzle, answer) = (read("in").unwrap(), read("out").unwrap());
    run(&["validate", "--problem", name], &puzzle).success();
    assert_eq!(solution(&[name], &puzzle).trim_end(), answer.trim_end());
    assert_ne!(solution(&[name, mistake], &puzzle).trim_end(), answer.trim_end());
    let sides = puzzle.split_whitespace().take(2).map(|side| side.parse::<usize>().unwrap());
    (outcome.out, sides.product())
}

#[test]
fn the_commonest_mistake_of_each_puzzle_is_caught() {
    for name in Problem::ALL.iter().map(Problem::to_string) {
        catch(&name, &mistakes(&name)[0], 0.1);
    }
}

#[test]
#[ignore = "slow: a thousand runs or more for each puzzle"]
fn the_commonest_mistake_of_each_puzzle_shrinks_to_a_few_cells() {
    for name in Problem::ALL.iter().map(Problem::to_string) {
        let (report, cells) = catch(&name, &mistakes(&name)[0], 600.0);
        assert_says(&report, &["Wrong answer on puzzle", "nothing more can be taken away"]);
        assert!(cells <= 25, "{report}");
    }
}

#[test]
fn a_mistake_that_needs_a_large_puzzle_is_caught_early() {
    let (report, _) = catch("forest", "has-a-small-array", 0.001);
    let number = report.split([' ', ':']).nth(4).unwrap();
    assert!(number.parse::<u32>().unwrap() < 200, "{report}");
}

#[test]
fn a_slip_at_one_edge_is_caught_within_200_puzzles() {
    for (name, slip) in [
        ("fire", "spares-the-top-row"),
        ("flood", "spares-the-last-column"),
        ("maze", "never-climbs-to-the-top-row"),
    ] {
        for seed in seed()..seed() + 3 {
            let line = format!("{name} --seed {seed} --puzzles 200 --shrink-time 0.001");
            assert_says(&failure(judge(&line, &[name, slip])), &["Wrong answer"]);
        }
    }
}

#[test]
fn the_result_does_not_depend_on_the_number_of_jobs() {
    let report = |jobs| {
        let line = format!("swans {UNHURRIED} --seed 7 --jobs {jobs}");
        let report = failure(judge(&line, &["swans", "ignores-pools"]));
        let may_differ =
            |line: &&str| ["Slowest", "Peak", "--jobs"].iter().any(|word| line.contains(word));
        report.lines().filter(|line| !may_differ(line)).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(report(1), report(9));
}

#[test]
fn a_shorter_run_says_what_it_left_out() {
    let report = judge("forest --puzzles 50", &["forest"]).success();
    assert_says(&report, &["Passed all 50 puzzles.\nLeft out: ", "Slowest: ", "Peak memory: "]);
    let report = judge("forest --duration 0.001", &["forest"]).success();
    assert!(report.starts_with("Cut short") && !report.contains("Passed"), "{report}");
    assert_says(&judge("forest --puzzles 0", &["forest"]).trouble(), &["nothing was tried"]);
}

#[test]
#[ignore = "slow: some mistakes show only at full size"]
fn every_mistake_is_caught() {
    for name in Problem::ALL.iter().map(Problem::to_string) {
        let mistakes = mistakes(&name);
        assert!(mistakes.len() >= 3, "{name}");
        mistakes.iter().for_each(|mistake| _ = catch(&name, mistake, 1.0));
    }
}

#[test]
#[ignore = "slow: a whole run for each puzzle"]
fn every_right_solution_passes() {
    for name in Problem::ALL.iter().map(Problem::to_string) {
        let report = judge(&format!("{name} {UNHURRIED}"), &[&name]).success();
        assert!(report.starts_with("Passed all 1250 puzzles.\nSlowest"), "{report}");
    }
}
