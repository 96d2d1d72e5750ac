//! The user's own maps: their files, coordinates and units.

mod coordinates;
mod exported;
mod file;
#[cfg(feature = "fuzzing")]
pub mod fuzz;
mod grid;
mod images;
mod input;
mod micromouse;
mod moving_ai;
mod ros;
mod scenarios;
mod text;

pub use coordinates::{Coordinates, Point, rounded};
pub use exported::to_grid;
pub use file::{AnyMap, MapFile, WallHints};
pub use grid::{GridMap, HIGHEST_PENALTY, MarkedEnd, Plane, plane_of_words};
pub use micromouse::OwnedMaze;
pub use scenarios::{Scenario, read_scenarios};
pub use text::WallList;
