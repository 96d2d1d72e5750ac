//! All that is needed to make one input.

use std::fmt;

use crate::grid::{Pattern, Random};
use crate::layout::format::ROWS;
use crate::layout::habit::Habit;

#[derive(Clone, Copy, Debug)]
pub struct InputRecipe {
    pub(super) seed: u64,
    pub(super) size: SizeClass,
    pub(super) fill: Fill,
    pub(super) numbers: NumberLevel,
    /// Counts through every symbol at every corner and edge.
    pub(super) spot: Option<usize>,
    pub(super) cells: usize,
    pub(super) likeness: SampleLikeness,
}

/// Which habits of the samples an input keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SampleLikeness {
    Whole,
    AllButSides,
    /// Each by the toss of a coin, since the problem may promise one and not another.
    Partial,
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeClass {
    /// Each side is above its least by an amount in this range.
    Small(usize, usize),
    /// The greatest along one axis, and `extra` above the least along the others.
    Thin {
        axis: usize,
        extra: usize,
    },
    /// Each side is in the upper half of its range.
    Large,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill {
    Noise,
    /// The plainest symbol, with one each of some others.
    Sparse,
    /// One symbol all over: this one of those that may be common.
    Uniform(usize),
    /// `is_inverse` swaps the symbols, since nothing says which of them is the wall.
    Pattern {
        pattern: Pattern,
        is_inverse: bool,
    },
    /// Rising with each step away from the first cell, or falling.
    Slope {
        is_inverse: bool,
    },
}

/// Where in their ranges the counts and the plain numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberLevel {
    Mixed,
    Least,
    Greatest,
}

impl InputRecipe {
    pub(super) const fn new(size: SizeClass, fill: Fill, numbers: NumberLevel) -> Self {
        Self { seed: 0, size, fill, numbers, spot: None, cells: 0, likeness: SampleLikeness::Free }
    }

    /// Those of `habits` that its input keeps.
    pub(in crate::layout) fn kept<'h>(&self, habits: &'h [Habit]) -> Vec<&'h Habit> {
        let mut coin = Random::new(!self.seed);
        let keeps = |habit: &&Habit| match (self.likeness, habit) {
            (SampleLikeness::Whole, _) => true,
            (SampleLikeness::Free, _) | (_, Habit::Sides(_)) => false,
            (SampleLikeness::AllButSides, _) => true,
            (SampleLikeness::Partial, _) => coin.below(2) == 0,
        };
        habits.iter().filter(keeps).collect()
    }

    /// About how many its largest grid has.
    pub const fn cells(&self) -> usize {
        self.cells
    }
}

impl fmt::Display for InputRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fill = match self.fill {
            Fill::Noise => "random input",
            Fill::Sparse => "nearly empty grid",
            Fill::Uniform(_) => "uniform grid",
            Fill::Slope { .. } => "slope",
            Fill::Pattern { pattern, .. } => match pattern {
                Pattern::Checker => "checkerboard",
                Pattern::Wall => "grid with a thick wall",
                Pattern::Lanes | Pattern::Columns | Pattern::Diagonal => "grid of lanes",
                Pattern::Spiral => "spiral",
                Pattern::Comb => "comb",
                Pattern::Maze => "maze",
                Pattern::Tree => "tree",
            },
        };
        let size = match self.size {
            SizeClass::Small(_, ..=3) => "tiny",
            SizeClass::Small(..) => "mid-size",
            SizeClass::Thin { axis: ROWS, .. } => "tall, thin",
            SizeClass::Thin { .. } => "long, thin",
            SizeClass::Large => "large",
            SizeClass::Full => "full-size",
        };
        let numbers = match self.numbers {
            NumberLevel::Mixed => "",
            NumberLevel::Least => " with the least numbers",
            NumberLevel::Greatest => " with the greatest numbers",
        };
        write!(f, "a {size} {fill}{numbers}")
    }
}
