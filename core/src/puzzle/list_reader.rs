//! Reads one puzzle after another from chunks of text.

use core::fmt;
use core::ops::Range;

use super::text::{Body, Failed, ParserRules, TextParser};
use super::{Answer, Engine, Memory, Problem, Puzzle, ReadError};
use crate::grid::{Size, Word};

/// Reads a text of any number of puzzles, such as notes that list cases with their answers. Each is
/// read as by a [`Reader`](super::Reader), into the same memory.
///
/// ```
/// use gridtide_core::puzzle::{Answer, Engine, ListReader};
///
/// let mut memory = [0; 4096];
/// let mut reader = ListReader::new(None, Engine::Fast, &mut memory[..]);
/// let mut text = &b"1 3\nLXL\nanswer: 1\n\n1 5\nLXXXL\n"[..];
/// let first = reader.feed(&mut text)?.expect("a second puzzle follows");
/// assert_eq!(first.solve()?, Answer::Swans { day: 1 });
/// assert!(reader.feed(&mut text)?.is_none());
/// assert_eq!(reader.finish()?.solve()?, Answer::Swans { day: 2 });
/// # Ok::<(), gridtide_core::puzzle::ReadError>(())
/// ```
pub struct ListReader<M> {
    parser: TextParser,
    memory: M,
}

/// One puzzle in the memory of its [`ListReader`].
pub struct Entry<'r> {
    parser: &'r mut TextParser,
    memory: &'r mut [Word],
    body: Body,
    is_last: bool,
}

impl<M: Memory> ListReader<M> {
    /// A reader that takes every puzzle as the `named` one, or else recognises each.
    pub fn new(named: Option<Problem>, engine: Engine, memory: M) -> Self {
        Self { parser: TextParser::new(ParserRules::new(engine, named, Size::MAX_SIDE)), memory }
    }

    /// Takes bytes from the front of `chunk`: all of them, unless a further puzzle begins there. It
    /// then returns the one before. Call it again with the rest.
    ///
    /// # Errors
    ///
    /// The first fault in a puzzle, or that it does not fit. Every later call repeats it.
    pub fn feed(&mut self, chunk: &mut &[u8]) -> Result<Option<Entry<'_>>, ReadError> {
        let body = self.read(chunk).map_err(|_| *self.parser.error())?;
        Ok(body.map(|body| self.entry(body, false)))
    }

    /// Ends the text, and returns the next puzzle. Call it again unless that [is the
    /// last](Entry::is_last).
    ///
    /// # Errors
    ///
    /// Those of [`ListReader::feed`], or that the puzzle is incomplete, or that there is none.
    pub fn finish(&mut self) -> Result<Entry<'_>, ReadError> {
        let has_next = self.parser.end_line(&mut self.memory).map_err(|_| *self.parser.error())?;
        let body = self.finished_puzzle().map_err(|_| *self.parser.error())?;
        Ok(self.entry(body, !has_next))
    }

    /// Whether every puzzle so far has been behind comment marks. Such puzzles count only in a text
    /// that has no other, so keep their results back, and drop them if this becomes false.
    pub const fn is_all_commented(&self) -> bool {
        self.parser.is_all_commented()
    }

    fn read(&mut self, chunk: &mut &[u8]) -> Result<Option<Body>, Failed> {
        while self.parser.read(chunk, &mut self.memory)? {
            match self.finished_puzzle() {
                Ok(body) => return Ok(Some(body)),
                Err(failed) => self.parser.give_up(failed)?,
            }
        }
        Ok(None)
    }

    fn finished_puzzle(&mut self) -> Result<Body, Failed> {
        let body = self.parser.finished_puzzle()?;
        self.parser.check_name(&body).map(|()| body)
    }

    fn entry(&mut self, body: Body, is_last: bool) -> Entry<'_> {
        Entry { parser: &mut self.parser, memory: self.memory.as_mut(), body, is_last }
    }
}

impl<'r> Entry<'r> {
    /// Which puzzle it is.
    pub const fn problem(&self) -> Problem {
        self.body.header.problem
    }

    /// The size of its map.
    pub const fn size(&self) -> Size {
        self.body.header.size
    }

    /// The offsets of its lines in the text. A last line end that the text lacks counts as a byte.
    pub fn span(&self) -> Range<usize> {
        self.parser.span()
    }

    /// Whether no puzzle follows it.
    pub const fn is_last(&self) -> bool {
        self.is_last
    }

    /// Whether it is behind comment marks: see [`ListReader::is_all_commented`].
    pub const fn is_commented(&self) -> bool {
        self.parser.is_all_commented()
    }

    /// Solves it.
    ///
    /// # Errors
    ///
    /// That its search failed, which no text that has been read is known to cause.
    pub fn solve(self) -> Result<Answer, ReadError> {
        self.parser.solve(&self.body, self.memory).map_err(|_| *self.parser.error())
    }

    /// Lends it, to look at or to find a route through.
    ///
    /// # Errors
    ///
    /// That [`Engine::LowMemory`] did not store the lake.
    pub fn puzzle(self) -> Result<Puzzle<'r>, ReadError> {
        self.parser.lend(&self.body, self.memory).map_err(|_| *self.parser.error())
    }
}

impl<M> fmt::Debug for ListReader<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ListReader").finish_non_exhaustive()
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut entry = f.debug_struct("Entry");
        entry.field("problem", &self.problem()).field("size", &self.size()).finish_non_exhaustive()
    }
}
