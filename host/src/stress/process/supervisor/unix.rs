//! A program and every process that it starts, on Unix.

use std::io::{self, PipeReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{mem, thread};

use nix::errno::Errno;
use nix::libc;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::{TimeVal, TimeValLike};
use nix::unistd::Pid;

use super::capture::{Capture, OutputStream};
use super::census;
use crate::stress::limits::most_to_reserve;
use crate::stress::process::run::Usage;

/// Only a process that we may not signal, or cannot find, lasts this long after the run.
const LONGEST_CLEANUP: Duration = Duration::from_secs(5);

pub struct Launcher {
    /// Gets a byte for each SIGCHLD, so that one `poll` waits for both output and an exit.
    child_signals: UnixStream,
    largest_stack: u64,
}

impl Launcher {
    pub fn new() -> io::Result<Self> {
        // A core dump for each crash would be slow, and litter the user's folder. With a limit of 0,
        // Linux still pipes the dump to a handler such as systemd's. With 1, it does not.
        let limit = getrlimit(Resource::RLIMIT_CORE)?.1.min(1);
        setrlimit(Resource::RLIMIT_CORE, limit, limit)?;
        // Orphans become our children, even if they have left the process group.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        let (child_signals, writer) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        Ok(Self { child_signals, largest_stack: most_to_reserve() })
    }

    pub fn start(&self, mut command: Command, stack_bytes: u64) -> io::Result<ProcessTree<'_>> {
        // The program inherits it, and reserves as much for each thread that it starts.
        let stack_bytes = stack_bytes.min(self.largest_stack);
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        setrlimit(Resource::RLIMIT_STACK, most.min(stack_bytes as _), most)?;
        let (output, errors) = (io::pipe()?, io::pipe()?);
        let child = command.stdout(output.1).stderr(errors.1).process_group(0).spawn()?;
        Ok(ProcessTree {
            leader: Pid::from_raw(child.id() as i32),
            status: None,
            reaped: Usage::default(),
            output: output.0,
            errors: errors.0,
            child_signals: &self.child_signals,
            _command: command,
        })
    }
}

pub struct ProcessTree<'a> {
    /// The program itself, whose id is also that of its process group.
    leader: Pid,
    status: Option<ExitStatus>,
    /// What the processes that have ended used.
    reaped: Usage,
    output: PipeReader,
    errors: PipeReader,
    child_signals: &'a UnixStream,
    /// Keeps the pipes open, so that one is ready only when it has bytes.
    _command: Command,
}

impl ProcessTree<'_> {
    /// Waits for anything to happen, for `time` at most. Returns the program's status once it has one.
    pub fn wait(
        &mut self,
        time: Duration,
        capture: &mut Capture<'_>,
    ) -> io::Result<Option<ExitStatus>> {
        // `poll` would round down to a millisecond, and then not wait at all.
        let timeout = PollTimeout::try_from(time + Duration::from_millis(1));
        self.handle_events(timeout.unwrap_or(PollTimeout::MAX), capture)?;
        Ok(self.status)
    }

    /// What they have used so far, and whether any is running or would be on an idle machine.
    pub fn inspect(&self) -> (Usage, bool) {
        let processes = census::of_run(self.leader);
        let usage = processes.iter().map(|it| it.usage).fold(self.reaped, Usage::plus);
        (usage, processes.iter().any(|it| it.wants_a_core))
    }

    /// Ends them all, and says what they used.
    pub fn end(mut self, capture: &mut Capture<'_>) -> Usage {
        // A signal fails when its target is gone already, which is as good.
        _ = killpg(self.leader, Signal::SIGKILL);
        let began = Instant::now();
        while self.reap().is_ok() && began.elapsed() < LONGEST_CLEANUP {
            for process in census::of_run(self.leader) {
                _ = kill(process.id, Signal::SIGKILL);
            }
            thread::sleep(Duration::from_millis(1));
        }
        // However long that took, what is left in the pipes is read.
        let began = Instant::now();
        while self.handle_events(PollTimeout::ZERO, capture).unwrap_or(false)
            && began.elapsed() < LONGEST_CLEANUP
        {}
        self.reaped
    }

    /// Returns whether there were any.
    fn handle_events(
        &mut self,
        timeout: PollTimeout,
        capture: &mut Capture<'_>,
    ) -> io::Result<bool> {
        let mut sources = [self.output.as_fd(), self.errors.as_fd(), self.child_signals.as_fd()]
            .map(|source| PollFd::new(source, PollFlags::POLLIN));
        match poll(&mut sources, timeout) {
            Ok(0) => return Ok(false),
            Err(Errno::EINTR) => return Ok(true),
            outcome => outcome?,
        };
        let [has_output, has_errors, has_signals] = sources.map(|it| it.any() == Some(true));
        let mut buffer = [0; 1 << 15];
        if has_output {
            let length = self.output.read(&mut buffer)?;
            capture.add(OutputStream::Output, &buffer[..length]);
        }
        if has_errors {
            let length = self.errors.read(&mut buffer)?;
            capture.add(OutputStream::Error, &buffer[..length]);
        }
        if has_signals {
            _ = self.child_signals.read(&mut buffer)?;
            _ = self.reap();
        }
        Ok(true)
    }

    /// Collects every child that has ended. Fails once we have no children left.
    fn reap(&mut self) -> nix::Result<()> {
        while let Some((child, status, usage)) = ended_child()? {
            self.reaped = self.reaped.plus(usage);
            self.status = self.status.or((child == self.leader).then_some(status));
        }
        Ok(())
    }
}

/// Any one, with what it and the children that it waited for have used.
#[expect(unsafe_code, reason = "only `wait4` gives the peak memory of one child among many")]
fn ended_child() -> nix::Result<Option<(Pid, ExitStatus, Usage)>> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, so zeros are valid.
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
    // SAFETY: both pointers are to live values of the types that the call writes.
    let id = unsafe { libc::wait4(-1, &raw mut status, libc::WNOHANG, &raw mut usage) };
    let id = Errno::result(id)?;
    let time = TimeVal::from(usage.ru_utime) + TimeVal::from(usage.ru_stime);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let usage = Usage {
        cpu_time: Duration::from_micros(time.num_microseconds() as u64),
        peak_bytes: usage.ru_maxrss as u64 * unit,
    };
    Ok((id != 0).then(|| (Pid::from_raw(id), ExitStatus::from_raw(status), usage)))
}
