//! The planner and the maze for C and C++. It checks arguments and calls `gridtide-core`.
//!
//! The comments of public items become those of `include/gridtide.h`, so they speak C. What C's
//! pointers may be is said once, at the top of that header. Each `SAFETY` note here rests on it.

// Where there is an operating system, `std` brings the panic handler. A second one would clash with
// it as soon as another crate of the workspace turns on `std` in a dependency that both share.
#![cfg_attr(target_os = "none", no_std)]
#![expect(unsafe_code, reason = "C hands over raw pointers")]
#![expect(non_camel_case_types, reason = "a type has the same name here as in C")]
#![allow(clippy::missing_safety_doc, reason = "the header has one contract for all functions")]

// The header has the functions in the order of these modules.
mod status;

mod cell;
mod grid;
mod planner;

mod paths;

mod field;
mod obstacles;

mod maze;
mod sizes;

mod opaque;
mod penalties;
mod pointers;

/// A library without `std` must have a handler. A test shows that no code calls it.
#[cfg(target_os = "none")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
