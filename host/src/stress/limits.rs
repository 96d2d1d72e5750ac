//! What one run of a solution may use.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::language::Language;

/// The judge's "MB" is read as this, the more generous of its two meanings.
pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, of all its threads and processes together.
    pub time: Duration,
    /// The resident memory of any one process. The stack may take all of it.
    pub bytes: u64,
}

impl Limits {
    /// What the judge gives `language` on a problem with these limits.
    pub fn with_allowance(self, language: Option<Language>) -> Self {
        let (times, more_seconds, more_mebibytes) = match language {
            None | Some(Language::C | Language::Cpp | Language::Rust) => return self,
            Some(Language::Java) => (2, 1, 16),
            Some(Language::Python) => (3, 2, 32),
            Some(Language::Pypy) => (3, 2, 128),
            Some(Language::Javascript) => (3, 2, 0),
        };
        Self {
            time: self.time * times + Duration::from_secs(more_seconds),
            bytes: self.bytes * 2 + more_mebibytes * MIB,
        }
    }

    /// Wide enough that what the sanitizers cost is not held against the solution.
    pub fn sanitized(self) -> Self {
        Self { time: self.time * 10, bytes: self.bytes * 8 }
    }

    /// How long it may sleep or wait. Waiting for a core does not count.
    pub fn idle_time(self) -> Duration {
        self.time * 3 + Duration::from_secs(2)
    }
}

/// The most address space to ask for in one piece, as for a stack or a heap. Linux refuses a piece
/// that is larger than the machine's memory, even if hardly any of it would be used.
pub fn most_to_reserve() -> u64 {
    #[cfg(target_os = "linux")]
    if let Ok(memory) = <procfs::Meminfo as procfs::Current>::current() {
        return memory.mem_total / 2;
    }
    u64::MAX
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} s of CPU time and {} MiB",
            self.time.as_millis() as f64 / 1000.0,
            self.bytes / MIB
        )
    }
}
