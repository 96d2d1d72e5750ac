//! A process of our own that stands between `stress` and one run of a solution.
//!
//! It is there for three reasons. It outlives `stress` however that ends, even by SIGKILL, for long
//! enough to end the solution. What its children have used is what that one run has used. And it is
//! small: Linux counts the memory of the process that starts a program towards that program's peak.
//!
//! Its standard input brings an [`Order`] as a line of JSON, then the solution's input, and is then
//! held open as a lifeline. Its standard output takes back a [`Run`] as a line of JSON, then the output.

use std::env;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, SystemTime};

use super::system::Family;
use super::{Ending, Order, Program, Run};
use crate::plumbing::trouble::{Context, Result, Status, print};
use crate::stress::Limits;

pub const COMMAND: &str = "__supervise";

/// This much is kept of the start of a flood, and of each end of standard error.
const KEPT_BYTES: usize = 8 << 10;
const BETWEEN_GLANCES: Duration = Duration::from_millis(50);
/// The pipes close with the last process, so this wait runs out only if one has got away.
const WAIT_FOR_PIPES: Duration = Duration::from_secs(10);
/// The judge minds neither a leak nor `delete` for `delete[]`. Freed memory that the sanitizer holds
/// back would count against the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16";

pub fn run() -> Result<Status> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).context("cannot read the order")?;
    let order = serde_json::from_str(&line).context("this command is for gridtide's own use")?;
    let run = supervise(&order).unwrap_or_else(|error| Run {
        ending: Ending::NotStarted(error.to_string()),
        ..Run::default()
    });
    print(serde_json::to_string(&run).context("cannot report on the run")? + "\n")?;
    print(run.output)?;
    Ok(Status::Fine)
}

fn supervise(order: &Order) -> io::Result<Run> {
    let input = InputFile::receive(order.input_bytes)?;
    let (ends, ended) = mpsc::channel();
    watch_lifeline(&ends)?;

    let mut command = command(&order.program);
    command.stdin(input.0.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (family, mut child) = Family::start(&mut command, order.limits.bytes)?;
    let (floods, most_output) = (ends.clone(), order.program.most_output());
    let output = collect(child.stdout.take(), move |bytes| {
        if bytes.len() > most_output {
            _ = floods.send(Ending::Flooded);
            bytes.truncate(most_output + 1);
        }
    });
    let remarks = collect(child.stderr.take(), |bytes| {
        if bytes.len() > 2 * KEPT_BYTES {
            bytes.drain(KEPT_BYTES..bytes.len() - KEPT_BYTES);
        }
    });
    watch(&ends, move || match child.wait() {
        Ok(status) if status.success() => Ending::Finished,
        Ok(status) => Ending::Crashed(status.to_string()),
        Err(_) => Ending::Abandoned,
    });

    let ending = wait_within(order.limits, &family, &ended);
    let usage = family.end()?;
    let [output, remarks] =
        [output, remarks].map(|bytes| bytes.recv_timeout(WAIT_FOR_PIPES).unwrap_or_default());
    let ending = match ending {
        Ending::Abandoned => ending,
        _ if output.len() > most_output => Ending::Flooded,
        _ if usage.peak_bytes > order.limits.bytes => Ending::OutOfMemory,
        _ if usage.cpu_time > order.limits.time => Ending::OutOfTime,
        _ => ending,
    };
    let kept = if ending == Ending::Flooded { KEPT_BYTES } else { usize::MAX };
    let output = output.trim_ascii_end().iter().copied().take(kept).collect();
    Ok(Run { ending, output, remarks, usage, ignored_input: input.went_unread().unwrap_or(false) })
}

fn command(program: &Program) -> Command {
    let mut command = Command::new(&program.path);
    command.args(&program.arguments);
    if let Some(folder) = &program.folder {
        command.current_dir(folder);
    }
    command.envs(program.locale.iter().map(|locale| ("LC_ALL", locale)));
    // Of two settings the later holds, so the user's own win.
    let own_options = env::var("ASAN_OPTIONS").unwrap_or_default();
    command.env("ASAN_OPTIONS", format!("{SANITIZER_OPTIONS}:{own_options}"));
    command
}

/// Waits for the run to end, or to be plainly past a limit.
fn wait_within(limits: Limits, family: &Family, ended: &Receiver<Ending>) -> Ending {
    let (mut idle_time, mut cpu_time) = (Duration::ZERO, Duration::ZERO);
    loop {
        if let Ok(ending) = ended.recv_timeout(BETWEEN_GLANCES) {
            return ending;
        }
        let usage = family.usage_so_far();
        if usage.cpu_time == cpu_time && !family.wants_a_core() {
            idle_time += BETWEEN_GLANCES;
        }
        cpu_time = usage.cpu_time;
        // Memory gets some rope, so that the report can say how much the solution wanted.
        if usage.peak_bytes > 2 * limits.bytes {
            return Ending::OutOfMemory;
        } else if cpu_time > limits.time {
            return Ending::OutOfTime;
        } else if idle_time > limits.idle_time() {
            return Ending::Stalled;
        }
    }
}

/// Standard input is a file, as on a judge, so the solution may measure it, map it or leave it.
struct InputFile(File);

impl InputFile {
    fn receive(bytes: u64) -> io::Result<Self> {
        let mut file = tempfile::tempfile()?;
        io::copy(&mut io::stdin().take(bytes), &mut file)?;
        file.rewind()?;
        // Without this we only cannot tell whether it was read.
        _ = file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
        Ok(Self(file))
    }

    /// Mapping the file, or opening `/dev/stdin`, leaves our position alone and moves only the time
    /// of access. Not every file system keeps that, so a read of our own has to move it.
    fn went_unread(mut self) -> io::Result<bool> {
        if self.0.stream_position()? > 0 {
            return Ok(false);
        }
        let accessed = self.0.metadata()?.accessed()?;
        self.0.read_exact(&mut [0])?;
        let is_first_access =
            accessed == SystemTime::UNIX_EPOCH && self.0.metadata()?.accessed()? != accessed;
        Ok(cfg!(windows) || is_first_access)
    }
}

fn watch_lifeline(ends: &Sender<Ending>) -> io::Result<()> {
    watch(ends, || {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        Ending::Abandoned
    });
    let ends = ends.clone();
    ctrlc::set_handler(move || _ = ends.send(Ending::Abandoned)).map_err(io::Error::other)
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
