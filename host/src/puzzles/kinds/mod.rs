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

use super::kind::Kind;

/// In the order of [`Problem::ALL`].
const KINDS: &[&dyn Kind] = &[
    &volcano::Volcano,
    &swans::Swans,
    &forest::Forest,
    &maze::Maze,
    &breach::Breach,
    &dig::Dig,
    &tomato::Tomato,
    &flood::FLOOD,
    &fire::FIRE,
];

const _: () = assert!(KINDS.len() == Problem::ALL.len(), "each puzzle needs a line in KINDS");

pub fn kind(problem: Problem) -> &'static dyn Kind {
    KINDS[problem as usize]
}
