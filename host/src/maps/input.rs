//! A file that is being read: its lines, and messages that name it.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::mem;
use std::path::Path;

use memchr::{memchr, memchr2};

use crate::plumbing::text;
use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::file_name;

/// Room for the widest row of the longest numbers.
const LONGEST_LINE: usize = 1 << 20;

const BUFFER_BYTES: usize = 1 << 16;

/// How many characters of a faulty word a message repeats.
const LONGEST_QUOTE: usize = 40;

/// A file, or standard input under the name `-`.
#[derive(Clone, Copy)]
pub struct MapInput<'a>(pub &'a Path);

impl<'a> MapInput<'a> {
    pub fn open(self) -> Result<Box<dyn Read>> {
        if self.0.as_os_str() == "-" {
            return Ok(Box::new(io::stdin().lock()));
        }
        Ok(Box::new(self.reading(File::open(self.0))?))
    }

    pub fn reading<T>(self, outcome: io::Result<T>) -> Result<T> {
        outcome.context(format_args!("cannot read {self}"))
    }

    pub fn fault(self, cause: impl Display) -> Trouble {
        Trouble::new(format_args!("{self}: {cause}"))
    }

    pub fn fault_at(self, line: usize, cause: impl Display) -> Trouble {
        self.fault(format_args!("line {line}: {cause}"))
    }

    /// The lines of `bytes`, which this file holds.
    pub fn lines(self, bytes: impl Read + 'a) -> InputLines<'a> {
        let text = BufReader::with_capacity(BUFFER_BYTES, text::decode(bytes));
        InputLines {
            input: self,
            text: Box::new(text),
            number: 0,
            is_in_line: false,
            after_return: false,
        }
    }
}

impl Display for MapInput<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.as_os_str() == "-" {
            f.write_str("<stdin>")
        } else {
            f.write_str(&file_name(self.0))
        }
    }
}

#[derive(Clone)]
pub struct InputLine {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl InputLine {
    /// Whether it begins or ends a block of code, as around a file that was copied from a page.
    pub fn is_fence(&self) -> bool {
        self.text.trim_start().starts_with("```")
    }
}

/// Lines that end in LF, CR or both.
pub struct InputLines<'a> {
    pub input: MapInput<'a>,
    text: Box<dyn BufRead + 'a>,
    number: usize,
    /// Whether the last line was only a part of one.
    is_in_line: bool,
    after_return: bool,
}

impl InputLines<'_> {
    /// The next line, with each character made [`ordinary`].
    pub fn next(&mut self) -> Result<Option<InputLine>> {
        let mut line = self.next_verbatim()?;
        if let Some(InputLine { text, .. }) = line.as_mut().filter(|line| !line.text.is_ascii()) {
            *text = text.chars().filter_map(ordinary).collect();
        }
        Ok(line)
    }

    /// JSON may have a whole map on one line. Such a line comes in parts, which end after a `]`.
    pub fn next_verbatim(&mut self) -> Result<Option<InputLine>> {
        let mut bytes = Vec::new();
        self.number += usize::from(!mem::take(&mut self.is_in_line));
        loop {
            let chunk = self.input.reading(self.text.fill_buf())?;
            if mem::take(&mut self.after_return) && chunk.starts_with(b"\n") {
                self.text.consume(1);
                continue;
            }
            if chunk.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let end = memchr2(b'\n', b'\r', chunk);
            let is_long = end.is_none() && bytes.len() > LONGEST_LINE / 2;
            let part = is_long.then(|| Some(memchr(b']', chunk)? + 1)).flatten();
            let length = end.or(part).unwrap_or(chunk.len());
            let is_last = end.or(part).is_some() || chunk.is_empty();
            bytes.extend_from_slice(&chunk[..length]);
            self.is_in_line = part.is_some();
            self.after_return = end.is_some_and(|end| chunk[end] == b'\r');
            self.text.consume(length + usize::from(end.is_some()));
            if bytes.len() > LONGEST_LINE {
                return Err(self.input.fault_at(self.number, "it is longer than any map is wide"));
            }
            if is_last {
                let mut text = String::from_utf8(bytes)
                    .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
                text.truncate(text.trim_end_matches(['\x1A', '\0']).len());
                return Ok(Some(InputLine { number: self.number, text }));
            }
        }
    }

    /// The next line that is neither blank nor a fence.
    pub fn next_filled(&mut self) -> Result<Option<InputLine>> {
        while let Some(line) = self.next()? {
            if !line.text.trim().is_empty() && !line.is_fence() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// Nothing for a character of no width, and an ordinary space or minus sign for a typesetter's.
pub fn ordinary(character: char) -> Option<char> {
    match character {
        '\u{200B}' | '\u{FE0F}' | '\u{FEFF}' => None,
        '\u{2212}' => Some('-'),
        _ if character.is_whitespace() && character != '\t' => Some(' '),
        _ => Some(character),
    }
}

/// A piece of a file, as it may stand in a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("'{}{}'", shown.escape_debug(), if shown.len() < text.len() { "..." } else { "" })
}
