//! A puzzle with its answer and its route.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Answer, Puzzle};

use crate::grid::Trail;
use crate::plumbing::memory::Pages;
use crate::plumbing::trouble::{Context, Result};

pub struct SolvedPuzzle<'a> {
    pub puzzle: Puzzle<'a>,
    pub answer: Answer,
    pub route: Trail,
}

impl<'a> SolvedPuzzle<'a> {
    pub fn of(puzzle: Puzzle<'a>) -> Result<Self> {
        let mut memory = Pages::new(puzzle.route_words());
        let (answer, route) = puzzle.route(memory.as_mut()).context("cannot find the route")?;
        Ok(Self { puzzle, answer, route: Trail::new(route)? })
    }

    /// The answer's first number, or `None` where there is no way.
    pub fn value(&self) -> Option<u32> {
        self.answer.values().map(|[first, _]| first)
    }

    /// The route's ends, or without a route those that the puzzle fixes.
    pub fn ends(&self) -> [Option<Cell>; 2] {
        self.route.ends().map_or(self.puzzle.ends(), |ends| ends.map(Some))
    }
}
