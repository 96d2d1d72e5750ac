//! A puzzle that has been read to its last line.

use super::cursor::{Cursor, Failed};
use super::error::{Fault, Position};
use super::problems::Problems;
use crate::grid::{Size, Word};
use crate::puzzle::stored::Header;
use crate::puzzle::{Answer, Puzzle};
use crate::search::Sweep;

#[derive(Clone, Copy)]
pub struct Body {
    pub header: Header,
    pub cells: Cells,
}

/// What has become of a puzzle's cells.
#[derive(Clone, Copy)]
pub enum Cells {
    /// They are in the memory, as the puzzle's map.
    Stored,
    /// They were a lake's, and went row by row into this sweep.
    Swept(Sweep),
    /// They are all `0` or `1`, and wait for a name. The header is that of one puzzle they could be.
    Unnamed(Digits),
}

/// A map of `0` and `1`, which lies at the end of the memory, a bit a cell.
#[derive(Clone, Copy)]
pub struct Digits {
    pub(super) could_be: Problems,
    /// The size line, read as `ROWS COLS`.
    pub(super) stated: Size,
    /// That or its transpose, whichever the rows have.
    pub(super) size: Size,
    /// Where the first cell and the last are in the text.
    pub(super) corners: [Position; 2],
}

impl Digits {
    #[cfg(feature = "console")]
    pub fn could_be(&self, problem: crate::puzzle::Problem) -> bool {
        self.could_be.contains(problem)
    }

    pub const fn ask_for_name(&self, cursor: &mut Cursor) -> Failed {
        cursor.fail(&Fault::NeedsName(self.could_be));
        cursor.error.at = self.corners[0];
        Failed
    }
}

impl Body {
    pub const fn check_name(&self, cursor: &mut Cursor) -> Result<(), Failed> {
        match &self.cells {
            Cells::Unnamed(digits) => Err(digits.ask_for_name(cursor)),
            Cells::Stored | Cells::Swept(_) => Ok(()),
        }
    }

    /// Solves the puzzle in the memory that it was read into, and may overwrite its planes.
    pub fn solve(&self, cursor: &mut Cursor, memory: &mut [Word]) -> Result<Answer, Failed> {
        let answer = match &self.cells {
            Cells::Stored => self.header.solve(memory),
            Cells::Swept(sweep) => sweep.first_day(memory).map(|day| Answer::Swans { day }),
            Cells::Unnamed(digits) => return Err(digits.ask_for_name(cursor)),
        };
        answer.map_err(|error| cursor.fail(&Fault::Search(error)))
    }

    /// The puzzle in the memory that it was read into, if it is stored there.
    pub fn puzzle<'m>(
        &self,
        cursor: &mut Cursor,
        memory: &'m mut [Word],
    ) -> Result<Puzzle<'m>, Failed> {
        match self.cells {
            Cells::Stored => Ok(self.header.split(memory).0),
            _ => Err(cursor.fail(&Fault::NotStored)),
        }
    }
}
