//! A search on a map, as the desktop asks for it and as a board carries it out.
//!
//! A board lays out its memory as follows. The search and the path share what the map leaves.
//!
//! ```text
//! | path | the search's memory | grid, two bits a cell | penalties, a byte a cell |
//! | path | the search's memory | maze, a byte a cell |
//! ```

use core::fmt;
use core::num::NonZeroU8;

use super::steps;
use crate::grid::{Cell, Size, Word};
use crate::maze::{self, Maze, Rules};
use crate::search::{Error, Grid, Moves, Planner, words_for};

/// A map that leaves less is not worth its upload. It is room for some sixty corners.
const FEWEST_SEARCH_BYTES: usize = 1024;

/// A path on a grid gets one word in so many of those that the map leaves.
const PATH_SHARE: usize = 16;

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
    /// Walls and open cells, however they lie.
    Grid,
    /// The same, where the search meets so few corners of walls that it needs little memory, as in a
    /// building. If it meets too many, the board says so.
    SparseGrid,
    /// A grid with a penalty for each cell.
    WeightedGrid,
    /// A micromouse maze.
    Maze,
}

impl MapKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Grid, Self::SparseGrid, Self::WeightedGrid, Self::Maze];

    /// Whether a board with so many words of memory can plan on a map of `size`.
    pub const fn fits(self, size: Size, words: usize) -> bool {
        let longest = if matches!(self, Self::Maze) { maze::MAX_SIDE } else { Size::MAX_SIDE };
        if size.rows > longest || size.cols > longest {
            return false;
        }
        let (by_cells, by_corners) =
            (Planner::words_on(size), words_for::<u8>(FEWEST_SEARCH_BYTES));
        let search = match self {
            Self::Maze => maze::search_words(size) + half_byte_words(size),
            Self::SparseGrid if by_corners < by_cells => by_corners,
            Self::Grid | Self::SparseGrid | Self::WeightedGrid => by_cells,
        };
        search.saturating_add(self.map_words(size)) <= words
    }

    /// The side of the largest square map that [`fits`](Self::fits).
    pub fn largest(self, words: usize) -> usize {
        (1..).take_while(|&side| self.fits(Size::new(side, side), words)).count()
    }

    const fn map_words(self, size: Size) -> usize {
        let cells = size.rows * size.cols;
        words_for::<u8>(match self {
            Self::Grid | Self::SparseGrid => Grid::bytes(size),
            Self::WeightedGrid => Grid::bytes(size) + cells,
            Self::Maze => cells,
        })
    }
}

/// Half a byte for each cell, which holds any path.
const fn half_byte_words(size: Size) -> usize {
    words_for::<u8>((size.rows * size.cols).div_ceil(2))
}

impl fmt::Display for MapKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Grid => "plan on any map",
            Self::SparseGrid => "plan on a sparse map",
            Self::WeightedGrid => "plan with clearance",
            Self::Maze => "plan in a micromouse maze",
        })
    }
}

/// What a board with so many words of memory says when a map was not sparse enough.
pub struct OutOfRoom {
    pub words: usize,
}

impl fmt::Display for OutOfRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = MapKind::Grid.largest(self.words);
        write!(
            f,
            "it ran out of room for corners of walls; it can plan on any map up to {side}x{side}"
        )
    }
}

impl Plan {
    /// The map's size.
    pub const fn size(&self) -> Size {
        let (Self::Grid { size, .. } | Self::Maze { size, .. }) = *self;
        size
    }

    /// No map shows beforehand how many corners its search will meet, so it is taken to be sparse.
    pub(crate) const fn kind(&self) -> MapKind {
        match self {
            Self::Grid { base_cost: None, .. } => MapKind::SparseGrid,
            Self::Grid { .. } => MapKind::WeightedGrid,
            Self::Maze { .. } => MapKind::Maze,
        }
    }

    /// The bytes in the upload of a map that [fits](MapKind::fits).
    pub(crate) const fn length(&self) -> usize {
        let planes = if matches!(self.kind(), MapKind::WeightedGrid) { 2 } else { 1 };
        planes * self.size().rows * self.size().cols
    }

