//! Has a board solve puzzles: the core's uploader, joined to a serial port and a clock.

mod port;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use gridtide_core::Size;
use gridtide_core::protocol::{Step, Uploader};
use gridtide_core::puzzle::{Answer, Problem};

use self::port::Port;
use crate::plumbing::progress;
use crate::plumbing::trouble::{Result, Trouble};

pub struct Board {
    device: PathBuf,
    baud: u32,
    port: Port,
    /// Once it is, no more time is spent on it.
    is_out_of_reach: bool,
}

/// Why there is no answer, and what is to blame.
enum Setback {
    Puzzle(String),
    Board(String),
}

impl Board {
    pub fn open(device: &Path, baud: u32) -> Result<Self> {
        let port = Port::open(device, baud)?;
        Ok(Self { device: device.to_owned(), baud, port, is_out_of_reach: false })
    }

    /// Has the board solve `text`, which is known to be a puzzle of this kind and size. So its faults
    /// have been found already, with their place in the user's file.
    pub fn solve(
        &mut self,
        name: &str,
        problem: Problem,
        size: Size,
        text: &[u8],
    ) -> Result<Answer> {
        if self.is_out_of_reach {
            return Err(Trouble::new(format_args!(
                "{name}: not sent, as the board is out of reach"
            )));
        }
        let outcome = self.upload(problem, size, text);
        // If the line is gone, that has shown already or will with the next puzzle.
        _ = self.port.interrupt();
        outcome.map_err(|setback| match setback {
            Setback::Puzzle(cause) => Trouble::new(format_args!("{name}: {cause}")),
            Setback::Board(cause) => {
                self.is_out_of_reach = true;
                let cause = self.port.contention().unwrap_or(&cause);
                Trouble::new(format_args!("{}: {cause}", self.device.display()))
            }
        })
    }

    fn upload(
        &mut self,
        problem: Problem,
        size: Size,
        text: &[u8],
    ) -> std::result::Result<Answer, Setback> {
        let session = RandomState::new().hash_one(Instant::now()) as u32;
        let mut uploader = Uploader::new(problem, size, text, session, self.baud);
        let bar = progress::bar(text.len(), "{wide_bar} {percent}%, {eta} left");
        let (start, mut buffer) = (Instant::now(), [0; 1024]);
        loop {
            match uploader.step(start.elapsed()) {
                Step::Send(bytes) => self.port.send(bytes)?,
                Step::Listen => uploader.receive(self.port.listen(&mut buffer)?),
                Step::Done(Ok(answer)) => return Ok(answer),
                Step::Done(Err(failure)) => {
                    let blame = if failure.is_lasting() { Setback::Board } else { Setback::Puzzle };
                    return Err(blame(failure.to_string()));
                }
            }
            bar.set_position(uploader.progress() as u64);
        }
    }
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        Self::Board(format!("the connection was lost ({error}); was the cable pulled?"))
    }
}
