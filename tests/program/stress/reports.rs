//! What is said of a failure, and what is saved.

use std::fs;
use std::process::{Command, Stdio};

use gridtide_tests::program;
use tempfile::TempDir;

use super::{SOLUTION, assert_says, failure, judge, outcome, stress, stress_ours};
use crate::write;

#[test]
fn crashes_and_floods_are_told_from_wrong_answers() {
    let report = failure(judge("swans", &["crashes-on-one-row"]));
    assert_says(&report, &["Crash (exit status: 101)", "Shrunk to 1x2", "no second row"]);
    let report = failure(judge("swans --shrink-time 0.001", &["floods"]));
    assert!(report.contains("the output does not end") && report.len() < 4000, "{report}");
}

#[test]
fn invisible_differences_are_shown() {
    for (prefix, shown, note) in [
        ("\u{FEFF}", "received: <U+FEFF>", "a byte-order mark"),
        ("\u{A0}", "received: <U+00A0>", "a no-break space"),
        ("\u{202E}", "received: <U+202E>", "the character U+202E"),
        ("\x1b[0m", r"received: \u{1b}[0m", "the character U+001B"),
        (" ", "received:  ", "only in white space"),
        ("seen: 3\n", "     1 | seen: 3\n", "The last line is right"),
        ("\n", "     1 | \n", "only in white space"),
    ] {
        let report = failure(judge("swans --shrink-time 0.001", &["prints", prefix]));
        assert_says(&report, &[shown, note]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn unread_input_is_pointed_out_only_if_it_is_unread() {
    let is_said =
        |manner| failure(judge("swans", &[manner])).contains("none of its standard input");
    assert!(!is_said("opens-dev-stdin") && !is_said("crashes-on-one-row"));
    assert!(is_said("ignores-its-input"));
}

#[test]
fn a_large_failure_fits_one_screen_with_both_ends_of_standard_error() {
    let report = failure(judge("swans --time-limit 60 --shrink-time 0.001", &["chatters"]));
    assert_says(&report, &["too long to print", "remark 1.", "the lake is too large"]);
    assert!(report.lines().count() <= 24 && !report.contains('\x1b'), "{report}");
}

#[test]
fn a_failure_that_comes_and_goes_is_never_called_minimal() {
    for (manner, repeats) in [("errs-once", "again in 0 of"), ("errs-every-other-time", "again in")]
    {
        let report = failure(judge("swans --shrink-time 1", &[manner, "runs"]));
        assert_says(&report, &["does not repeat", repeats]);
        assert!(!report.contains("nothing more"), "{report}");
    }
}

#[test]
fn wrong_answers_that_never_come_again_are_still_a_failure() {
    let folder = TempDir::new().unwrap();
    let script = "for try in 1 2 3 4 5 6; do mkdir $try 2>&- && break; done; \
                  case $try in 3 | 5) echo 99;; *) exec \"$0\" swans;; esac";
    let mut stress = stress(&folder, "swans --jobs 2 --puzzles 30 -- sh -c");
    stress.args([script, SOLUTION]);
    assert_says(&failure(outcome(stress)), &["Wrong answer", "received: 99", "does not repeat"]);
}

#[test]
fn copies_do_not_spoil_each_others_scratch_file() {
    let report = judge("swans --puzzles 60 --jobs 4", &["shares-a-file", "scratch"]).success();
    assert_says(&report, &["Passed all 60 puzzles"]);
}

#[test]
fn a_time_out_comes_with_the_times_of_smaller_puzzles() {
    let script = "lake=$(cat); [ ${#lake} -gt 2000 ] && while :; do :; done; \
                  echo \"$lake\" | \"$0\" swans";
    let folder = TempDir::new().unwrap();
    let mut stress = stress(&folder, "swans --time-limit 0.3 --shrink-time 0.001 -- sh -c");
    stress.args([script, SOLUTION]);
    let report = failure(outcome(stress));
    let (_, table) = report.split_once("How the time grows").unwrap();
    let rows: Vec<&str> = table.lines().filter(|row| row.ends_with(" ms")).collect();
    assert!(rows.len() >= 3 && !rows[0].contains("over"), "{report}");
    assert!(rows[rows.len() - 1].ends_with("over 300 ms"), "{report}");
}

#[test]
fn dig_gives_no_language_extra_time() {
    let report = judge("dig --puzzles 1 --language java", &["dig"]).success();
    assert_says(&report, &["Limits: 1 s of CPU time and 272 MiB, as the judge gives Java"]);
}

#[test]
fn the_commands_in_a_report_run_whatever_the_names() {
    for save in ["--save=-dir", "--save=it's \x1b[2J", "--seed=2"] {
        let folder = TempDir::new().unwrap();
        let mut stress = stress(&folder, "swans --shrink-time 0.001");
        stress.args([save, "--", SOLUTION, "swans", "melts-before-looking"]);
        let report = failure(outcome(stress));
        let commands = report.split_once("To reproduce it:\n").unwrap().1;
        let script = format!("gridtide() {{ \"$0\" \"$@\"; }}\n{commands}");
        let mut shell = Command::new("bash");
        shell.args(["-c", &script]).arg(program::path()).current_dir(&folder);
        let again = failure(outcome(shell));
        assert!(again.starts_with("1 ") && !report.contains('\x1b'), "{report}{again}");
    }
}

#[test]
fn saved_puzzles_are_tried_first_and_nothing_is_overwritten() {
    let folder = TempDir::new().unwrap();
    let taken = write(&folder, "swans-001.out", "mine");
    let run = |mistake| {
        outcome(stress_ours(&folder, "swans --save . --puzzles 200", &["swans", mistake]))
    };
    let report = failure(run("ignores-pools"));
    let puzzle = fs::read_to_string(folder.path().join("swans-002.in")).unwrap();
    assert_says(&report, &[&puzzle, "To reproduce it"]);

    assert_says(&failure(run("ignores-pools")), &["on the saved puzzle ./swans-002.in", &puzzle]);
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    write(&folder, "edited.in", "\u{FEFF}1 3 \r\nLXL");
    write(&folder, "broken.in", "1 3\nLXX\n");
    write(&folder, "forest-001.in", "for another puzzle");
    let fixed = outcome(stress_ours(&folder, "swans --save . --puzzles 0", &["swans"]));
    assert_says(&fixed.err, &["Skipping ./broken.in", "Right on 2 saved puzzles"]);
    assert!(!fixed.err.contains("forest") && fixed.status == Some(0), "{fixed:?}");
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_what_is_saved() {
    let folder = TempDir::new().unwrap();
    let (_, closed) = std::io::pipe().unwrap();
    let mut stress = stress_ours(&folder, "swans --save .", &["swans", "melts-before-looking"]);
    assert_eq!(stress.stdin(Stdio::null()).stdout(closed).status().unwrap().code(), Some(1));
    assert_eq!(fs::read_to_string(folder.path().join("swans-001.out")).unwrap(), "0\n");
}
