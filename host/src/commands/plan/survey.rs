//! What a new user needs to know of a map: where it lies, and one point that is open.

use std::fmt;

use gridtide_core::{Cell, CellSet, Word};

use super::floor::Floor;
use super::regions::Regions;
use crate::grid::corners;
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
        Ok(Self {
            extent: coordinates.extent(size, mapped(floor.map).unwrap_or(corners(size))),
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

/// The top left and the bottom right of all that is known. A saved map is often a small building in
/// a vast unknown.
pub fn mapped(map: &GridMap) -> Option<[Cell; 2]> {
    const BITS: usize = Word::BITS as usize;
    let size = map.size();
    let Some(unknown) = &map.unknown else { return Some(corners(size)) };
    let known_ends = (0..size.rows).flat_map(|row| {
        let is_known = move |&col: &usize| !unknown.contains(Cell::new(row, col));
        let words = unknown.row(row).iter().enumerate().filter(|&(_, &word)| word != Word::MAX);
        let cols = words.flat_map(|(index, _)| index * BITS..size.cols.min((index + 1) * BITS));
        let ends = [cols.clone().find(is_known), cols.rev().find(is_known)];
        ends.into_iter().flatten().map(move |col| Cell::new(row, col))
    });
    bounds(known_ends)
}

/// The top left and the bottom right of the rectangle around `cells`.
pub fn bounds(cells: impl Iterator<Item = Cell>) -> Option<[Cell; 2]> {
    cells.map(|cell| [cell; 2]).reduce(|[least, most], [Cell { row, col }, _]| {
        [
            Cell::new(least.row.min(row), least.col.min(col)),
            Cell::new(most.row.max(row), most.col.max(col)),
        ]
    })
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
