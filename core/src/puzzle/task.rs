//! What a puzzle's solver is given: the parser's map, the two ends, and memory to search in.
//!
//! The parser writes its map in strips, and most searches work in tiles. Once the map is repacked
//! the strips are of no more use, so where memory is short the search works on top of them.
//!
//! ```text
//! while repacking   | strips |       | tiles |
//! while searching   | the search     | tiles |
//! ```

use crate::grid::{Cell, Layout, Size, Tiles, Word};
use crate::search::{Arena, Map, Tide};

/// The words of memory that a puzzle needs.
pub struct Needs {
    /// What [`Task::repack`] takes while the parser's map is still read.
    pub packing: usize,
    /// All that it takes to find the answer, with whatever is still used of the parser's map.
    pub solving: usize,
    /// All that it takes to find a route, besides the parser's map.
    pub routing: usize,
}

impl Needs {
    pub const fn of_tide(size: Size) -> Self {
        let packing = Map::words(size) + Tiles::new(size).words();
        Self { packing, solving: Tide::words(size), routing: Tide::words_with_path(size) }
    }
}

pub struct Task<'m> {
    pub size: Size,
    /// The start and the goal. One that the puzzle does not fix means nothing.
    pub ends: [Cell; 2],
    /// The parser's map, if it is to stay as it is. Otherwise it is at the start of the arena.
    pub kept: Option<&'m [Word]>,
    pub arena: Arena<'m>,
    /// See [`Needs::packing`].
    pub packing: usize,
}

impl<'m> Task<'m> {
    /// Lets `pack` turn what is left of the parser's map into what the search works on.
    #[inline]
    pub fn repack<T>(&mut self, pack: impl FnOnce(Size, &mut Arena<'m>, &[Word]) -> T) -> T {
        let mut packed = self.arena.split_off_end(self.packing);
        pack(self.size, &mut packed, self.kept.unwrap_or(self.arena.unused()))
    }

    /// The next `words` of the parser's map, to be read during the search.
    pub fn borrow_map(&mut self, words: usize) -> &'m [Word] {
        match &mut self.kept {
            Some(kept) => kept.split_off(..words).unwrap_or_default(),
            None => self.arena.take(words),
        }
    }

    /// The `words` of the parser's map, or a copy of them, to be overwritten.
    pub fn take_map(&mut self, words: usize) -> &'m mut [Word] {
        let map = self.arena.take(words);
        self.kept.inspect(|kept| map.copy_from_slice(kept));
        map
    }

    /// The tide of a map that is two planes, of the floor and of the sources.
    pub fn into_tide(mut self) -> Tide<'m> {
        let (map, sources) = self.repack(|size, arena, planes| {
            let (floor, sources) = planes.split_at(Layout::new(size).words());
            (Map::from_strips(size, arena, floor), arena.repacked(size, sources, true))
        });
        Tide::on(map, sources, self.arena)
    }
}
