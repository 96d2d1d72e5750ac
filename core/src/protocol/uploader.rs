//! The desktop's side of the exchange with a board.

use core::fmt;
use core::time::Duration;

use super::exchange::Exchange;
use super::failure::Failure;
use super::frame::{Deframer, INTERRUPT, LONGEST_CONTENT};
use super::job::{Job, Solving};
use super::message::{Message, Request, UploadTask};
use super::pack::{MOST_TEXT, Packer};
use super::window::{MOST_IN_FLIGHT, Window};
use crate::grid::Size;
use crate::puzzle::{Answer, Problem};

/// What any reply may take, beyond the time on the line and the time to read the text.
const THINKING_TIME: Duration = Duration::from_millis(300);
/// What the slowest board may take over a byte of text, to read it and again to solve it.
const TIME_PER_CHARACTER: Duration = Duration::from_micros(100);
/// What it may take over a cell of a map, if the search has to visit them all.
const TIME_PER_PLANNED_CELL: Duration = Duration::from_millis(1);
/// No board stores a grid of more cells, and one that is not stored is solved as it is read.
const MOST_CELLS_SOLVED: usize = 1 << 18;
/// A board that restarts when its port is opened is back well within this time.
const GREETING_TIME: Duration = Duration::from_secs(4);
/// How long an upload may go without getting further.
const STALL_TIME: Duration = Duration::from_secs(8);

/// Ctrl-C, and a frame in which every byte is escaped.
const LONGEST_SENDING: usize = 3 + 2 * LONGEST_CONTENT;

/// What the caller of [`Uploader::step`] does next.
#[derive(Debug, PartialEq, Eq)]
pub enum Step<'a, T = Answer> {
    /// Write these bytes to the line.
    Send(&'a [u8]),
    /// Hand [`Uploader::receive`] what the line brings, waiting for that up to 100 ms.
    Listen,
    /// The upload is over. Send [`INTERRUPT`].
    Done(Result<T, Failure<'a>>),
}

/// One puzzle or map on its way to a board.
pub struct Uploader<'t, J: Job = Solving> {
    text: &'t [u8],
    packer: Packer,
    deframer: Deframer,
    sending: heapless::Vec<u8, LONGEST_SENDING>,
    /// How long a full window and a reply are on the line.
    line_time: Duration,
    /// When the last request went out, and when the upload last got further.
    asked_at: Duration,
    advanced_at: Duration,
    exchange: Exchange<J>,
}

impl<'t> Uploader<'t> {
    /// Gets ready to send `text`, a puzzle of this kind and size, at `baud` bits a second.
    ///
    /// The text should be in the contest's own form, which every firmware reads alike. Pick
    /// `session` at random, so that no reply to an earlier upload passes for one to this.
    pub fn new(problem: Problem, size: Size, text: &'t [u8], session: u32, baud: u32) -> Self {
        Self::for_job(Solving { problem, size }, text, session, baud)
    }
}

impl<'t, J: Job> Uploader<'t, J> {
    /// As [`Uploader::new`], for any job. For a [`Plan`](super::Plan), `text` is its map.
    pub fn for_job(job: J, text: &'t [u8], session: u32, baud: u32) -> Self {
        let bits = 10 * (MOST_IN_FLIGHT + 1) * LONGEST_CONTENT;
        Self {
            text,
            packer: Packer::for_text(text),
            deframer: Deframer::default(),
            sending: heapless::Vec::new(),
            line_time: Duration::from_secs(bits as u64) / baud.max(1),
            asked_at: Duration::ZERO,
            advanced_at: Duration::ZERO,
            exchange: Exchange::new(job, text.len(), session),
        }
    }

    /// Says what to do at the time `now`, which may count from any fixed moment.
    pub fn step(&mut self, now: Duration) -> Step<'_, J::Output> {
        if core::mem::take(&mut self.exchange.has_advanced) {
            (self.asked_at, self.advanced_at) = (now, now);
        }
        if now.saturating_sub(self.advanced_at) > self.stall_timeout() {
            self.exchange.give_up();
        }
        if self.exchange.outcome().is_none() {
            if now.saturating_sub(self.asked_at) > self.reply_time() {
                self.exchange.go_back();
            }
            self.sending.clear();
            self.compose();
        }
        match self.exchange.outcome() {
            Some(outcome) => Step::Done(outcome),
            None if self.sending.is_empty() => Step::Listen,
            None => {
                self.asked_at = now;
                Step::Send(&self.sending)
            }
        }
    }

    /// Takes the bytes that the line has brought.
    pub fn receive(&mut self, bytes: &[u8]) {
        self.exchange.has_heard |= !bytes.is_empty();
        for &byte in bytes {
            if let Some(frame) = self.deframer.push(byte) {
                self.exchange.hear(Message::reply(frame));
            }
        }
    }

    /// How many bytes of the text the board is known to have.
    pub fn progress(&self) -> usize {
        self.exchange.window.as_ref().map_or(0, Window::received)
    }

    /// How many bytes of text there are in all.
    pub const fn total(&self) -> usize {
        self.text.len()
    }

    /// How long the upload may stand still before it is given up.
    fn stall_timeout(&self) -> Duration {
        let task = self.exchange.job.task();
        let Size { rows, cols } = task.size();
        let time_per_cell = match task {
            UploadTask::Solve(..) => TIME_PER_CHARACTER,
            UploadTask::Plan(_) => TIME_PER_PLANNED_CELL,
        };
        let cells = rows.saturating_mul(cols).min(MOST_CELLS_SOLVED);
        self.line_time
            + match &self.exchange.window {
                None => GREETING_TIME,
                Some(window) if window.received() < self.text.len() => STALL_TIME,
                Some(_) => STALL_TIME + time_per_cell * cells as u32,
            }
    }

    /// How long to wait for a reply, which comes at least for every second piece.
    fn reply_time(&self) -> Duration {
        let unread = self.exchange.window.as_ref().map_or(0, Window::sent) - self.progress();
        THINKING_TIME + self.line_time + TIME_PER_CHARACTER * unread.min(2 * MOST_TEXT) as u32
    }

    /// Puts the request that is due into `sending`, if there is one.
    fn compose(&mut self) {
        let (task, session, length) =
            (self.exchange.job.task(), self.exchange.session, self.total());
        let (piece, count);
        let body = match &mut self.exchange.window {
            _ if self.exchange.has_asked => return,
            None => {
                self.sending.extend([INTERRUPT]);
                Request::Begin { task, alphabet: &self.packer.alphabet }
            }
            Some(window) if window.received() == length => match self.exchange.next_step {
                None => Request::End { length: length as u32 },
                Some(first) => Request::Fetch { first },
            },
            Some(window) if window.sent() == length || window.is_full() => return,
            Some(window) => {
                let offset = window.sent();
                (piece, count) = self.packer.pack(&self.text[offset..], window.piece());
                let wants_reply = window.send(offset + count) || window.sent() == length;
                Request::Piece { offset: offset as u32, wants_reply, bytes: &piece }
            }
        };
        self.exchange.has_asked = !matches!(body, Request::Piece { .. });
        Message { session, body }.encode(&mut |bytes| self.sending.extend(bytes.iter().copied()));
    }
}

impl<J: Job> fmt::Debug for Uploader<'_, J> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Uploader").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
