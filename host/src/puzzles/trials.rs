//! Which puzzles a solution is tried on, and in what order.
//!
//! A slow language gets through only a few hundred in a minute, so what finds most mistakes for the
//! least time comes first. All are valid for the contest.

use std::collections::VecDeque;
use std::iter;

use gridtide_core::Size;
use gridtide_core::puzzle::Problem;

use super::contest;
use super::generate::Shape;
use super::kinds;
use super::recipe::{self, PuzzleRecipe};
use super::slips::{Searches, Slip};
use crate::grid::Random;

/// The longest side and the number of puzzles, for each group of random sizes.
const TINY: [(usize, usize); 3] = [(3, 15), (4, 15), (5, 15)];
const MIXTURE: [(usize, usize); 7] =
    [(3, 90), (4, 190), (5, 190), (7, 190), (12, 130), (30, 60), (100, 30)];

/// How many small puzzles are looked through for those that expose slips, and their longest sides.
/// Some slips cannot change an answer at all, so the search needs an end.
const SCREENED: usize = 1500;
const SCREENED_SIDES: [usize; 4] = [3, 4, 5, 8];

/// Round after round, without end. The first round fits in the usual run.
pub fn recipes(problem: Problem, seed: u64) -> impl Iterator<Item = PuzzleRecipe> + Send {
    let mut random = Random::new(seed);
    iter::repeat_with(move || round(problem, &mut random)).flatten()
}

fn round(
    problem: Problem,
    random: &mut Random,
) -> impl Iterator<Item = PuzzleRecipe> + Send + use<> {
    let [edges, more_edges] = [(); 2].map(|()| exposing_slips(problem, Random::new(random.bits())));
    let specials = small_specials(problem, random);
    let opening =
        interleave(large_specials(problem, random), of_random_sizes(problem, &TINY, random));

    let mut small = of_random_sizes(problem, &MIXTURE, random);
    small.extend(strips(problem, random));
    random.shuffle(&mut small);
    let rest = interleave(of_every_shape(problem, random), small);
    edges.chain(specials).chain(opening).chain(more_edges).chain(rest)
}

/// For each slip at an edge, a small puzzle whose answer it changes. Few random ones would do: the
/// route has to need that very step. But trying one here takes microseconds, and no process.
fn exposing_slips(problem: Problem, mut random: Random) -> impl Iterator<Item = PuzzleRecipe> {
    let (mut unexposed, mut likely) = (Slip::all().collect::<Vec<_>>(), VecDeque::new());
    (0..SCREENED).filter_map(move |_| {
        let recipe = likely.pop_front().unwrap_or_else(|| {
            PuzzleRecipe::small(problem, random.pick(&SCREENED_SIDES), &mut random)
        });
        let mut reader = recipe.case().ok()?.read().ok()?;
        let (kind, puzzle) = (kinds::explaining(problem), reader.puzzle().ok()?);
        let answer = |slip| {
            let exhibits = kind.exhibits(&puzzle, Searches::new(recipe.size, slip)).ok()?;
            kind.read_off(&puzzle, &exhibits)
        };
        let (right, before) = (answer(None), unexposed.len());
        unexposed.retain(|&slip| answer(Some(slip)) == right);
        (unexposed.len() < before).then(|| {
            // What exposes a slip at one edge does so at the others, once it is turned.
            if likely.is_empty() {
                likely.extend(recipe::orientations(problem).iter().map(|&it| recipe.turned(it)));
            }
            recipe
        })
    })
}

/// The extremes, and the shapes that aim at what solvers of this puzzle get wrong.
fn special_shapes(problem: Problem) -> Vec<Shape> {
    [Shape::Longest, Shape::Open, Shape::Solid]
        .into_iter()
        .chain(recipe::own_shapes(problem))
        .collect()
}

