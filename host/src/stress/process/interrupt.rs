//! Ctrl-C and its kin, which end every run but let us tidy up and report.

use std::collections::BTreeMap;
use std::process::ChildStdin;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::plumbing::trouble::{Context, Result};

/// A pipe to each supervisor, by process id. `None` once we have been interrupted.
type Pipes = Option<BTreeMap<u32, ChildStdin>>;

fn pipes() -> MutexGuard<'static, Pipes> {
    static PIPES: Mutex<Pipes> = Mutex::new(Some(BTreeMap::new()));
    PIPES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// To be called before any thread is started.
pub fn watch() -> Result<()> {
    // The handler would undo `nohup`, so the signal is kept from reaching it.
    #[cfg(unix)]
    if super::procfs::ignores_hangups() {
        use nix::sys::signal::{SigSet, Signal};
        SigSet::from(Signal::SIGHUP).thread_block().context("cannot ignore hang-ups")?;
    }
    ctrlc::set_handler(|| *pipes() = None).context("cannot watch for Ctrl-C")
}

pub fn has_come() -> bool {
    pipes().is_none()
}

/// Keeps a supervisor's standard input open until an interruption. It ends its run when that closes.
pub struct Lifeline(u32);

impl Lifeline {
    pub fn hold(supervisor: u32, pipe: ChildStdin) -> Self {
        if let Some(pipes) = pipes().as_mut() {
            pipes.insert(supervisor, pipe);
        }
        Self(supervisor)
    }
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        if let Some(pipes) = pipes().as_mut() {
            pipes.remove(&self.0);
        }
    }
}
