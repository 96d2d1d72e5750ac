//! Gets the text of puzzles from a file or standard input, and into the core's readers.

mod chunks;
mod diagnostic;
mod encoding;
mod list;
mod source;

use gridtide_core::puzzle::{Engine, Problem, Reader};

pub use self::diagnostic::{advice, describe};
pub use self::list::{Listed, Listing};
pub use self::source::Input;
use crate::plumbing::memory::Pages;

pub fn reader(engine: Engine, named: Option<Problem>) -> Reader<Pages> {
    match named {
        Some(problem) => Reader::for_problem(problem, engine, Pages::default()),
        None => Reader::new(engine, Pages::default()),
    }
}
