//! The searches. They know grids, and nothing of puzzles or text.

mod arena;
mod connect;
mod error;
mod escape;
mod frontier;
mod heapsort;
mod path;
mod route;
mod rows;
mod spread;

pub(crate) use arena::{Arena, words_for};
pub use connect::{Connect, Ground};
pub use error::Error;
pub use escape::{Escape, Reached};
pub use path::Path;
pub use route::{Cost, Route, Toll};
pub(crate) use rows::Sweep;
pub use rows::{Patch, RowConnect};
pub use spread::{Source, Spread};
