//! Makes a puzzle from a seed, a size and a shape.
//!
//! A recipe gives the same bytes in every release. So a shape never changes, down to the order in
//! which it draws random numbers: a better idea becomes a new shape.

use std::fmt;

use clap::ValueEnum;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;

use super::contest::{self, Orientation, PuzzleCase};
use super::generate::{Draft, Shape};
use super::kinds;
use crate::grid::Random;
use crate::plumbing::trouble::Result;

/// All that decides a puzzle. It displays as the command that writes it.
#[derive(Clone, Copy)]
pub struct PuzzleRecipe {
    pub problem: Problem,
    pub shape: Shape,
    /// Large enough for the contest.
    pub size: Size,
    pub seed: u64,
    /// One of the puzzle's [`orientations`].
    pub orientation: Orientation,
}

/// Every shape of one puzzle.
pub fn shapes(problem: Problem) -> Vec<Shape> {
    Shape::value_variants().iter().copied().chain(own_shapes(problem)).collect()
}

pub fn own_shapes(problem: Problem) -> impl Iterator<Item = Shape> {
    kinds::generating(problem).own_shapes().iter().map(Shape::Own)
}

/// The rotations and mirror images that keep a puzzle's rules.
pub fn orientations(problem: Problem) -> &'static [Orientation] {
    kinds::generating(problem).orientations()
}

impl PuzzleRecipe {
    /// The seed is kept short, since someone may have to type it.
    pub const fn drawn(problem: Problem, shape: Shape, size: Size, random: &mut Random) -> Self {
        let seed = random.below(1_000_000) as u64;
        Self { problem, shape, size, seed, orientation: Orientation::Upright }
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
        let own: Vec<Shape> = own_shapes(problem).collect();
        let shape = match random.below(5) {
            0 => random.pick(&shapes(problem)),
            1 if !own.is_empty() => random.pick(&own),
            _ => Shape::Random,
        };
        Self::drawn(problem, shape, size, random).turned(random.pick(orientations(problem)))
    }

    /// The same puzzle in another orientation.
    pub const fn turned(self, orientation: Orientation) -> Self {
        Self { orientation, size: orientation.size(self.upright_size()), ..self }
    }

    pub const fn cells(self) -> usize {
        self.size.rows * self.size.cols
    }

    pub fn case(self) -> Result<PuzzleCase> {
        let kind = kinds::generating(self.problem);
        let mut draft = Draft::new(self.problem, self.upright_size(), self.seed)?;
        match self.shape {
            Shape::Own(own) => (own.make)(&mut draft)?,
            Shape::Longest => kind.make_longest(&mut draft)?,
            common => kind.make(&mut draft, common)?,
        }
        self.orientation.apply(draft.case)
    }

    const fn upright_size(self) -> Size {
        self.orientation.size(self.size)
    }
}

impl fmt::Display for PuzzleRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, shape, size: Size { rows, cols }, seed, orientation } = self;
        write!(f, "gridtide gen {problem} --seed {seed} --size {rows}x{cols} --shape {shape}")?;
        match orientation {
            Orientation::Upright => Ok(()),
            _ => write!(f, " --orientation {orientation}"),
        }
    }
}
