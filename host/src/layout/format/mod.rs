//! The notation of `--format`.

mod numbers;
mod parser;
mod places;
mod ranges;
mod scanner;
mod scope;
mod word;

pub use parser::parse;
pub use scanner::FormatMistake;
pub use word::{
    COLS, CellClaim, FormatWord, GridWord, Holds, Id, InputFormat, Joint, LAYERS, NumberRole,
    NumberWord, ROWS, Repeat,
};
