//! The packed map that the searches take: the walls, and what the last query visited.
//!
//! A textbook search keeps a distance for each cell, and traces its path by stepping to a neighbour
//! whose distance is one less. This map keeps two bits a cell, and can do the same.
//!
//! 1. **One bit of each distance is enough** (Akers's labels). Each step changes the colour of a
//!    chessboard, so a neighbour of a cell that was reached at time `t` was reached at `t - 1` or
//!    `t + 1`, if at all. A search numbers its *levels* so that those two times fall in successive
//!    ones, and the map notes only whether a cell's level is even or odd.
//! 2. **A visit clears one of two bits**: the first at an even level, and the second at an odd one.
//!    A wall has neither. So the cells that may be entered, which a search asks for most often, are
//!    the two words joined by one `&`.
//! 3. **The map knows which words a query has changed**, and the next query resets only those.
//!
//! ```text
//! map      S . . . . # .
//! time     0 1 2 3 4          in a breadth-first search, the level is half the time
//! first    0 0 1 1 0 0 1
//! second   1 1 0 0 1 0 1
//! ```

use core::cell;

use super::arena::Arena;
use super::error::Error;
use super::packed::{PackedCells, asking, write_tiles};
use super::word_set::WordSet;
use crate::grid::{Cell, Size, Tiles, Word};

pub struct Map<'m> {
    tiles: Tiles,
    /// The first and the second bits of each tile. Padding is wall.
    labels: &'m mut [[Word; 2]],
    /// The words that are to be reset.
    visited: WordSet<'m>,
}

impl<'m> Map<'m> {
    pub const fn words(size: Size) -> usize {
        2 * Tiles::new(size).words() + WordSet::words(Tiles::new(size).words())
    }

    /// A map with the walls that `pack` adds to an empty plane.
    #[inline]
    pub fn new(size: Size, arena: &mut Arena<'m>, pack: impl FnOnce(Tiles, &mut [Word])) -> Self {
        let tiles = Tiles::new(size);
        let words = arena.cleared(2 * tiles.words());
        pack(tiles, words.split_at_mut(words.len() / 2).0);
        Self::from_first_half(tiles, words, arena)
    }

    /// A map with the walls that `is_wall` names.
    pub fn from_fn(size: Size, arena: &mut Arena<'m>, is_wall: impl FnMut(Cell) -> bool) -> Self {
        Self::new(size, arena, asking(is_wall))
    }

    /// A map with these `walls`, in the end of `arena`.
    pub fn from_packed(size: Size, arena: &mut Arena<'m>, walls: impl PackedCells<'m>) -> Self {
        let end = &mut arena.split_off_end(Self::words(size));
        Self::new(size, end, |tiles, plane| write_tiles(walls, tiles, plane, arena.unused()))
    }

