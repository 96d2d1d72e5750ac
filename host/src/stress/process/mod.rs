//! Runs someone else's program once, within limits, and leaves nothing of it running.

pub mod interrupt;
#[cfg(unix)]
mod procfs;
pub mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Limits, visible};
use crate::plumbing::trouble::{Context, Result, Trouble};

/// A program and its arguments, which no shell will read.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    /// Where it runs, if not in our own working folder.
    pub folder: Option<OsString>,
    /// In place of the user's.
    pub locale: Option<String>,
    /// Whether it may print 64 MiB, as for a large table, or only 4.
    pub has_long_output: bool,
}

/// What the supervisor is told. The input follows it.
#[derive(Serialize, Deserialize)]
struct Order {
    program: Program,
    limits: Limits,
    input_bytes: u64,
}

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
    Flooded,
    NotStarted(String),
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

impl Program {
    pub fn with(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// It is stopped if it prints more bytes than this.
    const fn most_output(&self) -> usize {
        if self.has_long_output { 64 << 20 } else { 4 << 20 }
    }

    /// After Ctrl-C, each run comes back abandoned.
    pub fn run(&self, input: &str, limits: Limits) -> Result<Run> {
        let report = self.supervised(input, limits);
        if interrupt::has_come() {
            return Ok(Run::default());
        }
        let name = visible::name(&self.path);
        let report = report.context(format_args!("cannot run {name}"))?;
        let mut parts = report.splitn(2, |&byte| byte == b'\n');
        let mut run: Run = serde_json::from_slice(parts.next().unwrap_or_default())
            .context(format_args!("the supervisor of {name} failed"))?;
        run.output = parts.next().unwrap_or_default().to_vec();
        match &run.ending {
            Ending::NotStarted(reason) => {
                Err(Trouble::new(format_args!("cannot start {name}: {reason}")))
            }
            Ending::Abandoned => {
                Err(Trouble::new(format_args!("the supervisor of {name} was told to stop")))
            }
            _ => Ok(run),
        }
    }

    fn supervised(&self, input: &str, limits: Limits) -> io::Result<Vec<u8>> {
        let order = Order { program: self.clone(), limits, input_bytes: input.len() as u64 };
        let order = serde_json::to_string(&order)? + "\n";

        let mut command = Command::new(env::current_exe()?);
        command.arg(supervisor::COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A signal to our group must not reach the supervisor before it has cleaned up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut supervisor = command.spawn()?;

        let mut pipe = supervisor.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        // These fail only if the supervisor has given up, and then its report says why.
        _ = pipe.write_all(order.as_bytes()).and_then(|()| pipe.write_all(input.as_bytes()));
        let _lifeline = interrupt::Lifeline::hold(supervisor.id(), pipe);
        Ok(supervisor.wait_with_output()?.stdout)
    }
}
