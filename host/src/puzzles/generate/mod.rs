//! Makes puzzles from a seed, a size and a shape.
//!
//! A recipe gives the same bytes in every release. So a shape never changes, down to the order in
//! which it draws random numbers: a better idea becomes a new shape.

mod draft;
mod patterns;
mod shape;

use std::fmt;

pub use crate::grid::Random;
pub use draft::Draft;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
pub use shape::{OwnShape, Shape};

use crate::plumbing::trouble::Result;
use crate::puzzles;
use crate::puzzles::contest::{self, Case};

/// All that decides a puzzle. It displays as the command that writes it.
#[derive(Clone, Copy)]
pub struct Recipe {
    problem: Problem,
    pub shape: Shape,
    /// Large enough for the contest.
    pub size: Size,
    seed: u64,
}

impl Recipe {
    pub const fn new(problem: Problem, shape: Shape, size: Size, seed: u64) -> Self {
        Self { problem, shape, size, seed }
    }

    /// The seed is kept short, since someone may have to type it.
    pub const fn drawn(problem: Problem, shape: Shape, size: Size, random: &mut Random) -> Self {
        Self::new(problem, shape, size, random.below(1_000_000) as u64)
    }

    /// A puzzle with no side beyond `longest`, which is 3 at least. Most are of the random shape,
    /// and many of the puzzle's own.
    pub fn small(problem: Problem, longest: usize, random: &mut Random) -> Self {
        let sides = *contest::sides(problem).start()..=longest;
        let size = loop {
            let size = Size::new(random.within(sides.clone()), random.within(sides.clone()));
            if contest::is_large_enough(problem, size) {
                break size;
            }
        };
        let own: Vec<Shape> = Shape::own(problem).collect();
        let shape = match random.below(5) {
            0 => random.pick(&Shape::of(problem)),
            1 if !own.is_empty() => random.pick(&own),
            _ => Shape::Random,
        };
        Self::drawn(problem, shape, size, random)
    }

    /// The cases that are worth trying early, small ones first: the extremes and the puzzle's own
    /// shapes, at the least size, in a line, on grids that are not square, and at full size.
    pub fn specials(problem: Problem, random: &mut Random) -> Vec<Self> {
        let (least, most) = contest::sides(problem).into_inner();
        let extremes = [Shape::Longest, Shape::Open, Shape::Solid];
        let shapes: Vec<Shape> = extremes.into_iter().chain(Shape::own(problem)).collect();
        let smallest = (least, least.max(contest::fewest_cells(problem).div_ceil(least)));
        let small =
            [smallest, (least, 6), (6, least), (5, 8), (8, 5)].map(|size| (size, &shapes[..]));
        let large = [
            ((most, most), &shapes[..]),
            ((least, most), &shapes[..1]),
            ((most, least), &shapes[..1]),
        ];
        let mut recipes = Vec::new();
        for ((rows, cols), shapes) in small.into_iter().chain(large) {
            let size = Size::new(rows, cols);
            recipes.extend(shapes.iter().map(|&shape| Self::drawn(problem, shape, size, random)));
        }
        recipes
    }

    pub fn case(self) -> Result<Case> {
        let kind = puzzles::kind(self.problem);
        let mut draft = Draft::new(self.problem, self.size, self.seed)?;
        match self.shape {
            Shape::Own(own) => (own.make)(&mut draft)?,
            Shape::Longest => kind.make_longest(&mut draft)?,
            common => kind.make(&mut draft, common)?,
        }
        Ok(draft.case)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, shape, size: Size { rows, cols }, seed } = self;
        write!(f, "gridtide gen {problem} --seed {seed} --size {rows}x{cols} --shape {shape}")
    }
}
