//! The nine puzzles, as far as the core does not describe them.
//!
//! There are three layers, and each imports only from those before it:
//!
//! 1. Tools that know no puzzle by name: [`input`], [`contest`], [`solution`], [`generate`],
//!    [`arrivals`], [`looks`], [`slips`] and [`reasons`].
//! 2. A file in [`kinds`] for each puzzle, which implements [`kind::Kind`] with those tools.
//! 3. What the commands ask of any puzzle: [`recipe`], [`validity`], [`picture`] and [`explain`].

mod arrivals;
pub mod contest;
pub mod explain;
pub mod generate;
pub mod input;
mod kind;
pub mod kinds;
mod looks;
pub mod picture;
mod reasons;
pub mod recipe;
mod slips;
pub mod solution;
#[cfg(test)]
mod tests;
pub mod validity;
