//! Draws a scene in pixels.

use gridtide_core::{Cell, Size};

use super::Scene;
use super::look::Look;

/// A cell is never larger than this, however small the map.
const LARGEST_CELL: usize = 40;

/// The side that a small map is enlarged to.
const COMFORTABLE_SIDE: usize = 720;

/// Even a map of one row has room for its marks.
const SHORTEST_SIDE: usize = 24;

/// One moment of a scene.
#[derive(Clone, Copy)]
pub struct Frame {
    pub moment: u32,
    /// How many steps of the route have been taken.
    pub steps: usize,
}

pub struct Canvas<'a> {
    scene: &'a Scene<'a>,
    pub size: Size,
    /// The side of a cell in pixels, or 1 if it is smaller.
    cell_pixels: usize,
}

impl<'a> Canvas<'a> {
    /// A map with a side beyond `longest_side` is sampled down to that.
    pub fn new(scene: &'a Scene<'a>, longest_side: usize) -> Self {
        let map = scene.size();
        let side = map.rows.max(map.cols);
        let cell_pixels = (COMFORTABLE_SIDE / side).clamp(1, LARGEST_CELL);
        let pixels = |cells: usize| {
            (cells * cell_pixels).div_ceil(side.div_ceil(longest_side)).max(SHORTEST_SIDE)
        };
        Self { scene, size: Size::new(pixels(map.rows), pixels(map.cols)), cell_pixels }
    }

    /// Red, green and blue for each [`Look::index`].
    pub fn palette() -> Vec<u8> {
        Look::all().flat_map(Look::colour).collect()
    }

    /// An index into the palette for each pixel, row after row.
    pub fn draw(&self, frame: Frame) -> Vec<u8> {
        let mut pixels = self.map(frame.moment);
        let (route, longest) = (self.scene.route, self.size.rows.max(self.size.cols));
        let line = (self.cell_pixels / 9).max(longest / 700);
        let outline = 1 + line / 3;
        for (look, radius) in [(Look::Outline, line + outline), (Look::Route, line)] {
            for step in route[..=frame.steps].windows(2) {
                self.fill(&mut pixels, [step[0], step[1]], radius, look, |_, _| true);
            }
        }

        // The ends differ in shape as well as colour: a disc to start from, and a diamond to reach.
        let mark = (self.cell_pixels / 3).max(longest / 120).max(3);
        let mut disc = |cell, look, radius: usize| {
            self.fill(&mut pixels, [cell; 2], radius, look, |y, x| {
                x * x + y * y <= radius * (radius + 1)
            });
        };
        for (cell, look, radius) in
            [(route[0], Look::Start, mark), (route[frame.steps], Look::Route, mark * 3 / 4)]
        {
            disc(cell, Look::Outline, radius + outline);
            disc(cell, look, radius);
        }
        let (end, tip) = (route[route.len() - 1], mark * 5 / 4);
        for (look, radius) in [(Look::Outline, tip + outline * 3 / 2), (Look::End, tip)] {
            self.fill(&mut pixels, [end; 2], radius, look, |y, x| x + y <= radius);
        }
        pixels
    }

    fn map(&self, moment: u32) -> Vec<u8> {
        let map = self.scene.size();
        let cols: Vec<usize> = (0..self.size.cols).map(|x| x * map.cols / self.size.cols).collect();
        let mut pixels = Vec::with_capacity(self.size.rows * self.size.cols);
        for y in 0..self.size.rows {
            let row = y * map.rows / self.size.rows;
            if y > 0 && row == (y - 1) * map.rows / self.size.rows {
                pixels.extend_from_within(pixels.len() - self.size.cols..);
            } else {
                pixels.extend(
                    cols.iter().map(|&col| self.scene.look(Cell::new(row, col), moment).index()),
                );
            }
        }
        pixels
    }

    /// Paints the pixels within `radius` of the straight line between two cells' centres, if
    /// `inside` accepts how far down and across they are from its first end.
    fn fill(
        &self,
        pixels: &mut [u8],
        ends: [Cell; 2],
        radius: usize,
        look: Look,
        inside: impl Fn(usize, usize) -> bool,
    ) {
        let map = self.scene.size();
        let [from, to] = [ends[0].min(ends[1]), ends[0].max(ends[1])].map(|cell| {
            let centre =
                |at: usize, cells: usize, pixels: usize| (2 * at + 1) * pixels / (2 * cells);
            Cell::new(
                centre(cell.row, map.rows, self.size.rows),
                centre(cell.col, map.cols, self.size.cols),
            )
        });
        for y in from.row.saturating_sub(radius)..self.size.rows.min(to.row + radius + 1) {
            for x in from.col.saturating_sub(radius)..self.size.cols.min(to.col + radius + 1) {
                if inside(y.abs_diff(from.row), x.abs_diff(from.col)) {
                    pixels[y * self.size.cols + x] = look.index();
                }
            }
        }
    }
}
