//! What a robot needs around a search: walls grown by its radius, the distance to the nearest wall,
//! lines of sight, and waypoints.
//!
//! Distances go by the straight line between the centres of cells. They are kept squared, so that
//! they stay whole numbers.

mod cell_set;
mod distances;
mod grow;
mod sight;
mod waypoints;

pub use cell_set::CellSet;
pub use sight::in_sight;
pub use waypoints::Waypoints;
