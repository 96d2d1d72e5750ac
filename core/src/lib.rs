#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(test)]
extern crate std;

#[cfg(feature = "console")]
pub mod console;
mod grid;
mod kernel;
pub mod maze;
#[cfg(feature = "console")]
pub mod protocol;
#[cfg(feature = "puzzles")]
pub mod puzzle;
mod search;

pub use grid::{Bearing, Cell, Direction, Size, Word};
pub use search::{
    Breach, CellSet, Connect, Cost, Error, Escape, Exit, Extent, Field, Grid, GridBytes, Ground,
    Moves, NoCells, Obstacles, PackedCells, Patch, Path, Planner, Radius, Reached, Route,
    RowConnect, Shortest, Source, Spread, Terrain, Tide, Toll, Waypoints, in_sight,
};

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
