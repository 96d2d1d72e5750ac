//! Why a search gave no result.

use core::fmt;

use crate::grid::{Cell, Size};

/// Why a search gave no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The search ran to its end, and no path leads to the goal.
    Unreachable,
    /// The start, or a source, is a wall, or the hazard covers the start at time 0.
    BlockedStart,
    /// The memory is shorter than the job's `words` function asks for.
    NotEnoughMemory {
        /// The number of words that the job needs.
        needed: usize,
        /// The number of words that it was given.
        available: usize,
    },
    /// A cell is not on the grid.
    OutsideGrid,
    /// A side is longer than [`Size::MAX_SIDE`], or a time or a count of rows is beyond its limit.
    TooLarge,
    /// A row given to [`RowConnect`](crate::RowConnect) is longer or shorter than the grid is wide.
    WrongRowLength,
    /// The rows given to [`RowConnect`](crate::RowConnect) do not hold exactly two ends.
    NotTwoEnds,
    /// No path is within the limit that was set on [steps](crate::Shortest::set_step_limit) or on
    /// cost. One beyond the limit may exist.
    BeyondLimit,
    /// The clones of an iterator of sources did not yield the same sources.
    UnrepeatableSources,
    /// The bytes are not those of a [`Grid`](crate::Grid), or some are missing at their end.
    NotAGrid,
    /// The bytes are those of a [`Grid`](crate::Grid) from a later version of this library.
    NewerGrid,
    /// A planner cannot change a grid that it only [borrows](crate::Planner::on).
    SharedGrid,
}

impl Error {
    pub(super) fn unless_inside(size: Size, cells: &[Cell]) -> Result<(), Self> {
        if cells.iter().all(|&cell| size.contains(cell)) { Ok(()) } else { Err(Self::OutsideGrid) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreachable => "no way leads to the goal",
            Self::BlockedStart => "the start is blocked",
            Self::NotEnoughMemory { needed, available } => {
                return write!(f, "the search needs {needed} words of memory and has {available}");
            }
            Self::OutsideGrid => "a cell is not on the grid",
            Self::TooLarge => "a side or a time is too large",
            Self::WrongRowLength => "a row is not as long as the grid is wide",
            Self::BeyondLimit => "no way is within the limit",
            Self::UnrepeatableSources => "the sources differ from one pass to the next",
            Self::NotAGrid => "the bytes are not a whole grid",
            Self::NewerGrid => "the grid is from a later version",
            Self::SharedGrid => "the grid is only borrowed",
            Self::NotTwoEnds => "the rows do not hold exactly two ends",
        })
    }
}

impl core::error::Error for Error {}
