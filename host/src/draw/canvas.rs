//! Lays out a picture: one panel or two, each under its clock, and then the legend and the caption.

use embedded_graphics::mono_font::ascii::{FONT_7X13, FONT_9X18, FONT_9X18_BOLD};
use gridtide_core::{Cell, Size};

use super::axis::Tick;
use super::bitmap::{BLACK, Bitmap};
use super::legend::{self, Icon};
use super::panel::{Panel, Shot};
use super::scene::Scene;
use super::subject::Chart;
use crate::plumbing::words;

// All lengths are in pixels. Those of the writing are doubled in a wide picture.
const MARGIN: usize = 12;
const LETTER: Size = Size::new(22, 9);
/// The most lines of writing that the narrowest picture has.
const MOST_LINES: usize = 9;
const NARROWEST: usize = 600;
const WIDE: usize = 1200;

/// A digit on an axis, and the stroke that leads from it to the panel. That is longer than a mark
/// on the panel's edge is wide.
const DIGIT: Size = Size::new(13, 7);
const TICK: usize = 10;

/// A cell is never larger than this, however small the map.
const LARGEST_CELL: usize = 48;
/// The side that a small map is enlarged to.
const COMFORTABLE_SIDE: usize = 720;
/// Even a map of one row has room for its marks.
const SHORTEST_SIDE: usize = 24;

/// Where the panels go.
#[derive(Clone, Copy)]
pub struct PageLayout {
    pub panel: Size,
    /// How many there are down and across.
    panels: Size,
    /// The room for a chart's axes, below the panel and to its left, before the writing is enlarged.
    gutter: Size,
}

impl PageLayout {
    /// For a picture with no side beyond `longest`.
    pub fn new(map: Size, chart: Option<&Chart<'_>>, panels: usize, longest: usize) -> Self {
        let panels =
            if map.cols > 2 * map.rows { Size::new(panels, 1) } else { Size::new(1, panels) };
        let gutter = chart.map_or(Size::default(), |chart| {
            Size::new(TICK + DIGIT.rows, TICK + chart.axes[1].widest_label(map.rows) * DIGIT.cols)
        });
        let scale = if longest > WIDE { 2 } else { 1 };
        let writing = (MOST_LINES * LETTER.rows + gutter.rows) * scale;
        let space = Size::new(
            (longest - writing - MARGIN) / panels.rows - MARGIN,
            (longest - gutter.cols * scale - MARGIN) / panels.cols - MARGIN,
        );
        let fit = |space: Size| (space.rows / map.rows).min(space.cols / map.cols);
        let cell = fit(space)
            .min(fit(Size::new(COMFORTABLE_SIDE, COMFORTABLE_SIDE)).clamp(1, LARGEST_CELL));
        let (pixels, cells) = match cell {
            0 if space.rows * map.cols < space.cols * map.rows => (space.rows, map.rows),
            0 => (space.cols, map.cols),
            _ => (cell, 1),
        };
        let side = |side: usize| (side * pixels / cells).max(SHORTEST_SIDE);
        Self { panel: Size::new(side(map.rows), side(map.cols)), panels, gutter }
    }

    /// How much the writing is enlarged.
    const fn scale(self) -> usize {
        if self.panels_width() > WIDE { 2 } else { 1 }
    }

    const fn panels_width(self) -> usize {
        self.panels.cols * (self.panel.cols + MARGIN) + MARGIN
    }

    fn width(self) -> usize {
        NARROWEST.max(self.panels_width() + self.gutter.cols * self.scale())
    }

    /// More than the pixels of the whole picture.
    pub fn pixels(self) -> usize {
        self.width() * (self.panels.rows * self.panel.rows + 2 * (MOST_LINES + 3) * LETTER.rows)
    }
}

pub struct Canvas<'a> {
    scene: &'a Scene<'a>,
    layout: PageLayout,
    panel: Panel<'a>,
    /// How much the writing is enlarged.
    scale: usize,
    pub page: Bitmap,
}

