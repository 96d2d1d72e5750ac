//! One file a command: its arguments, and what it prints.

pub mod generate;
pub mod ports;
pub mod solve;
pub mod stress;
pub mod validate;
