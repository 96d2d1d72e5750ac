//! What the program knows about a puzzle beyond the core's description of it: a part for each job.

mod depicting;
mod explaining;
mod generating;
mod judging;

pub use depicting::Depicting;
pub use explaining::Explaining;
pub use generating::{Generating, largest_of};
pub use judging::Judging;
