//! A file that is being read: its lines, and messages that name it.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::file_name;

/// Room for the widest row, with blanks between its cells.
const LONGEST_LINE: usize = 1 << 17;

/// How many characters of a faulty word a message repeats.
const LONGEST_QUOTE: usize = 40;

/// A file, or standard input under the name `-`.
#[derive(Clone, Copy)]
pub struct Source<'a>(pub &'a Path);

impl<'a> Source<'a> {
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
    pub fn lines(self, bytes: impl Read + 'a) -> Lines<'a> {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(bytes);
        Lines { source: self, text: Box::new(BufReader::new(text)), number: 0, after_return: false }
    }
}

impl Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.as_os_str() == "-" {
            f.write_str("<stdin>")
        } else {
            f.write_str(&file_name(self.0))
        }
    }
}

pub struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    /// Whether it begins or ends a block of code, as around a file that was copied from a page.
    pub fn is_fence(&self) -> bool {
        self.text.trim_start().starts_with("```")
    }
}

/// Lines that end in LF, CR or both.
pub struct Lines<'a> {
    pub source: Source<'a>,
    text: Box<dyn BufRead + 'a>,
    number: usize,
    after_return: bool,
}

impl Lines<'_> {
    pub fn next(&mut self) -> Result<Option<Line>> {
        let mut bytes = Vec::new();
        self.number += 1;
        loop {
            let chunk = self.source.reading(self.text.fill_buf())?;
            if std::mem::take(&mut self.after_return) && chunk.starts_with(b"\n") {
                self.text.consume(1);
                continue;
            }
            if chunk.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            let end = chunk.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let (length, is_last) = (end.unwrap_or(chunk.len()), end.is_some() || chunk.is_empty());
            bytes.extend_from_slice(&chunk[..length]);
            self.after_return = chunk.get(length) == Some(&b'\r');
            self.text.consume(length + usize::from(end.is_some()));
            if bytes.len() > LONGEST_LINE {
                return Err(self.source.fault_at(self.number, "it is longer than any map is wide"));
            }
            if is_last {
                let text = String::from_utf8_lossy(&bytes);
                let text = if text.is_ascii() { text.into_owned() } else { plain(&text) };
                let text = text.trim_end_matches(['\x1A', '\0']).to_owned();
                return Ok(Some(Line { number: self.number, text }));
            }
        }
    }

    /// The next line that is neither blank nor a fence.
    pub fn next_filled(&mut self) -> Result<Option<Line>> {
        while let Some(line) = self.next()? {
            if !line.text.trim().is_empty() && !line.is_fence() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}

/// Without the characters of no width, and with ordinary spaces and minus signs for a typesetter's.
fn plain(text: &str) -> String {
    let ordinary = |character: char| match character {
        '\u{200B}' | '\u{FEFF}' => None,
        '\u{2212}' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.chars().filter_map(ordinary).collect()
}

/// A piece of a file, as it may stand in a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("'{}{}'", shown.escape_debug(), if shown.len() < text.len() { "..." } else { "" })
}
