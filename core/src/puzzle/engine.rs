//! The two ways to solve, and the memory that each needs.

use super::Problem;
use crate::grid::{Layout, Size, Word};
use crate::kernel::Kernels;
use crate::search::RowConnect;

/// How a [`Reader`](super::Reader) solves. The answers are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Engine {
    /// Stores every puzzle, and uses the CPU's vector instructions.
    Fast,
    /// What the boards run. A lake is solved as its rows arrive, in memory that depends on its width
    /// alone. It is stored if the memory already has room for it and its route. A memory that can
    /// grow is asked for that room if the map, of up to 512 cells a side, may yet be a flood.
    LowMemory,
}

impl Engine {
    /// The largest puzzle that is read, given the memory.
    pub const fn limit(self, problem: Problem) -> Size {
        let side = problem.description().longest_side;
        Size::new(if self.goes_by_rows(problem) { RowConnect::MAX_ROWS } else { side }, side)
    }

    /// The memory that it takes to read and solve any puzzle of this kind and size.
    pub const fn words(self, problem: Problem, size: Size) -> usize {
        if self.goes_by_rows(problem) {
            return RowConnect::words(size.cols);
        }
        problem.solving_words(Layout::new(size))
    }

    pub(super) const fn goes_by_rows(self, problem: Problem) -> bool {
        matches!(self, Self::LowMemory) && problem.description().by_rows
    }

    pub(super) fn kernels(self) -> Kernels {
        match self {
            Self::Fast => Kernels::detect(),
            Self::LowMemory => Kernels::Portable,
        }
    }
}

/// The words that a [`Reader`](super::Reader) works in: a slice, or something that can grow.
pub trait Memory: AsMut<[Word]> {
    /// Asks for at least `words`, as soon as the puzzle and its size are known.
    ///
    /// It is called once a puzzle, and nothing need be kept. A memory that stays too short makes
    /// the reader report what it needed.
    fn grow(&mut self, words: usize);
}

impl Memory for &mut [Word] {
    fn grow(&mut self, _words: usize) {}
}
