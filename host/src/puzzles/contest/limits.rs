//! What the contests allow.

use std::ops::RangeInclusive;

use gridtide_core::puzzle::{Form, Problem, Role};
use gridtide_core::{Cell, Size};

// The limits on the numbers of `Form::Island`.
pub const MOST_VENTS: usize = 5000;
pub const GREATEST_HEIGHT: u16 = 10_000;
pub const LATEST_TIME: u16 = 200;

/// A promise of the contest's that a puzzle does not keep.
pub struct BrokenPromise {
    /// Where, if one cell is to blame.
    pub cell: Option<Cell>,
    pub found: &'static str,
    pub expected: &'static str,
}

/// The sides that the contest allows.
pub fn sides(problem: Problem) -> RangeInclusive<usize> {
    problem.description().contest_sides.clone()
}

/// The cells that it takes to hold all that a puzzle must have.
pub fn fewest_cells(problem: Problem) -> usize {
    let description = problem.description();
    let ends = description.symbols.iter().map(|symbol| match symbol.role {
        Role::Plain => 0,
        Role::BothEnds => 2,
        _ => 1,
    });
    // An island has a start and a vent.
    if description.form == Form::Island { 2 } else { ends.sum() }
}

/// Whether the contest can have a puzzle as small as `size`.
pub fn is_large_enough(problem: Problem, size: Size) -> bool {
    size.rows.min(size.cols) >= *sides(problem).start()
        && size.rows.saturating_mul(size.cols) >= fewest_cells(problem)
}

pub fn is_small_enough(problem: Problem, size: Size) -> bool {
    size.rows.max(size.cols) <= *sides(problem).end()
}
