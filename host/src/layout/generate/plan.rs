//! Which inputs are tried, and in what order.
//!
//! A run may be cut short anywhere. So it opens with tiny inputs, on which most mistakes show and
//! little is left to shrink, and then has large ones at short intervals, the most telling first.

use std::iter;

use super::recipe::{Fill, InputRecipe, NumberLevel, SampleLikeness, SizeClass};
use crate::grid::{Pattern, Random};
use crate::layout::format::{COLS, LAYERS, ROWS};
use crate::layout::rules::InputRules;

/// The number of recipes in one round of the plan.
pub const USUAL_RUN: usize = 1200;

/// How far a side may be above its least, and how many inputs are of that size.
const OPENING: [(usize, usize); 3] = [(0, 10), (1, 25), (2, 15)];
/// The same, as shares of the rest.
const MIXTURE: [(usize, usize); 7] = [(1, 3), (2, 5), (3, 5), (5, 4), (10, 4), (30, 2), (100, 1)];
/// So many of the special inputs come at the short interval, and the others at the long one.
const URGENT: usize = 24;
const SHORT_INTERVAL: usize = 4;
const LONG_INTERVAL: usize = 16;
/// So many inputs are like the samples in every way, and so many in all but their size. A slow
/// language gets through few more than that, and must meet the others too.
const WHOLLY_ALIKE: usize = 50;
const ALIKE: usize = 140;
/// In ten thousand, as every chance here.
const INVERSE_CHANCE: usize = 3000;
const EVEN_CHANCE: usize = 5000;
/// How far above their least the sides must be able to go.
const ROOM_FOR_A_PATTERN: usize = 5;

const PATTERNS: [Pattern; 9] = [
    Pattern::Maze,
    Pattern::Lanes,
    Pattern::Spiral,
    Pattern::Checker,
    Pattern::Columns,
    Pattern::Comb,
    Pattern::Diagonal,
    Pattern::Wall,
    Pattern::Tree,
];

pub fn recipes(rules: &InputRules, seed: u64) -> impl Iterator<Item = InputRecipe> + Send + use<> {
    let mut sides = [None; 3];
    for (axis, side) in rules.format.sides() {
        sides[axis].get_or_insert((*side.span.start() as usize, *side.span.end() as usize));
    }
    let (has_layers, has_grid) = (sides[LAYERS].is_some(), rules.format.grids().next().is_some());
    sides[COLS] = sides[COLS].or(sides[ROWS]);
    let mut random = Random::new(seed);
    let rounds = iter::repeat_with(move || round(has_layers, &mut random));
    rounds.flatten().enumerate().map(move |(index, recipe)| InputRecipe {
        fill: if has_grid { recipe.fill } else { Fill::Noise },
        cells: cells(recipe.size, sides),
        likeness: match index {
            ..WHOLLY_ALIKE => SampleLikeness::Whole,
            WHOLLY_ALIKE..ALIKE => SampleLikeness::AllButSides,
            _ if recipe.seed.is_multiple_of(2) => SampleLikeness::Partial,
            _ => SampleLikeness::Free,
        },
        ..recipe
    })
}

fn round(has_layers: bool, random: &mut Random) -> Vec<InputRecipe> {
    let opening = OPENING.iter().flat_map(|&(extra, count)| iter::repeat_n(extra, count));
    let mut round: Vec<_> = opening.map(|extra| small(extra, random)).collect();
    let mixture = MIXTURE.iter().flat_map(|&(extra, share)| iter::repeat_n(extra, share));
    let (mixture, mut specials) =
        (mixture.collect::<Vec<_>>(), specials(has_layers).into_iter().enumerate());
    while round.len() < USUAL_RUN {
        let special = specials.next();
        let is_urgent = special.is_some_and(|(index, _)| index < URGENT);
        round.extend(special.map(|(_, recipe)| recipe));
        for _ in 0..if is_urgent { SHORT_INTERVAL } else { LONG_INTERVAL } {
            round.push(small(random.pick(&mixture), random));
        }
    }
    round.truncate(USUAL_RUN);
    let noisy = round.iter_mut().filter(|recipe| recipe.fill == Fill::Noise).skip(OPENING[0].1);
    noisy.step_by(2).zip(0..).for_each(|(recipe, spot)| recipe.spot = Some(spot));
    round.iter_mut().for_each(|recipe| recipe.seed = random.bits());
    round
}

