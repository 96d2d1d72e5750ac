//! Whether a text is exactly what a contest allows.
//!
//! The core must read it, `gen` must write it in the same way, and it must keep to the contest's
//! layout and to its other promises.

use gridtide_core::puzzle::{Engine, Problem};

use super::contest::{self, objections};
use super::input;
use super::kinds;
use crate::plumbing::trouble::{Result, Trouble};

/// The puzzle that a text is, if it is exactly what the contest allows. Otherwise, why not.
pub type Verdict = std::result::Result<Problem, String>;

pub fn check(text: &[u8], named: Option<Problem>) -> Result<Verdict> {
    let mut reader = input::reader(Engine::Fast, named);
    let puzzle = match reader.feed(text).and_then(|()| reader.puzzle()) {
        Ok(puzzle) => puzzle,
        // Without its name there is no telling whether it is valid.
        Err(error) if error.asks_for_a_name() => {
            return Err(Trouble::new(format_args!("{}{error:#}", input::advice(&error))));
        }
        Err(error) => return Ok(Err(error.to_string())),
    };
    let problem = puzzle.problem();
    if let Some(why) = objections::first_difference(text, &contest::rewritten(text, &puzzle)?) {
        return Ok(Err(why));
    }
    if let Err(why) = contest::layout(problem)?.check(&String::from_utf8_lossy(text)) {
        return Ok(Err(format!("{why} ({})", contest::legend(problem))));
    }
    let broken = kinds::judging(problem).broken_promise(&puzzle)?;
    Ok(broken.map_or(Ok(problem), |broken| Err(objections::describe(&broken, text))))
}
