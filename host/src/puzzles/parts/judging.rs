//! Where the contest of one kind of puzzle has rules of its own.

use gridtide_core::puzzle::Puzzle;

use crate::plumbing::trouble::Result;
use crate::puzzles::contest::BrokenPromise;

pub trait Judging {
    /// What the contest promises beyond the format and the limits, if `puzzle` does not keep it.
    fn broken_promise(&self, _puzzle: &Puzzle<'_>) -> Result<Option<BrokenPromise>> {
        Ok(None)
    }

    /// Whether the judge gives slower languages more time, as it does for most puzzles.
    fn has_extra_time(&self) -> bool {
        true
    }
}
