//! Where and when a hazard starts.

use crate::grid::{Cell, Size};
use crate::search::error::Error;

/// A place where a hazard breaks out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Source {
    /// Where it breaks out.
    pub cell: Cell,
    /// When it breaks out: [`Source::MAX_TIME`] at the latest.
    pub time: u32,
}

impl Source {
    /// The latest start. It leaves room in a `u32` for the longest path across any grid.
    pub const MAX_TIME: u32 = 3_000_000_000;

    /// A hazard that breaks out at `cell` at `time`.
    pub const fn new(cell: Cell, time: u32) -> Self {
        Self { cell, time }
    }

    pub(super) fn check(self, size: Size) -> Result<Self, Error> {
        Error::unless_inside(size, &[self.cell])?;
        if self.time <= Self::MAX_TIME { Ok(self) } else { Err(Error::TooLarge) }
    }
}
