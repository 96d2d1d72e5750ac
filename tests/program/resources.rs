//! Short memory, closed pipes and odd file names.

use std::io;
use std::process::Command;

use gridtide_tests::program::{self, Outcome, command, generate, run};
use tempfile::TempDir;

use crate::{LAKE, write};

/// Runs the program in so many KiB of address space, and throws its output away.
fn within(kibibytes: usize, args: &[&str]) -> Outcome {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {kibibytes}; exec \"$@\" >/dev/null"), "sh"]);
    Outcome::of(shell.arg(program::path()).args(args), b"")
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems do not enforce the limit")]
fn short_memory_is_reported_and_never_aborts() {
    let folder = TempDir::new().unwrap();
    let lake = write(&folder, "lake", generate("swans", "diagonal", "1200x1200", 1));
    let (png, gif) = (write(&folder, "a.png", ""), write(&folder, "a.gif", ""));
    let jobs: [&[&str]; 6] = [
        &["solve", "--json", &lake, &lake],
        &["solve", "--show", &lake],
        &["solve", "--image", &png, &lake],
        &["solve", "--image", &gif, &lake],
        &["gen", "volcano", "--size", "1200x1200", "--shape", "solid"],
        &["gen", "swans", "--size", "6000x6000", "--shape", "open"],
    ];
    let least =
        (4000..).step_by(1000).find(|&limit| within(limit, &["gen", "swans"]).status == Some(0));
    for job in jobs {
        let outcomes = (least.unwrap()..60_000).step_by(1500).map(|limit| within(limit, job));
        let refusals: Vec<_> = outcomes.take_while(|outcome| outcome.status != Some(0)).collect();
        assert!((1..30).contains(&refusals.len()), "{job:?}: {} refusals", refusals.len());
        for refusal in refusals {
            assert!(
                refusal.status == Some(2) && refusal.err.contains("memory"),
                "{job:?}: {refusal:?}"
            );
        }
    }
}

#[test]
#[ignore = "slow: the largest maps"]
fn large_jobs_fit_in_100_megabytes() {
    let folder = TempDir::new().unwrap();
    let lake = write(&folder, "lake", generate("swans", "diagonal", "3000x3000", 1));
    let (png, gif) = (write(&folder, "a.png", ""), write(&folder, "a.gif", ""));
    for option in [&["--json"][..], &["--show"], &["--image", &png], &["--image", &gif]] {
        within(100_000, &[&["solve", &lake], option].concat()).success();
    }
    within(100_000, &["gen", "swans", "--size", "16384x16384", "--shape", "maze"]).success();
}

#[test]
fn a_closed_pipe_does_not_change_the_status() {
    let folder = TempDir::new().unwrap();
    let (good, bad) = (write(&folder, "good", LAKE), write(&folder, "bad", "1 3\nLLL\n"));
    for (name, second, expected) in
        [("validate", &good, 0), ("validate", &bad, 1), ("solve", &good, 0), ("solve", &bad, 2)]
    {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let output = command(&[name, &good, second]).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.is_empty()),
            (Some(expected), expected < 2)
        );
    }
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let folder = TempDir::new().unwrap();
    let odd = write(&folder, "\x1b[2J", LAKE);
    let (missing, image) = (format!("{odd}?"), format!("{odd}/a.png"));
    for args in [
        ["solve", &odd, &odd, &missing],
        ["validate", &odd, &odd, &missing],
        ["solve", &odd, "--image", &image],
    ] {
        let Outcome { out, err, .. } = run(&args, "");
        assert!(err.contains("[2J") && !(out + &err).contains('\x1b'), "{args:?}");
    }
    let odd = write(&folder, "\x1b\x7f\u{9b}2J", LAKE);
    for line in run(&["solve", "--json", &odd, &odd], "").success().lines() {
        assert!(!line.contains(char::is_control), "{line:?}");
        assert_eq!(serde_json::from_str::<serde_json::Value>(line).unwrap()["file"], odd);
    }
}