    /// A plane of those `cells` that are no walls of this new map, in the end of `arena`.
    pub fn open_among(&self, cells: impl PackedCells<'m>, arena: &mut Arena<'m>) -> &'m [Word] {
        let plane = arena.split_off_end(self.tiles.words()).cleared(self.tiles.words());
        write_tiles(cells, self.tiles, plane, arena.unused());
        plane.iter_mut().zip(&*self.labels).for_each(|(bits, [open, _])| *bits &= open);
        plane
    }

    /// Turns each word of walls into a pair, from the last, so that none is overwritten unread.
    fn from_first_half(tiles: Tiles, words: &'m mut [Word], arena: &mut Arena<'m>) -> Self {
        let shared = cell::Cell::from_mut(words).as_slice_of_cells();
        for (pair, walls) in shared.as_chunks::<2>().0.iter().zip(shared).rev() {
            let open = !walls.get();
            pair.iter().for_each(|label| label.set(open));
        }
        let visited = WordSet::new(tiles.words(), arena);
        let mut map = Self { tiles, labels: words.as_chunks_mut().0, visited };
        tiles.padding(|word, bits| map.set_walls((word, bits), true));
        map
    }

    #[inline(always)]
    pub const fn tiles(&self) -> Tiles {
        self.tiles
    }

    /// All is wall beyond the plane.
    #[inline(always)]
    fn labels(&self, word: usize) -> [Word; 2] {
        if word < self.labels.len() { self.labels[word] } else { [0; 2] }
    }

    #[inline(always)]
    pub fn walls(&self, word: usize) -> Word {
        let [first, second] = self.labels(word);
        !(first | second)
    }

    #[inline(always)]
    pub fn visited(&self, word: usize) -> Word {
        let [first, second] = self.labels(word);
        first ^ second
    }

    /// The cells of `word` that a search may still enter.
    #[inline(always)]
    pub fn unvisited(&self, word: usize) -> Word {
        let [first, second] = self.labels(word);
        first & second
    }

    /// Whether `cell` is a wall, or is not on the grid.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.tiles.size().contains(cell) || {
            let (word, bit) = self.tiles.locate(cell);
            self.walls(word) & bit != 0
        }
    }

    #[inline]
    pub fn is_visited(&self, cell: Cell) -> bool {
        let (word, bit) = self.tiles.locate(cell);
        self.visited(word) & bit != 0
    }

    /// Whether `cell` was visited, at a level as odd or even as `level` gives for it.
    #[inline(always)]
    pub fn has_label(&self, cell: Cell, level: impl FnOnce() -> u32) -> bool {
        self.tiles.size().contains(cell) && {
            let (word, bit) = self.tiles.locate(cell);
            let (labels, parity) = (self.labels(word), level() as usize % 2);
            !labels[parity] & labels[1 - parity] & bit != 0
        }
    }

    /// Checks that both ends of a path are on the grid, and not walls.
    pub fn check_ends(&self, [start, goal]: [Cell; 2]) -> Result<(), Error> {
        Error::unless_inside(self.tiles.size(), &[start, goal])?;
        if self.is_wall(start) {
            return Err(Error::BlockedStart);
        }
        if self.is_wall(goal) { Err(Error::Unreachable) } else { Ok(()) }
    }

    /// Makes walls of the `bits` of `word`, or unvisited cells.
    pub fn set_walls(&mut self, (word, bits): (usize, Word), wall: bool) {
        if let Some(labels) = self.labels.get_mut(word) {
            *labels = labels.map(|label| if wall { label & !bits } else { label | bits });
        }
    }

    pub fn remove_all_walls(&mut self) {
        self.labels.fill([Word::MAX; 2]);
        self.tiles.padding(|word, bits| self.set_walls((word, bits), true));
    }

    #[inline(always)]
    pub fn visit(&mut self, word: usize, bits: Word, level: u32) {
        self.will_label(word);
        self.label(word, bits, (level as Word % 2).wrapping_neg());
    }

    /// Notes `word` for [`Map::reset`].
    #[inline(always)]
    pub fn will_label(&mut self, word: usize) {
        self.visited.insert(word);
    }

    /// Visits `bits`, of which those in `odd` have an odd level. Only [`Map::reset_everywhere`]
    /// undoes that, unless the word has been noted.
    #[inline(always)]
    pub fn label(&mut self, word: usize, bits: Word, odd: Word) {
        debug_assert!(bits & !self.unvisited(word) == 0, "a cell is visited once, and no wall is");
        let [first, second] = self.labels(word);
        if word < self.labels.len() {
            self.labels[word] = [first ^ (bits & !odd), second ^ (bits & odd)];
        }
    }

    pub fn reset_everywhere(&mut self) {
        self.labels.iter_mut().for_each(|labels| *labels = [labels[0] | labels[1]; 2]);
    }

    /// Makes the visited cells unvisited again.
    pub fn reset(&mut self) {
        self.reset_and_report(|_, _| ());
    }

    /// As [`Map::reset`], and reports those cells a word at a time.
    #[inline]
    pub fn reset_and_report(&mut self, mut report: impl FnMut(usize, Word)) {
        self.visited.drain(|word| {
            if let Some([first, second]) = self.labels.get_mut(word) {
                report(word, *first ^ *second);
                [*first, *second] = [*first | *second; 2];
            }
        });
    }
}
