//! Our side of the supervisors. One costs more to start than a small run does, so they are reused.

use std::env;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard};

use super::environment;
use super::protocol::{self, Order, Report};
use super::run::RunRecord;
use crate::plumbing::interrupt;
use crate::plumbing::threads::lock;

fn idle() -> MutexGuard<'static, Vec<Supervisor>> {
    static IDLE: Mutex<Vec<Supervisor>> = Mutex::new(Vec::new());
    lock(&IDLE)
}

/// Has an idle supervisor carry out `order`, or else a new one.
pub(super) fn run(order: &Order, input: &[u8]) -> io::Result<RunRecord> {
    if interrupt::has_come() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let spare = idle().pop();
    let mut supervisor = spare.map_or_else(Supervisor::start, Ok)?;
    let run = supervisor.run(order, input)?;
    idle().push(supervisor);
    Ok(run)
}

/// Ends the supervisors that have nothing to do, and waits until they have tidied up.
pub fn end_idle() {
    idle().clear();
}

/// The fields are dropped in order: the closed pipes make it end its run and exit, and then we wait.
struct Supervisor {
    orders: BufWriter<ChildStdin>,
    reports: BufReader<ChildStdout>,
    _process: Awaited,
}

struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        _ = self.0.wait();
    }
}

impl Supervisor {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(protocol::COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env_clear().envs(environment::variables());
        // A signal to our group must not reach the supervisor before it has cleaned up.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut process = Awaited(command.spawn()?);
        let (orders, reports) =
            process.0.stdin.take().zip(process.0.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            orders: BufWriter::new(orders),
            reports: BufReader::new(reports),
            _process: process,
        })
    }

    fn run(&mut self, order: &Order, input: &[u8]) -> io::Result<RunRecord> {
        // This fails only if the supervisor has given up, and then its report says why.
        _ = self.send(order, input);
        let mut output = Vec::new();
        // The heartbeat brings us here often enough to notice Ctrl-C.
        while !interrupt::has_come() {
            match protocol::receive(&mut self.reports)? {
                Some(Report::Output(bytes)) => {
                    self.reports.by_ref().take(bytes).read_to_end(&mut output)?;
                }
                Some(Report::Heartbeat) => {}
                Some(Report::Ended(run)) => return Ok(RunRecord { output, ..run }),
                Some(Report::Failed(reason)) => return Err(io::Error::other(reason)),
                None => return Err(io::Error::other("its supervisor has been ended")),
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    fn send(&mut self, order: &Order, input: &[u8]) -> io::Result<()> {
        protocol::send(&mut self.orders, order)?;
        self.orders.write_all(input)?;
        self.orders.flush()
    }
}
