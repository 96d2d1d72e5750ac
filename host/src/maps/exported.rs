//! The bytes of a [`Grid`], as `--export` writes them.

use std::io::Read;

use gridtide_core::{Cell, Grid, Size, Word};

use super::grid::{GridMap, MAX_SIDE, Plane, check_size, plane_of_words};
use super::input::MapInput;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

const BITS: usize = Word::BITS as usize;

/// Whether a file that begins with `head` was a grid, though it may since have been saved as text.
pub fn is_grid(head: &[u8]) -> bool {
    head.starts_with(&Grid::MARK[..5])
}

pub fn to_grid(walls: &Plane) -> Result<Grid<Vec<u8>>> {
    let storage = room::filled(0, Grid::bytes(walls.size()))?;
    let word = |first: Cell| walls.row(first.row)[first.col / BITS];
    Grid::from_words(walls.size(), word, storage).context("cannot store the map")
}

pub fn read(input: MapInput<'_>, file: impl Read) -> Result<GridMap> {
    let (most, mut bytes) = (Grid::bytes(Size::new(MAX_SIDE, MAX_SIDE)), Vec::new());
    input.reading(file.take(most as u64).read_to_end(&mut bytes))?;
    let grid = Grid::from_bytes(bytes).map_err(|error| input.fault(error))?;
    let size = check_size(input, grid.size())?;
    let walls = plane_of_words(size, |row, index| {
        let bit = |place| Word::from(grid.is_wall(Cell::new(row, index * BITS + place))) << place;
        (0..BITS).map(bit).sum()
    })?;
    // A grid has each cell twice, and firmware would trust both.
    if to_grid(&walls)?.as_bytes() != grid.as_bytes() {
        return Err(input.fault("the grid is damaged: its rows and its columns disagree"));
    }
    Ok(GridMap::new(walls))
}
