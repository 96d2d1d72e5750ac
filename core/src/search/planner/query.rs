//! What a search is asked, what it is lent to work on, and what comes of a slice of it.

use core::num::NonZeroU8;

use super::cost::Estimate;
use super::grid::GridView;
use crate::grid::{Cell, Word};
use crate::search::error::Error;

#[derive(Clone, Copy)]
pub struct Query {
    pub start: Cell,
    pub estimate: Estimate,
    /// The search ends at a cell whose [gap](Estimate::gap) is no more than this. It is 0 unless the
    /// goal is a wall.
    pub near_enough: u32,
    /// A step costs its length times this, before any penalty.
    pub base: NonZeroU8,
    pub limit: u64,
}

impl Query {
    /// The least that the rest of a path through `cell` can cost.
    pub fn remainder(&self, cell: Cell) -> u64 {
        u64::from(self.estimate.from(cell)) * u64::from(self.base.get())
    }
}

/// A planner's grid and memory, for the length of one call.
pub struct Loan<'a> {
    pub map: GridView<'a>,
    pub memory: &'a mut [Word],
}

impl Loan<'_> {
    pub const fn lend(&mut self) -> Loan<'_> {
        Loan { map: self.map, memory: self.memory }
    }
}

/// Why a slice of a search has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    /// Its work is used up.
    Paused,
    /// It has come to an end.
    Verdict(Result<(), Error>),
    /// A new wall blocks the path that it had found.
    Blocked,
    /// The corners are too many, or the map has changed under them.
    GaveUp,
}
