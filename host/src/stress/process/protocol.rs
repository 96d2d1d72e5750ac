//! What `stress` and a supervisor say to each other, through the supervisor's standard streams.
//!
//! `stress` sends an [`Order`], and gets [`Report`]s back until the run is over. Each is a line of
//! JSON. The program's input and output may be large, so they follow that line as plain bytes.

use std::ffi::OsString;
use std::io::{self, BufRead, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::run::RunRecord;
use crate::stress::limits::Limits;

/// The hidden subcommand that makes this program a supervisor.
pub const COMMAND: &str = "__supervise";

#[derive(Serialize, Deserialize)]
pub struct Order {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(String, OsString)>,
    pub folder: WorkingFolder,
    pub limits: Limits,
    pub most_output: usize,
    /// This many bytes of input follow.
    pub input_bytes: u64,
}

/// Where a program runs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub enum WorkingFolder {
    /// The user's, so that relative paths mean what they do in the shell.
    #[default]
    Current,
    /// An empty one that no other run shares.
    Empty,
    At(OsString),
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    /// This many bytes of output follow.
    Output(u64),
    /// Sent at every check of the limits. A supervisor that cannot send it ends the run.
    Heartbeat,
    Ended(RunRecord),
    /// The program could not be run, for this reason. The supervisor then exits.
    Failed(String),
}

pub fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *to, message)?;
    to.write_all(b"\n")
}

/// `None` if the other side has closed the pipe.
pub fn receive<T: DeserializeOwned>(from: &mut impl BufRead) -> io::Result<Option<T>> {
    let mut line = String::new();
    match from.read_line(&mut line)? {
        0 => Ok(None),
        _ => Ok(Some(serde_json::from_str(&line)?)),
    }
}
