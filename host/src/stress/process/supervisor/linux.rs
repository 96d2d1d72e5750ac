//! The living processes of a run, from Linux's `/proc`.

use std::time::Duration;

use nix::unistd::Pid;
use procfs::process::{self, Stat};

use super::process::LiveProcess;
use crate::stress::process::run::Usage;

/// All our descendants, in the program's process group or not.
pub fn of_run(_group: Pid) -> Vec<LiveProcess> {
    // One that cannot be read has just ended.
    let all = process::all_processes().into_iter().flatten();
    let mut others: Vec<Stat> = all.filter_map(|process| process.ok()?.stat().ok()).collect();
    let (mut found, mut parents) = (Vec::new(), vec![Pid::this().as_raw()]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |stat| stat.ppid == parent) {
            parents.push(child.pid);
            found.push(describe(&child));
        }
    }
    found
}

/// Its time includes that of the children that it has waited for.
fn describe(stat: &Stat) -> LiveProcess {
    let ticks = (stat.utime + stat.stime).saturating_add_signed(stat.cutime + stat.cstime);
    let usage = Usage {
        cpu_time: Duration::from_secs(ticks) / procfs::ticks_per_second() as u32,
        peak_bytes: stat.rss * procfs::page_size(),
    };
    let threads = process::Process::new(stat.pid).and_then(|process| process.tasks());
    let mut threads = threads.into_iter().flatten().flatten();
    let wants_a_core = threads.any(|thread| thread.stat().is_ok_and(|stat| stat.state == 'R'));
    LiveProcess { id: Pid::from_raw(stat.pid), usage, wants_a_core }
}
