//! Works a layout out from samples: first which lines are what (`search`), then what their numbers
//! are (`roles`, `wording`), and last what the grids agree on (`cells`).

mod cells;
mod census;
mod columns;
mod numbers;
mod options;
mod places;
mod price;
mod roles;
mod sample;
mod search;
mod skeleton;
mod wording;

pub use options::{Guess, work_out};
pub use sample::SampleInput;
