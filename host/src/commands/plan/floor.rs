//! A grid map as the search sees it, after `--radius` and `--unknown`.

use std::borrow::Cow;

use gridtide_core::{Cell, CellSet, Grid, Moves, Planner, Radius, Word};

use crate::maps::{GridMap, Plane, plane_of_words};
use crate::plumbing::memory::Pages;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

/// What decides where a path may go, besides the map.
#[derive(Clone, Copy)]
pub struct Mover {
    /// In the map's unit.
    pub radius: f64,
    pub unknown_is_open: bool,
    /// It starts on water, and so cannot leave that.
    pub is_afloat: bool,
}

pub struct Floor<'a> {
    pub map: &'a GridMap,
    pub mover: Mover,
    /// What is a wall to this mover.
    pub walls: Cow<'a, Plane>,
    pub radius: Radius,
    pub closed: Plane,
}

/// Why a cell is closed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Water,
    Land,
    Unknown,
    Radius,
}

impl<'a> Floor<'a> {
    pub fn new(map: &'a GridMap, mover: Mover) -> Result<Self> {
        let size = map.size();
        let walls = match map.water.as_ref().filter(|_| mover.is_afloat) {
            Some(water) => Cow::Owned(plane_of_words(size, |row, index| !water.row(row)[index])?),
            None => Cow::Borrowed(&map.walls),
        };
        let unknown = map.unknown.as_ref().filter(|_| !mover.unknown_is_open);
        let mut closed = plane_of_words(size, |row, index| {
            walls.row(row)[index] | unknown.map_or(0, |unknown| unknown.row(row)[index])
        })?;
        let radius = map.coordinates.radius(mover.radius);
        if radius > Radius::ZERO {
            let memory = &mut vec![0; CellSet::grow_words(size)];
            walls.inflate_into(&mut closed, radius, memory).context("cannot grow the walls")?;
        }
        Ok(Self { map, mover, walls, radius, closed })
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        !self.closed.contains(cell)
    }

    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        let map = self.map;
        Some(match (self.walls.contains(cell), map.walls.contains(cell)) {
            _ if self.is_open(cell) => return None,
            (true, true) if map.is_water(cell) => Obstacle::Water,
            (true, true) => Obstacle::Wall,
            (true, false) => Obstacle::Land,
            _ if !self.mover.unknown_is_open && map.is_unknown(cell) => Obstacle::Unknown,
            _ => Obstacle::Radius,
        })
    }
}

/// Lends `work` a planner on `grid`. Its memory costs nothing until a search touches it.
pub fn with_planner<T>(
    grid: &Grid<Vec<u8>>,
    moves: Moves,
    work: impl FnOnce(&mut Planner<'_>) -> Result<T>,
) -> Result<T> {
    let words = Planner::words_on(grid.size());
    let mut pages = Pages::new(words);
    let planner = Planner::on(grid, moves, pages.as_mut());
    work(&mut planner.map_err(|_| room::lacking(words * size_of::<Word>()))?)
}

impl Obstacle {
    /// Ends a sentence about a point.
    pub const fn in_words(self) -> &'static str {
        match self {
            Self::Wall => "is in a wall",
            Self::Water => "is on water, which a path from land cannot enter",
            Self::Land => "is on land, which a path from water cannot enter",
            Self::Unknown => "is on an unknown cell",
            Self::Radius => "is within the radius of a wall",
        }
    }
}
