//! Which puzzles a solution is tried on, and in what order.
//!
//! The order depends on the seed alone. A run may be cut short anywhere, so every stretch of it
//! has puzzles of all sizes.

use std::fmt;
use std::iter;
use std::path::{Path, PathBuf};

use gridtide_core::Size;
use gridtide_core::puzzle::Problem;

use super::visible;
use crate::grid::Random;
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::Case;
use crate::puzzles::generate::Shape;
use crate::puzzles::recipe::{self, Recipe};

/// The longest side and the number of puzzles, for each group of random sizes. Most mistakes show
/// on tiny maps, and a failure found there has little left to shrink, so a round opens with those.
const OPENING: [(usize, usize); 3] = [(3, 30), (4, 30), (5, 20)];
const MIXTURE: [(usize, usize); 7] =
    [(3, 90), (4, 190), (5, 200), (7, 220), (12, 160), (30, 80), (100, 40)];

/// A puzzle of more cells counts as large.
const SMALL_CELLS: usize = 1000;

/// A puzzle to try.
pub enum Entry {
    Saved(PathBuf, Case),
    /// With its place in the plan, from 1.
    Generated(usize, Recipe),
}

impl Entry {
    pub fn case(&self) -> Result<Case> {
        match self {
            Self::Saved(_, case) => Ok(case.clone()),
            Self::Generated(_, recipe) => recipe.case(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Saved(path, _) => Some(path),
            Self::Generated(..) => None,
        }
    }

    pub const fn cells(&self) -> usize {
        let (Self::Saved(_, Case { size, .. }) | Self::Generated(_, Recipe { size, .. })) = self;
        size.rows * size.cols
    }

    pub const fn is_large(&self) -> bool {
        self.cells() > SMALL_CELLS
    }
}

/// Where to get the puzzle.
impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Saved(path, _) => f.write_str(&visible::name(path)),
            Self::Generated(_, recipe) => recipe.fmt(f),
        }
    }
}

/// Round after round, without end.
pub fn entries(problem: Problem, seed: u64) -> impl Iterator<Item = Entry> {
    let mut random = Random::new(seed);
    let recipes = iter::repeat_with(move || round(problem, &mut random)).flatten();
    recipes.zip(1..).map(|(recipe, number)| Entry::Generated(number, recipe))
}

/// The number of puzzles in the first round, which is the usual run.
pub fn length(problem: Problem, seed: u64) -> usize {
    round(problem, &mut Random::new(seed)).len()
}

/// All are valid for the contest.
fn round(problem: Problem, random: &mut Random) -> Vec<Recipe> {
    let (mut large, mut round): (Vec<_>, Vec<_>) = specials(problem, random)
        .into_iter()
        .partition(|recipe| recipe.size.rows * recipe.size.cols > SMALL_CELLS);
    round.extend(of_random_sizes(problem, &OPENING, random));
    large.extend(of_every_shape(problem, random));

    let mut small = of_random_sizes(problem, &MIXTURE, random);
    small.extend(strips(problem, random));
    random.shuffle(&mut small);

    let (stride, mut small) = (small.len() / large.len(), small.into_iter());
    for recipe in large {
        round.push(recipe);
        round.extend(small.by_ref().take(stride));
    }
    round.extend(small);
    round
}

fn of_random_sizes(
    problem: Problem,
    groups: &[(usize, usize)],
    random: &mut Random,
) -> Vec<Recipe> {
    let most = *problem.description().contest_sides.end();
    let sides = groups.iter().flat_map(|&(side, count)| iter::repeat_n(side.min(most), count));
    sides.map(|longest| Recipe::small(problem, longest, random)).collect()
}

/// As long as the contest allows, and as thin.
fn strips(problem: Problem, random: &mut Random) -> Vec<Recipe> {
    let (least, most) = problem.description().contest_sides.clone().into_inner();
    let sizes = [least, least + 1].map(|short| [Size::new(short, most), Size::new(most, short)]);
    let shapes = [Shape::Random, Shape::Dense, Shape::Solid, Shape::Open];
    of_each(problem, sizes.as_flattened(), &shapes, random)
}

/// At full size, and then at a third of it.
fn of_every_shape(problem: Problem, random: &mut Random) -> Vec<Recipe> {
    let most = *problem.description().contest_sides.end();
    let shapes = [recipe::shapes(problem), vec![Shape::Random; 4]].concat();
    of_each(problem, &[most, most / 3].map(|side| Size::new(side, side)), &shapes, random)
}

fn of_each(problem: Problem, sizes: &[Size], shapes: &[Shape], random: &mut Random) -> Vec<Recipe> {
    let pairs = sizes.iter().flat_map(|&size| shapes.iter().map(move |&shape| (shape, size)));
    pairs.map(|(shape, size)| Recipe::drawn(problem, shape, size, random)).collect()
}

/// The cases that are worth trying early, small ones first: the extremes and the puzzle's own
/// shapes, at the least size, in a line, on grids that are not square, and at full size.
fn specials(problem: Problem, random: &mut Random) -> Vec<Recipe> {
    let (least, most) = crate::puzzles::contest::sides(problem).into_inner();
    let extremes = [Shape::Longest, Shape::Open, Shape::Solid];
    let shapes: Vec<Shape> = extremes.into_iter().chain(recipe::own_shapes(problem)).collect();
    let smallest =
        (least, least.max(crate::puzzles::contest::fewest_cells(problem).div_ceil(least)));
    let small = [smallest, (least, 6), (6, least), (5, 8), (8, 5)].map(|size| (size, &shapes[..]));
    let large =
        [((most, most), &shapes[..]), ((least, most), &shapes[..1]), ((most, least), &shapes[..1])];
    let mut recipes = Vec::new();
    for ((rows, cols), shapes) in small.into_iter().chain(large) {
        let size = Size::new(rows, cols);
        recipes.extend(shapes.iter().map(|&shape| Recipe::drawn(problem, shape, size, random)));
    }
    recipes
}
