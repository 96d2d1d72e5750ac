//! What a new user needs to know of a map: where it lies, and one point that is open.

use std::fmt;

use gridtide_core::{Cell, CellSet};

use super::floor::Floor;
use super::regions::Regions;
use super::window::MapWindow;
use crate::maps::{GridMap, Point, plane_of_words};
use crate::plumbing::trouble::{Context, Result};

pub struct Survey {
    /// The least and the greatest coordinates of what is mapped.
    extent: [Point; 2],
    open: Option<Point>,
}

impl Survey {
    pub fn of(floor: &Floor<'_>) -> Result<Self> {
        let (coordinates, size) = (floor.map.coordinates, floor.map.size());
        let MapWindow { first, last } = mapped(floor.map);
        Ok(Self {
            extent: coordinates.extent(size, [first, last]),
            open: roomiest_cell(floor)?.map(|cell| coordinates.point(size, cell)),
        })
    }

    /// The members of a JSON object.
    pub fn json(&self) -> String {
        let open = self.open.map_or("null".to_owned(), |point| format!("[{point}]"));
        format!(r#""extent":[[{}],[{}]],"open":{open}"#, self.extent[0], self.extent[1])
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mapped from {} to {}, ", self.extent[0], self.extent[1])?;
        match self.open {
            Some(point) => write!(f, "and open at {point}"),
            None => f.write_str("and open nowhere"),
        }
    }
}

/// The window around all that is known, or the whole map if nothing is.
pub fn mapped(map: &GridMap) -> MapWindow {
    let whole = MapWindow::whole(map.size());
    whole.narrowed(|cell| !map.is_unknown(cell)).unwrap_or(whole)
}

/// The cell of the largest region that is farthest from its rim, so that it stays open with a radius.
fn roomiest_cell(floor: &Floor<'_>) -> Result<Option<Cell>> {
    let Some(seed) = Regions::largest(&floor.closed)? else { return Ok(None) };
    let (region, size) = (Regions::around(&floor.closed, seed)?, floor.map.size());
    let outside = plane_of_words(size, |row, index| !region.row(row)[index])?;
    let mut roomiest = (0, seed);
    let to_edge = |at: usize, side: usize| (at + 1).min(side - at);
    let measure = |row, distances: &[u32]| {
        for (col, &squared) in distances.iter().enumerate() {
            let edge = to_edge(row, size.rows).min(to_edge(col, size.cols));
            let room = (squared as usize).min(edge * edge);
            if room > roomiest.0 {
                roomiest = (room, Cell::new(row, col));
            }
        }
    };
    let measured = outside.squared_distances(&mut vec![0; CellSet::distances_words(size)], measure);
    measured.context("cannot measure the distances to walls")?;
    Ok(Some(roomiest.1))
}
