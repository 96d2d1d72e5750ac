//! The one parser, for files and serial lines alike.
//!
//! Finding a puzzle is lenient, and reading it is strict. The two never overlap:
//!
//! ```text
//!                       ┌──── a size line, and a row if need be ────┐
//!                       │                                           ▼
//! bytes ─► decode ─►   gap: asks `find` what each line is          read: streams rows into planes,
//!                       ▲                                           │    and names the first fault
//!                       └──── the last line that was promised ──────┘
//! ```
//!
//! `find` has the table of what a line is, `gap` what follows from that, and `read` the puzzles'
//! formats. A [`TextParser`] joins them, and keeps count of the place in the text.

mod blame;
mod body;
mod cursor;
mod decode;
mod error;
mod escapes;
mod find;
mod finished;
mod gap;
mod mark;
mod message;
mod numeral;
mod parser;
mod problems;
#[cfg(feature = "console")]
mod progress;
mod read;
mod rules;
mod size_line;

pub use self::body::Body;
pub use self::cursor::Failed;
pub use self::error::ReadError;
pub use self::parser::TextParser;
pub use self::rules::ParserRules;
#[cfg(feature = "console")]
pub use self::{
    body::Digits,
    decode::Decoder,
    error::TextFault,
    escapes::{EscapeFilter, Filtered},
    find::{Before, LineRole, LineSummary, find},
    progress::TextProgress,
    size_line::StatedSize,
};
