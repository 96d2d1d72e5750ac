//! What the program knows about each puzzle, beyond the core's description of it.
//!
//! A puzzle is one file that implements [`Kind`], and a line in [`KINDS`]. No other part of the
//! program names a puzzle.

mod breach;
pub mod contest;
mod dig;
pub mod explain;
mod family;
mod fire;
mod flood;
mod forest;
pub mod generate;
pub mod input;
mod maze;
pub mod plain_text;
pub mod solution;
mod swans;
#[cfg(test)]
mod tests;
mod tomato;
mod volcano;

pub use family::sources::arrivals as arrivals_around_walls;
use gridtide_core::Cell;
use gridtide_core::puzzle::{Problem, Puzzle};

use crate::draw::{Look, Looks, Map};
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{BrokenPromise, Case};
use crate::puzzles::explain::{Claim, Exhibit};
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::solution::Solution;

/// In the order of [`Problem::ALL`].
const KINDS: &[&dyn Kind] = &[
    &volcano::Volcano,
    &swans::Swans,
    &forest::Forest,
    &maze::Maze,
    &breach::Breach,
    &dig::Dig,
    &tomato::Tomato,
    &flood::FLOOD,
    &fire::FIRE,
];

const _: () = assert!(KINDS.len() == Problem::ALL.len(), "each puzzle needs a line in KINDS");

pub fn kind(problem: Problem) -> &'static dyn Kind {
    KINDS[problem as usize]
}

/// A way to make a case plainer. It gives `None` where it has nothing left to take.
pub type Move = Box<dyn Fn(&Case) -> Option<Case>>;

pub trait Kind {
    /// Makes a blank draft into a puzzle of one of the shapes that all puzzles have. At any size
    /// that the contest allows, it must be valid.
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()>;

    /// The same for [`Shape::Longest`].
    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        draft.largest_of(&[Shape::Diagonal, Shape::Lanes, Shape::Columns, Shape::Open])
    }

    /// The shapes that aim at what solvers of this puzzle get wrong. `stress` tries them early.
    fn own_shapes(&self) -> &'static [OwnShape] {
        &[]
    }

    /// What the contest promises beyond the format and the limits, if `puzzle` does not keep it.
    fn broken_promise(&self, _puzzle: &Puzzle<'_>) -> Result<Option<BrokenPromise>> {
        Ok(None)
    }

    /// Ways to shrink `case` besides cutting lines, dropping vents and clearing cells. They need not
    /// keep it valid, since that is checked.
    fn moves(&self, _case: &Case) -> Vec<Move> {
        Vec::new()
    }

    fn looks(&self) -> &'static Looks;

    /// Two of [`Looks::ground`]: `cell` at first, and once what spreads has come to it.
    fn look(&self, map: &Map<'_>, cell: Cell) -> [Look; 2];

    /// The answer in a sentence.
    fn caption(&self, solution: &Solution<'_>) -> String;

    /// The tables that decide a small puzzle.
    fn exhibits(&self, puzzle: &Puzzle<'_>) -> Result<Vec<Exhibit>>;

    /// One sentence on why a small puzzle's answer is not `claim`, which is known to be wrong.
    fn refute(&self, solution: &Solution<'_>, claim: Claim) -> Result<String>;
}
