//! The part of a grid map that a picture shows, turned so that its axes are upright.

use gridtide_core::{Cell, Size};

use crate::commands::plan::window::MapWindow;
use crate::draw::Axis;
use crate::maps::{Coordinates, GridMap};

/// A small map that is turned is drawn on finer cells, about so many a side, or its own would be lost.
const FINE_SIDE: f64 = 700.0;

/// A corner that a quarter turn has put a hair beyond a cell's edge adds no row.
const ROUNDING: f64 = 1e-3;

/// Cells of the picture, which need not be the map's. Lengths here count the map's cells, from its
/// bottom left corner, to the right and up.
pub struct View {
    pub size: Size,
    map: Size,
    coordinates: Coordinates,
    sin: f64,
    cos: f64,
    /// The picture's top left corner.
    left: f64,
    top: f64,
    /// The side of the picture's cells.
    pitch: f64,
}

impl View {
    /// Of `window`, with a margin.
    pub fn new(map: &GridMap, window: MapWindow, may_be_finer: bool) -> Self {
        let (size, coordinates) = (map.size(), map.coordinates);
        let (sin, cos) = match coordinates {
            Coordinates::Metric { yaw, .. } if coordinates.is_turned() => yaw.sin_cos(),
            _ => (0.0, 1.0),
        };
        let margin = 2 + window.first.distance(window.last) / 50;
        let MapWindow { first, last } = window.widened(margin, size);
        let mut view =
            Self { size, map: size, coordinates, sin, cos, left: 0.0, top: 0.0, pitch: 1.0 };
        let corners = [first.row, last.row + 1]
            .map(|row| [first.col, last.col + 1].map(|col| view.turned(row as f64, col as f64)));
        let [[left, right], [bottom, top]] = [0, 1].map(|axis| {
            let all = corners.as_flattened().iter().map(|corner| corner[axis]);
            let least = all.clone().fold(f64::MAX, f64::min);
            [(least + ROUNDING).floor(), (all.fold(f64::MIN, f64::max) - ROUNDING).ceil()]
        });
        let (width, height) = (right - left, top - bottom);
        let is_slanted = (sin * cos).abs() * width.max(height) > 0.5;
        let fineness = match may_be_finer && is_slanted {
            true => (FINE_SIDE / width.max(height)).floor().max(1.0),
            false => 1.0,
        };
        (view.left, view.top, view.pitch) = (left, top, 1.0 / fineness);
        view.size = Size::new((height * fineness) as usize, (width * fineness) as usize);
        view
    }

    /// The cell of the picture that has the centre of the map's `cell`.
    pub fn place(&self, cell: Cell) -> Cell {
        let [x, y] = self.turned(cell.row as f64 + 0.5, cell.col as f64 + 0.5);
        Cell::new(((self.top - y) / self.pitch) as usize, ((x - self.left) / self.pitch) as usize)
    }

    /// The map's cell under the picture's `cell`, if any. Where the map is turned there may be
    /// several, and one that `is_wall` wins, so that no thin wall is lost.
    pub fn shown(&self, cell: Cell, is_wall: impl Fn(Cell) -> bool) -> Option<Cell> {
        let under = |[down, right]: [f64; 2]| {
            let x = self.left + (cell.col as f64 + right) * self.pitch;
            let y = self.top - (cell.row as f64 + down) * self.pitch;
            let (col, up) = (x * self.cos + y * self.sin, y * self.cos - x * self.sin);
            let row = self.map.rows as f64 - up;
            let cell = Cell::new(row as usize, col as usize);
            (row >= 0.0 && col >= 0.0 && self.map.contains(cell)).then_some(cell)
        };
        let quarters = [[0.25, 0.25], [0.25, 0.75], [0.75, 0.25], [0.75, 0.75]];
        let quarters = quarters.into_iter().filter(|_| self.sin != 0.0);
        quarters.filter_map(under).find(|&cell| is_wall(cell)).or_else(|| under([0.5, 0.5]))
    }

    /// Across, and then down.
    pub fn axes(&self) -> [Axis; 2] {
        match self.coordinates {
            Coordinates::Metric { resolution, origin, .. } => [
                Axis::of_lengths(origin.x + self.left * resolution, self.pitch * resolution),
                Axis::of_lengths(origin.y + self.top * resolution, -self.pitch * resolution),
            ],
            _ => [self.left, self.map.rows as f64 - self.top]
                .map(|first| Axis::of_cells(first - 0.5, 1.0)),
        }
    }

    /// Where a place on the map lies, which is so many cells from its top and its left.
    fn turned(&self, row: f64, col: f64) -> [f64; 2] {
        let up = self.map.rows as f64 - row;
        [col * self.cos - up * self.sin, col * self.sin + up * self.cos]
    }
}
