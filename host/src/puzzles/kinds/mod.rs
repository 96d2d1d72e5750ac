//! A file for each puzzle. No other part of the program names one.

mod breach;
mod dig;
mod family;
mod fire;
mod flood;
mod forest;
mod maze;
mod swans;
mod tomato;
mod volcano;

use gridtide_core::puzzle::Problem;

use super::parts::{Depicting, Explaining, Generating, Judging};

trait AllParts: Generating + Judging + Depicting + Explaining {}

impl<T: Generating + Judging + Depicting + Explaining> AllParts for T {}

/// In the order of [`Problem::ALL`].
const KINDS: &[&dyn AllParts] = &[
    &volcano::VolcanoKind,
    &swans::SwansKind,
    &forest::ForestKind,
    &maze::MazeKind,
    &breach::BreachKind,
    &dig::DigKind,
    &tomato::TomatoKind,
    &flood::FLOOD,
    &fire::FIRE,
];

const _: () = assert!(KINDS.len() == Problem::ALL.len(), "each puzzle needs a line in KINDS");

pub fn generating(problem: Problem) -> &'static dyn Generating {
    KINDS[problem as usize]
}

pub fn judging(problem: Problem) -> &'static dyn Judging {
    KINDS[problem as usize]
}

pub fn depicting(problem: Problem) -> &'static dyn Depicting {
    KINDS[problem as usize]
}

pub fn explaining(problem: Problem) -> &'static dyn Explaining {
    KINDS[problem as usize]
}
