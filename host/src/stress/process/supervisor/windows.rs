//! A program and every process that it starts, on Windows.

use std::io::{self, Read};
use std::marker::PhantomData;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

use super::capture::{Capture, OutputStream};
use crate::stress::process::run::Usage;

/// The pipes close with the last process, so this wait runs out only if one has got away.
const WAIT_FOR_PIPES: Duration = Duration::from_secs(5);

pub struct Launcher;

impl Launcher {
    pub fn new() -> io::Result<Self> {
        // This job closes when we exit. It holds what a program starts before it has joined its own.
        let ours = new_job()?;
        ours.assign_current_process()?;
        ours.into_handle();
        Ok(Self)
    }

    /// A program's stack is fixed when it is linked.
    pub fn start(&self, mut command: Command, _stack_bytes: u64) -> io::Result<ProcessTree<'_>> {
        let job = new_job()?;
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            return Err(error.into());
        }
        let first = child.as_handle().try_clone_to_owned()?;
        let (sender, events) = mpsc::sync_channel(1);
        forward(OutputStream::Output, child.stdout.take(), sender.clone());
        forward(OutputStream::Error, child.stderr.take(), sender.clone());
        thread::spawn(move || sender.send(Event::Exited(child.wait())));
        Ok(ProcessTree { job, first, events, _launcher: PhantomData })
    }
}

/// Its processes end when it is closed.
fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

enum Event {
    Printed(OutputStream, Vec<u8>),
    Exited(io::Result<ExitStatus>),
}

/// Has a thread read `pipe` to its end.
fn forward(
    stream: OutputStream,
    pipe: Option<impl Read + Send + 'static>,
    events: SyncSender<Event>,
) {
    thread::spawn(move || {
        let (mut pipe, mut buffer) = (pipe?, [0; 1 << 15]);
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            events.send(Event::Printed(stream, buffer[..length].to_vec())).ok()?;
        }
        Some(())
    });
}

pub struct ProcessTree<'a> {
    job: Job,
    first: OwnedHandle,
    events: Receiver<Event>,
    _launcher: PhantomData<&'a Launcher>,
}

impl ProcessTree<'_> {
    /// Waits for anything to happen, for `time` at most. Returns the program's status once it has one.
    pub fn wait(
        &mut self,
        time: Duration,
        capture: &mut Capture<'_>,
    ) -> io::Result<Option<ExitStatus>> {
        match self.events.recv_timeout(time) {
            Ok(Event::Exited(status)) => return status.map(Some),
            Ok(Event::Printed(stream, bytes)) => capture.add(stream, &bytes),
            Err(_) => {}
        }
        Ok(None)
    }

    /// What they have used so far, with the memory of the first process alone. A job does not say
    /// whether any is waiting for a core.
    pub fn inspect(&self) -> (Usage, bool) {
        let times = self.job.query_basic_and_io_accounting_info();
        let memory = get_process_memory_info(self.first.as_raw_handle() as isize);
        let usage = Usage {
            cpu_time: times.map(|it| it.total_user_time + it.total_kernel_time).unwrap_or_default(),
            peak_bytes: memory.map_or(0, |memory| memory.peak_working_set_size as u64),
        };
        (usage, false)
    }

    /// Ends them all, and says what they used.
    pub fn end(self, capture: &mut Capture<'_>) -> Usage {
        let (usage, _) = self.inspect();
        drop(self.job);
        while let Ok(event) = self.events.recv_timeout(WAIT_FOR_PIPES) {
            if let Event::Printed(stream, bytes) = event {
                capture.add(stream, &bytes);
            }
        }
        usage
    }
}
