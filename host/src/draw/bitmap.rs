//! Pixels that are places in a palette, and the marks and letters that are drawn in them.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point};
use embedded_graphics::text::{Baseline, Text};
use gridtide_core::{Cell, Size};

use super::look::{Colour, Look, colour};
use crate::grid::cells;

// The palette begins with these. Of the first three, each is drawn over those before it.
pub const WHITE: u8 = 0;
pub const BLACK: u8 = 1;
pub const YELLOW: u8 = 2;
const FIXED: [Colour; 3] = [colour::WHITE, colour::BLACK, colour::YELLOW];

/// The fixed colours, and then each look of the ground with a darker one for a cell's edge.
pub fn palette(ground: &[Look]) -> Vec<u8> {
    let ground =
        ground.iter().flat_map(|look| [look.colour, look.colour.map(|part| part - part / 8)]);
    FIXED.into_iter().chain(ground).flatten().collect()
}

/// The place in [`palette`] of a look of the ground.
pub const fn ground(shade: u8, is_edge: bool) -> u8 {
    FIXED.len() as u8 + 2 * shade + is_edge as u8
}

/// The stops differ in shape as well as colour: a disc to start from, a square to pass, and a diamond
/// to reach.
#[derive(Clone, Copy)]
pub enum Marker {
    Start,
    Finish,
    Walker,
    Via,
    /// With its colour.
    Waypoint(u8),
}

/// The pixels of a straight line, with both ends.
pub fn line([from, to]: [Cell; 2]) -> impl Iterator<Item = Cell> + Clone {
    let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let between = move |from: usize, to: usize, part| {
        (from * (length - part) + to * part + length / 2) / length
    };
    (0..=length).map(move |part| {
        Cell::new(between(from.row, to.row, part), between(from.col, to.col, part))
    })
}

pub struct Bitmap {
    pub size: Size,
    /// Row after row.
    pub pixels: Vec<u8>,
}

impl Bitmap {
    pub fn white(size: Size) -> Self {
        Self { size, pixels: vec![WHITE; size.rows * size.cols] }
    }

    pub fn row(&mut self, row: usize) -> &mut [u8] {
        &mut self.pixels[row * self.size.cols..][..self.size.cols]
    }

    /// Paints the rectangle whose top left is `at`, as far as it is on the bitmap.
    pub fn fill(&mut self, at: Cell, size: Size, colour: u8) {
        cells(size).for_each(|pixel| self.set(at.row + pixel.row, at.col + pixel.col, colour));
    }

    pub fn mark(&mut self, centre: Cell, mark: Marker, radius: usize) {
        let (radius, colour) = match mark {
            Marker::Start => (radius, WHITE),
            Marker::Finish => (radius * 5 / 4, YELLOW),
            Marker::Walker => (radius * 3 / 4, YELLOW),
            Marker::Via => (radius * 3 / 4, WHITE),
            Marker::Waypoint(colour) => (radius / 2, colour),
        };
        for (radius, colour) in [(radius + 2 + radius / 16, BLACK), (radius, colour)] {
            for pixel in cells(Size::new(2 * radius + 1, 2 * radius + 1)) {
                let (y, x) = (pixel.row.abs_diff(radius), pixel.col.abs_diff(radius));
                let is_inside = match mark {
                    Marker::Finish => x + y <= radius,
                    Marker::Via => true,
                    _ => x * x + y * y <= radius * (radius + 1),
                };
                if is_inside {
                    let (row, col) = (centre.row + pixel.row, centre.col + pixel.col);
                    self.set(row.wrapping_sub(radius), col.wrapping_sub(radius), colour);
                }
            }
        }
    }

    /// Writes one line, with its top left at `at` and each dot of the font `scale` pixels wide.
    pub fn write(&mut self, at: Cell, text: &str, font: &MonoFont<'_>, scale: usize, colour: u8) {
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let text = Text::with_baseline(text, Point::zero(), style, Baseline::Top);
        let Ok(_) = text.draw(&mut Pen { bitmap: self, at, scale, colour });
    }

    fn set(&mut self, row: usize, col: usize, colour: u8) {
        if self.size.contains(Cell::new(row, col)) {
            self.row(row)[col] = colour;
        }
    }
}

struct Pen<'a> {
    bitmap: &'a mut Bitmap,
    at: Cell,
    scale: usize,
    colour: u8,
}

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> embedded_graphics::geometry::Size {
        (self.bitmap.size.cols as u32, self.bitmap.size.rows as u32).into()
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        dots: I,
    ) -> Result<(), Infallible> {
        let Self { at, scale, colour, .. } = *self;
        for Pixel(Point { x, y }, _) in dots {
            let dot = Cell::new(at.row + y as usize * scale, at.col + x as usize * scale);
            self.bitmap.fill(dot, Size::new(scale, scale), colour);
        }
        Ok(())
    }
}
