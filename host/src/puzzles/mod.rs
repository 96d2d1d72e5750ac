//! The nine puzzles, as far as the core does not describe them.
//!
//! There are three layers, and each imports only from those before it:
//!
//! 1. Tools that know no puzzle by name: [`input`], [`contest`], [`solution`], [`generate`],
//!    [`arrivals`], [`looks`], [`slips`] and [`reasons`].
//! 2. A file in [`kinds`] for each puzzle, which implements the four [`parts`] with those tools.
//! 3. What the commands ask of any puzzle: [`recipe`], [`validity`], [`picture`], [`explain`],
//!    and for `stress` the [`trials`] and the [`source`].

mod arrivals;
pub mod contest;
mod explain;
pub mod generate;
pub mod input;
mod kinds;
mod looks;
mod parts;
pub mod picture;
mod reasons;
pub mod recipe;
mod slips;
pub mod solution;
pub mod source;
#[cfg(test)]
mod tests;
mod trials;
pub mod validity;
