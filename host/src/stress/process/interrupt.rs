//! Ctrl-C and its kin, which end every run but let us tidy up and report.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::plumbing::trouble::{Context, Result};

static HAS_COME: AtomicBool = AtomicBool::new(false);

/// To be called before any thread is started.
pub fn watch() -> Result<()> {
    #[cfg(unix)]
    keep_ignoring_hangups().context("cannot ignore hang-ups")?;
    ctrlc::set_handler(|| HAS_COME.store(true, Ordering::SeqCst)).context("cannot watch for Ctrl-C")
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

/// Our handler would undo `nohup`, so a signal that was ignored is kept from reaching it.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only setting a signal's action tells what it was")]
fn keep_ignoring_hangups() -> nix::Result<()> {
    use nix::sys::signal::{SigHandler, SigSet, Signal, signal};

    // SAFETY: no handler is installed, and the former one is not called.
    match unsafe { signal(Signal::SIGHUP, SigHandler::SigIgn) }? {
        SigHandler::SigIgn => SigSet::from(Signal::SIGHUP).thread_block(),
        _ => Ok(()),
    }
}
