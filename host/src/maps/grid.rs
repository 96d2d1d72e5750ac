//! A map whose cells are open, walls or unknown.

use gridtide_core::{Cell, CellSet, Size, Word};

use super::frame::Frame;
use super::source::Source;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

pub const MAX_SIDE: usize = 16_384;

pub type Plane = CellSet<Vec<Word>>;

pub struct GridMap {
    pub walls: Plane,
    pub unknown: Plane,
    pub frame: Frame,
    /// The start and the goal, where the file marks them.
    pub ends: [Option<Cell>; 2],
}

impl GridMap {
    pub fn size(&self) -> Size {
        self.walls.size()
    }
}

/// A map as it is read, from the top. Memory grows with the rows that come, and never with what a
/// header promises.
pub struct Rows {
    size: Size,
    walls: Vec<Word>,
    unknown: Vec<Word>,
}

impl Rows {
    pub const fn new(cols: usize) -> Self {
        Self { size: Size::new(0, cols), walls: Vec::new(), unknown: Vec::new() }
    }

    /// For a map that says how large it is.
    pub fn expecting(source: Source<'_>, Size { rows, cols }: Size) -> Result<Self> {
        if rows.min(cols) == 0 || rows.max(cols) > MAX_SIDE {
            return Err(source.fault(format_args!(
                "it is {cols} cells wide and {rows} high, and a side must be from 1 to {MAX_SIDE}"
            )));
        }
        Ok(Self::new(cols))
    }

    /// Of the rows so far.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Adds a row, with one of `values` for each cell.
    pub fn push(
        &mut self,
        values: &[u8],
        is_wall: impl Fn(u8) -> bool,
        is_unknown: impl Fn(u8) -> bool,
    ) -> Result<()> {
        let row = Size::new(1, self.size.cols);
        self.size.rows += 1;
        append(&mut self.walls, row, values, is_wall)?;
        append(&mut self.unknown, row, values, is_unknown)
    }

    pub fn finish(self, frame: Frame) -> Result<GridMap> {
        let plane = |words| Plane::new(self.size, words).context("cannot store the map");
        Ok(GridMap {
            walls: plane(self.walls)?,
            unknown: plane(self.unknown)?,
            frame,
            ends: [None; 2],
        })
    }
}

fn append(
    words: &mut Vec<Word>,
    row: Size,
    values: &[u8],
    test: impl Fn(u8) -> bool,
) -> Result<()> {
    let (old, more) = (words.len(), CellSet::words(row));
    words.try_reserve(more).map_err(|_| room::lacking(size_of_val(&words[..])))?;
    words.resize(old + more, 0);
    let packed =
        CellSet::new(row, &mut words[old..]).and_then(|mut set| set.set_row(0, values, test));
    packed.context("cannot store the map")
}
