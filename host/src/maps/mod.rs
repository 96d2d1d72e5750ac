//! The user's own maps: their files, frames and units.

mod drawn;
mod file;
mod frame;
#[cfg(feature = "fuzzing")]
pub mod fuzz;
mod grid;
mod images;
mod micromouse;
mod moving_ai;
mod ros;
mod scenarios;
mod source;

pub use file::{Map, MapFile};
pub use frame::{Frame, Point, rounded};
pub use grid::{GridMap, Plane};
pub use micromouse::Maze;
pub use scenarios::{Query, read_scenarios};
