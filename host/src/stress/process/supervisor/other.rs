//! On other kinds of Unix we see no living process, and check the limits once a run is over.

use nix::unistd::Pid;

use super::process::LiveProcess;

pub const fn of_run(_group: Pid) -> Vec<LiveProcess> {
    Vec::new()
}
