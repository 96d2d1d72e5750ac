//! Which puzzles a solution is tried on.

use gridtide_core::Size;

use crate::contest::Contest;
use crate::generate::{Random, Recipe, Shape};

/// The longest side and the number of puzzles, for each round of random sizes. Most mistakes show
/// on tiny maps, and a failure found there has little left to shrink.
const ROUNDS: [(usize, usize); 7] =
    [(3, 120), (4, 220), (5, 220), (7, 220), (12, 160), (30, 80), (100, 40)];

/// From tiny puzzles to full-size ones, all valid for the contest.
pub fn recipes(contest: Contest, seed: u64) -> Vec<Recipe> {
    let mut random = Random::new(seed);
    let (least, most) = contest.sides().into_inner();
    let mut recipes = Vec::new();
    for (longest, count) in ROUNDS {
        recipes.extend((0..count).map(|_| small(contest, longest.min(most), &mut random)));
    }
    let mut add = |shape, rows, cols| {
        recipes.push(recipe(contest, shape, Size::new(rows, cols), &mut random))
    };
    for shape in [Shape::Random, Shape::Dense, Shape::Solid, Shape::Open] {
        for short in [least, least + 1] {
            add(shape, short, most);
            add(shape, most, short);
        }
    }
    for side in [most / 3, most] {
        for shape in Shape::all_for(contest).into_iter().chain([Shape::Random; 4]) {
            add(shape, side, side);
        }
    }
    recipes
}

/// A puzzle with no side beyond `longest`, which is 3 at least. Most are of the random shape.
pub fn small(contest: Contest, longest: usize, random: &mut Random) -> Recipe {
    let sides = *contest.sides().start()..=longest;
    let size = loop {
        let size = Size::new(random.within(sides.clone()), random.within(sides.clone()));
        if contest.is_large_enough(size) {
            break size;
        }
    };
    let shape =
        if random.chance(7000) { Shape::Random } else { random.pick(&Shape::all_for(contest)) };
    recipe(contest, shape, size, random)
}

/// The seed is kept short, since someone may have to type it.
fn recipe(contest: Contest, shape: Shape, size: Size, random: &mut Random) -> Recipe {
    Recipe { contest, shape, size, seed: random.below(1_000_000) as u64 }
}
