//! A program that is ready to run.

use std::ffi::{OsStr, OsString};

use super::current_folder::Sharing;
use super::pool;
use super::protocol::{Order, WorkingFolder};
use super::run::{Ending, RunRecord};
use crate::plumbing::interrupt;
use crate::plumbing::trouble::{Context, Result};
use crate::plumbing::words::file_name;
use crate::stress::limits::Limits;

/// Enough of an output that does not end to show what it is like.
const KEPT_OF_A_FLOOD: usize = 8 << 10;

/// A program and its arguments, which no shell will read.
#[derive(Clone, Default)]
pub struct Runnable {
    pub path: OsString,
    /// Whether it may print 64 MiB, as for a large table, or only 4.
    pub has_long_output: bool,
    pub folder: WorkingFolder,
    arguments: Vec<OsString>,
    variables: Vec<(String, OsString)>,
    sharing: Sharing,
}

impl Runnable {
    pub fn new(path: impl Into<OsString>, folder: WorkingFolder) -> Self {
        Self { path: path.into(), folder, ..Self::default() }
    }

    pub fn with(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Sets the variable to `value`, if there is one and it has none yet.
    pub fn or_variable(mut self, name: &str, value: Option<OsString>) -> Self {
        if self.variables.iter().all(|(earlier, _)| earlier != name) {
            self.variables.extend(value.map(|value| (name.to_owned(), value)));
        }
        self
    }

    /// Any number of threads may call this at once. After Ctrl-C, each run comes back abandoned.
    pub fn run(&self, input: &str, limits: Limits) -> Result<RunRecord> {
        let order = Order {
            path: self.path.clone(),
            arguments: self.arguments.clone(),
            variables: self.variables.clone(),
            folder: self.folder.clone(),
            limits,
            most_output: if self.has_long_output { 64 << 20 } else { 4 << 20 },
            input_bytes: input.len() as u64,
        };
        let run = || pool::run(&order, input.as_bytes());
        let run = match self.folder {
            WorkingFolder::Current => self.sharing.take_turn(run),
            _ => run(),
        };
        if interrupt::has_come() {
            return Ok(RunRecord::default());
        }
        let mut run = run.context(format_args!("cannot start {}", file_name(&self.path)))?;
        if run.ending == Ending::Flooded {
            run.output.truncate(KEPT_OF_A_FLOOD);
            run.output.shrink_to_fit();
        }
        Ok(run)
    }
}
