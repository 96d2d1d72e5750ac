//! Runs a solution on one puzzle, under a supervisor.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::supervisor::{self, Ending, Run};
use crate::trouble::{Context, Result, Trouble};

/// What Ctrl-C has to reach.
struct Lifeline {
    /// The supervisor ends its solution when this closes.
    pipe: Option<ChildStdin>,
    interrupted: bool,
}

static LIFELINE: Mutex<Lifeline> = Mutex::new(Lifeline { pipe: None, interrupted: false });

fn lifeline() -> MutexGuard<'static, Lifeline> {
    LIFELINE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Runner<'a> {
    ourselves: PathBuf,
    pub command: &'a [OsString],
    pub limit: Duration,
}

impl<'a> Runner<'a> {
    /// From now on Ctrl-C does not end the program, but makes each run come back empty.
    pub fn new(command: &'a [OsString], limit: Duration) -> Result<Self> {
        ctrlc::set_handler(|| *lifeline() = Lifeline { pipe: None, interrupted: true })
            .context("cannot watch for Ctrl-C")?;
        let ourselves = env::current_exe().context("cannot find this program")?;
        Ok(Self { ourselves, command, limit })
    }

    pub fn is_interrupted(&self) -> bool {
        lifeline().interrupted
    }

    /// `None` after Ctrl-C.
    pub fn run(&self, puzzle: &str) -> Result<Option<Run>> {
        let report = self.supervised(puzzle);
        if self.is_interrupted() {
            return Ok(None);
        }
        let report = report.context("cannot run the solution")?;
        let run: Run =
            serde_json::from_slice(&report).context("the solution's supervisor failed")?;
        match &run.ending {
            Ending::NotStarted(reason) => Err(Trouble::new(format_args!(
                "cannot start {}: {reason}",
                self.command[0].display()
            ))),
            Ending::Abandoned => Err(Trouble::new("the solution's supervisor was told to stop")),
            _ => Ok(Some(run)),
        }
    }

    fn supervised(&self, puzzle: &str) -> io::Result<Vec<u8>> {
        let mut command = Command::new(&self.ourselves);
        let numbers =
            [puzzle.len() as u128, self.limit.as_millis()].map(|number| number.to_string());
        command.arg(supervisor::COMMAND).args(numbers).args(self.command);
        // A signal to our group must not reach the supervisor before it has cleaned up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut supervisor = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;

        let mut pipe = supervisor.stdin.take();
        let sent = pipe.as_mut().map_or(Ok(()), |pipe| pipe.write_all(puzzle.as_bytes()));
        let mut shared = lifeline();
        shared.pipe = pipe.filter(|_| !shared.interrupted);
        drop(shared);
        let report = supervisor.wait_with_output();
        lifeline().pipe = None;
        sent.and(report).map(|report| report.stdout)
    }
}
