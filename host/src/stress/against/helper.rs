//! One of the user's programs that is trusted, unlike the solution.

use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::plumbing::trouble::Result;
use crate::plumbing::words::file_name;
use crate::stress::limits::Limits;
use crate::stress::process::{Ending, RunRecord, WorkingFolder};
use crate::stress::solution::{BuiltProgram, Submission, Surroundings};
use crate::stress::visible;

const FIRST_REMARKS: usize = 3;
const LAST_REMARKS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Reference,
    Generator,
    Validator,
    Checker,
}

pub struct Helper {
    duty: Duty,
    pub(super) file: PathBuf,
    pub(super) limits: Limits,
    built: BuiltProgram,
}

impl Helper {
    pub fn prepare(
        duty: Duty,
        file: &Path,
        limits: impl Fn(Submission<'_>) -> Limits,
    ) -> Result<Self> {
        let submission = Submission::Source { file, sanitize: false };
        let limits = limits(submission);
        let mut built = submission.prepare(submission.language(), limits, Surroundings::Users)?;
        built.program.has_long_output = true;
        // A reference is written for the judge, and may prefer an `input.txt` if it finds one.
        if duty != Duty::Reference {
            built.program.folder = WorkingFolder::Current;
        }
        Ok(Self { duty, file: file.to_owned(), limits, built })
    }

    pub(super) fn run(&self, arguments: &[&OsStr], input: &str) -> Result<RunRecord> {
        self.built.program.clone().with(arguments).run(input, self.limits)
    }

    pub(super) fn run_within(&self, time: Duration, input: &str) -> Result<RunRecord> {
        self.built.program.run(input, Limits { time, ..self.limits })
    }

    /// What went wrong in a run that had `time`, and did not finish.
    pub(super) fn mishap(&self, run: &RunRecord, time: Duration) -> String {
        let what = match &run.ending {
            Ending::Crashed(exit) => format!("crashed ({exit})"),
            Ending::Flooded => "printed too much".to_owned(),
            Ending::Abandoned => "was interrupted".to_owned(),
            _ => format!("did not finish within {}", Limits { time, ..self.limits }),
        };
        let remarks = visible::excerpt(&run.remarks, FIRST_REMARKS, LAST_REMARKS);
        let remarks: String = remarks.iter().map(|line| format!("\n  stderr: {line}")).collect();
        format!("{self} {what}{remarks}")
    }
}

/// The reason that a validator or a checker gives, on either stream.
pub fn reason(run: &RunRecord) -> Vec<String> {
    let said = if run.remarks.is_empty() { &run.output } else { &run.remarks };
    visible::excerpt(said, FIRST_REMARKS, LAST_REMARKS)
}

/// `what`, with each line of a [`reason`] under it.
pub fn with_reason(what: String, reason: &[String]) -> String {
    reason.iter().fold(what, |text, line| format!("{text}\n  {line}"))
}

impl fmt::Display for Helper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let duty = match self.duty {
            Duty::Reference => "reference",
            Duty::Generator => "generator",
            Duty::Validator => "validator",
            Duty::Checker => "checker",
        };
        write!(f, "the {duty} {}", file_name(&self.file))
    }
}
