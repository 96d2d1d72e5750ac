//! Works on several inputs at once, where that pays, and keeps their order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::plumbing::room;
use crate::plumbing::threads::cores;
use crate::plumbing::trouble::Result;
use crate::puzzles::input::Input;

/// With less text than this in all, starting threads takes about as long as they save.
const WORTH_THREADS_BYTES: u64 = 2 << 20;

/// Takes one result of an input.
pub type Tell<'a, T> = &'a mut dyn FnMut(T) -> Result<()>;

/// Gives `tell` each input and each result that `work` has of it, in order, as soon as it can.
/// `work` fails only where what it tells does.
pub fn in_order<T: Send>(
    inputs: &[Input<'_>],
    work: impl Fn(Input<'_>, Tell<'_, T>) -> Result<()> + Sync,
    mut tell: impl FnMut(Input<'_>, T) -> Result<()>,
) -> Result<()> {
    let threads = threads_for(inputs);
    let told = if threads > 1 { on_threads(threads, inputs, &work, &mut tell)? } else { 0 };
    inputs[told..].iter().try_for_each(|&input| work(input, &mut |result| tell(input, result)))
}

/// Returns how many inputs it has dealt with: all, unless no thread could be started.
fn on_threads<T: Send>(
    threads: usize,
    inputs: &[Input<'_>],
    work: &(impl Fn(Input<'_>, Tell<'_, T>) -> Result<()> + Sync),
    tell: &mut impl FnMut(Input<'_>, T) -> Result<()>,
) -> Result<usize> {
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let (sender, next) = (sender.clone(), &next);
            let worker = move || {
                loop {
                    let (index, mut results) = (next.fetch_add(1, Ordering::Relaxed), Vec::new());
                    let Some(&input) = inputs.get(index) else { break };
                    _ = work(input, &mut |result| {
                        results.push(result);
                        Ok(())
                    });
                    if sender.send((index, results)).is_err() {
                        break;
                    }
                }
            };
            // Where the system refuses another thread, there are fewer.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        drop(sender);
        let (mut early, mut told) = (BTreeMap::new(), 0);
        for (index, of_input) in results {
            early.insert(index, of_input);
            while let Some(of_input) = early.remove(&told) {
                of_input.into_iter().try_for_each(|result| tell(inputs[told], result))?;
                told += 1;
            }
        }
        Ok(told)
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
    cores().min(inputs.len())
}
