//! What a validator or a checker means by the way in which it ends.

use std::ops::RangeInclusive;

use crate::stress::process::{Ending, ExitCause, RunRecord};

/// From a checker, testlib's `_fail`: the fault is its own or the answer's. A validator of testlib's
/// says no with the same status.
const TESTLIB_FAIL: i32 = 3;
/// How the messages of testlib's `_pc` and `quitp` begin. The status of `_pc` is the score itself,
/// so only the message tells it from `_ok` and `_fail`.
const TESTLIB_SCORES: [&str; 2] = ["partially correct (", "points "];
/// A shell's statuses for a command that it cannot start, and for one that a signal has ended.
const SHELL_CRASHES: [RangeInclusive<i32>; 2] = [126..=127, 129..=159];
/// The statuses of Windows for an exception, such as an access violation.
const WINDOWS_CRASHES: RangeInclusive<u32> = 0x8000_0000..=0xEFFF_FFFF;
/// An uncaught error ends with an ordinary status in Python, Java, Node and Rust. These are from what
/// each of them prints.
const UNCAUGHT_ERRORS: [&str; 4] =
    ["  File \"", "Exception in thread ", "\n    at ", " panicked at "];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Yes,
    No,
    Score(f64),
    /// A checker says that it cannot judge.
    GivenUp,
    /// It crashed, or broke a limit.
    Broken,
}

impl Ruling {
    pub fn of_validator(run: &RunRecord) -> Self {
        match &run.ending {
            Ending::Finished | Ending::Abandoned => Self::Yes,
            Ending::Crashed(exit) if is_on_purpose(exit, &run.remarks) => Self::No,
            _ => Self::Broken,
        }
    }

    pub fn of_checker(run: &RunRecord) -> Self {
        match (Self::of_validator(run), score(&run.remarks), &run.ending) {
            (Self::Yes | Self::No, Some(score), _) => Self::Score(score),
            (Self::No, _, Ending::Crashed(exit)) if exit.status == Some(TESTLIB_FAIL) => {
                Self::GivenUp
            }
            (ruling, ..) => ruling,
        }
    }
}

/// An assertion is a common way to say no, however the language then ends the program.
fn is_on_purpose(exit: &ExitCause, remarks: &[u8]) -> bool {
    let remarks = String::from_utf8_lossy(remarks);
    let is_ordinary = |status: i32| {
        !SHELL_CRASHES.iter().any(|it| it.contains(&status))
            && !WINDOWS_CRASHES.contains(&status.cast_unsigned())
    };
    let has_uncaught_error = UNCAUGHT_ERRORS.iter().any(|mark| remarks.contains(mark));
    let has_failed_assertion = remarks.to_ascii_lowercase().contains("assertion");
    has_failed_assertion || exit.status.is_some_and(is_ordinary) && !has_uncaught_error
}

fn score(remarks: &[u8]) -> Option<f64> {
    let remarks = String::from_utf8_lossy(remarks);
    let after_its_mark =
        |line| TESTLIB_SCORES.iter().find_map(|mark| str::strip_prefix(line, mark));
    remarks.lines().rev().find_map(after_its_mark)?.split([')', ' ']).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_no_is_told_from_a_crash_and_from_a_score() {
        use Ruling::{Broken, GivenUp, No, Score, Yes};
        let python =
            "Traceback (most recent call last):\n  File \"a.py\", line 2\n    assert f(x)\n";
        for (status, remarks, validator, checker) in [
            (Some(0), "ok 1 number", Yes, Yes),
            (Some(1), "wrong answer", No, No),
            (Some(255), "", No, No),
            (Some(-1), "", No, No),
            (Some(3), "FAIL the answer is worse", No, GivenUp),
            (Some(0), "partially correct (0) too long", Yes, Score(0.0)),
            (Some(3), "partially correct (3) ", No, Score(3.0)),
            (Some(7), "points 0.5 half", No, Score(0.5)),
            (Some(1), "points differ", No, No),
            (None, "", Broken, Broken),
            (Some(139), "Segmentation fault", Broken, Broken),
            (Some(127), "python2: not found", Broken, Broken),
            (Some(0xC000_0005_u32.cast_signed()), "", Broken, Broken),
            (Some(1), &format!("{python}RecursionError"), Broken, Broken),
            (Some(1), &format!("{python}AssertionError"), No, No),
            (Some(1), "Exception in thread \"main\" java.lang.StackOverflowError", Broken, Broken),
            (Some(1), "TypeError: x is undefined\n    at main (a.js:1:1)", Broken, Broken),
            (Some(101), "thread 'main' panicked at a.rs:1:1:\nindex out of bounds", Broken, Broken),
            (None, "a: a.c:3: main: Assertion `n > 2' failed.", No, No),
        ] {
            let ending = match status {
                Some(0) => Ending::Finished,
                _ => Ending::Crashed(ExitCause { status, words: String::new() }),
            };
            let run = RunRecord { ending, remarks: remarks.into(), ..RunRecord::default() };
            let rulings = (Ruling::of_validator(&run), Ruling::of_checker(&run));
            assert_eq!(rulings, (validator, checker), "{status:?} {remarks}");
        }
    }
}
