//! The searches. They know grids, and nothing of puzzles or text.
//!
//! Most are one of two textbook searches, `breadth_first` and `zero_one`. Both visit a `map` a tile
//! at a time, keep what waits in a `wave`, and leave the labels from which a `path` is traced.

/// `Debug` for a search, which shows one field and not the memory.
macro_rules! debug_shows {
    ($search:ident, $name:ident: $($field:tt)+) => {
        impl core::fmt::Debug for $search<'_> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let mut search = f.debug_struct(stringify!($search));
                search.field(stringify!($name), &self.$($field)+).finish_non_exhaustive()
            }
        }
    };
}

mod arena;
mod breach;
mod breadth_first;
mod connect;
mod error;
mod escape;
mod frontier;
mod geometry;
mod hadlock;
mod heapsort;
mod map;
mod marks;
mod packed;
mod path;
mod planner;
mod route;
mod rows;
mod shortest;
mod spread;
mod tide;
mod wave;
mod word_set;
mod zero_one;

pub(crate) use arena::{Arena, words_for};
pub use breach::Breach;
pub use connect::{Connect, Ground};
pub use error::Error;
pub use escape::Escape;
pub use geometry::{CellSet, Obstacles, Radius, Terrain, Waypoints, in_sight};
pub use packed::{NoCells, PackedCells};
pub use path::{Path, Reached};
pub use planner::{Field, Grid, GridBytes, Moves, Planner};
pub use route::{Cost, Route, Toll};
pub use rows::{Patch, RowConnect};
pub use shortest::Shortest;
pub use spread::{Source, Spread};
pub use tide::{Exit, Extent, Tide};

// What the puzzles use beyond the public searches, to work within the memory of a small board.
#[cfg(feature = "puzzles")]
pub(crate) use self::{
    connect::{Bisection, Growth},
    map::Map,
    packed::MapPlane,
    path::Detached,
    rows::Sweep,
};
