//! Looks for a puzzle that someone's solution gets wrong, and makes it small.

mod descendants;
mod judge;
pub mod plan;
pub mod report;
mod runner;
pub mod save;
pub mod shrink;
pub mod supervisor;

pub use judge::{Failure, Judge};
pub use runner::Runner;