    /// What the map leaves of `memory`, and the map's bytes.
    fn split<'m>(&self, memory: &'m mut [Word]) -> (&'m mut [Word], &'m mut [Word]) {
        memory.split_at_mut(memory.len() - self.kind().map_words(self.size()))
    }

    /// Stores the bytes of the upload from `offset` on, in memory that the map fits.
    #[inline(never)]
    pub(crate) fn store(&self, offset: usize, bytes: &[u8], memory: &mut [Word]) {
        let size = self.size();
        let (grid_cells, grid_bytes) = match self {
            Self::Grid { .. } => (size.rows * size.cols, Grid::bytes(size)),
            Self::Maze { .. } => (0, 0),
        };
        let (grid, rest) = bytemuck::cast_slice_mut(self.split(memory).1).split_at_mut(grid_bytes);
        let mut grid =
            if offset == 0 { Grid::from_words(size, |_| 0, grid) } else { Grid::from_bytes(grid) };
        for (index, &byte) in (offset..self.length()).zip(bytes) {
            match (index.checked_sub(grid_cells), &mut grid) {
                (Some(cell), _) => rest[cell] = byte,
                (None, Ok(grid)) if byte != 0 => {
                    _ = grid.set_wall(Cell::new(index / size.cols, index % size.cols), true);
                }
                (None, _) => {}
            }
        }
    }

    /// Searches the stored map, and leaves the path's [`steps`] at the start of `memory`. Gives their
    /// number, which falls short of the goal if there is no room for them all.
    pub(crate) fn search(&self, memory: &mut [Word]) -> Result<usize, Error> {
        let (rest, map) = self.split(memory);
        match *self {
            Self::Maze { size, rules } => search_maze(Maze::reopen(size, &*map)?, rules, rest),
            Self::Grid { moves, ref ends, base_cost, .. } => {
                search_grid(bytemuck::cast_slice(map), moves, ends, base_cost, rest)
            }
        }
    }
}

/// Out of line, so that its variables and the maze's are not on the stack together.
#[inline(never)]
fn search_grid(
    map: &[u8],
    moves: Moves,
    &[start, goal]: &[Cell; 2],
    base_cost: Option<NonZeroU8>,
    memory: &mut [Word],
) -> Result<usize, Error> {
    let grid = Grid::from_bytes(map)?;
    let (size, penalties) = (grid.size(), &map[grid.as_bytes().len()..]);
    // With less, the search by cells could still fit, but with a queue so short that it would take
    // minutes. It needs over half a byte a cell, so this leaves the planner only that by corners.
    let has_room_for_cells = memory.len() >= Planner::words_on(size);
    let most = if has_room_for_cells { usize::MAX } else { half_byte_words(size) };
    let (path, memory) = memory.split_at_mut(memory.len().div_ceil(PATH_SHARE));
    let lent = memory.len().min(most);

    // Taking the planner out of its `Result` would copy it on the stack.
    let mut planner = Planner::on(&grid, moves, &mut memory[..lent]);
    let planner = planner.as_mut().map_err(|error| *error)?;
    let mut cells = match base_cost {
        None => planner.path(start, goal)?,
        Some(base_cost) => {
            planner.set_base_cost(base_cost);
            planner.begin(start, goal)?;
            finish_with_penalties(planner, penalties)?;
            planner.path_so_far()
        }
    };
    Ok(steps::write(&mut cells, bytemuck::cast_slice_mut(path)))
}

/// Out of line, for the same reason. In slices, since `weighted_path` would take more flash.
#[inline(never)]
fn finish_with_penalties(planner: &mut Planner<'_>, penalties: &[u8]) -> Result<(), Error> {
    let cols = planner.size().cols;
    let penalty = |cell: Cell| penalties.get(cell.row * cols + cell.col).copied().unwrap_or(0);
    while !planner.advance(u32::MAX, penalty)? {}
    Ok(())
}

/// Out of line, for the same reason.
#[inline(never)]
fn search_maze(maze: Maze<&[Word]>, rules: Rules, memory: &mut [Word]) -> Result<usize, Error> {
    let (path, scratch) = memory.split_at_mut(half_byte_words(maze.size()));
    Ok(steps::write(&mut maze.route(rules, scratch)?.cells(), bytemuck::cast_slice_mut(path)))
}
