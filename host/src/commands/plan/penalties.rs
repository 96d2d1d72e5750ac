//! What it costs to enter each cell, beyond the step: for a grey zone, and for `--clearance`.

use std::array;
use std::borrow::Cow;

use gridtide_core::{Cell, CellSet};

use super::floor::Floor;
use crate::maps::HIGHEST_PENALTY;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

/// A cell just at the wanted distance must not pay for an error in rounding.
const ROUNDING: f64 = 1e-6;

pub struct Penalties<'a> {
    cols: usize,
    /// Row after row.
    cells: Cow<'a, [u8]>,
}

impl<'a> Penalties<'a> {
    /// `None` if no cell has one. `clearance` is in the map's unit.
    ///
    /// The penalty for it falls evenly from the face of a wall to the wanted distance. So a path
    /// keeps to the middle where there is less room, and goes only so far round to avoid a narrow door.
    pub fn of(floor: &Floor<'a>, clearance: f64) -> Result<Option<Self>> {
        let (size, zones) = (floor.map.size(), floor.map.zones.as_deref());
        if clearance == 0.0 {
            return Ok(zones.map(|zones| Self { cols: size.cols, cells: zones.into() }));
        }
        // A cell pays one step for each of these squared distances that it is below. They are
        // between centres, and a wall's face is half a cell nearer.
        let wanted = clearance / floor.map.coordinates.cell_length();
        let limits: [u32; HIGHEST_PENALTY as usize] = array::from_fn(|step| {
            let distance = wanted * (step + 1) as f64 / f64::from(HIGHEST_PENALTY) + 0.5;
            (distance - ROUNDING).powi(2).ceil() as u32
        });
        let penalty =
            |squared: &u32| limits.iter().map(|limit| u8::from(squared < limit)).sum::<u8>();

        let mut cells = room::for_values(size.rows * size.cols)?;
        let memory = &mut vec![0; CellSet::distances_words(size)];
        let measured =
            floor.walls.squared_distances(memory, |_, row| cells.extend(row.iter().map(penalty)));
        measured.context("cannot measure the distances to walls")?;
        cells.iter_mut().zip(zones.unwrap_or_default()).for_each(|(cell, zone)| *cell += zone);
        Ok(Some(Self { cols: size.cols, cells: cells.into() }))
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.cells[cell.row * self.cols + cell.col]
    }
}
