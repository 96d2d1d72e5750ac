//! Has a board do a search: the core's uploader, joined to a serial port and a clock.

mod board;
mod plan;
mod port;

pub use board::{BAUD, Board};
pub use plan::SentMap;
