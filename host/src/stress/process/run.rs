//! What came of one run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// Standard output, without white space at its end. Of a flood, only the start.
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
    /// With the exit status or the signal, in words.
    Crashed(String),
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
