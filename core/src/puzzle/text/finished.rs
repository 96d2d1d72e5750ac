//! What the parser does with a finished puzzle, in the memory that it was read into.

use super::body::{Body, Whereabouts};
use super::cursor::Failed;
use super::error::TextFault;
use super::parser::TextParser;
use crate::grid::Word;
use crate::puzzle::{Answer, Puzzle};
use crate::search::{Error, Sweep};

impl TextParser {
    pub const fn check_name(&mut self, body: &Body) -> Result<(), Failed> {
        match body.unnamed() {
            Some(digits) => Err(digits.ask_for_name(&mut self.cursor)),
            None => Ok(()),
        }
    }

    /// Makes `digits` the map of `problem`, which the puzzles after it are then read as too.
    #[cfg(feature = "console")]
    pub fn name(
        &mut self,
        digits: &super::body::Digits,
        problem: crate::puzzle::Problem,
        memory: &mut [Word],
    ) -> Result<Body, Failed> {
        self.cursor.rules.named = Some(problem);
        digits.name(problem, &mut self.cursor, memory)
    }

    /// It may overwrite the puzzle's planes.
    #[inline]
    pub fn solve(&mut self, body: &Body, memory: &mut [Word]) -> Result<Answer, Failed> {
        let answer = match &body.cells {
            Whereabouts::Stored => body.header.solve(memory),
            Whereabouts::Swept(sweep) => solve_swept(sweep, memory),
            Whereabouts::Unnamed(digits) => return Err(digits.ask_for_name(&mut self.cursor)),
        };
        answer.map_err(|error| self.cursor.fail(&TextFault::Search(error)))
    }

    pub fn lend<'m>(&mut self, body: &Body, memory: &'m mut [Word]) -> Result<Puzzle<'m>, Failed> {
        match body.cells {
            Whereabouts::Stored => Ok(body.header.split(memory).0),
            _ => Err(self.cursor.fail(&TextFault::NotStored)),
        }
    }
}

/// Out of line, so that its variables are not on a board's stack during the other searches.
#[inline(never)]
fn solve_swept(sweep: &Sweep, memory: &mut [Word]) -> Result<Answer, Error> {
    sweep.first_day(memory).map(|day| Answer::Swans { day })
}
