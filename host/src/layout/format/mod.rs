//! The notation of `--format`.

mod numbers;
mod parser;
mod places;
mod ranges;
mod scanner;
mod scope;
mod word;

pub use parser::parse;
pub use scanner::Mistake;
pub use word::{
    COLS, Claim, Format, Grid, Holds, Id, Joint, LAYERS, Number, ROWS, Repeat, Role, Word,
};
