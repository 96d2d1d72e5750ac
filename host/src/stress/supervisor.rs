//! A process of our own that stands between `stress` and one run of a solution.
//!
//! It is there for two reasons. It outlives `stress` however that ends, even by SIGKILL, for long
//! enough to end the solution. And it is small: Linux counts the memory of the process that starts
//! a program towards that program's peak.
//!
//! Its standard input brings the puzzle and is then held open as a lifeline. Its standard output
//! takes back a [`Run`] as JSON.

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::descendants::Descendants;
use crate::trouble::{Context, Result, Status, Trouble, print};

/// The first argument. Then come the puzzle's length, the limit in milliseconds, and the command.
pub const COMMAND: &str = "__supervise";

/// A solution that prints more than this is stopped.
const MOST_OUTPUT: usize = 4 << 20;
/// Standard error may run on for ever, and only its end is kept.
const KEPT_REMARKS: usize = 2048;

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub remarks: String,
    pub time: Duration,
    pub peak_bytes: Option<u64>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    /// With the exit status or the signal, in words.
    Crashed(String),
    TimedOut,
    Flooded,
    NotStarted(String),
    Abandoned,
}

pub fn run(words: &[OsString]) -> Result<Status> {
    let number = |word: &OsString| word.to_str()?.parse().ok();
    let [length, limit, program, arguments @ ..] = words else { return Err(usage()) };
    let (length, limit) = number(length).zip(number(limit)).ok_or_else(usage)?;
    let mut command = Command::new(program);
    command.args(arguments);
    let run = supervise(command, length, Duration::from_millis(limit))
        .context("cannot run the solution")?;
    print(serde_json::to_string(&run).context("cannot report on the solution")?)?;
    Ok(Status::Fine)
}

fn usage() -> Trouble {
    Trouble::new("this command is for gridtide's own use")
}

fn supervise(mut command: Command, length: u64, limit: Duration) -> io::Result<Run> {
    // From a file, as on a judge, the solution may read as much or as little as it likes.
    let mut puzzle = tempfile::tempfile()?;
    io::copy(&mut io::stdin().take(length), &mut puzzle)?;
    puzzle.rewind()?;

    let (ends, ended) = mpsc::channel();
    let on_signal = ends.clone();
    ctrlc::set_handler(move || _ = on_signal.send(Ending::Abandoned)).map_err(io::Error::other)?;
    watch(&ends, || {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        Ending::Abandoned
    });

    let descendants = Descendants::adopt(&mut command)?;
    let began = Instant::now();
    let mut child =
        match command.stdin(puzzle).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn() {
            Ok(child) => child,
            Err(error) => {
                let (ending, time) = (Ending::NotStarted(error.to_string()), Duration::ZERO);
                return Ok(Run {
                    ending,
                    output: String::new(),
                    remarks: String::new(),
                    time,
                    peak_bytes: None,
                });
            }
        };
    let leader = child.id();
    let floods = ends.clone();
    let output = collect(child.stdout.take(), move |bytes| {
        let flooded = bytes.len() > MOST_OUTPUT;
        if flooded {
            _ = floods.send(Ending::Flooded);
            bytes.truncate(MOST_OUTPUT + 1);
        }
    });
    let remarks = collect(child.stderr.take(), |bytes| {
        bytes.drain(..bytes.len().saturating_sub(KEPT_REMARKS));
    });
    watch(&ends, move || child.wait().map_or(Ending::Abandoned, ending));

    let ending = ended.recv_timeout(limit).unwrap_or(Ending::TimedOut);
    let time = began.elapsed();
    let peak_bytes = descendants.end_all(leader);
    // The pipes close with the last descendant, unless one has got away.
    let [output, remarks] = [output, remarks]
        .map(|bytes| bytes.recv_timeout(Duration::from_secs(1)).unwrap_or_default());
    let ending = if output.len() > MOST_OUTPUT { Ending::Flooded } else { ending };
    let [output, remarks] =
        [output, remarks].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { ending, output, remarks, time, peak_bytes })
}

fn ending(status: ExitStatus) -> Ending {
    if status.success() { Ending::Finished } else { Ending::Crashed(status.to_string()) }
}

/// Has a thread wait for one way in which the run may end.
fn watch(ends: &Sender<Ending>, wait: impl FnOnce() -> Ending + Send + 'static) {
    let ends = ends.clone();
    thread::spawn(move || ends.send(wait()));
}

/// Has a thread read `pipe` to its end, and `trim` what it holds after each read.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    trim: impl Fn(&mut Vec<u8>) + Send + 'static,
) -> Receiver<Vec<u8>> {
    let (sender, collected) = mpsc::channel();
    thread::spawn(move || {
        let (mut pipe, mut bytes) = (pipe?, Vec::new());
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            bytes.extend_from_slice(&buffer[..length]);
            trim(&mut bytes);
        }
        sender.send(bytes).ok()
    });
    collected
}
