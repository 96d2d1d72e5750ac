//! A puzzle that has been read to its last line.

use super::cursor::{Failed, TextCursor};
use super::error::{Position, TextFault};
use super::problems::Problems;
use crate::grid::Size;
use crate::puzzle::stored::Header;
use crate::search::Sweep;

#[derive(Clone, Copy)]
pub struct Body {
    pub header: Header,
    pub(super) cells: Whereabouts,
}

/// What has become of a puzzle's cells.
#[derive(Clone, Copy)]
pub enum Whereabouts {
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

    pub(super) const fn ask_for_name(&self, cursor: &mut TextCursor) -> Failed {
        cursor.fail(&TextFault::NeedsName(self.could_be));
        cursor.error.at = self.corners[0];
        Failed
    }
}

impl Body {
    /// Its cells, if they wait for a name.
    pub const fn unnamed(&self) -> Option<&Digits> {
        if let Whereabouts::Unnamed(digits) = &self.cells { Some(digits) } else { None }
    }
}
