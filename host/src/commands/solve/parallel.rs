//! Works on several inputs at once, where that pays, and keeps their order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::plumbing::room;
use crate::plumbing::trouble::Result;
use crate::puzzles::input::Input;

/// With less text than this in all, starting threads takes about as long as they save.
const WORTH_THREADS_BYTES: u64 = 2 << 20;

/// Gives `tell` each input and the result of `work` on it, in order, as soon as it can.
pub fn in_order<T: Send>(
    inputs: &[Input<'_>],
    work: impl Fn(Input<'_>) -> T + Sync,
    mut tell: impl FnMut(Input<'_>, T) -> Result<()>,
) -> Result<()> {
    let threads = threads_for(inputs);
    if threads == 1 {
        return inputs.iter().try_for_each(|&input| tell(input, work(input)));
    }
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let (sender, next, work) = (sender.clone(), &next, &work);
            let worker = move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    if inputs
                        .get(index)
                        .is_none_or(|&input| sender.send((index, work(input))).is_err())
                    {
                        break;
                    }
                }
            };
            // Where the system refuses another thread, there are fewer.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        drop(sender);
        let (mut early, mut told) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&told) {
                tell(inputs[told], result)?;
                told += 1;
            }
        }
        // Inputs are left only if no thread started.
        inputs[told..].iter().try_for_each(|&input| tell(input, work(input)))
    })
}

/// Pipes have no length and count for nothing. Standard input is read by one thread at a time.
/// Where memory is rationed, one thread could take what another has just found to be free.
fn threads_for(inputs: &[Input<'_>]) -> usize {
    if inputs.len() < 2
        || room::is_rationed()
        || inputs.iter().filter_map(|input| input.length()).sum::<u64>() < WORTH_THREADS_BYTES
    {
        return 1;
    }
    thread::available_parallelism().map_or(1, NonZero::get).min(inputs.len())
}
