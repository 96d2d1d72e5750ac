//! Signals, folders, the environment, and commands that cannot start.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{self, command, run};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use super::{SOLUTION, assert_says, failure, outcome, stress, stress_ours};
use crate::write;

pub fn executable(folder: &TempDir, name: &str, text: &str) {
    fs::set_permissions(write(folder, name, text), fs::Permissions::from_mode(0o755)).unwrap();
}

/// A script that runs `commands`, and is right about lakes if they succeed.
fn right_after(commands: &str) -> String {
    format!("#!/bin/sh\n{commands} && exec '{SOLUTION}' behaves\n")
}

/// Starts `stress`, and signals it once the solution has written to the file `record`.
fn signalled(mut stress: Command, record: &str, signal: Signal) -> Child {
    let stress = stress.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while fs::read_to_string(record).unwrap().is_empty() {
        thread::sleep(Duration::from_millis(10));
    }
    kill(Pid::from_raw(stress.id() as i32), signal).unwrap();
    stress
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_that_a_solution_started_outlives_stress() {
    for (limit, signal, status) in [(0.1, Signal::SIGCONT, 1), (600.0, Signal::SIGINT, 130)] {
        let folder = TempDir::new().unwrap();
        let record = write(&folder, "ids", "");
        let line = format!("swans --time-limit {limit} --shrink-time 0.001");
        let stress = stress_ours(&folder, &line, &["leaves-a-child", &record]);
        assert_eq!(signalled(stress, &record, signal).wait().unwrap().code(), Some(status));
        let ids = fs::read_to_string(&record).unwrap();
        assert!(ids.lines().all(|id| !Path::new("/proc").join(id).exists()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_is_ended_even_if_stress_is_killed() {
    let folder = TempDir::new().unwrap();
    let record = write(&folder, "ids", "");
    let stress = stress_ours(&folder, "swans --time-limit 600", &["leaves-a-child", &record]);
    signalled(stress, &record, Signal::SIGKILL).wait().unwrap();
    let ids = fs::read_to_string(&record).unwrap();
    let has_gone = (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        ids.lines().all(|id| !Path::new("/proc").join(id).exists())
    });
    assert!(has_gone);
}

#[test]
fn an_interrupted_build_leaves_nothing_behind() {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let record = write(&folder, "record", "");
    executable(&folder, "slow", &format!("#!/bin/sh\nmktemp >'{record}'\nexec sleep 600\n"));
    write(&folder, "a.c", "");
    let mut stress = stress(&folder, "swans a.c");
    stress.env("CC", "./slow").env("TMPDIR", temporary.path());
    assert_eq!(signalled(stress, &record, Signal::SIGINT).wait().unwrap().code(), Some(130));
    assert!(!Path::new(fs::read_to_string(&record).unwrap().trim_end()).exists());
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn only_what_finds_tools_is_passed_on() {
    let folder = TempDir::new().unwrap();
    executable(&folder, "run", &right_after("env >seen"));
    let kept = [("PYENV_VERSION", "3.12"), ("JAVA_HOME", "/opt/java"), ("HOME", "/home/me")];
    let dropped =
        ["CLASSPATH", "PYTHONPATH", "LD_BIND_NOW", "LC_NUMERIC", "RUST_BACKTRACE", "MINE"];
    let mut stress = stress(&folder, "swans --puzzles 1 -- ./run");
    stress.envs(kept).envs(dropped.map(|name| (name, "1")));
    outcome(stress).success();
    let seen = fs::read_to_string(folder.path().join("seen")).unwrap();
    assert!(kept.iter().all(|(name, value)| seen.contains(&format!("{name}={value}\n"))), "{seen}");
    assert!(!dropped.iter().any(|name| seen.contains(&format!("{name}="))), "{seen}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_is_not_piped_to_a_core_dump_handler() {
    let folder = TempDir::new().unwrap();
    // A hard limit of 0 cannot be raised.
    let ours = fs::read_to_string("/proc/self/limits").unwrap();
    let ours = ours.lines().find_map(|line| line.strip_prefix("Max core file size")).unwrap();
    let limit = u8::from(ours.split_whitespace().nth(1) != Some("0"));
    let check = format!("grep -q 'core file size  *{limit} ' /proc/self/limits");
    executable(&folder, "run", &right_after(&check));
    outcome(stress(&folder, "swans --puzzles 1 -- ./run")).success();
}

#[test]
fn a_command_with_a_scratch_file_runs_one_copy_at_a_time() {
    for script in [
        "mkdir -p cache; set -C; true >scratch && sleep 0.02 && rm scratch",
        "echo $$ >kept && sleep 0.02 && [ $(cat kept) = $$ ]",
    ] {
        let folder = TempDir::new().unwrap();
        write(&folder, "kept", "");
        executable(&folder, "run", &right_after(script));
        outcome(stress(&folder, "swans --puzzles 12 --jobs 4 -- ./run")).success();
    }
}

#[test]
fn an_executable_may_stand_where_a_source_does() {
    let folder = TempDir::new().unwrap();
    write(&folder, "data", "");
    executable(&folder, "my $(script)", &right_after("test -f data"));
    let mut script = stress(&folder, "swans --puzzles 3");
    script.arg("my $(script)");
    outcome(script).success();
    // It is wrong about every lake, but it runs.
    std::os::unix::fs::symlink("/bin/pwd", folder.path().join("pwd")).unwrap();
    let report = failure(outcome(stress(&folder, "swans --shrink-time 0.001 pwd")));
    assert_says(&report, &["Wrong answer", "/gridtide-"]);
}

#[test]
fn nohup_is_honoured() {
    let folder = TempDir::new().unwrap();
    let record = write(&folder, "runs", "");
    let mut stress = Command::new("nohup");
    stress.arg(program::path()).args(["stress", "swans", "--puzzles", "2", "--"]);
    stress.args([SOLUTION, "starts-slowly", &record]);
    assert!(signalled(stress, &record, Signal::SIGHUP).wait().unwrap().success());
}

#[test]
fn what_keeps_a_command_from_starting_is_named() {
    let folder = TempDir::new().unwrap();
    write(&folder, "main.cpp", "int main() {}");
    write(&folder, "Main.kt", "fun main() {}");
    write(&folder, "notes.txt", "print(0)");
    write(&folder, "unmarked", "#!/bin/sh\n");
    for (name, text) in [
        ("crlf.py", "#!/usr/bin/env python3\r\nprint(0)\r\n"),
        ("orphan", "#!/no/such/shell\n"),
        ("no-tool", "#!/usr/bin/env no-such-tool\n"),
        ("main.go", "package main\n"),
        ("bare.py", "print(0)\n"),
    ] {
        executable(&folder, name, text);
    }
    for (line, cause) in [
        ("swans -- ./nothing", "cannot start ./nothing"),
        ("swans -- ./crlf.py", "CRLF"),
        ("swans -- ./orphan", "/no/such/shell does not exist"),
        ("swans -- orphan", "write ./orphan"),
        ("swans -- ./bare.py", "it is a source file"),
        ("swans -- main.cpp", "gridtide stress NAME main.cpp"),
        ("swans orphan", "/no/such/shell does not exist"),
        ("swans no-tool", "no-such-tool does not exist"),
        ("swans unmarked", "chmod +x"),
        ("swans Main.kt", "-- COMMAND, such as `-- java -jar main.jar`"),
        ("swans main.go", "does not build .go files"),
        ("swans notes.txt", "--language"),
        ("swans --sanitize orphan", "orphan is an executable"),
        ("swans nothing.cpp", "cannot read nothing.cpp"),
        ("swans --sanitize bare.py", "for C and C++"),
    ] {
        assert_says(&outcome(stress(&folder, line)).trouble(), &[cause]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn unusable_folders_are_named_before_any_run() {
    let folder = TempDir::new().unwrap();
    let words = ["errs-once", "runs"];
    let message = outcome(stress_ours(&folder, "swans --save /proc", &words)).trouble();
    assert_says(&message, &["cannot save in /proc"]);
    let mut stress = stress_ours(&folder, "swans", &words);
    stress.env("TMPDIR", "/no/such/folder");
    assert_says(&outcome(stress).trouble(), &["temporary folder /no/such/folder", "TMPDIR"]);
    assert!(!folder.path().join("runs").exists());
}

#[test]
fn the_help_names_every_puzzle_and_not_the_supervisor() {
    let help = run(&["--help"], "").success();
    for puzzle in Problem::ALL.iter().map(|problem| problem.description()) {
        assert_says(&help, &[puzzle.name, &puzzle.number.to_string()]);
    }
    let completions = run(&["completions", "bash"], "").success();
    assert_says(&completions, &["--sanitize", "--low-memory"]);
    assert!(!(help + &completions).contains("supervise"));
}

#[test]
#[cfg(target_os = "linux")]
fn help_that_cannot_be_written_is_trouble() {
    for flag in ["--help", "--version"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        assert_eq!(command(&[flag]).stdout(full).output().unwrap().status.code(), Some(2));
    }
}
