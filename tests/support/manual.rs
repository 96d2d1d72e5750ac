//! Makes a doctest of each piece of Rust in the manual.

#[doc = include_str!("../../docs/library.md")]
mod library {}

#[doc = include_str!("../../docs/planner.md")]
mod planner {}
