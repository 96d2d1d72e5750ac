//! How the answer to one kind of puzzle is put into words, and shown to be right.

use gridtide_core::puzzle::Puzzle;

use crate::plumbing::trouble::Result;
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit};
use crate::puzzles::slips::Searches;
use crate::puzzles::solution::SolvedPuzzle;

pub trait Explaining {
    /// The answer in a sentence.
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String;

    /// The tables that decide a small puzzle.
    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>>;

    /// The answer's numbers, as those tables give them, or `None` if they show no way.
    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]>;

    /// One sentence on why a small puzzle's answer is not `claim`, which is known to be wrong.
    /// It names a cell only if that cell alone proves it.
    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String>;
}
