//! A maze in memory: one byte a cell, row by row.
//!
//! A wall is stored once, by the cell to its south or east, so its two sides cannot disagree.
//! Any bytes are a valid maze.

use super::heading::Heading;
use crate::grid::{Cell, Size, Word};
use crate::search::{Error, words_for};

/// The longest side of a maze.
pub const MAX_SIDE: usize = 256;

/// Where in a cell's byte the two bits of each of its [`Wall`]s are.
pub(super) const NORTH_SHIFT: u8 = 0;
pub(super) const WEST_SHIFT: u8 = 2;
pub(super) const GOAL: u8 = 1 << 4;
pub(super) const START: u8 = 1 << 5;

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Wall {
    /// Nothing.
    Open,
    /// A wall.
    Closed,
    /// The mouse has not looked yet.
    Unknown,
}

/// The memory that holds a maze of `size`.
pub const fn words(size: Size) -> usize {
    words_for::<u8>(size.rows.saturating_mul(size.cols))
}

/// The walls of a maze, its start and its goals, in memory `M`: an array, a slice or a `Vec`.
#[derive(Clone, Copy, Debug)]
pub struct Maze<M> {
    size: Size,
    start: Cell,
    memory: M,
}

impl<M: AsRef<[Word]>> Maze<M> {
    /// The maze of `size` that a [`Reader`](super::Reader) or another `Maze` has left in `memory`.
    ///
    /// # Errors
    ///
    /// As for [`Maze::new`].
    pub fn reopen(size: Size, memory: M) -> Result<Self, Error> {
        let mut maze = Self::in_memory(size, memory)?;
        if let Some(index) = maze.as_bytes().iter().position(|byte| byte & START != 0) {
            maze.start = Cell::new(index / size.cols, index % size.cols);
        }
        Ok(maze)
    }

    /// With the start at the bottom left, whatever the memory says.
    fn in_memory(size: Size, memory: M) -> Result<Self, Error> {
        check_room(size, memory.as_ref().len())?;
        Ok(Self { size, start: Cell::new(size.rows - 1, 0), memory })
    }

    /// The number of rows and columns of cells.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Where the mouse starts.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// Whether a route may end at `cell`.
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.as_bytes()[self.index(cell)] & GOAL != 0
    }

    /// All the goals, row by row.
    pub fn goals(&self) -> impl Iterator<Item = Cell> + Clone {
        let cols = self.size.cols;
        let goals = self.as_bytes().iter().enumerate().filter(|&(_, byte)| byte & GOAL != 0);
        goals.map(move |(index, _)| Cell::new(index / cols, index % cols))
    }

    /// What stands on one side of `cell`. The border, and all beyond it, is closed.
    pub fn wall(&self, cell: Cell, side: Heading) -> Wall {
        let bits = |(index, shift): (usize, u8)| Some(self.as_bytes().get(index)? >> shift & 0b11);
        match self.place_of_wall(cell, side).and_then(bits) {
            Some(0) => Wall::Open,
            Some(1) | None => Wall::Closed,
            Some(_) => Wall::Unknown,
        }
    }

    /// The same maze, borrowed.
    pub fn as_borrowed(&self) -> Maze<&[Word]> {
        Maze { size: self.size, start: self.start, memory: self.memory.as_ref() }
    }

    /// A byte for each cell, row by row. From the lowest bit up, it holds the [`Wall`] to the north
    /// and that to the west, in two bits each; whether the cell is a goal; and whether it is the start.
    pub fn as_bytes(&self) -> &[u8] {
        let bytes = bytemuck::cast_slice(self.memory.as_ref());
        bytes.get(..self.size.rows * self.size.cols).unwrap_or_default()
    }

    pub(super) const fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.cols + cell.col
    }

    /// The byte and the shift of a wall between two cells of the maze.
    fn place_of_wall(&self, cell: Cell, side: Heading) -> Option<(usize, u8)> {
        let beyond = side.step(cell);
        (self.size.contains(cell) && self.size.contains(beyond)).then(|| match side {
            Heading::North => (self.index(cell), NORTH_SHIFT),
            Heading::West => (self.index(cell), WEST_SHIFT),
            Heading::South => (self.index(beyond), NORTH_SHIFT),
            Heading::East => (self.index(beyond), WEST_SHIFT),
        })
    }
}

impl<M: AsRef<[Word]> + AsMut<[Word]>> Maze<M> {
    /// A maze with no inner walls and no goal, and its start at the bottom left.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] for a side over [`MAX_SIDE`], [`Error::OutsideGrid`] if there is no cell
    /// to start in, and [`Error::NotEnoughMemory`] if `memory` is shorter than [`words`].
    pub fn new(size: Size, memory: M) -> Result<Self, Error> {
        let mut maze = Self::in_memory(size, memory)?;
        maze.bytes_mut().fill(0);
        Ok(maze)
    }

    /// Changes a wall, for the cells on both its sides. The border stays closed.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set_wall(&mut self, cell: Cell, side: Heading, wall: Wall) -> Result<(), Error> {
        if !self.size.contains(cell) {
            return Err(Error::OutsideGrid);
        }
        if let Some((index, shift)) = self.place_of_wall(cell, side)
            && let Some(byte) = self.bytes_mut().get_mut(index)
        {
            *byte = *byte & !(0b11 << shift) | (wall as u8) << shift;
        }
        Ok(())
    }

    /// Moves the start.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set_start(&mut self, cell: Cell) -> Result<(), Error> {
        self.set_flag(cell, START, true)?;
        let old = core::mem::replace(&mut self.start, cell);
        self.set_flag(old, START, old == cell)
    }

    /// Makes `cell` a goal, or an ordinary cell.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set_goal(&mut self, cell: Cell, is_goal: bool) -> Result<(), Error> {
        self.set_flag(cell, GOAL, is_goal)
    }

    /// Leaves no goal.
    pub fn clear_goals(&mut self) {
        self.bytes_mut().iter_mut().for_each(|byte| *byte &= !GOAL);
    }

    /// Adds the goals of a classic contest: the one, two or four cells at the centre.
    pub fn set_central_goals(&mut self) {
        let Size { rows, cols } = self.size;
        for row in [(rows - 1) / 2, rows / 2] {
            for col in [(cols - 1) / 2, cols / 2] {
                self.bytes_mut()[row * cols + col] |= GOAL;
            }
        }
    }

    fn set_flag(&mut self, cell: Cell, flag: u8, is_set: bool) -> Result<(), Error> {
        let index = self.size.contains(cell).then(|| self.index(cell)).ok_or(Error::OutsideGrid)?;
        let byte = &mut self.bytes_mut()[index];
        *byte = if is_set { *byte | flag } else { *byte & !flag };
        Ok(())
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        let bytes = bytemuck::cast_slice_mut(self.memory.as_mut());
        bytes.get_mut(..self.size.rows * self.size.cols).unwrap_or_default()
    }
}

const fn check_room(size: Size, available: usize) -> Result<(), Error> {
    if size.rows > MAX_SIDE || size.cols > MAX_SIDE {
        Err(Error::TooLarge)
    } else if size.rows == 0 || size.cols == 0 {
        Err(Error::OutsideGrid)
    } else if available < words(size) {
        Err(Error::NotEnoughMemory { needed: words(size), available })
    } else {
        Ok(())
    }
}
