//! What the program knows about a puzzle, beyond the core's description of it.

use clap::ValueEnum;
use gridtide_core::Cell;
use gridtide_core::puzzle::Puzzle;

use super::contest::{BrokenPromise, Orientation};
use super::generate::{Draft, OwnShape, Shape};
use super::looks::{Looks, Map};
use super::reasons::{Claim, Exhibit};
use super::slips::Searches;
use super::solution::Solution;
use crate::draw::Look;
use crate::plumbing::trouble::Result;

pub trait Kind {
    /// Makes a blank draft into a puzzle of one of the shapes that all puzzles have. At any size
    /// that the contest allows, it must be valid.
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()>;

    /// The same for [`Shape::Longest`].
    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        largest_of(self, draft, &[Shape::Diagonal, Shape::Lanes, Shape::Columns, Shape::Open])
    }

    /// The shapes that aim at what solvers of this puzzle get wrong. `stress` tries them early.
    fn own_shapes(&self) -> &'static [OwnShape] {
        &[]
    }

    /// The rotations and mirror images that keep its rules.
    fn orientations(&self) -> &'static [Orientation] {
        Orientation::value_variants()
    }

    /// What the contest promises beyond the format and the limits, if `puzzle` does not keep it.
    fn broken_promise(&self, _puzzle: &Puzzle<'_>) -> Result<Option<BrokenPromise>> {
        Ok(None)
    }

    /// The options of `stress` that describe its input, besides `--sides`, for shrinking one. The
    /// cells are listed from the plainest up.
    fn layout(&self) -> &'static [&'static str];

    /// Whether the judge gives slower languages more time, as it does for most puzzles.
    fn has_extra_time(&self) -> bool {
        true
    }

    fn looks(&self) -> &'static Looks;

    /// Two of [`Looks::ground`]: `cell` at first, and once what spreads has come to it.
    fn look(&self, map: &Map<'_>, cell: Cell) -> [Look; 2];

    /// The answer in a sentence.
    fn caption(&self, solution: &Solution<'_>) -> String;

    /// The tables that decide a small puzzle.
    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>>;

    /// The answer's numbers, as those tables give them, or `None` if they show no way.
    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]>;

    /// One sentence on why a small puzzle's answer is not `claim`, which is known to be wrong.
    /// It names a cell only if that cell alone proves it.
    fn refute(&self, solution: &Solution<'_>, claim: Claim) -> Result<String>;
}

/// Makes `draft` into whichever of `shapes` has the largest answer.
pub fn largest_of(kind: &(impl Kind + ?Sized), draft: &mut Draft, shapes: &[Shape]) -> Result<()> {
    let mut largest = None;
    for &shape in shapes {
        let mut other = Draft::new(draft.case.problem(), draft.size(), draft.seed)?;
        kind.make(&mut other, shape)?;
        let sum = other.case.answer()?.values().map(|[first, second]| first + second);
        if Some(sum) > largest {
            (largest, draft.case) = (Some(sum), other.case);
        }
    }
    Ok(())
}
