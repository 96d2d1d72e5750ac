//! The place in a text that is being read, and the fault that has been found in it.

use super::error::{Expectation, Found, Position, ReadError, TextFault};
use super::rules::ParserRules;
use crate::grid::Size;
use crate::puzzle::Problem;

pub struct TextCursor {
    pub rules: ParserRules,
    /// Where the current character is.
    pub at: Position,
    /// The latest fault. It means something only after [`Failed`].
    pub error: ReadError,
}

/// Says that there is a fault, whose error is in the [`TextCursor`].
///
/// An error is ten words long. Returning it by value from every function would cost a small board
/// more stack and flash than it has.
pub struct Failed;

impl TextCursor {
    pub const fn new(rules: ParserRules) -> Self {
        let error = Position::START.unexpected(Found::End, Expectation::SizeLine);
        Self { rules, at: Position::START, error }
    }

    #[cold]
    #[inline(never)]
    pub const fn fail(&mut self, fault: &TextFault) -> Failed {
        self.error = ReadError::new(self.at, *fault);
        Failed
    }

    #[cold]
    #[inline(never)]
    pub const fn unexpected(&mut self, found: &Found, expected: &Expectation) -> Failed {
        self.error = self.at.unexpected(*found, *expected);
        Failed
    }

    /// For a `character` that has no place here.
    #[cold]
    #[inline(never)]
    pub const fn stray(&mut self, character: char, expected: &Expectation) -> Failed {
        self.unexpected(&Found::Character(character), expected)
    }

    /// For a fault whose cause is further back.
    #[cold]
    #[inline(never)]
    pub const fn unexpected_at(
        &mut self,
        at: &Position,
        found: &Found,
        expected: &Expectation,
    ) -> Failed {
        self.error = at.unexpected(*found, *expected);
        Failed
    }

    /// For a `character` after the last of a row's cells.
    #[cold]
    #[inline(never)]
    pub const fn long_row(&mut self, character: char, cols: usize) -> Failed {
        self.stray(character, &Expectation::RowEnd(cols as u32))
    }

    /// For a row that ends here, after too few `cells`.
    #[cold]
    #[inline(never)]
    pub const fn short_row(&mut self, cells: usize, cols: usize) -> Failed {
        self.unexpected(&Found::ShortRow(cells as u32), &Expectation::FullRow(cols as u32))
    }

    #[inline(never)]
    pub fn check_room(
        &mut self,
        problem: Problem,
        size: Size,
        [needed, available]: [usize; 2],
    ) -> Result<(), Failed> {
        TextFault::unless_room(problem, size, needed, available).map_err(|fault| self.fail(&fault))
    }
}
