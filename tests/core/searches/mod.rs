//! The library's searches against naive ones, each in exactly the memory that it asks for.
//!
//! `tests/run` runs these twice, the second time with queues that hold one word and spill the rest.

mod connect;
mod escape;
mod limits;
mod packed;
mod route;
mod shortest;
mod spread;
mod tide;

use fastrand::Rng;
use gridtide_core::*;
use gridtide_tests::grid::{
    Grid, cells, corridors, h_tree, pick, random_cell, random_size, random_walls, scatter,
};
use gridtide_tests::{naive, seeded};
use proptest::prelude::*;

use crate::dirty;

type Times = Grid<Option<u32>>;

const SIZE: Size = Size::new(5, 70);
const CORNERS: [Cell; 2] = [Cell::new(0, 0), Cell::new(4, 69)];

/// Mostly small, but at times large enough for an H-tree with hundreds of leaves.
fn any_size(rng: &mut Rng) -> Size {
    if rng.u8(..25) == 0 { Size::new(63, pick(rng, &[63, 127])) } else { random_size(rng) }
}

/// A cell that is seldom a wall, even where most are.
fn likely_open(rng: &mut Rng, walls: &Grid<bool>) -> Cell {
    let open = (0..4).map(|_| random_cell(rng, walls.size)).find(|&cell| !walls[cell]);
    open.unwrap_or_else(|| random_cell(rng, walls.size))
}

/// The error for a way that does not exist.
fn failure(walls: &Grid<bool>, start: Cell) -> Error {
    if walls[start] { Error::BlockedStart } else { Error::Unreachable }
}

fn sources(rng: &mut Rng, walls: &Grid<bool>) -> Vec<Source> {
    let (count, latest) = (pick(rng, &[0, 1, 2, 5, 40]), pick(rng, &[1, 10, 100, 400]));
    let sources = (0..count).map(|_| Source::new(random_cell(rng, walls.size), rng.u32(..latest)));
    sources.filter(|source| !walls[source.cell]).collect()
}

fn walk(path: Path<'_>, ends: [Cell; 2]) -> Vec<Cell> {
    let (length, cells) = (path.len(), path.collect::<Vec<_>>());
    assert!(naive::is_walk(&cells));
    assert_eq!((cells.len(), [cells[0], cells[cells.len() - 1]]), (length, ends));
    cells
}
