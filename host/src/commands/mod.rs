//! One file a command: its arguments, and what it prints.

pub mod cli;
pub mod generate;
mod name;
pub mod plan;
pub mod ports;
pub mod solve;
pub mod stress;
pub mod validate;
