//! Ends every process that a solution has started.

pub use platform::Descendants;

#[cfg(unix)]
mod platform {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    use std::thread;
    use std::time::{Duration, Instant};

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::signal::{Signal, kill, killpg};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;

    /// Only a process that we may not signal lasts this long.
    const PATIENCE: Duration = Duration::from_secs(5);

    pub struct Descendants(());

    impl Descendants {
        /// Gives `command` a process group. On Linux, orphans that leave it become our children.
        pub fn adopt(command: &mut Command) -> io::Result<Self> {
            command.process_group(0);
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_child_subreaper(true)?;
            Ok(Self(()))
        }

        /// Returns the most memory that any one of them held.
        pub fn end_all(self, leader: u32) -> Option<u64> {
            // A signal fails when its target is gone already, which is as good.
            _ = killpg(Pid::from_raw(leader as i32), Signal::SIGKILL);
            let began = Instant::now();
            while let Ok(status) = waitpid(None, Some(WaitPidFlag::WNOHANG))
                && began.elapsed() < PATIENCE
            {
                if status == WaitStatus::StillAlive {
                    children().for_each(|child| _ = kill(child, Signal::SIGKILL));
                    thread::sleep(Duration::from_millis(1));
                }
            }
            let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
            Some(getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss() as u64 * unit)
        }
    }

    /// Our children, where there is a `/proc` to list them.
    fn children() -> impl Iterator<Item = Pid> {
        let ours = std::process::id().to_string();
        std::fs::read_dir("/proc").into_iter().flatten().filter_map(move |entry| {
            let entry = entry.ok()?;
            let pid = entry.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // The name is in brackets and may hold anything. The state and the parent follow it.
            let parent =
                stat.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
            (parent == ours.as_bytes()).then_some(Pid::from_raw(pid))
        })
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::process::Command;

    use win32job::{ExtendedLimitInfo, Job};

    pub struct Descendants(());

    impl Descendants {
        /// Puts this process, and so all that it starts, in a job that ends when this process does.
        pub fn adopt(_command: &mut Command) -> io::Result<Self> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            job.assign_current_process()?;
            job.into_handle();
            Ok(Self(()))
        }

        pub fn end_all(self, _leader: u32) -> Option<u64> {
            None
        }
    }
}
