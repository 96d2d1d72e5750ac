//! An upload over a model serial line, in simulated time.

use std::collections::VecDeque;
use std::time::Duration;

use gridtide_core::Size;
use gridtide_core::console::Console;
use gridtide_core::protocol::{Job, Step, Uploader};
use gridtide_core::puzzle::{Answer, Problem};

use crate::terminal::Terminal;

pub const BAUD: u32 = 115_200;
/// A byte is ten bits on the line.
pub const BYTE_TIME: Duration = Duration::from_nanos(10_000_000_000 / BAUD as u64);
/// How long a USB bridge holds bytes back, each way. An FTDI chip's default is the longest.
pub const LATENCY: Duration = Duration::from_millis(16);

#[derive(Debug)]
pub struct Transfer<T = Answer> {
    pub outcome: Result<T, String>,
    /// The bytes to the board, and from it.
    pub bytes: [usize; 2],
    pub time: Duration,
}

/// Bytes on their way, each with the time from which it can be read.
#[derive(Default)]
struct Wire {
    bytes: VecDeque<(Duration, u8)>,
    carried: usize,
}

impl Wire {
    fn write(&mut self, bytes: Vec<u8>, now: Duration) {
        self.carried += bytes.len();
        self.bytes.extend(bytes.into_iter().map(|byte| (now + LATENCY, byte)));
    }

    fn read(&mut self, now: Duration) -> Option<u8> {
        self.bytes.front().filter(|&&(due, _)| due <= now)?;
        self.bytes.pop_front().map(|(_, byte)| byte)
    }
}

/// As [`carry`], for a puzzle.
pub fn upload(
    board: &mut Terminal,
    (problem, size, text): (Problem, Size, &str),
    mishap: impl FnMut(&[u8]) -> Vec<u8>,
) -> Transfer {
    carry(board, Uploader::new(problem, size, text.as_bytes(), 0x5EED_0001, BAUD), mishap)
}

/// Uploads to a board that takes no time to think. All that either end sends at one time passes
/// through `mishap`.
pub fn carry<J: Job>(
    board: &mut Terminal,
    mut uploader: Uploader<'_, J>,
    mut mishap: impl FnMut(&[u8]) -> Vec<u8>,
) -> Transfer<J::Output> {
    let (mut up, mut down) = (Wire::default(), Wire::default());
    let (mut now, mut next_tick) = (Duration::ZERO, Duration::ZERO);
    let outcome = loop {
        match uploader.step(now) {
            Step::Send(bytes) => up.write(mishap(bytes), now),
            Step::Done(outcome) => break outcome.map_err(|failure| failure.to_string()),
            Step::Listen => {
                now += BYTE_TIME;
                let mut said = board.send(up.read(now).as_slice());
                if now >= next_tick {
                    next_tick += Duration::from_millis(Console::TICK_MS.into());
                    said.extend(board.wait(Console::TICK_MS));
                }
                if !said.is_empty() {
                    down.write(mishap(&said), now);
                }
                uploader.receive(down.read(now).as_slice());
            }
        }
    };
    Transfer { outcome, bytes: [up.carried, down.carried], time: now }
}
