//! Allocations that grow with a puzzle. Where memory runs out they say so, and do not abort.

use std::hint::black_box;

use crate::plumbing::trouble::{Result, Trouble};

/// What a large allocation must leave free, for the small ones that follow and cannot fail.
const SLACK_BYTES: usize = 1 << 20;
/// An allocation of up to this much is one of those small ones.
const SMALL_BYTES: usize = SLACK_BYTES / 16;

/// An empty vector that takes `count` values without growing.
pub fn for_values<T>(count: usize) -> Result<Vec<T>> {
    let (mut values, bytes) = (Vec::new(), count.saturating_mul(size_of::<T>()));
    values.try_reserve_exact(count).map_err(|_| lacking(bytes))?;
    if bytes > SMALL_BYTES {
        ensure(SLACK_BYTES)?;
    }
    Ok(values)
}

/// As `vec![value; count]`.
pub fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut values = for_values(count)?;
    values.resize(count, value);
    Ok(values)
}

/// Checks that `bytes` are to be had, before calling code that aborts if they are not.
pub fn ensure(bytes: usize) -> Result<()> {
    // The compiler would drop an allocation that nothing looks at.
    black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).map_err(|_| lacking(bytes))
}

/// Whether the address space has a limit, as after `ulimit -v`.
pub fn is_rationed() -> bool {
    #[cfg(unix)]
    {
        use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
        getrlimit(Resource::RLIMIT_AS).is_ok_and(|(limit, _)| limit != RLIM_INFINITY)
    }
    #[cfg(not(unix))]
    false
}

pub fn lacking(bytes: usize) -> Trouble {
    Trouble::new(format_args!("not enough memory: {} MiB more are needed", bytes.div_ceil(1 << 20)))
}
