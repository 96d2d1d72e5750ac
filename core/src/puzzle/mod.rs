//! Three contest puzzles: text in, a search, an answer out.
//!
//! ```
//! use gridtide_core::Size;
//! use gridtide_core::puzzle::{Answer, Engine, Problem, Reader};
//!
//! let mut memory = [0; Engine::LowMemory.words(Problem::Swans, Size::new(2, 4))];
//! let mut reader = Reader::new(Engine::LowMemory, &mut memory[..]);
//! reader.feed(b"2 4\nLXX")?;
//! reader.feed(b"X\nXXXL\n")?;
//! assert_eq!(reader.solve()?, Answer::Swans { day: 2 });
//! # Ok::<(), gridtide_core::puzzle::ReadError>(())
//! ```

mod engine;
mod forest;
mod reader;
mod stored;
mod swans;
pub(crate) mod text;
mod volcano;

use core::fmt;

pub use engine::{Engine, Memory};
pub use reader::Reader;
#[cfg(feature = "console")]
pub(crate) use stored::{Header, keeping_words};
pub use stored::{Puzzle, Tile};
pub use text::error::ReadError;

/// Which puzzle a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Problem {
    /// The highest ground that a walker reaches ahead of the lava: Baekjoon 16569.
    Volcano,
    /// The day on which melting ice lets two swans meet: Baekjoon 3197.
    Swans,
    /// The walk through, and then past, the least garbage: Baekjoon 1445.
    Forest,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Volcano => "volcano",
            Self::Swans => "swans",
            Self::Forest => "forest",
        })
    }
}

/// The answer to a puzzle. It displays as the contest's answer line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Answer {
    /// The answer to [`Problem::Volcano`].
    Volcano {
        /// The greatest height that the walker can reach.
        height: u32,
        /// The earliest time at which it can be at that height.
        time: u32,
    },
    /// The answer to [`Problem::Swans`].
    Swans {
        /// The first day on which water joins the swans.
        day: u32,
    },
    /// The answer to [`Problem::Forest`].
    Forest {
        /// The fewest garbage cells on any route.
        garbage: u32,
        /// The fewest clear cells beside garbage on such a route.
        beside_garbage: u32,
    },
}

impl Answer {
    /// The puzzle that this answers.
    pub const fn problem(self) -> Problem {
        match self {
            Self::Volcano { .. } => Problem::Volcano,
            Self::Swans { .. } => Problem::Swans,
            Self::Forest { .. } => Problem::Forest,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Volcano { height, time } => write!(f, "{height} {time}"),
            Self::Swans { day } => write!(f, "{day}"),
            Self::Forest { garbage, beside_garbage } => write!(f, "{garbage} {beside_garbage}"),
        }
    }
}
