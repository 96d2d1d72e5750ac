//! Reads a text in chunks, and keeps enough of what has gone by to quote a line from it.

use std::io::{self, Read};

/// Large enough that system calls cost little, and small enough to stay in the cache and to take
/// few page faults.
const CHUNK_BYTES: usize = 32 << 10;
/// How much stays when the buffer is used again.
const KEPT_BYTES: usize = 1 << 10;

pub struct Chunks<R> {
    source: R,
    buffer: Vec<u8>,
    filled: usize,
    /// The place in the text of the buffer's first byte.
    offset: usize,
    /// A terminal would wait for more, if it were read again after its end.
    has_ended: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; KEPT_BYTES + CHUNK_BYTES],
            filled: 0,
            offset: 0,
            has_ended: false,
        }
    }

    /// The next chunk, which is empty at the end of the text.
    pub fn next_chunk(&mut self) -> io::Result<&[u8]> {
        if self.filled > CHUNK_BYTES {
            self.keep_from(self.filled - KEPT_BYTES);
        }
        let start = self.filled;
        if !self.has_ended {
            self.filled += self.source.read(&mut self.buffer[start..])?;
            self.has_ended = self.filled == start;
        }
        Ok(&self.buffer[start..self.filled])
    }

    /// Up to `reach` bytes of the line before the byte at `offset`, and from it on. It reads on if
    /// the line does. `None` if that byte is long gone.
    pub fn line_around(&mut self, offset: usize, reach: usize) -> Option<[&[u8]; 2]> {
        let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let at = offset.checked_sub(self.offset).filter(|&at| at <= self.filled)?;
        let before = at.min(reach);
        self.keep_from(at - before);
        while self.filled < before + reach
            && !self.buffer[before..self.filled].iter().any(is_line_end)
            && self.next_chunk().is_ok_and(|chunk| !chunk.is_empty())
        {}
        let (before, after) = self.buffer[..self.filled.min(before + reach)].split_at(before);
        Some([before.rsplit(is_line_end).next()?, after.split(is_line_end).next()?])
    }

    fn keep_from(&mut self, start: usize) {
        self.buffer.copy_within(start..self.filled, 0);
        (self.filled, self.offset) = (self.filled - start, self.offset + start);
    }
}
