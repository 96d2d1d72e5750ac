//! The place in a text that is being read, and the fault that has been found in it.

use super::error::{Expected, Fault, Found, Position, ReadError};
use super::rules::Rules;
use crate::grid::Size;
use crate::puzzle::Problem;

pub struct Cursor {
    pub rules: Rules,
    /// Where the current character is.
    pub at: Position,
    /// The latest fault. It means something only after [`Failed`].
    pub error: ReadError,
}

/// Says that there is a fault, whose error is in the [`Cursor`].
///
/// An error is ten words long. Returning it by value from every function would cost a small board
/// more stack and flash than it has.
pub struct Failed;

impl Cursor {
    pub const fn new(rules: Rules) -> Self {
        let error = Position::START.unexpected(Found::End, Expected::SizeLine);
        Self { rules, at: Position::START, error }
    }

    #[cold]
    #[inline(never)]
    pub const fn fail(&mut self, fault: &Fault) -> Failed {
        self.error = ReadError::new(self.at, *fault);
        Failed
    }

    #[cold]
    #[inline(never)]
    pub const fn unexpected(&mut self, found: &Found, expected: &Expected) -> Failed {
        self.error = self.at.unexpected(*found, *expected);
        Failed
    }

    /// For a `character` that has no place here.
    #[cold]
    #[inline(never)]
    pub const fn stray(&mut self, character: char, expected: &Expected) -> Failed {
        self.unexpected(&Found::Character(character), expected)
    }

    /// For a fault whose cause is further back.
    #[cold]
    #[inline(never)]
    pub const fn unexpected_at(
        &mut self,
        at: &Position,
        found: &Found,
        expected: &Expected,
    ) -> Failed {
        self.error = at.unexpected(*found, *expected);
        Failed
    }

    /// For a `character` after the last of a row's cells.
    #[cold]
    #[inline(never)]
    pub const fn long_row(&mut self, character: char, cols: usize) -> Failed {
        self.stray(character, &Expected::RowEnd(cols as u32))
    }

    /// For a row that ends here, after too few `cells`.
    #[cold]
    #[inline(never)]
    pub const fn short_row(&mut self, cells: usize, cols: usize) -> Failed {
        self.unexpected(&Found::ShortRow(cells as u32), &Expected::FullRow(cols as u32))
    }

    #[inline(never)]
    pub fn check_room(
        &mut self,
        problem: Problem,
        size: Size,
        [needed, available]: [usize; 2],
    ) -> Result<(), Failed> {
        Fault::unless_room(problem, size, needed, available).map_err(|fault| self.fail(&fault))
    }
}
