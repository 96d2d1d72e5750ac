//! Runs someone else's program once, within limits, and leaves nothing of it running.
//!
//! A [`Runnable`] hands each run to a [`supervisor`], a small process of our own that it borrows from
//! the [`pool`].

mod current_folder;
pub mod environment;
pub mod pool;
mod program;
mod protocol;
mod run;
pub mod supervisor;

pub use program::Runnable;
pub use protocol::WorkingFolder;
pub use run::{Ending, ExitCause, RunRecord, Usage};
