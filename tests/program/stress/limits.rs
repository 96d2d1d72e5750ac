//! The judge's verdict on time and memory.

use tempfile::TempDir;

use super::surroundings::executable;
use super::{assert_says, failure, judge, outcome, stress};

#[test]
fn time_is_cpu_time() {
    judge("swans --puzzles 1 --time-limit 0.3", &["naps"]).success();
    let report = failure(judge("swans --time-limit 0.1 --shrink-time 0.001", &["spins"]));
    assert!(report.starts_with("Time-out (over 0.1 s of CPU time)"), "{report}");
}

#[test]
fn a_solution_that_sleeps_for_ever_is_stopped() {
    let report = failure(judge("swans --time-limit 0.1 --shrink-time 0.001", &["sleeps"]));
    assert!(report.starts_with("Time-out (still waiting after 2.3 s)"), "{report}");
}

#[test]
fn a_slow_first_start_is_forgiven() {
    let report = judge("swans --puzzles 5 --time-limit 0.2", &["starts-slowly", "runs"]).success();
    assert_says(&report, &["1 run broke a limit"]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_may_fill_the_memory_limit() {
    judge("swans --puzzles 1 --time-limit 20", &["recurses-through-100-mib"]).success();
}

#[test]
fn too_much_memory_is_a_verdict_unless_the_language_is_allowed_it() {
    let line = "swans --puzzles 1 --time-limit 20 --shrink-time 0.001";
    let report = failure(judge(line, &["takes-300-mib"]));
    assert_says(&report, &["Memory limit exceeded (over 256 MiB)", "Peak memory: 30"]);
    judge(&format!("{line} --language python"), &["takes-300-mib"]).success();
    judge(&format!("{line} --memory-limit 320"), &["takes-300-mib"]).success();
}

#[test]
fn a_run_is_not_charged_for_the_one_before_it() {
    let line = "swans --puzzles 5 --jobs 1 --time-limit 20";
    let report = judge(line, &["takes-300-mib-once", "runs"]).success();
    assert_says(&report, &["1 run broke a limit"]);
}

#[test]
fn the_time_of_a_child_that_is_never_waited_for_counts() {
    let line = "swans --puzzles 1 --time-limit 0.1 --shrink-time 0.001";
    let report = failure(judge(line, &["has-a-child-spin"]));
    assert!(report.starts_with("Time-out (over 0.1 s of CPU time)"), "{report}");
}

#[test]
fn the_allowance_follows_the_command() {
    let folder = TempDir::new().unwrap();
    for (name, text) in [("pypy3.10", "#!/bin/sh\n"), ("run", "#!/bin/sh\necho java Main\n")] {
        executable(&folder, name, text);
    }
    for (command, limits) in [
        ("true", "2 s of CPU time and 128 MiB, as the judge gives compiled code"),
        ("./run", "5 s of CPU time and 272 MiB, as the judge gives Java"),
        ("true python3 x", "8 s of CPU time and 288 MiB, as the judge gives Python"),
        ("./pypy3.10 x.py", "8 s of CPU time and 384 MiB, as the judge gives PyPy"),
        ("true x.js", "8 s of CPU time and 256 MiB, as the judge gives JavaScript"),
    ] {
        let line = format!("forest --puzzles 1 --shrink-time 0.001 -- {command}");
        assert_says(&failure(outcome(stress(&folder, &line))), &[limits]);
    }
}

/// Linux would refuse to start a thread with such a stack.
#[test]
#[cfg(target_os = "linux")]
fn a_memory_limit_above_the_machines_does_not_keep_threads_from_starting() {
    let folder = TempDir::new().unwrap();
    let check = "[ $(ulimit -s) -lt $(awk '/MemTotal/ { print $2 }' /proc/meminfo) ]";
    executable(
        &folder,
        "run",
        &format!("#!/bin/sh\n{check} && exec '{}' behaves\n", super::SOLUTION),
    );
    outcome(stress(&folder, "swans --puzzles 1 --memory-limit 65536 -- ./run")).success();
}
