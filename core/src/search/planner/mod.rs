//! Cheapest paths with diagonals and penalties, at once or in slices: A* in eight bits a cell.
//!
//! `setup` and `queries` are the public calls. They run the loop in `phases`, whose successors are
//! either `steps` or `jumps`. It works on the `map`, the `tree` of settled cells, and a `queue` that
//! may forget. A `tour` of the tree refills that, and the `trail` is the path.

mod bytes;
mod cost;
mod entry;
mod heading;
mod jumps;
mod lines;
mod map;
mod phases;
mod queries;
mod queue;
mod search;
mod setup;
mod shortcuts;
mod steps;
mod sweep;
mod tour;
mod trail;
mod tree;

pub use self::cost::Moves;
pub use self::setup::Planner;
