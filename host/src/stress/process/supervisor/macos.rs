//! The living processes of a run, from macOS's `libproc`.

#![expect(unsafe_code, reason = "the system tells this only through C functions")]

use std::time::Duration;
use std::{mem, ptr};

use nix::libc::{self, c_int};
use nix::unistd::Pid;

use super::process::LiveProcess;
use crate::stress::process::run::Usage;

const MOST_PROCESSES: usize = 1024;

/// The members of the program's process group.
pub fn of_run(group: Pid) -> Vec<LiveProcess> {
    let mut ids: [libc::pid_t; MOST_PROCESSES] = [0; MOST_PROCESSES];
    let size = size_of_val(&ids) as c_int;
    // SAFETY: the call writes at most `size` bytes, which is the size of `ids`.
    unsafe { libc::proc_listpgrppids(group.as_raw(), ids.as_mut_ptr().cast(), size) };
    ids.into_iter().filter(|&id| id > 0).filter_map(describe).collect()
}

fn describe(id: libc::pid_t) -> Option<LiveProcess> {
    // SAFETY: `proc_taskinfo` holds only integers, so zeros are valid.
    let mut task: libc::proc_taskinfo = unsafe { mem::zeroed() };
    let (place, size) = ((&raw mut task).cast(), size_of_val(&task) as c_int);
    // SAFETY: the call writes at most `size` bytes, which is the size of `task`.
    let written = unsafe { libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, place, size) };
    let ticks = task.pti_total_user + task.pti_total_system;
    let cpu_time = Duration::from_secs(ticks).checked_div(ticks_per_second()).unwrap_or_default();
    (written == size).then_some(LiveProcess {
        id: Pid::from_raw(id),
        usage: Usage { cpu_time, peak_bytes: task.pti_resident_size },
        wants_a_core: task.pti_numrunning > 0,
    })
}

/// A tick is a nanosecond only on Intel's processors. 0 if the system does not say.
fn ticks_per_second() -> u32 {
    let (name, mut frequency, mut size) = (c"hw.tbfrequency", 0_u64, size_of::<u64>());
    let place = (&raw mut frequency).cast();
    // SAFETY: the name ends in a NUL, and the call writes at most `size` bytes to `frequency`.
    unsafe { libc::sysctlbyname(name.as_ptr(), place, &raw mut size, ptr::null_mut(), 0) };
    frequency as u32
}
