//! Looks for an input that someone's solution gets wrong, and makes it small.
//!
//! All that is known of the problem comes from an [`InputSource`]: a built-in puzzle, or a reference
//! program in [`against`]. A [`Submission`] is a command, or a source file that gets built. The
//! [`Judge`] runs it on one input. A [`Hunt`] takes it through the source's inputs until one fails,
//! [`reduce`] makes that one small, and [`report`] puts it into words.

pub mod against;
pub mod evidence;
pub mod growth;
mod hunt;
mod judge;
mod language;
mod limits;
mod outputs;
pub mod process;
pub mod reduce;
pub mod report;
pub mod save;
pub mod shell;
mod solution;
mod source;
mod tally;
mod visible;

pub use hunt::{Finding, Hunt};
pub use judge::Judge;
pub use language::Language;
pub use limits::{Limits, MIB};
pub use solution::{BuiltProgram, Submission, Surroundings};
pub use source::{InputSource, PendingInput, PendingInputs, RightAnswer};
