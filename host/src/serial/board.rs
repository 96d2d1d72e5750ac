//! Carries any job to a board, and its result back.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::Path;
use std::time::Instant;

use gridtide_core::protocol::{Job, Step, Uploader};

use super::port::Port;
use crate::plumbing::progress;
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::file_name;

/// The speed of every board's console.
pub const BAUD: u32 = 115_200;

pub struct Board {
    /// The device's name, safe to print.
    pub(super) name: String,
    baud: u32,
    port: Port,
    /// Once it is, no more time is spent on it.
    is_out_of_reach: bool,
}

/// Why there is no result, and what is to blame.
enum Fault {
    Job(String),
    Board(String),
}

impl Board {
    pub fn open(device: &Path, baud: u32) -> Result<Self> {
        let port = Port::open(device, baud)?;
        Ok(Self { name: file_name(device), baud, port, is_out_of_reach: false })
    }

    /// Runs the uploader that `prepare` makes for a session and a speed. An error that is the job's
    /// own begins with `name`.
    pub fn upload<'t, J: Job>(
        &mut self,
        name: &str,
        prepare: impl FnOnce(u32, u32) -> Uploader<'t, J>,
    ) -> Result<J::Output> {
        if self.is_out_of_reach {
            return Err(Trouble::new(format_args!(
                "{name}: not sent, as the board is out of reach"
            )));
        }
        let session = RandomState::new().hash_one(Instant::now()) as u32;
        let outcome = self.run(prepare(session, self.baud));
        // If the line is gone, that has shown already or will with the next job.
        _ = self.port.interrupt();
        outcome.map_err(|fault| match fault {
            Fault::Job(cause) => Trouble::new(format_args!("{name}: {cause}")),
            Fault::Board(cause) => {
                self.is_out_of_reach = true;
                let cause = self.port.contention().unwrap_or(&cause);
                Trouble::new(format_args!("{}: {cause}", self.name))
            }
        })
    }

    fn run<J: Job>(
        &mut self,
        mut uploader: Uploader<'_, J>,
    ) -> std::result::Result<J::Output, Fault> {
        let bar = progress::bar(uploader.total(), "{wide_bar} {percent}%, {eta} left");
        let (start, mut buffer) = (Instant::now(), [0; 1024]);
        loop {
            match uploader.step(start.elapsed()) {
                Step::Send(bytes) => self.port.send(bytes)?,
                Step::Listen => uploader.receive(self.port.listen(&mut buffer)?),
                Step::Done(Ok(output)) => return Ok(output),
                Step::Done(Err(failure)) => {
                    let blame = if failure.is_lasting() { Fault::Board } else { Fault::Job };
                    return Err(blame(failure.to_string()));
                }
            }
            bar.set_position(uploader.progress() as u64);
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Board(format!("the connection was lost ({error}); was the cable pulled?"))
    }
}
