//! Draws the map in pixels, with its route and its ends.

use embedded_graphics::mono_font::ascii::FONT_7X13_BOLD;
use gridtide_core::{Cell, Size};

use super::bitmap::{self, BLACK, Bitmap, Marker, WHITE, YELLOW};
use super::look::is_light;
use super::scene::Scene;
use super::subject::Walk;
use crate::grid::cells;

/// From this many pixels on, a cell shows its edges.
const EDGED_CELL: usize = 10;
/// From this many pixels on, there is room for a number above the route.
const NUMBERED_CELL: usize = 32;
/// The radius of a mark that fits in the page's margin, where it stands on the edge of a chart.
const CHART_MARK: usize = 8;
/// So many waypoints are drawn however near each other they are.
const CROWD: usize = 50;
const DIGIT: Size = Size::new(13, 7);

/// One moment of a scene.
#[derive(Clone, Copy)]
pub struct Shot {
    pub moment: u32,
    /// How many steps of the route have been taken. It never falls from one frame to the next.
    pub steps: usize,
    pub shows_route: bool,
    pub shows_walker: bool,
}

pub struct Panel<'a> {
    scene: &'a Scene<'a>,
    /// The side of a cell in pixels, or 1 if it is smaller.
    cell: usize,
    /// The route so far, on white.
    ink: Bitmap,
    /// The steps that are not yet in `ink`.
    ahead: Box<dyn Iterator<Item = Cell> + 'a>,
    steps: usize,
    /// The columns and the rows of pixels that have a faint line, for a tick of an axis.
    pub rulings: [Vec<usize>; 2],
    /// The pixel where the walker is.
    walker: Option<Cell>,
}

impl<'a> Panel<'a> {
    pub fn new(scene: &'a Scene<'a>, size: Size) -> Self {
        let (route, map) = (scene.subject.route, scene.subject.size);
        let cell = (size.rows / map.rows).min(size.cols / map.cols).max(1);
        let ahead = Box::new(route.cells().skip(1));
        let mut panel = Self {
            scene,
            cell,
            ink: Bitmap::white(size),
            ahead,
            steps: 0,
            rulings: Default::default(),
            walker: None,
        };
        panel.walker = route.ends().map(|[first, _]| panel.centre(first));
        panel
    }

    /// Whether the cells have numbers, and room for them.
    pub fn is_numbered(&self) -> bool {
        let fits = |number: u16| number.to_string().len() * DIGIT.cols + 4 <= self.cell;
        self.cell >= NUMBERED_CELL
            && cells(self.scene.size).all(|cell| self.scene.subject.number(cell).is_some_and(fits))
    }

    /// Draws `frame` with its top left at `at`.
    pub fn draw(&mut self, frame: Shot, page: &mut Bitmap, at: Cell) {
        self.walk_to(frame.steps);
        self.ground_and_route(frame, page, at);
        let on_page = |pixel: Cell| Cell::new(at.row + pixel.row, at.col + pixel.col);
        let largest = if self.scene.chart.is_some() { CHART_MARK } else { usize::MAX };
        let radius = (self.cell / 5).max(self.longest_side() / 120).clamp(5, largest);
        if frame.steps == self.scene.subject.route.steps() {
            self.waypoints(page, on_page, radius);
        }
        for &via in self.scene.chart.iter().flat_map(|chart| &chart.vias) {
            page.mark(on_page(self.centre(via)), Marker::Via, radius);
        }
        let [start, finish] = self.scene.subject.ends.map(|end| end.map(|end| self.centre(end)));
        let walker = self.walker.filter(|_| frame.shows_walker);
        // With neither the route nor the start on it, a picture shows no one standing in a hazard.
        let start = start.filter(|_| frame.shows_route);
        for (centre, mark) in
            [(finish, Marker::Finish), (start, Marker::Start), (walker, Marker::Walker)]
        {
            centre.into_iter().for_each(|centre| page.mark(on_page(centre), mark, radius));
        }
        if self.is_numbered() {
            for cell in cells(self.scene.size) {
                let corner = Cell::new(cell.row * self.cell + 1, cell.col * self.cell + 3);
                let is_light = is_light(self.scene.look(cell, frame.moment).colour);
                let number = self.scene.subject.number(cell).unwrap_or(0).to_string();
                let paper = bitmap::ground(self.scene.shade(cell, frame.moment), false);
                page.fill(
                    on_page(corner),
                    Size::new(DIGIT.rows - 1, number.len() * DIGIT.cols),
                    paper,
                );
                page.write(
                    on_page(corner),
                    &number,
                    &FONT_7X13_BOLD,
                    1,
                    if is_light { BLACK } else { WHITE },
                );
            }
        }
    }

