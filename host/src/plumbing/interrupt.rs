//! Ctrl-C, a request to terminate, or a hang-up. Each ends the program at a moment that leaves
//! nothing half done or, after [`watch`], asks it to end itself.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};

use super::threads::lock;
use super::trouble::{Context, Result, Status};

static HAS_COME: AtomicBool = AtomicBool::new(false);
static HANDLING: Mutex<Handling> =
    Mutex::new(Handling { is_installed: false, is_watched: false, last_actions: Vec::new() });

struct Handling {
    is_installed: bool,
    is_watched: bool,
    last_actions: Vec<Box<dyn Fn() + Send>>,
}

/// From now on, an interruption only makes [`has_come`] true. Call it before any thread is started.
pub fn watch() -> Result<()> {
    installed()?.is_watched = true;
    Ok(())
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

/// From now on, an interruption runs `action` before it ends the program.
pub fn before_exit(action: impl Fn() + Send + 'static) -> Result<()> {
    installed()?.last_actions.push(Box::new(action));
    Ok(())
}

/// Runs `work`, which must be brief. An interruption waits until it is done.
pub fn without<T>(work: impl FnOnce() -> T) -> Result<T> {
    let _handler_waits = installed()?;
    Ok(work())
}

fn installed() -> Result<MutexGuard<'static, Handling>> {
    let mut handling = lock(&HANDLING);
    if !handling.is_installed {
        #[cfg(unix)]
        keep_ignoring_hangups().context("cannot ignore hang-ups")?;
        ctrlc::set_handler(handle).context("cannot catch Ctrl-C")?;
        handling.is_installed = true;
    }
    Ok(handling)
}

fn handle() {
    HAS_COME.store(true, Ordering::SeqCst);
    let handling = lock(&HANDLING);
    if !handling.is_watched {
        handling.last_actions.iter().for_each(|action| action());
        process::exit(Status::Interrupted as i32);
    }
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
