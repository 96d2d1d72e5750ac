//! What a robot needs around a search: walls grown by its radius, the distance to the nearest wall,
//! lines of sight, and waypoints.
//!
//! A [`Radius`] is measured to a wall's square. Other distances go by the straight line between the
//! centres of cells, and are kept squared, so that they stay whole numbers.

mod cell_set;
mod distances;
mod grow;
mod obstacles;
mod radius;
mod sight;
mod terrain;
mod waypoints;

pub use cell_set::CellSet;
pub use obstacles::Obstacles;
pub use radius::Radius;
pub use sight::in_sight;
pub use terrain::Terrain;
pub use waypoints::Waypoints;
