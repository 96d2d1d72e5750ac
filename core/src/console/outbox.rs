//! The bytes that wait to be sent.

use core::fmt::{self, Display, Write};

use crate::puzzle::Problem;

/// No reply is longer than this, with its prompt, and nor is any line of a page.
const LONGEST_REPLY: usize = 256;

/// Echo may fill what a reply does not need.
const CAPACITY: usize = LONGEST_REPLY + 192;

pub struct Outbox {
    queue: heapless::Deque<u8, CAPACITY>,
    at_line_start: bool,
}

impl Outbox {
    pub const fn new() -> Self {
        Self { queue: heapless::Deque::new(), at_line_start: true }
    }

    /// Nothing is written unless this held just before, so the queue is never full.
    #[inline]
    pub fn has_room_for_a_reply(&self) -> bool {
        self.has_room_to_echo(0)
    }

    #[inline]
    pub fn has_room_to_echo(&self, bytes: usize) -> bool {
        self.queue.len() + bytes + LONGEST_REPLY <= CAPACITY
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn pop(&mut self) -> Option<u8> {
        self.queue.pop_front()
    }

    pub fn discard(&mut self) {
        self.queue.clear();
        self.at_line_start = false;
    }

    #[inline(never)]
    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let queued = self.queue.push_back(byte);
            debug_assert!(queued.is_ok(), "a reply is longer than LONGEST_REPLY");
        }
        self.at_line_start = bytes.last().map_or(self.at_line_start, |&byte| byte == b'\n');
    }

    pub fn print(&mut self, text: fmt::Arguments<'_>) {
        // Only the writer could fail, and this one does not.
        _ = self.write_fmt(text);
    }

    /// Ends the line, unless it is empty.
    pub fn fresh_line(&mut self) {
        if !self.at_line_start {
            self.write(b"\r\n");
        }
    }

    /// Writes `text` on a line of its own.
    #[inline(never)]
    pub fn line(&mut self, text: fmt::Arguments<'_>) {
        self.fresh_line();
        self.print(text);
        self.write(b"\r\n");
    }

    /// Writes `text`, in which each `|` is a line end.
    #[inline(never)]
    pub fn write_lines(&mut self, text: &str) {
        for byte in text.as_bytes().chunks(1) {
            self.write(if byte == b"|" { b"\r\n" } else { byte });
        }
    }

    /// Says something that is neither an answer nor an error.
    #[inline(never)]
    pub fn notice(&mut self, text: fmt::Arguments<'_>) {
        self.line(format_args!("({text})"));
    }

    pub fn answer(&mut self, answer: &dyn Display) {
        self.line(format_args!("answer: {answer}"));
    }

    /// Says what `problem` has set.
    pub fn naming(&mut self, named: Option<Problem>) {
        match named {
            Some(problem) => self.notice(format_args!("reading {problem}, until problem auto")),
            None => self.notice(format_args!("recognising puzzles from their text")),
        }
    }

    pub fn prompt(&mut self) {
        self.fresh_line();
        self.write(b"> ");
    }
}

impl Write for Outbox {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}
