//! What a puzzle's solver is given: the parser's map, the two ends, and memory to search in.
//!
//! The parser writes its map in strips, and most searches work in tiles. Once the map is repacked
//! the strips are of no more use, so where memory is short the search works on top of them.
//!
//! ```text
//! while repacking   | strips |       | tiles |
//! while searching   | the search     | tiles |
//! ```

use crate::grid::{Cell, Size, Tiles, Word};
use crate::search::{Error, Map, MapPlane, Tide};

/// The words of memory that a puzzle needs.
pub struct Needs {
    /// What the search takes while the parser's map is still read.
    pub packing: usize,
    /// All that it takes to find the answer, with whatever is still used of the parser's map.
    pub solving: usize,
    /// All that it takes to find a route, besides the parser's map.
    pub routing: usize,
}

impl Needs {
    /// For a search that takes its walls, and so many `planes` of other cells.
    pub const fn packing(size: Size, planes: usize) -> usize {
        Map::words(size) + planes * Tiles::new(size).words()
    }

    pub const fn of_tide(size: Size) -> Self {
        let words = Tide::words(size);
        Self { packing: Self::packing(size, 1), solving: words, routing: words }
    }
}

pub struct PuzzleTask<'m> {
    pub size: Size,
    /// The start and the goal. One that the puzzle does not fix means nothing.
    pub ends: [Cell; 2],
    /// The parser's map, if it is to stay as it is. Otherwise it is at the start of `memory`.
    pub kept: Option<&'m [Word]>,
    /// As much as the puzzle's [`Needs`] say.
    pub memory: &'m mut [Word],
}

impl<'m> PuzzleTask<'m> {
    /// The first plane of what is left of the parser's map.
    pub const fn first_plane(&self) -> MapPlane<'m> {
        MapPlane::new(self.kept, 0)
    }

    /// The walls, ice or garbage of a map of symbols: the cells that its first plane leaves out.
    pub const fn obstacles(&self) -> MapPlane<'m> {
        self.first_plane().inverted()
    }

    /// The next `words` of the parser's map, to be read during the search.
    pub fn borrow_map(&mut self, words: usize) -> &'m [Word] {
        match &mut self.kept {
            Some(kept) => kept.split_off(..words).unwrap_or_default(),
            None => self.take_map(words),
        }
    }

    /// The `words` of the parser's map, or a copy of them, to be overwritten.
    pub fn take_map(&mut self, words: usize) -> &'m mut [Word] {
        let map = self.memory.split_off_mut(..words).unwrap_or_default();
        self.kept.inspect(|kept| map.copy_from_slice(kept));
        map
    }

    /// The tide of a map that is two planes, of the floor and of the sources.
    pub fn into_tide(self) -> Result<Tide<'m>, Error> {
        Tide::from_packed(self.size, self.obstacles(), MapPlane::new(self.kept, 1), self.memory)
    }
}

/// A search that has just been made, where it lies. `?` would move it, queues and all, and a small
/// board has no stack for the second copy.
pub fn in_place<S>(made: &mut Result<S, Error>) -> Result<&mut S, Error> {
    made.as_mut().map_err(|error| *error)
}
