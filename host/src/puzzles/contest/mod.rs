//! The puzzles as their contests set them.

mod case;
mod strict;
mod text;

use std::ops::RangeInclusive;

pub use case::{Case, OPEN, SOURCE, Vent, WALL};
use gridtide_core::puzzle::{Engine, Form, Problem, Role};
use gridtide_core::{Cell, Size};

use crate::plumbing::trouble::{Result, Trouble};
use crate::puzzles;
use crate::puzzles::input;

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

/// The puzzle that a text is, if it is exactly what the contest allows. Otherwise, why not.
pub type Verdict = std::result::Result<Problem, String>;

pub fn check(text: &[u8], insisted: Option<Problem>) -> Result<Verdict> {
    let mut reader = input::reader(Engine::Fast, insisted);
    let puzzle = match reader.feed(text).and_then(|()| reader.puzzle()) {
        Ok(puzzle) => puzzle,
        // Without its name there is no telling whether it is valid.
        Err(error) if error.asks_for_a_name() => {
            return Err(Trouble::new(format_args!("{error}{}", input::advice(&error))));
        }
        Err(error) => return Ok(Err(error.to_string())),
    };
    let problem = puzzle.problem();
    if let Err(fault) = strict::check(problem.description(), text) {
        return Ok(Err(fault));
    }
    let broken = puzzles::kind(problem).broken_promise(&puzzle)?;
    Ok(broken.map_or(Ok(problem), |broken| Err(strict::describe(&broken, text))))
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