impl<'a> Canvas<'a> {
    /// A page with the caption, and the legend for what is seen in `frames`.
    pub fn new(scene: &'a Scene<'a>, layout: PageLayout, frames: &[Shot]) -> Self {
        let (panel, width) = (Panel::new(scene, layout.panel), layout.width());
        let scale = layout.scale();
        let (space, line) = ((width - 2 * MARGIN) / scale, LETTER.rows * scale);
        let entry_width =
            |(icon, meaning): &(Icon, String)| icon.width() + meaning.len() * LETTER.cols;
        let mut legend = legend::entries(scene, frames, panel.is_numbered());
        legend.extend(
            scene.chart.map(|chart| legend::ruler(chart, panel.pixels_per_cell() / scale as f64)),
        );
        let legend = words::wrap(legend, entry_width, 2 * LETTER.cols, space);
        let caption = words::paragraph(&scene.subject.caption, space / LETTER.cols);

        let mut canvas = Self { scene, layout, panel, scale, page: Bitmap::white(Size::default()) };
        let mut top = layout.panels.rows * canvas.pitch().rows + MARGIN;
        canvas.page = Bitmap::white(Size::new(
            top + (legend.len() + 1 + caption.len()) * line + MARGIN,
            width,
        ));
        for entries in legend {
            let mut left = MARGIN;
            for entry @ (icon, meaning) in &entries {
                icon.draw(&mut canvas.page, Cell::new(top, left), scale);
                canvas.page.write(
                    Cell::new(top, left + icon.width() * scale),
                    meaning,
                    &FONT_9X18,
                    scale,
                    BLACK,
                );
                left += (entry_width(entry) + 2 * LETTER.cols) * scale;
            }
            top += line;
        }
        let lines = [(&scene.subject.headline, &FONT_9X18_BOLD)]
            .into_iter()
            .chain(caption.iter().map(|text| (text, &FONT_9X18)));
        for (number, (text, font)) in lines.enumerate() {
            canvas.page.write(
                Cell::new(top + MARGIN / 2 + number * line, MARGIN),
                text,
                font,
                scale,
                BLACK,
            );
        }
        canvas
    }

    /// Draws `frame` in the first panel, 0, or the second.
    pub fn draw(&mut self, panel: usize, frame: Shot) {
        let (PageLayout { panels, .. }, pitch) = (self.layout, self.pitch());
        let gutter = self.layout.gutter.cols * self.scale;
        let left = (self.page.size.cols + gutter + MARGIN - panels.cols * pitch.cols) / 2;
        let at = Cell::new(
            MARGIN + panel / panels.cols * pitch.rows,
            left + panel % panels.cols * pitch.cols,
        );
        if let Some(timeline) = &self.scene.subject.timeline {
            let clock = format!("{} {}", timeline.unit, frame.moment);
            self.page.write(at, &clock, &FONT_9X18_BOLD, self.scale, BLACK);
        }
        let below_clock = Cell::new(at.row + self.clock_height(), at.col);
        if let Some(chart) = self.scene.chart {
            self.draw_axes(chart, below_clock);
        }
        self.panel.draw(frame, &mut self.page, below_clock);
    }

    /// Below and to the left of a panel whose top left is `at`.
    fn draw_axes(&mut self, chart: &Chart<'_>, at: Cell) {
        let (map, panel, scale) = (chart.subject.size, self.layout.panel, self.scale);
        let (digit, tick) = (Size::new(DIGIT.rows * scale, DIGIT.cols * scale), TICK * scale);
        let across = chart.axes[0].ticks(map.cols, panel.cols, |digits| (digits + 3) * digit.cols);
        let down =
            chart.axes[1].ticks(map.rows, panel.rows, |_| (digit.rows * 5 / 2).min(panel.rows));
        let pixel = |tick: &Tick, side: usize| (tick.along * side as f64) as usize;
        for it in &across {
            let (foot, width) = (
                Cell::new(at.row + panel.rows, at.col + pixel(it, panel.cols)),
                it.label.len() * digit.cols,
            );
            self.page.fill(foot, Size::new(tick - 2 * scale, scale), BLACK);
            let left = foot.col.saturating_sub(width / 2).min(self.page.size.cols - width);
            self.page.write(Cell::new(foot.row + tick, left), &it.label, &FONT_7X13, scale, BLACK);
        }
        for it in &down {
            let (tip, width) = (
                Cell::new(at.row + pixel(it, panel.rows), at.col - tick),
                it.label.len() * digit.cols,
            );
            self.page.fill(
                Cell::new(tip.row, tip.col + 2 * scale),
                Size::new(scale, tick - 2 * scale),
                BLACK,
            );
            let corner =
                Cell::new(tip.row.saturating_sub(digit.rows / 2), tip.col.saturating_sub(width));
            self.page.write(corner, &it.label, &FONT_7X13, scale, BLACK);
        }
        self.panel.rulings = [(across, panel.cols), (down, panel.rows)]
            .map(|(ticks, side)| ticks.iter().map(|tick| pixel(tick, side)).collect());
    }

    fn clock_height(&self) -> usize {
        self.scene.subject.timeline.as_ref().map_or(0, |_| LETTER.rows * self.scale)
    }

    /// From one panel to the next. A narrow one is kept far enough off to have room for its clock.
    fn pitch(&self) -> Size {
        let Size { rows, cols } = self.layout.panel;
        Size::new(
            self.clock_height() + rows + self.layout.gutter.rows * self.scale + MARGIN,
            cols.max(14 * LETTER.cols) + MARGIN,
        )
    }
}
