//! Ctrl-C and its kin end every run, but let us tidy up and report.

pub use crate::plumbing::interrupt::{has_come, watch};
