//! Reads a puzzle from chunks of text, into the caller's memory.

use core::fmt;

use super::text::{Body, ParserRules, TextParser};
use super::{Answer, Engine, Memory, Problem, Puzzle, ReadError};
use crate::grid::Size;

/// Reads one puzzle. It recognises any by its symbols, but a map of `0` and `1` has to be named.
///
/// The text is UTF-8, and may come in chunks of any length: where a chunk ends never changes the
/// result. Spacing, letter case, line ends, a comment's mark before each line, and prose around the
/// puzzle do not matter. Anything that could change the meaning is an error, and so is a second
/// puzzle: [`ListReader`](super::ListReader) takes several.
pub struct Reader<M> {
    parser: TextParser,
    memory: M,
}

impl<M: Memory> Reader<M> {
    /// A reader that takes any puzzle that it recognises.
    pub fn new(engine: Engine, memory: M) -> Self {
        Self { parser: TextParser::new(ParserRules::new(engine, None, Size::MAX_SIDE)), memory }
    }

    /// A reader that takes the text as `problem`.
    pub fn for_problem(problem: Problem, engine: Engine, memory: M) -> Self {
        Self {
            parser: TextParser::new(ParserRules::new(engine, Some(problem), Size::MAX_SIDE)),
            memory,
        }
    }

    /// Reads the next chunk of the text.
    ///
    /// # Errors
    ///
    /// The first fault in the text, or that the puzzle does not fit. Every later call repeats it.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), ReadError> {
        self.parser.feed(chunk, &mut self.memory).map_err(|_| *self.parser.error())
    }

    /// Ends the text, and returns the puzzle's kind and size.
    ///
    /// # Errors
    ///
    /// Those of [`Reader::feed`], or that the puzzle is incomplete.
    pub fn finish(&mut self) -> Result<(Problem, Size), ReadError> {
        self.body().map(|body| (body.header.problem, body.header.size))
    }

    /// Ends the text, and solves the puzzle.
    ///
    /// # Errors
    ///
    /// Those of [`Reader::finish`].
    pub fn solve(mut self) -> Result<Answer, ReadError> {
        let body = self.body()?;
        self.parser.solve(&body, self.memory.as_mut()).map_err(|_| *self.parser.error())
    }

    /// Ends the text, and lends the puzzle.
    ///
    /// # Errors
    ///
    /// Those of [`Reader::finish`], or that [`Engine::LowMemory`] did not store the lake.
    pub fn puzzle(&mut self) -> Result<Puzzle<'_>, ReadError> {
        let body = self.body()?;
        self.parser.lend(&body, self.memory.as_mut()).map_err(|_| *self.parser.error())
    }

    fn body(&mut self) -> Result<Body, ReadError> {
        let body = self.parser.finish(&mut self.memory);
        body.and_then(|body| self.parser.check_name(&body).map(|()| body))
            .map_err(|_| *self.parser.error())
    }
}

impl<M> fmt::Debug for Reader<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
