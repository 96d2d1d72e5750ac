//! `Planner` against Dijkstra's search over arrays.

mod changes;
mod following;
mod grids;
mod limits;
mod naive;
mod obstacles;
mod queries;

use std::num::NonZeroU8;

use fastrand::Rng;
use gridtide_core::{Cell, Error, Moves, Planner, Word};
use gridtide_tests::grid::{Grid, pick, random_size, random_walls};

use self::naive::World;
use crate::dirty;

/// Words with which `path` does not hand a small map over to the search by cells.
const ROOM_FOR_EVERY_CORNER: usize = 30_000;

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

/// What `Planner::words` asks for, far more, or room for a queue of a few entries. With one entry the
/// time is quadratic, so that is kept for small maps.
fn random_memory(rng: &mut Rng, world: &World) -> Vec<Word> {
    let size = world.walls.size;
    let least = if size.rows * size.cols < 500 { 0 } else { 40 };
    let compact = Planner::compact_words(size) + least + pick(rng, &[0, 0, 2, 30]);
    dirty(pick(rng, &[Planner::words(size), compact, ROOM_FOR_EVERY_CORNER]))
}

fn planner<'m>(world: &World, memory: &'m mut [Word]) -> Planner<'m> {
    let World { walls, moves, base, .. } = world;
    let mut planner = Planner::compact(walls.size, *moves, |cell| walls[cell], memory).unwrap();
    planner.set_base_cost(NonZeroU8::new(*base).unwrap());
    planner
}

type Owning = Planner<'static, Vec<u8>, Vec<Word>>;

fn grid(world: &World) -> gridtide_core::Grid<Vec<u8>> {
    let (walls, size) = (&world.walls, world.walls.size);
    let storage = vec![0xA5; gridtide_core::Grid::bytes(size)];
    gridtide_core::Grid::new(size, |cell| walls[cell], storage).unwrap()
}

fn owning(world: &World, words: usize) -> Owning {
    let mut planner = Planner::owning(grid(world), world.moves, dirty(words)).unwrap();
    planner.set_base_cost(NonZeroU8::new(world.base).unwrap());
    planner
}

/// A slice of the search with the world's penalties, or of the one that has none.
fn advance<S: AsRef<[u8]>, M: AsMut<[Word]>>(
    planner: &mut Planner<'_, S, M>,
    world: &World,
    is_weighted: bool,
    work: u32,
) -> Result<bool, Error> {
    if is_weighted {
        planner.advance(work, |cell| world.penalties[cell])
    } else {
        planner.advance_unweighted(work)
    }
}
