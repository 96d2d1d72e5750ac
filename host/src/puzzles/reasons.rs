//! What a puzzle needs in order to say why an answer is wrong.

use gridtide_core::Cell;
use gridtide_core::puzzle::{Answer, Problem, Puzzle, Tile};

use crate::grid::{Table, cells};

/// The numbers that a solution printed, or `None` if it said that there is no way.
#[derive(Clone, Copy)]
pub struct ClaimedAnswer(pub Option<[u32; 2]>);

impl ClaimedAnswer {
    /// `None` if `output` is no answer to any puzzle of this kind.
    pub fn read(problem: Problem, output: &str) -> Option<Self> {
        let description = problem.description();
        if output.trim() == description.no_way {
            return Answer::from_values(problem, None).map(|_| Self(None));
        }
        let numbers = output.split_whitespace().map(|word| word.parse().ok());
        let numbers: Vec<u32> = numbers.take(3).collect::<Option<_>>()?;
        (numbers.len() == description.fields.len())
            .then(|| Self(Some([numbers[0], numbers.get(1).copied().unwrap_or(0)])))
    }

    /// Its first number, or `None` for no way.
    pub fn number(self) -> Option<u32> {
        self.0.map(|[first, _]| first)
    }
}

/// A table with a title, which says what its numbers are.
pub struct Exhibit {
    pub title: &'static str,
    pub table: Table,
    pub spell: fn(u32) -> String,
    /// The part of a route that the table speaks of.
    pub stretch: for<'r> fn(&Puzzle<'_>, &'r [Cell]) -> &'r [Cell],
}

impl Exhibit {
    /// Of plain numbers, for the whole route.
    pub fn new(title: &'static str, table: Table) -> Self {
        Self { title, table, spell: |number| number.to_string(), stretch: |_, route| route }
    }
}

/// For a puzzle whose rules fix its start.
pub fn start_of(puzzle: &Puzzle<'_>) -> Cell {
    let [start, _] = puzzle.ends();
    debug_assert!(start.is_some());
    start.unwrap_or_default()
}

/// For a puzzle whose rules fix its goal.
pub fn goal_of(puzzle: &Puzzle<'_>) -> Cell {
    let [_, goal] = puzzle.ends();
    debug_assert!(goal.is_some());
    goal.unwrap_or_default()
}

/// The cells that hold `tile`.
pub fn tiles(puzzle: &Puzzle<'_>, tile: Tile) -> impl Iterator<Item = Cell> + Clone {
    cells(puzzle.size()).filter(move |&cell| puzzle.tile(cell) == Some(tile))
}