/// Each special shape in every orientation: at the least size, in a line, and on small grids.
fn small_specials(problem: Problem, random: &mut Random) -> Vec<PuzzleRecipe> {
    let least = *contest::sides(problem).start();
    let smallest = (least, least.max(contest::fewest_cells(problem).div_ceil(least)));
    let sizes = [smallest, (5, 8), (least, 6), (4, 5), (6, least), (8, 5), (5, 5), (6, 7)];
    let orientations = recipe::orientations(problem);
    let mut recipes = Vec::new();
    for (round, (rows, cols)) in sizes.into_iter().enumerate() {
        for (place, shape) in special_shapes(problem).into_iter().enumerate() {
            let orientation = orientations[(round + place) % orientations.len()];
            let upright = PuzzleRecipe::drawn(problem, shape, Size::new(rows, cols), random);
            recipes.push(PuzzleRecipe { orientation, ..upright });
        }
    }
    recipes
}

/// The special shapes at full size, and the longest answers in one line.
fn large_specials(problem: Problem, random: &mut Random) -> Vec<PuzzleRecipe> {
    let (least, most) = contest::sides(problem).into_inner();
    let lines = [Size::new(least, most), Size::new(most, least)];
    let full = of_each(problem, &[Size::new(most, most)], &special_shapes(problem), random);
    [of_each(problem, &lines, &[Shape::Longest], random), full].concat()
}

fn of_random_sizes(
    problem: Problem,
    groups: &[(usize, usize)],
    random: &mut Random,
) -> Vec<PuzzleRecipe> {
    let most = *contest::sides(problem).end();
    let sides = groups.iter().flat_map(|&(side, count)| iter::repeat_n(side.min(most), count));
    sides.map(|longest| PuzzleRecipe::small(problem, longest, random)).collect()
}

/// As long as the contest allows, and as thin.
fn strips(problem: Problem, random: &mut Random) -> Vec<PuzzleRecipe> {
    let (least, most) = contest::sides(problem).into_inner();
    let sizes = [least, least + 1].map(|short| [Size::new(short, most), Size::new(most, short)]);
    let shapes = [Shape::Random, Shape::Dense, Shape::Solid, Shape::Open];
    of_each(problem, sizes.as_flattened(), &shapes, random)
}

/// At full size, and then at a third of it.
fn of_every_shape(problem: Problem, random: &mut Random) -> Vec<PuzzleRecipe> {
    let most = *contest::sides(problem).end();
    let shapes = [recipe::shapes(problem), vec![Shape::Random; 4]].concat();
    of_each(problem, &[most, most / 3].map(|side| Size::new(side, side)), &shapes, random)
}

fn of_each(
    problem: Problem,
    sizes: &[Size],
    shapes: &[Shape],
    random: &mut Random,
) -> Vec<PuzzleRecipe> {
    let pairs = sizes.iter().flat_map(|&size| shapes.iter().map(move |&shape| (shape, size)));
    pairs.map(|(shape, size)| PuzzleRecipe::drawn(problem, shape, size, random)).collect()
}

/// Spreads a few large puzzles evenly among many small ones.
fn interleave(large: Vec<PuzzleRecipe>, small: Vec<PuzzleRecipe>) -> Vec<PuzzleRecipe> {
    let (stride, mut small, mut all) = (small.len() / large.len(), small.into_iter(), Vec::new());
    for recipe in large {
        all.extend(small.by_ref().take(stride));
        all.push(recipe);
    }
    all.extend(small);
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::USUAL_RUN;

    #[test]
    fn the_usual_run_has_a_whole_round_and_its_first_200_have_the_full_size() {
        for &problem in Problem::ALL {
            let round: Vec<_> = round(problem, &mut Random::new(1)).collect();
            let full = contest::sides(problem).end().pow(2);
            let early = round[..200].iter().filter(|recipe| recipe.cells() == full).count();
            assert!(
                round.len() <= USUAL_RUN && early >= special_shapes(problem).len(),
                "{problem}"
            );
        }
    }
}