    /// A chart's waypoints, and the straight lines between them where those leave the route.
    fn waypoints(&self, page: &mut Bitmap, on_page: impl Fn(Cell) -> Cell, radius: usize) {
        let Some(chart) = self.scene.chart else { return };
        let colour = bitmap::ground(self.scene.waypoint_shade(), false);
        let centres = chart.waypoints.iter().map(|&cell| self.centre(cell));
        // Marks that are crowded together would hide the route.
        if self.route_length() < 2 * radius * chart.waypoints.len().saturating_sub(CROWD) {
            return;
        }
        let width = 2 + self.longest_side() / 1200;
        let legs = centres.clone().zip(centres.clone().skip(1));
        let is_blank = |at: &Cell| self.ink.pixels[at.row * self.ink.size.cols + at.col] == WHITE;
        for pixel in legs.flat_map(|(from, to)| bitmap::line([from, to])).filter(is_blank) {
            let Cell { row, col } = on_page(pixel);
            page.fill(Cell::new(row - width / 2, col - width / 2), Size::new(width, width), colour);
        }
        centres.for_each(|centre| page.mark(on_page(centre), Marker::Waypoint(colour), radius));
    }

    fn ground_and_route(&mut self, frame: Shot, page: &mut Bitmap, at: Cell) {
        let (scene, size, cell) = (self.scene, self.ink.size, self.cell);
        let is_maze = scene.chart.is_some_and(|chart| chart.is_maze);
        let sample = |at: usize, samples: usize, pixels: usize, rulings: &[usize]| {
            let is_edge = at * samples % pixels < samples;
            let is_line = if cell >= EDGED_CELL { is_edge } else { rulings.contains(&at) };
            (at * samples / pixels, is_line && !is_maze)
        };
        let [across, down] = &self.rulings;
        let cols =
            Vec::from_iter((0..size.cols).map(|x| sample(x, scene.size.cols, size.cols, across)));
        let gets_covered = scene.subject.walk() == Some(Walk::Ahead);
        for y in 0..size.rows {
            let (row, is_top) = sample(y, scene.size.rows, size.rows, down);
            let pixels = page.row(at.row + y)[at.col..].iter_mut().zip(self.ink.row(y));
            for ((pixel, &mut ink), &(col, is_left)) in pixels.zip(&cols) {
                let sample = Cell::new(row, col);
                // A route drawn over the hazard would seem to have gone through it.
                let is_covered = || gets_covered && scene.has_changed(sample, frame.moment);
                *pixel = if ink == WHITE || !frame.shows_route || is_covered() {
                    bitmap::ground(scene.shade(sample, frame.moment), is_top || is_left)
                } else {
                    ink
                };
            }
        }
    }

    fn walk_to(&mut self, steps: usize) {
        let [line, outline] = self.pen();
        while self.steps < steps
            && let Some((from, to)) = self.walker.zip(self.ahead.next())
        {
            let to = self.centre(to);
            if to != from {
                self.stroke([from, to], outline, BLACK);
                self.stroke([from, to], line, YELLOW);
            }
            (self.walker, self.steps) = (Some(to), self.steps + 1);
        }
    }

    /// How far the route and its outline reach to each side. A route that winds all over the map is
    /// drawn thin, or it would hide the map.
    fn pen(&self) -> [usize; 2] {
        let (size, length) = (self.ink.size, self.route_length());
        let least = usize::from(self.scene.chart.is_some());
        let line = (self.cell / 12).max(self.longest_side() / 700).max(least);
        let outline = line + 1 + line / 3;
        let hides_map = self.cell < 5 && length * (2 * outline + 1) > size.rows * size.cols / 2;
        if hides_map { [0; 2] } else { [line, outline] }
    }

    /// Inks the pixels within `reach` of a straight line. Yellow stays on top.
    fn stroke(&mut self, ends: [Cell; 2], reach: usize, colour: u8) {
        let size = self.ink.size;
        for Cell { row, col } in bitmap::line(ends) {
            let cols = col.saturating_sub(reach)..size.cols.min(col + reach + 1);
            for y in row.saturating_sub(reach)..size.rows.min(row + reach + 1) {
                self.ink.row(y)[cols.clone()].iter_mut().for_each(|ink| *ink = colour.max(*ink));
            }
        }
    }

    /// In pixels.
    fn route_length(&self) -> usize {
        let map = self.scene.subject.size;
        self.scene.subject.route.steps() * self.longest_side() / map.rows.max(map.cols)
    }

    /// The side of a cell in pixels, which may be a fraction of one.
    pub fn pixels_per_cell(&self) -> f64 {
        let (map, size) = (self.scene.subject.size, self.ink.size);
        (size.rows as f64 / map.rows as f64).min(size.cols as f64 / map.cols as f64)
    }

    fn centre(&self, cell: Cell) -> Cell {
        let (map, size) = (self.scene.subject.size, self.ink.size);
        let centre = |at: usize, cells: usize, pixels: usize| (2 * at + 1) * pixels / (2 * cells);
        Cell::new(centre(cell.row, map.rows, size.rows), centre(cell.col, map.cols, size.cols))
    }

    fn longest_side(&self) -> usize {
        self.ink.size.rows.max(self.ink.size.cols)
    }
}
