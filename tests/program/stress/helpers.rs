//! Validators and checkers answer for their own faults, and have the user's surroundings.

use std::fs;

use super::against::with_layout;
use super::fairness::scripts;
use super::{assert_says, failure, outcome, stress};
use crate::write;

#[test]
fn a_validator_that_crashes_does_not_say_no() {
    let folder = scripts(&[("dies", "read r c; [ $r -lt 3 ] || kill -SEGV $$")]);
    let message = with_layout(&folder, "right --against right --valid dies").trouble();
    assert_says(&message, &["the validator dies crashed (signal: 11", "The input:\n\n3 "]);
    write(&folder, "raises.py", "1 / ('#' not in open(0).read())");
    let message = with_layout(&folder, "right --against right --valid raises.py").trouble();
    assert_says(&message, &["the validator raises.py crashed", "ZeroDivisionError"]);
    write(&folder, "asserts.py", "assert '#' in open(0).read(), 'no wall'");
    let report =
        with_layout(&folder, "right --against right --valid asserts.py --puzzles 10").success();
    assert_says(&report, &["asserts.py rejects it", "no wall"]);
}

#[test]
fn a_checker_without_a_verdict_is_trouble() {
    for (line, cause) in [
        ("kill -SEGV $$", "crashed (signal: 11"),
        ("no-such-program", "crashed (exit status: 127)"),
        ("exit 3", "exits with 3, which is testlib's _fail"),
        ("exit 1", "rejects the reference's own output"),
    ] {
        let message =
            with_layout(&scripts(&[("c", line)]), "right --against right --checker c").trouble();
        assert_says(&message, &[&format!("the checker c {cause}")]);
    }
}

#[test]
fn a_failure_outlasts_a_crash_of_the_validator_while_it_is_shrunk() {
    let folder = scripts(&[
        ("gen", r"printf '3 2\n..\n..\n..\n'"),
        ("valid", "read r c; [ $r = 3 ] || kill -SEGV $$"),
        ("zero", "echo 0"),
    ]);
    let outcome = with_layout(&folder, "zero --against right --gen gen --valid valid");
    assert_says(&outcome.err, &["Shrinking has stopped: the validator valid crashed"]);
    assert_says(&failure(outcome), &["expected: 6"]);
}

#[test]
fn a_score_must_be_as_high_as_the_references() {
    let folder = scripts(&[
        ("zero", "echo 0"),
        ("pc", r#"cmp -s "$2" "$3" || echo 'partially correct (0) poor' >&2"#),
        (
            "points",
            r#"cmp -s "$2" "$3" && echo points 10.0 >&2 || echo points 2.5 poor >&2; exit 7"#,
        ),
    ]);
    for checker in ["pc", "points"] {
        let options = format!("--against right --checker {checker} --puzzles 10");
        with_layout(&folder, &format!("right {options}")).success();
        assert_says(
            &failure(with_layout(&folder, &format!("zero {options}"))),
            &["Wrong answer", "poor"],
        );
    }
}

#[test]
fn only_the_solution_is_kept_from_neighbours_and_packages() {
    let folder = scripts(&[]);
    ["tools", "packages"].iter().for_each(|it| fs::create_dir(folder.path().join(it)).unwrap());
    write(&folder, "packages/package.py", "");
    write(&folder, "tools/neighbour.py", "");
    write(&folder, "tools/plain.py", "import neighbour, package; print(1)");
    write(&folder, "tools/marked.py", "\u{FEFF}import neighbour, package; print(1)");
    write(&folder, "tools/gen.py", "import neighbour, package; print(open('text').read())");
    write(&folder, "text", "1");
    write(&folder, "one.py", "print(1)");
    let run = |solution| {
        let helpers = "--against tools/marked.py --gen tools/gen.py --valid tools/plain.py --checker tools/plain.py";
        let mut stress =
            stress(&folder, &format!("{solution} {helpers} --puzzles 1 --shrink-time 0.001"));
        stress.env("PYTHONPATH", "packages");
        outcome(stress)
    };
    run("one.py").success();
    assert_says(&failure(run("tools/plain.py")), &["No module named 'neighbour'"]);
    assert!(!folder.path().join("tools/__pycache__").exists());
}

#[test]
fn a_validator_in_c_is_built_for_the_judges_line_ends() {
    let folder = scripts(&[]);
    write(&folder, "valid.c", "int main(void) { return !FOR_LINUX; }");
    with_layout(&folder, "right --against right --valid valid.c --puzzles 1").success();
}
