//! A process of our own that stands between `stress` and its runs, one run at a time.
//!
//! It is there for three reasons. It outlives `stress` however that ends, even by SIGKILL, for long
//! enough to end the run. All its descendants belong to that one run. And it stays small: Linux
//! counts the memory of the process that starts a program towards that program's peak.

mod capture;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "other.rs")]
mod census;
mod files;
#[cfg(unix)]
mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io::{self, BufRead, BufWriter, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use self::capture::Capture;
use self::files::Files;
use self::system::{Launcher, ProcessTree};
pub use super::protocol::COMMAND;
use super::protocol::{self, Order, Report, WorkingFolder};
use super::run::{Ending, RunRecord};
use crate::plumbing::interrupt;
use crate::plumbing::trouble::{Result, Status};
use crate::stress::limits::Limits;

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Carries out orders until standard input closes.
pub fn run() -> Result<Status> {
    interrupt::watch()?;
    let mut reports = BufWriter::new(io::stdout().lock());
    let Err(error) = serve(&mut io::stdin().lock(), &mut reports) else { return Ok(Status::Fine) };
    // If this fails too, `stress` has gone and there is no one to tell.
    _ = protocol::send(&mut reports, &Report::Failed(error.to_string()));
    Ok(Status::Trouble)
}

fn serve(orders: &mut impl BufRead, reports: &mut impl Write) -> io::Result<()> {
    let (launcher, mut files) = (Launcher::new()?, Files::new()?);
    while let Some(order) = protocol::receive::<Order>(orders)? {
        let input = files.input(orders, order.input_bytes)?;
        let mut command = command(&order, &mut files)?;
        command.stdin(input.open()?);

        let mut capture = Capture::new(reports, order.most_output);
        let mut tree = launcher.start(command, order.limits.bytes)?;
        let ending = wait_within(order.limits, &mut tree, &mut capture);
        let usage = tree.end(&mut capture);
        let ending = match ending? {
            _ if capture.is_flooded() => Ending::Flooded,
            _ if usage.peak_bytes > order.limits.bytes => Ending::OutOfMemory,
            _ if usage.cpu_time > order.limits.time => Ending::OutOfTime,
            ending => ending,
        };
        let (remarks, ignored_input) = (capture.into_remarks(), input.went_unread());
        let run = RunRecord { ending, output: Vec::new(), remarks, usage, ignored_input };
        protocol::send(reports, &Report::Ended(run))?;
        reports.flush()?;
    }
    Ok(())
}

fn command(order: &Order, files: &mut Files) -> io::Result<Command> {
    let mut command = Command::new(&order.path);
    command.args(&order.arguments).envs(order.variables.iter().cloned());
    // A compiler that is ended halfway leaves its temporary files where we remove them.
    let empty = files.empty_folder()?;
    command.env(if cfg!(windows) { "TMP" } else { "TMPDIR" }, empty);
    match &order.folder {
        WorkingFolder::Current => {}
        WorkingFolder::Empty => _ = command.current_dir(empty),
        WorkingFolder::At(folder) => _ = command.current_dir(folder),
    }
    Ok(command)
}

/// Waits for the run to end, or to be plainly past a limit.
fn wait_within(
    limits: Limits,
    tree: &mut ProcessTree<'_>,
    capture: &mut Capture<'_>,
) -> io::Result<Ending> {
    let (mut idle_time, mut cpu_time) = (Duration::ZERO, Duration::ZERO);
    loop {
        let next_check = Instant::now() + BETWEEN_CHECKS;
        while let Some(time_left) = next_check.checked_duration_since(Instant::now()) {
            match tree.wait(time_left, capture)? {
                Some(status) if status.success() => return Ok(Ending::Finished),
                Some(status) => return Ok(Ending::Crashed(status.into())),
                None if capture.is_flooded() => return Ok(Ending::Flooded),
                None => {}
            }
        }
        capture.heartbeat()?;
        if interrupt::has_come() {
            return Err(io::Error::other("its supervisor was told to stop"));
        }
        let (usage, wants_a_core) = tree.inspect();
        if usage.cpu_time == cpu_time && !wants_a_core {
            idle_time += BETWEEN_CHECKS;
        }
        cpu_time = usage.cpu_time;
        // It may go well past the memory limit, so that the report can say how much it wanted.
        if usage.peak_bytes > 2 * limits.bytes {
            return Ok(Ending::OutOfMemory);
        } else if cpu_time > limits.time {
            return Ok(Ending::OutOfTime);
        } else if idle_time > limits.idle_time() {
            return Ok(Ending::Stalled);
        }
    }
}
