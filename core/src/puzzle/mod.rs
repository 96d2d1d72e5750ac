//! Contest puzzles: text in, a search, an answer out.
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

mod answer;
mod description;
mod engine;
mod list_reader;
mod problem;
mod reader;
mod stored;
mod task;
pub(crate) mod text;
mod tile;

mod breach;
mod dig;
mod fire;
mod flood;
mod forest;
mod maze;
mod swans;
mod tomato;
mod volcano;

pub use answer::Answer;
pub use description::{Description, Form, Role, Symbol};
pub use engine::{Engine, Memory};
pub use list_reader::{Entry, ListReader};
pub use reader::Reader;
pub use stored::Puzzle;
#[cfg(feature = "console")]
pub(crate) use stored::{Header, map_words};
pub use text::ReadError;
pub use tile::Tile;

// A puzzle's place here is its code in the upload protocol, so a new one goes at the end.
problem::problems! {
    /// The highest ground that a walker reaches ahead of the lava: Baekjoon 16569.
    Volcano in volcano,
    /// The day on which melting ice lets two swans meet: Baekjoon 3197.
    Swans in swans,
    /// The walk through, and then past, the least garbage: Baekjoon 1445.
    Forest in forest,
    /// The shortest walk through a maze: Baekjoon 2178.
    Maze in maze,
    /// The shortest walk that may go through one wall: Baekjoon 2206.
    Breach in breach,
    /// The fewest walls to dig through: Baekjoon 1261.
    Dig in dig,
    /// The day on which the last tomato ripens: Baekjoon 7576.
    Tomato in tomato,
    /// The quickest way to a den, ahead of the water: Baekjoon 3055.
    Flood in flood,
    /// The quickest way off the map, ahead of the fire: Baekjoon 4179.
    Fire in fire,
}
