//! Moves the stops as little as gives a way, for `--tolerance`.
//!
//! There is a way if all stops lie in one region. So each region near the start is flooded once, and
//! each stop notes the nearest cell of it that it may be moved to.

use gridtide_core::{Cell, in_sight};

use super::floor::Floor;
use super::regions::{Regions, Strip};
use super::window::MapWindow;
use crate::grid::cells;
use crate::maps::{Plane, plane_of_words};
use crate::plumbing::trouble::Result;

/// Where a stop goes. The order of the fields makes the nearest one the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shift {
    squared: usize,
    pub cell: Cell,
}

impl Shift {
    fn new(from: Cell, cell: Cell) -> Self {
        Self {
            squared: from.row.abs_diff(cell.row).pow(2) + from.col.abs_diff(cell.col).pow(2),
            cell,
        }
    }

    /// In cells.
    pub fn distance(self) -> f64 {
        (self.squared as f64).sqrt()
    }
}

/// The shift of each of `stops`, if there is a way within `tolerance`. The fewest stops are moved,
/// and those by the least distance in all. An open start stays where it is.
pub fn shifts(floor: &Floor<'_>, stops: &[Cell], tolerance: f64) -> Result<Option<Vec<Shift>>> {
    let squared = floor.map.coordinates.squared_cells(tolerance) as usize;
    let leeway = |(index, &stop): (usize, &Cell)| {
        Leeway::new(floor, stop, if index == 0 && floor.is_open(stop) { 0 } else { squared })
    };
    let leeways: Vec<Leeway<'_>> = stops.iter().enumerate().map(leeway).collect::<Result<_>>()?;
    let price = |shifts: &[Shift]| {
        let moved = shifts.iter().filter(|shift| shift.squared > 0);
        (moved.clone().count(), moved.map(|shift| shift.distance()).sum::<f64>())
    };

    let (mut regions, mut best) = (Regions::new(&floor.closed)?, None::<Vec<Shift>>);
    let mut nearest = vec![None; stops.len()];
    for seed in leeways[0].cells() {
        regions.flood(seed, |strip| {
            leeways
                .iter()
                .zip(&mut nearest)
                .for_each(|(leeway, shift)| leeway.improve(shift, strip));
        });
        if nearest.iter().all(Option::is_some) {
            let found = Vec::from_iter(nearest.iter().flatten().copied());
            best = best.filter(|best| price(best) <= price(&found)).or(Some(found));
        }
        nearest.fill(None);
    }
    Ok(best)
}

/// The cells that a stop may be moved to: those near enough, on a straight line that touches no wall.
/// A stop that is itself in a wall has no side of it, and may go to any.
struct Leeway<'a> {
    walls: &'a Plane,
    stop: Cell,
    squared: usize,
    square: MapWindow,
    /// The cells of the square that rays from the stop reach. Only they need a line of their own.
    lit: Option<Plane>,
}

impl<'a> Leeway<'a> {
    fn new(floor: &'a Floor<'_>, stop: Cell, squared: usize) -> Result<Self> {
        let square = MapWindow::at(stop).widened(squared.isqrt(), floor.map.size());
        let (walls, MapWindow { first, last }) = (&*floor.walls, square);
        let mut leeway = Self { walls, stop, squared, square, lit: None };
        if !walls.contains(stop) {
            let mut lit = plane_of_words(square.size(), |_, _| 0)?;
            let sides = (first.row..=last.row).flat_map(|row| [(row, first.col), (row, last.col)]);
            let ends = (first.col..=last.col).flat_map(|col| [(first.row, col), (last.row, col)]);
            for (row, col) in sides.chain(ends) {
                in_sight(stop, Cell::new(row, col), |cell| {
                    _ = lit.set(square.to_local(cell), true);
                    walls.contains(cell)
                });
            }
            leeway.lit = Some(lit);
        }
        Ok(leeway)
    }

    /// All that it may be moved to, and some more.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let square = cells(self.square.size()).map(|cell| self.square.to_map(cell));
        square.filter(|&cell| self.is_lit(cell))
    }

    /// Lets `nearest` be a cell of `strip`, if that has a nearer one that the stop may be moved to.
    fn improve(&self, nearest: &mut Option<Shift>, strip: Strip) {
        let most = nearest.map_or(self.squared, |nearest| nearest.squared);
        if Shift::new(self.stop, strip.nearest_place(self.stop)).squared > most {
            return;
        }
        let shifts = strip.cells().filter(|&cell| self.is_lit(cell));
        let mut shifts = Vec::from_iter(shifts.map(|cell| Shift::new(self.stop, cell)));
        shifts.retain(|&shift| shift.squared <= most && nearest.is_none_or(|it| shift < it));
        shifts.sort_unstable();
        let is_allowed = |shift: &Shift| {
            self.lit.is_none() || in_sight(self.stop, shift.cell, |cell| self.walls.contains(cell))
        };
        *nearest = shifts.into_iter().find(is_allowed).or(*nearest);
    }

    fn is_lit(&self, cell: Cell) -> bool {
        self.lit.as_ref().is_none_or(|lit| lit.contains(self.square.to_local(cell)))
    }
}
