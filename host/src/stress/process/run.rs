//! What came of one run.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RunRecord {
    pub ending: Ending,
    /// Standard output. Of a flood, only the start.
    #[serde(skip)]
    pub output: Vec<u8>,
    /// The start and the end of standard error.
    pub remarks: Vec<u8>,
    pub usage: Usage,
    /// Whether it is known to have read none of its standard input.
    pub ignored_input: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Crashed(ExitCause),
    OutOfTime,
    /// It slept or waited for too long.
    Stalled,
    OutOfMemory,
    /// It printed more than any answer needs.
    Flooded,
    /// By us, after Ctrl-C.
    #[default]
    Abandoned,
}

impl Ending {
    pub const fn is_over_a_limit(&self) -> bool {
        matches!(self, Self::OutOfTime | Self::Stalled | Self::OutOfMemory)
    }
}

/// An exit status other than 0, or a signal.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExitCause {
    /// `None` for a signal.
    pub status: Option<i32>,
    pub words: String,
}

impl From<ExitStatus> for ExitCause {
    fn from(status: ExitStatus) -> Self {
        Self { status: status.code(), words: status.to_string() }
    }
}

impl fmt::Display for ExitCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Usage {
    pub cpu_time: Duration,
    /// Of the process that held the most.
    pub peak_bytes: u64,
}

impl Usage {
    /// What two processes have used between them.
    #[cfg(unix)]
    pub fn plus(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time + other.cpu_time,
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}
