//! Turns UTF-16 and UTF-32 into UTF-8, and lets every other text through untouched.

use std::collections::VecDeque;
use std::io::{self, Read};

/// Enough of a text to tell its encoding by, unless it ends sooner.
const TELLING_BYTES: usize = 4;

#[derive(Clone, Copy)]
struct Wide {
    unit_bytes: usize,
    big_endian: bool,
}

impl Wide {
    /// Goes by the byte-order mark, or without one by the zero bytes that widen ASCII.
    fn detect(start: &[u8]) -> Option<Self> {
        let (unit_bytes, big_endian) = match start {
            [0xFF, 0xFE, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=255, ..] => (4, true),
            [0xFF, 0xFE, ..] => (2, false),
            [0xFE, 0xFF, ..] => (2, true),
            _ => {
                // A title need not be ASCII, but the first line end is.
                let has_line_end = |unit: &&[u8; 2]| unit.iter().any(is_line_end);
                match start.as_chunks().0.iter().find(has_line_end)? {
                    [_, 0] => (2, false),
                    [0, _] => (2, true),
                    _ => return None,
                }
            }
        };
        Some(Self { unit_bytes, big_endian })
    }

    fn character(self, unit: &[u8]) -> char {
        let push = |code: u32, &byte: &u8| code << 8 | u32::from(byte);
        let code =
            if self.big_endian { unit.iter().fold(0, push) } else { unit.iter().rfold(0, push) };
        // Surrogate pairs are not put together: nothing that needs one has a meaning in a puzzle.
        char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
    }
}

const fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub struct Narrowed<R> {
    source: R,
    state: State,
}

enum State {
    Unknown,
    Narrow,
    Wide { wide: Wide, partial_unit: Vec<u8>, utf8: VecDeque<u8> },
}

impl<R: Read> Narrowed<R> {
    pub const fn new(source: R) -> Self {
        Self { source, state: State::Unknown }
    }

    /// Reads until the encoding can be told: at least a few bytes, and one beyond a line end.
    fn read_start(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut length = 0;
        while length < TELLING_BYTES || !buffer[..length - 1].iter().any(is_line_end) {
            match self.source.read(&mut buffer[length..])? {
                0 => break,
                read => length += read,
            }
        }
        Ok(length)
    }
}

impl<R: Read> Read for Narrowed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = match &mut self.state {
                State::Narrow => return self.source.read(buffer),
                State::Wide { utf8, .. } if !utf8.is_empty() => return utf8.read(buffer),
                State::Wide { .. } => self.source.read(buffer)?,
                State::Unknown => {
                    let length = self.read_start(buffer)?;
                    self.state = Wide::detect(&buffer[..length]).map_or(State::Narrow, |wide| {
                        State::Wide { wide, partial_unit: Vec::new(), utf8: VecDeque::new() }
                    });
                    length
                }
            };
            let State::Wide { wide, partial_unit, utf8 } = &mut self.state else {
                return Ok(length);
            };
            partial_unit.extend_from_slice(&buffer[..length]);
            // Half a character at the very end may be a line end that a shell has added.
            let whole = if length == 0 {
                partial_unit.len()
            } else {
                partial_unit.len() / wide.unit_bytes * wide.unit_bytes
            };
            let text: String = partial_unit[..whole]
                .chunks(wide.unit_bytes)
                .map(|unit| wide.character(unit))
                .collect();
            partial_unit.drain(..whole);
            *utf8 = text.into_bytes().into();
            if length == 0 && utf8.is_empty() {
                return Ok(0);
            }
        }
    }
}
