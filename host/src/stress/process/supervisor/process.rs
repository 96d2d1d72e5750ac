//! A living process of a run.

use nix::unistd::Pid;

use crate::stress::process::run::Usage;

pub struct LiveProcess {
    pub id: Pid,
    /// With the memory that it holds now.
    pub usage: Usage,
    /// Whether a thread of it is running, or would be on an idle machine.
    pub wants_a_core: bool,
}
