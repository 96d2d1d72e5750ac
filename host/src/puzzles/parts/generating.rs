//! How `gen` and `stress` make puzzles of one kind.

use clap::ValueEnum;

use crate::plumbing::trouble::Result;
use crate::puzzles::contest::Orientation;
use crate::puzzles::generate::{Draft, OwnShape, Shape};

pub trait Generating {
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
}

/// Makes `draft` into whichever of `shapes` has the largest answer.
pub fn largest_of(
    kind: &(impl Generating + ?Sized),
    draft: &mut Draft,
    shapes: &[Shape],
) -> Result<()> {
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