fn small(extra: usize, random: &mut Random) -> InputRecipe {
    let is_inverse = random.chance(INVERSE_CHANCE);
    // Out of twenty.
    let fill = match random.below(20) {
        0 => Fill::Sparse,
        1 if is_inverse => Fill::Slope { is_inverse: random.chance(EVEN_CHANCE) },
        1 => Fill::Uniform(random.below(4)),
        2..=5 if extra >= ROOM_FOR_A_PATTERN => {
            Fill::Pattern { pattern: random.pick(&PATTERNS), is_inverse }
        }
        _ => Fill::Noise,
    };
    // Out of fifty. The greatest counts make long inputs, so the tiniest are spared them.
    let numbers = match random.below(50) {
        0 if extra > 2 => NumberLevel::Greatest,
        1..=3 => NumberLevel::Least,
        _ => NumberLevel::Mixed,
    };
    InputRecipe::new(SizeClass::Small(0, extra), fill, numbers)
}

/// Those at the limits.
fn specials(has_layers: bool) -> Vec<InputRecipe> {
    let mixed = |size, fill| InputRecipe::new(size, fill, NumberLevel::Mixed);
    let axes = if has_layers { &[ROWS, COLS, LAYERS][..] } else { &[ROWS, COLS] };
    let thin =
        |extra, fill| axes.iter().map(move |&axis| mixed(SizeClass::Thin { axis, extra }, fill));
    let patterns = |is_inverse| {
        PATTERNS.map(|pattern| mixed(SizeClass::Full, Fill::Pattern { pattern, is_inverse }))
    };

    let mut specials = vec![
        mixed(SizeClass::Small(0, 0), Fill::Uniform(0)),
        mixed(SizeClass::Small(0, 1), Fill::Uniform(1)),
        InputRecipe::new(SizeClass::Small(0, 2), Fill::Noise, NumberLevel::Least),
        InputRecipe::new(SizeClass::Small(1, 3), Fill::Noise, NumberLevel::Greatest),
    ];
    specials.extend(thin(0, Fill::Noise).chain(thin(0, Fill::Sparse)));
    specials.extend([
        InputRecipe::new(SizeClass::Full, Fill::Uniform(0), NumberLevel::Greatest),
        InputRecipe::new(SizeClass::Full, Fill::Uniform(1), NumberLevel::Greatest),
        mixed(SizeClass::Full, Fill::Noise),
        mixed(SizeClass::Full, Fill::Sparse),
    ]);
    specials
        .extend([false, true].map(|is_inverse| mixed(SizeClass::Full, Fill::Slope { is_inverse })));
    specials.extend(patterns(false)[..4].iter().chain(&patterns(true)[..2]));
    specials.extend(thin(0, Fill::Uniform(1)).chain(thin(1, Fill::Noise)));
    specials.extend(
        [NumberLevel::Greatest, NumberLevel::Least]
            .map(|it| InputRecipe::new(SizeClass::Full, Fill::Noise, it)),
    );
    specials.extend([2, 3].map(|symbol| mixed(SizeClass::Full, Fill::Uniform(symbol))));
    specials.extend(patterns(false)[4..].iter().chain(&patterns(true)[2..]));
    specials.extend(thin(0, Fill::Uniform(0)).chain(thin(2, Fill::Noise)));
    specials.extend(
        [SizeClass::Large, SizeClass::Full]
            .repeat(4)
            .into_iter()
            .map(|size| mixed(size, Fill::Noise)),
    );
    // These came before while the habits of the samples were kept.
    specials.extend(
        [Fill::Uniform(0), Fill::Uniform(1), Fill::Sparse].map(|it| mixed(SizeClass::Full, it)),
    );
    specials
}

/// `sides` has the least and the greatest of each.
fn cells(size: SizeClass, sides: [Option<(usize, usize)>; 3]) -> usize {
    let sides = sides.into_iter().enumerate().filter_map(|(axis, side)| Some((axis, side?)));
    let lengths = sides.map(|(this, (least, most))| match size {
        SizeClass::Small(_, extra) => most.min(least + extra.div_ceil(2)),
        SizeClass::Thin { axis, extra } if axis != this => most.min(least + extra),
        SizeClass::Thin { .. } | SizeClass::Full => most,
        SizeClass::Large => most - (most - least) / 4,
    });
    lengths.fold(1, usize::saturating_mul)
}
