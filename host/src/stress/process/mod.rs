//! Runs someone else's program once, within limits, and leaves nothing of it running.
//!
//! A [`Program`] hands each run to a [`supervisor`], a small process of our own that it borrows from
//! the [`pool`].

mod current_folder;
pub mod environment;
pub mod pool;
mod program;
mod protocol;
mod run;
pub mod supervisor;

pub use program::Program;
pub use protocol::Folder;
pub use run::{Ending, ExitCause, Run, Usage};
