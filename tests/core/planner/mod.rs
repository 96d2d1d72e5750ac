//! `Planner` against Dijkstra's search over arrays.

mod changes;
mod limits;
mod naive;
mod queries;

use std::num::NonZeroU8;

use fastrand::Rng;
use gridtide_core::{Cell, Moves, Planner, Word};
use gridtide_tests::grid::{Grid, pick, random_size, random_walls};

use self::naive::World;
use crate::dirty;

fn random_world(rng: &mut Rng) -> World {
    let size = random_size(rng);
    // Patches of even penalty make ties, which is where pruning can go wrong.
    let (patch, steepest) = (pick(rng, &[1, 1, 3, 8]), pick(rng, &[0, 1, 3, 20, 255]));
    let patches = Grid::from_fn(size, |_| rng.u8(..=steepest));
    let penalties =
        Grid::from_fn(size, |cell| patches[Cell::new(cell.row / patch, cell.col / patch)]);
    let (moves, base) = (pick(rng, &[Moves::Four, Moves::Eight]), pick(rng, &[1, 1, 7, 255]));
    World { walls: random_walls(rng, size), penalties, moves, base }
}

/// Exactly what `Planner::words` asks for, or room for a queue of a few entries. With one entry the
/// time is quadratic, so that is kept for small maps.
fn random_memory(rng: &mut Rng, world: &World) -> Vec<Word> {
    let size = world.walls.size;
    let least = if size.rows * size.cols < 500 { 0 } else { 40 };
    let compact = Planner::compact_words(size) + least + pick(rng, &[0, 0, 2, 30]);
    dirty(pick(rng, &[Planner::words(size), compact]))
}

fn planner<'m>(world: &World, memory: &'m mut [Word]) -> Planner<'m> {
    let World { walls, moves, base, .. } = world;
    let mut planner = Planner::compact(walls.size, *moves, |cell| walls[cell], memory).unwrap();
    planner.set_base_cost(NonZeroU8::new(*base).unwrap());
    planner
}
