//! The puzzles as their contests set them.

mod case;
mod format;
mod limits;
pub mod objections;
mod orientation;
mod text;

pub use case::{OPEN, PuzzleCase, SOURCE, Vent, WALL};
pub use format::{layout, legend};
pub use limits::{
    BrokenPromise, GREATEST_HEIGHT, LATEST_TIME, MOST_VENTS, fewest_cells, is_large_enough,
    is_small_enough, sides,
};
pub use orientation::Orientation;
pub use text::rewritten;
