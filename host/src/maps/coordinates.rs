//! Turns a map's own points and lengths into cells, and back.

use std::f64::consts::TAU;
use std::fmt;
use std::str::FromStr;

use gridtide_core::{Cell, Radius, Size};

use crate::plumbing::words::count;

/// Decimal fractions are not exact in binary, and some savers keep only 32 bits of a resolution. So
/// 0.15 / 0.05 falls just short of 3, by less than this.
const ROUNDING: f64 = 1e-7;

/// A point is printed to a fiftieth of a cell, or finer.
const PARTS_OF_A_CELL: f64 = 50.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl FromStr for Point {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.is_finite());
        let pair = text.trim_matches(['(', ')', '[', ']', ' ']).split_once(',');
        let point = pair.and_then(|(x, y)| Some(Self { x: number(x)?, y: number(y)? }));
        point.ok_or("expected two numbers, as in 1.5,-0.25")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// `value` to so many decimals, and never -0.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale).round() / scale + 0.0
}

#[derive(Clone, Copy)]
pub enum Coordinates {
    /// Column and row, from the top left.
    FromTop,
    /// Cells from the bottom left.
    FromBottom,
    /// Metres. `origin` is the outer corner of the bottom left cell, and `yaw` turns the map about it.
    Metric { resolution: f64, origin: Point, yaw: f64 },
}

impl Coordinates {
    /// The cell that contains `point`, or why there is none.
    pub fn cell(self, size: Size, point: Point) -> Result<Cell, String> {
        let (col, rise) = match self {
            Self::Metric { resolution, origin, yaw } => {
                let ((sin, cos), x, y) = (yaw.sin_cos(), point.x - origin.x, point.y - origin.y);
                let cells = |metres: f64| (metres / resolution + ROUNDING).floor();
                (cells(x * cos + y * sin), cells(y * cos - x * sin))
            }
            _ if point.x.fract() != 0.0 || point.y.fract() != 0.0 => {
                return Err("is no cell: this map's points are whole numbers".to_owned());
            }
            _ => (point.x, point.y),
        };
        let is_within = |at: f64, side: usize| (0.0..side as f64).contains(&at);
        if !is_within(col, size.cols) || !is_within(rise, size.rows) {
            let [near, far] = self.extent(size, crate::grid::corners(size));
            return Err(format!("is off the map, which reaches from {near} to {far}"));
        }
        Ok(Cell::new(self.flipped(size, rise as usize), col as usize))
    }

    /// The centre of `cell`.
    pub fn point(self, size: Size, cell: Cell) -> Point {
        let half = if matches!(self, Self::Metric { .. }) { 0.5 } else { 0.0 };
        self.tidy(self.place(cell.col as f64 + half, self.flipped(size, cell.row) as f64 + half))
    }

    /// `point`, to as many decimals as suit the size of a cell.
    pub fn tidy(self, Point { x, y }: Point) -> Point {
        let decimals = ((PARTS_OF_A_CELL / self.cell_length()).log10() - ROUNDING).ceil().max(0.0);
        Point { x: rounded(x, decimals as i32), y: rounded(y, decimals as i32) }
    }

    /// Whether the map's rows do not run along the x axis.
    pub fn is_turned(self) -> bool {
        matches!(self, Self::Metric { yaw, .. } if ((yaw / TAU).round() * TAU - yaw).abs() > ROUNDING)
    }

    /// A robot's radius of `length`. A cell that is just that far from a wall stays open.
    pub fn radius(self, length: f64) -> Radius {
        const PARTS: u32 = 1 << 16;
        let cells = length / self.cell_length() * (1.0 - ROUNDING);
        Radius::new((cells * f64::from(PARTS)).ceil() as u32, PARTS)
    }

    /// The side of a cell.
    pub const fn cell_length(self) -> f64 {
        if let Self::Metric { resolution, .. } = self { resolution } else { 1.0 }
    }

    /// The greatest squared distance in cells that is within `length`.
    pub fn squared_cells(self, length: f64) -> u32 {
        (length / self.cell_length() * (1.0 + ROUNDING)).powi(2) as u32
    }

    /// A length that is given in cells, in the map's unit, as in "2.35 m".
    pub fn in_words(self, cells: f64) -> String {
        let length = rounded(cells * self.cell_length(), 4);
        match self {
            Self::Metric { .. } => format!("{length} m"),
            _ => count(length, "cell"),
        }
    }

    /// The least and the greatest x and y in the rectangle between two cells.
    pub fn extent(self, size: Size, [first, last]: [Cell; 2]) -> [Point; 2] {
        let width = usize::from(matches!(self, Self::Metric { .. }));
        let span = |a: usize, b: usize| [a.min(b) as f64, (a.max(b) + width) as f64];
        let ups = span(self.flipped(size, first.row), self.flipped(size, last.row));
        let corners = span(first.col, last.col).map(|along| ups.map(|up| self.place(along, up)));
        [f64::min, f64::max].map(|pick| {
            let outer = |a: Point, b: &Point| Point { x: pick(a.x, b.x), y: pick(a.y, b.y) };
            self.tidy(corners.as_flattened().iter().fold(corners[0][0], outer))
        })
    }

    /// The point that is so many cells along the map's sides from its origin.
    pub fn place(self, along: f64, up: f64) -> Point {
        let Self::Metric { resolution, origin, yaw } = self else {
            return Point { x: along, y: up };
        };
        let (sin, cos) = yaw.sin_cos();
        Point {
            x: origin.x + (along * cos - up * sin) * resolution,
            y: origin.y + (along * sin + up * cos) * resolution,
        }
    }

    /// A row's distance from the origin, or the row at that distance.
    const fn flipped(self, size: Size, row: usize) -> usize {
        if matches!(self, Self::FromTop) { row } else { size.rows - 1 - row }
    }
}
