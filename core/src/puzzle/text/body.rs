//! A puzzle that has been read to its last line.

use super::error::{Fault, Position, ReadError};
use super::problems::Problems;
use crate::grid::{Size, Word};
use crate::puzzle::Answer;
use crate::puzzle::stored::Header;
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
    pub const fn request_for_a_name(&self) -> ReadError {
        ReadError::new(self.corners[0], Fault::NeedsName(self.could_be))
    }
}

impl Body {
    pub const fn check_name(&self) -> Result<(), ReadError> {
        match &self.cells {
            Cells::Unnamed(digits) => Err(digits.request_for_a_name()),
            Cells::Stored | Cells::Swept(_) => Ok(()),
        }
    }

    /// Solves the puzzle in the memory that it was read into, and may overwrite its planes.
    pub fn solve(&self, memory: &mut [Word]) -> Result<Answer, Fault> {
        let answer = match &self.cells {
            Cells::Stored => self.header.solve(memory),
            Cells::Swept(sweep) => sweep.first_day(memory).map(|day| Answer::Swans { day }),
            Cells::Unnamed(digits) => return Err(Fault::NeedsName(digits.could_be)),
        };
        answer.map_err(Fault::Search)
    }
}
