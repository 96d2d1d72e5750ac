//! How far each cell is from the nearest wall, and what `--clearance` makes it cost.

use gridtide_core::{Cell, CellSet};

use crate::maps::GridMap;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

/// The penalty on a wall itself, in steps. It falls evenly to none at the wanted distance. So a path
/// keeps to the middle where there is less room, and goes only so far round to avoid a narrow door.
const HIGHEST_PENALTY: f64 = 10.0;

/// A *grade* is a distance in 16 bits. Below this it is the square, and from here on it counts whole
/// cells.
const SQUARES: u32 = 1 << 15;

pub struct Clearance {
    cols: usize,
    /// Of each cell, row after row.
    grades: Vec<u16>,
    /// Of each grade.
    penalties: Vec<u8>,
}

impl Clearance {
    /// For a path that should stay `wanted` from walls, in the map's unit.
    pub fn new(map: &GridMap, wanted: f64) -> Result<Self> {
        let size = map.size();
        let mut grades = room::for_values(size.rows * size.cols)?;
        let grade = |&squared: &u32| match squared {
            ..SQUARES => squared as u16,
            _ => (SQUARES + squared.isqrt()).min(u16::MAX.into()) as u16,
        };
        let memory = &mut vec![0; CellSet::distances_words(size)];
        let measured =
            map.walls.squared_distances(memory, |_, row| grades.extend(row.iter().map(grade)));
        measured.context("cannot measure the distances to walls")?;

        let cells =
            |grade: u32| grade.checked_sub(SQUARES).map_or(f64::from(grade).sqrt(), f64::from);
        let shortfall = |grade| 1.0 - cells(grade) * map.frame.cell_length() / wanted;
        // A cell just at the wanted distance must not pay for an error in rounding.
        let penalty = |grade| (HIGHEST_PENALTY * shortfall(grade) - 1e-6).ceil() as u8;
        Ok(Self {
            cols: size.cols,
            grades,
            penalties: (0..=u16::MAX.into()).map(penalty).collect(),
        })
    }

    pub fn penalty(&self, cell: Cell) -> u8 {
        self.penalties[usize::from(self.grades[cell.row * self.cols + cell.col])]
    }
}
