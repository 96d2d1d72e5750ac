//! The one parser, for files and serial lines alike.
//!
//! ```text
//! bytes -> Decoder -> Between --size line--> MapRows or IslandLines --last line--> Between
//! ```
//!
//! `Between` reads what is before, between and after puzzles. A map that has not been named goes
//! through `DotRows`, and perhaps `DigitRows`, until a symbol shows which puzzle it is.

mod between;
pub mod body;
pub mod cursor;
pub mod decode;
pub mod digits;
mod dots;
pub mod error;
pub mod escapes;
mod island;
mod leading_cells;
mod line;
mod map;
mod mark;
mod message;
mod near_miss;
mod number;
mod opening;
pub mod parser;
mod problems;
#[cfg(feature = "console")]
pub mod progress;
mod recount;
pub mod rules;
mod section;
mod store;
