//! The layout of any grid problem's input: how to say it, work it out from samples, make inputs
//! that keep to it, and shrink them. It runs no programs and knows no puzzle.
//!
//! A text is read into one token for each word of the format (`input`). Generating and shrinking
//! both work on tokens, `rules` mends what they break, and no text leaves before it has been read
//! back and checked. What samples merely share is a `habit`, and no promise.

mod alphabet;
mod args;
mod board;
mod brief;
mod file;
mod format;
#[cfg(feature = "fuzzing")]
pub mod fuzz;
mod generate;
mod habit;
mod input;
mod like;
mod likeness;
mod mender;
mod options;
mod problem;
mod promises;
mod reader;
mod region;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;

pub use args::LayoutArgs;
pub use file::{read_exactly, read_input, tidy};
pub use generate::USUAL_RUN;
pub use problem::InputLayout;
pub use shrink::Trial;
