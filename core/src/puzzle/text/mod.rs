//! The one parser, for files and serial lines alike.
//!
//! Bytes become characters, and each goes to the section of the text that is being read. Inside a
//! row, a section first takes what it can in bulk. That shortcut only ever takes clean text, and
//! leaves the state as the characters would have, so every fault is found in one place.

mod decode;
pub mod error;
pub mod escapes;
mod island;
mod map;
mod margin;
mod number;

use self::decode::Decoder;
use self::error::{Fault, Found, Position, ReadError};
use self::island::IslandLines;
use self::map::MapRows;
use self::margin::{Head, SizeLine, Tail};
use super::stored::Header;
use super::{Engine, Memory, Problem};
use crate::grid::Size;
use crate::kernel::Kernels;
use crate::search::Sweep;

/// No title is this many bytes long. An endless stream of something else is refused here.
const LONGEST_HEAD: usize = 16 << 20;

/// A puzzle that has been read to its last line.
#[derive(Clone, Copy)]
pub struct Body {
    pub header: Header,
    /// What is known of a lake that was not stored.
    pub sweep: Option<Sweep>,
}

/// How the caller wants a text read.
#[derive(Clone, Copy)]
struct Rules {
    engine: Engine,
    kernels: Kernels,
    insisted: Option<Problem>,
}

enum Section {
    Head(Head),
    Map(MapRows),
    Island(IslandLines),
    Tail(Tail, Body),
    Failed(ReadError),
}

pub struct Parser {
    rules: Rules,
    decoder: Decoder,
    /// Where the next character will be.
    at: Position,
    section: Section,
}

impl Parser {
    pub fn new(engine: Engine, insisted: Option<Problem>) -> Self {
        Self {
            rules: Rules { engine, kernels: engine.kernels(), insisted },
            decoder: Decoder::default(),
            at: Position::START,
            section: Section::Head(Head::default()),
        }
    }

    pub fn feed(&mut self, chunk: &[u8], memory: &mut dyn Memory) -> Result<(), ReadError> {
        if let Section::Failed(error) = self.section {
            return Err(error);
        }
        let mut rest = chunk;
        while let Some(&byte) = rest.first() {
            if byte >= b' ' && self.decoder.settle() {
                let taken = match &mut self.section {
                    Section::Map(map) => map.take_clean(rest, memory.as_mut()),
                    Section::Island(island) => island.take_clean(rest, memory.as_mut()),
                    _ => 0,
                };
                self.at.column = self.at.column.saturating_add(taken);
                self.at.offset = self.at.offset.wrapping_add(taken);
                rest = &rest[taken..];
            }
            let [byte, later @ ..] = rest else { break };
            rest = later;
            let decoded = self.decoder.push(*byte);
            if let Some(character) = decoded.broken_off {
                self.accept(character, memory)?;
            }
            if let Some(character) = decoded.character {
                self.accept(character, memory)?;
            }
            self.at.offset = self.at.offset.wrapping_add(1);
            if let Section::Head(head) = &self.section
                && self.at.offset > LONGEST_HEAD
            {
                return Err(self.fail(head.missing_size_line(self.at)));
            }
        }
        Ok(())
    }

    /// Ends the text. Calling it again gives the same result.
    pub fn finish(&mut self, memory: &mut dyn Memory) -> Result<Body, ReadError> {
        let end = self.at;
        self.feed(b"\n", memory)?;
        self.at = end;
        let error = match &self.section {
            Section::Tail(_, body) => return Ok(*body),
            Section::Head(head) => head.missing_size_line(end),
            Section::Map(map) => end.unexpected(Found::End, map.next_line()),
            Section::Island(island) => end.unexpected(Found::End, island.next_line()),
            Section::Failed(error) => *error,
        };
        Err(self.fail(error))
    }

    pub const fn error(&self, fault: Fault) -> ReadError {
        ReadError::new(self.at, fault)
    }

    const fn fail(&mut self, error: ReadError) -> ReadError {
        self.section = Section::Failed(error);
        error
    }

    fn accept(&mut self, character: char, memory: &mut dyn Memory) -> Result<(), ReadError> {
        self.advance_section(character, memory).map_err(|error| self.fail(error))?;
        if character == '\n' {
            (self.at.line, self.at.column) = (self.at.line.saturating_add(1), 1);
        } else {
            self.at.column = self.at.column.saturating_add(1);
        }
        Ok(())
    }

    /// Out of line, since its large temporaries would otherwise be on the stack for every row.
    #[inline(never)]
    fn begin_body(&mut self, line: SizeLine, memory: &mut dyn Memory) -> Result<(), ReadError> {
        self.section = match line.vents {
            Some(vents) => Section::Island(IslandLines::new(self.rules, line, vents, memory)?),
            None => Section::Map(MapRows::new(self.rules, line, memory)?),
        };
        Ok(())
    }

    fn advance_section(
        &mut self,
        character: char,
        memory: &mut dyn Memory,
    ) -> Result<(), ReadError> {
        let at = self.at;
        let body = match &mut self.section {
            Section::Head(head) => {
                if let Some(line) = head.accept(character, at)? {
                    self.begin_body(line, memory)?;
                }
                return Ok(());
            }
            Section::Map(map) => map.accept(character, at, memory)?,
            Section::Island(island) => island.accept(character, at, memory.as_mut())?,
            Section::Tail(tail, _) => return tail.accept(character, at),
            Section::Failed(error) => return Err(*error),
        };
        if let Some(body) = body {
            self.section = Section::Tail(Tail::default(), body);
        }
        Ok(())
    }
}

/// How far the text has come, for a console that has no end of input to wait for.
#[cfg(feature = "console")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    BeforeSizeLine,
    Lines { read: usize, of: usize },
    Complete,
}

#[cfg(feature = "console")]
impl Parser {
    pub fn progress(&self) -> Progress {
        let (read, of) = match &self.section {
            Section::Head(_) | Section::Failed(_) => return Progress::BeforeSizeLine,
            Section::Map(map) => map.lines(),
            Section::Island(island) => island.lines(),
            Section::Tail(..) => return Progress::Complete,
        };
        Progress::Lines { read, of }
    }
}

impl Rules {
    /// Gets the memory for a puzzle whose size line is `at`.
    fn make_room(
        self,
        problem: Problem,
        size: Size,
        at: Position,
        memory: &mut dyn Memory,
    ) -> Result<(), ReadError> {
        let needed = self.engine.words(problem, size);
        memory.grow(needed);
        Fault::unless_room(problem, size, needed, memory.as_mut().len())
            .map_err(|fault| ReadError::new(at, fault))
    }
}
