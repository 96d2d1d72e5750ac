//! Cheapest paths with diagonals and penalties, at once or in slices.
//!
//! `setup`, `queries`, `slices` and `following` are the public calls. A planner is a `grid`, some
//! memory, and a `search`, which is plain data and is lent the other two for the length of a call.
//! That is why a struct can own all three.
//!
//! The search is A*, by one of two methods:
//!
//! | Method | Visits | Memory | Penalties |
//! | --- | --- | --- | --- |
//! | `corners` | the corners of walls | 16 bytes a corner, so it may run out | no |
//! | `cells` | cell after cell | under 6 bits a cell of the map | yes |

mod bearing;
mod bytes;
mod cells;
mod corners;
mod cost;
mod following;
mod grid;
mod place;
mod queries;
mod query;
mod rectangle;
mod ring;
mod search;
mod setup;
mod slices;

pub use self::cells::Field;
pub use self::cost::Moves;
pub use self::grid::{Grid, GridBytes};
pub use self::setup::Planner;
