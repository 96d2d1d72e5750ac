//! Lets Ctrl-C, or a request to terminate, end the program at a moment that leaves nothing half done.

use std::process;
use std::sync::{Mutex, MutexGuard};

use super::threads::lock;
use super::trouble::{Context, Result, Status};

/// What must be done before the program ends. `None` until the signals are caught.
type LastActions = Option<Vec<Box<dyn Fn() + Send>>>;

fn last_actions() -> MutexGuard<'static, LastActions> {
    static ACTIONS: Mutex<LastActions> = Mutex::new(None);
    lock(&ACTIONS)
}

/// From now on, an interruption runs `action` before it ends the program.
pub fn before_exit(action: impl Fn() + Send + 'static) -> Result<()> {
    catch_signals()?.get_or_insert_default().push(Box::new(action));
    Ok(())
}

/// Runs `work`, which must be brief. An interruption waits until it is done.
pub fn without<T>(work: impl FnOnce() -> T) -> Result<T> {
    let _handler_waits = catch_signals()?;
    Ok(work())
}

fn catch_signals() -> Result<MutexGuard<'static, LastActions>> {
    let mut actions = last_actions();
    if actions.is_none() {
        // The handler would also end the program at a hang-up, even under `nohup`.
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGHUP)
            .thread_block()
            .context("cannot hold back hang-ups")?;
        ctrlc::set_handler(|| {
            let actions = last_actions();
            actions.iter().flatten().for_each(|action| action());
            process::exit(Status::Interrupted as i32);
        })
        .context("cannot catch Ctrl-C")?;
        *actions = Some(Vec::new());
    }
    Ok(actions)
}
