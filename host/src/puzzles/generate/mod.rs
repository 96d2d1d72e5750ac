//! The tools from which the puzzles' generators are made.

mod draft;
mod placing;
mod shape;

pub use draft::Draft;
pub use shape::{OwnShape, Shape};
