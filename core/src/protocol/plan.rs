//! A search on a map, as the desktop asks for it and as a board carries it out.
//!
//! A board lays out its memory as follows. A grid's path overwrites the grid, of which the planner
//! has its own copy by then.
//!
//! ```text
//! | walls, a bit a cell | penalties, a byte a cell | the planner's memory ... |
//! | path, half a byte a cell | maze | the search's memory ... |
//! ```

use core::fmt;
use core::num::NonZeroU8;

use super::steps;
use crate::grid::{Cell, Size, Word};
use crate::maze::{self, Maze, Rules};
use crate::search::{Error, Moves, Planner, words_for};

/// What a board is to search for. The map follows as the bytes of the upload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// The cheapest path on a grid. The bytes are 1 for each wall and 0 for each open cell, row by
    /// row; and then, if there are penalties, each cell's.
    Grid {
        /// The grid's size.
        size: Size,
        /// Whether diagonal steps are allowed.
        moves: Moves,
        /// The start and the goal.
        ends: [Cell; 2],
        /// If there are penalties, the [base cost](Planner::set_base_cost) that they add to.
        base_cost: Option<NonZeroU8>,
    },
    /// The cheapest route through a maze. The bytes are [`Maze::as_bytes`].
    Maze {
        /// The maze's size.
        size: Size,
        /// How the mouse may move.
        rules: Rules,
    },
}

/// The kinds of map, which differ in how large a one a board has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    /// Walls and open cells.
    Grid,
    /// A grid with a penalty for each cell.
    WeightedGrid,
    /// A micromouse maze.
    Maze,
}

impl MapKind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Grid, Self::WeightedGrid, Self::Maze];

    /// Whether a board with so many words of memory can plan on a map of `size`.
    pub const fn fits(self, size: Size, words: usize) -> bool {
        let longest = if matches!(self, Self::Maze) { maze::MAX_SIDE } else { Size::MAX_SIDE };
        if size.rows > longest || size.cols > longest {
            return false;
        }
        let (bits, bytes) = self.regions(size);
        let search = match self {
            Self::Maze => maze::search_words(size),
            Self::Grid | Self::WeightedGrid => Planner::words(size),
        };
        search.saturating_add(bits + bytes) <= words
    }

    /// The side of the largest square map that [`fits`](Self::fits).
    pub fn largest(self, words: usize) -> usize {
        (1..).take_while(|&side| self.fits(Size::new(side, side), words)).count()
    }

    /// The words of the two regions before the search's memory.
    const fn regions(self, size: Size) -> (usize, usize) {
        let cells = size.rows * size.cols;
        let first = cells.div_ceil(if matches!(self, Self::Maze) { 2 } else { 8 });
        let second = if matches!(self, Self::Grid) { 0 } else { cells };
        (words_for::<u8>(first), words_for::<u8>(second))
    }
}

impl fmt::Display for MapKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grid => "plan on a map",
            Self::WeightedGrid => "plan with clearance",
            Self::Maze => "plan in a micromouse maze",
        })
    }
}

impl Plan {
    /// The map's size.
    pub const fn size(&self) -> Size {
        let (Self::Grid { size, .. } | Self::Maze { size, .. }) = *self;
        size
    }

    pub(crate) const fn kind(&self) -> MapKind {
        match self {
            Self::Grid { base_cost: None, .. } => MapKind::Grid,
            Self::Grid { .. } => MapKind::WeightedGrid,
            Self::Maze { .. } => MapKind::Maze,
        }
    }

    /// The bytes in the upload of a map that [fits](MapKind::fits).
    pub(crate) const fn length(&self) -> usize {
        let planes = if matches!(self.kind(), MapKind::WeightedGrid) { 2 } else { 1 };
        planes * self.size().rows * self.size().cols
    }

    /// Stores the bytes of the upload from `offset` on, in memory that the map fits.
    pub(crate) fn store(&self, offset: usize, bytes: &[u8], memory: &mut [Word]) {
        let (size, kind) = (self.size(), self.kind());
        let wall_cells = if kind == MapKind::Maze { 0 } else { size.rows * size.cols };
        let second_region = kind.regions(size).0 * size_of::<Word>();
        let memory: &mut [u8] = bytemuck::cast_slice_mut(memory);
        for (index, &byte) in (offset..self.length()).zip(bytes) {
            match index.checked_sub(wall_cells) {
                Some(cell) => memory[second_region + cell] = byte,
                None if index % 8 == 0 => memory[index / 8] = byte & 1,
                None => memory[index / 8] |= (byte & 1) << (index % 8),
            }
        }
    }

    /// Searches the stored map, and leaves the path's [`steps`] at the start of `memory`. Gives their
    /// number, which falls short of the goal if there is no room for them all.
    #[inline(never)]
    pub(crate) fn search(&self, memory: &mut [Word]) -> Result<usize, Error> {
        let (first, second) = self.kind().regions(self.size());
        let (map, scratch) = memory.split_at_mut(first + second);
        match *self {
            Self::Maze { size, rules } => {
                let (path, walls) = map.split_at_mut(first);
                search_maze(Maze::reopen(size, &*walls)?, rules, scratch, path)
            }
            Self::Grid { size, moves, ends, base_cost } => {
                let bytes: &[u8] = bytemuck::cast_slice(map);
                let (walls, penalties) = bytes.split_at(first * size_of::<Word>());
                let index = |cell: Cell| cell.row * size.cols + cell.col;
                let is_wall = |cell| walls[index(cell) / 8] >> (index(cell) % 8) & 1 == 1;
                let mut planner = Planner::new(size, moves, is_wall, scratch)?;
                planner.set_base_cost(base_cost.unwrap_or(NonZeroU8::MIN));
                // In slices, since the jump point search of `Planner::path` would take more flash.
                planner.begin(ends[0], ends[1])?;
                let penalty = |cell| penalties.get(index(cell)).copied().unwrap_or(0);
                while !planner.advance(u32::MAX, penalty)? {}
                Ok(steps::write(&mut planner.path_so_far(), bytemuck::cast_slice_mut(map)))
            }
        }
    }
}

/// Out of line, so that its variables and the planner's are not on the stack together.
#[inline(never)]
fn search_maze(
    maze: Maze<&[Word]>,
    rules: Rules,
    scratch: &mut [Word],
    path: &mut [Word],
) -> Result<usize, Error> {
    Ok(steps::write(&mut maze.route(rules, scratch)?.cells(), bytemuck::cast_slice_mut(path)))
}
