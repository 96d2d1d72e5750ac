//! A grid map as the search sees it, after `--radius` and `--unknown`.

use gridtide_core::{Cell, CellSet, Moves, Planner, Word};

use super::args::{Args, Unknown};
use crate::maps::{GridMap, Plane};
use crate::plumbing::memory::Pages;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};

pub struct Terrain<'a> {
    pub map: &'a GridMap,
    pub closed: Plane,
    pub moves: Moves,
    unknown_is_closed: bool,
}

/// Why a cell is closed.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Wall,
    Unknown,
    Radius,
}

impl<'a> Terrain<'a> {
    pub fn new(map: &'a GridMap, args: &Args) -> Result<Self> {
        let (size, unknown_is_closed) = (map.size(), args.unknown == Unknown::Closed);
        let mut words = room::for_values(CellSet::words(size))?;
        for row in 0..size.rows {
            let both = map.walls.row(row).iter().zip(map.unknown.row(row));
            words.extend(
                both.map(
                    |(walls, unknown)| if unknown_is_closed { walls | unknown } else { *walls },
                ),
            );
        }
        let mut closed = Plane::new(size, words).context("cannot store the map")?;
        let squared_radius = map.frame.squared_cells(args.radius.unwrap_or(0.0));
        if squared_radius > 0 {
            let memory = &mut vec![0; CellSet::grow_words(size)];
            map.walls
                .grow_into(&mut closed, squared_radius, memory)
                .context("cannot grow the walls")?;
        }
        Ok(Self { map, closed, moves: args.grid_moves(), unknown_is_closed })
    }

    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        if !self.closed.contains(cell) {
            None
        } else if self.map.walls.contains(cell) {
            Some(Obstacle::Wall)
        } else if self.unknown_is_closed && self.map.unknown.contains(cell) {
            Some(Obstacle::Unknown)
        } else {
            Some(Obstacle::Radius)
        }
    }

    /// Whether `--unknown open` would change anything.
    pub fn closes_unknown(&self) -> bool {
        let has_unknown = |row| self.map.unknown.row(row).iter().any(|&word| word != 0);
        self.unknown_is_closed && (0..self.map.size().rows).any(has_unknown)
    }

    /// Lends `work` a planner that holds this terrain.
    pub fn with_planner<T>(&self, work: impl FnOnce(&mut Planner<'_>) -> Result<T>) -> Result<T> {
        let (size, words) = (self.map.size(), Planner::words(self.map.size()));
        let mut pages = Pages::new(words);
        let walls = |first: Cell| self.closed.row(first.row)[first.col / Word::BITS as usize];
        let planner = Planner::from_words(size, self.moves, walls, pages.as_mut());
        work(&mut planner.map_err(|_| room::lacking(words * size_of::<Word>()))?)
    }
}
