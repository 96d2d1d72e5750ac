//! A plan as the subject of a picture.

use std::f64::consts::TAU;
use std::ops::Range;

use gridtide_core::maze::{Heading, Wall};
use gridtide_core::{Cell, Size, Word};

use super::args::Args;
use super::report::Plan;
use super::terrain::{Obstacle, Terrain};
use crate::draw::{Chart, Look, Medium, Subject, colour};
use crate::grid::Trail;
use crate::maps::{Frame, Maze, rounded};
use crate::plumbing::room;
use crate::plumbing::trouble::Result;

const WALL: Look = Look::new('#', "wall", colour::SLATE);
const RADIUS: Look = Look::new('+', "closed by the radius", [246, 200, 150]);
const UNKNOWN: Look = Look::new('?', "unknown", [176, 182, 190]);
const OPEN: Look = Look::new('.', "open", colour::SNOW);
const FLOOR: Look = Look::new(' ', "open", colour::SNOW);
const GOALS: Look = Look::new('g', "goal cell", [170, 214, 240]);

/// How many cells of an image go to a maze's cell and one of its walls.
const IMAGE_PITCH: usize = 6;

pub fn of_grid(plan: &Plan, terrain: &Terrain<'_>, args: &Args, medium: Medium<'_>) -> Result<()> {
    let (rows, cols) = window(plan, terrain);
    let inside = |cell: Cell| Cell::new(cell.row - rows.start, cell.col - cols.start);
    let look = |Cell { row, col }| {
        let cell = Cell::new(row + rows.start, col + cols.start);
        match terrain.obstacle(cell) {
            Some(Obstacle::Wall) => WALL,
            Some(Obstacle::Radius) => RADIUS,
            _ if terrain.map.unknown.contains(cell) => UNKNOWN,
            _ => OPEN,
        }
    };
    let mut notes = String::new();
    for (name, distance) in [("Radius", args.radius), ("Clearance", args.clearance)] {
        let length = distance.map(|it| plan.frame.in_words(it / plan.frame.cell_length()));
        notes.extend(length.map(|length| format!(" {name} {length}.")));
    }
    if let Frame::Metric { yaw, .. } = plan.frame {
        let corner = plan.frame.point(plan.size, Cell::new(rows.end - 1, cols.start));
        notes += &format!(" The bottom left cell is at {corner}.");
        let degrees = rounded(yaw.rem_euclid(TAU).to_degrees(), 1) % 360.0;
        if degrees != 0.0 {
            notes +=
                &format!(" The x axis is turned {degrees} degrees clockwise from pointing right.");
        }
    }
    let sheet = Sheet {
        size: Size::new(rows.len(), cols.len()),
        ground: &[WALL, RADIUS, UNKNOWN, OPEN],
        route: Trail::with_diagonals(plan.path.cells().map(inside))?,
        cell_length: plan.frame.cell_length(),
        notes,
    };
    sheet.draw(plan, look, inside, medium)
}

/// The rows and columns around all that is known, and the path. A saved map is often a small
/// building in a vast unknown.
fn window(plan: &Plan, terrain: &Terrain<'_>) -> (Range<usize>, Range<usize>) {
    const BITS: usize = Word::BITS as usize;
    let (size, unknown) = (plan.size, &terrain.map.unknown);
    let known_ends = (0..size.rows).flat_map(|row| {
        let is_known = move |&col: &usize| !unknown.contains(Cell::new(row, col));
        let words = (0..).zip(unknown.row(row)).filter(|&(_, &word)| word != Word::MAX);
        let cols = words.map(|(index, _)| index * BITS..size.cols.min((index + 1) * BITS));
        let ends =
            cols.flat_map(move |cols| [cols.clone().find(is_known), cols.rev().find(is_known)]);
        ends.flatten().map(move |col| Cell::new(row, col))
    });
    let (mut least, mut most) = (Cell::new(size.rows, size.cols), Cell::new(0, 0));
    for Cell { row, col } in
        known_ends.chain(plan.path.cells()).chain(plan.ends.into_iter().flatten())
    {
        least = Cell::new(least.row.min(row), least.col.min(col));
        most = Cell::new(most.row.max(row), most.col.max(col));
    }
    let margin = 2 + least.distance(most) / 50;
    let span = |least: usize, most: usize, side: usize| {
        least.saturating_sub(margin)..side.min(most + margin + 1)
    };
    (span(least.row, most.row, size.rows), span(least.col, most.col, size.cols))
}

/// Walls have no width in a maze, so the picture has a finer grid, where they take a cell.
pub fn of_maze(plan: &Plan, maze: &Maze, medium: Medium<'_>) -> Result<()> {
    let pitch = if matches!(medium, Medium::Terminal) { 2 } else { IMAGE_PITCH };
    let centre = |cell: Cell| Cell::new(cell.row * pitch + pitch / 2, cell.col * pitch + pitch / 2);
    let look = |Cell { row, col }| {
        let cell = Cell::new(row / pitch, col / pitch);
        let wall = match (row % pitch, col % pitch) {
            _ if !plan.size.contains(cell) => Wall::Closed,
            (0, 0) => Wall::Closed,
            (0, _) => maze.wall(cell, Heading::North),
            (_, 0) => maze.wall(cell, Heading::West),
            _ if maze.is_goal(cell) => return GOALS,
            _ => Wall::Open,
        };
        match wall {
            Wall::Closed => WALL,
            Wall::Unknown => UNKNOWN,
            Wall::Open => FLOOR,
        }
    };
    let mut route = room::for_values(plan.path.steps() * pitch + 1)?;
    route.extend(plan.path.cells().take(1).map(centre));
    for (from, to) in plan.path.cells().map(centre).zip(plan.path.cells().skip(1).map(centre)) {
        let between =
            |from: usize, to: usize, part: usize| (from * (pitch - part) + to * part) / pitch;
        route.extend((1..=pitch).map(|part| {
            Cell::new(between(from.row, to.row, part), between(from.col, to.col, part))
        }));
    }
    let sheet = Sheet {
        size: Size::new(plan.size.rows * pitch + 1, plan.size.cols * pitch + 1),
        ground: &[WALL, UNKNOWN, GOALS, FLOOR],
        route: Trail::new(route.into_iter())?,
        cell_length: 1.0 / pitch as f64,
        notes: " North is up.".to_owned(),
    };
    sheet.draw(plan, look, centre, medium)
}

/// The grid that is drawn, which need not be the map's.
struct Sheet {
    size: Size,
    ground: &'static [Look],
    route: Trail,
    /// In the map's unit.
    cell_length: f64,
    notes: String,
}

impl Sheet {
    /// `place` says where on the sheet a cell of the map is.
    fn draw(
        &self,
        plan: &Plan,
        look: impl Fn(Cell) -> Look,
        place: impl Fn(Cell) -> Cell,
        medium: Medium<'_>,
    ) -> Result<()> {
        let point = |end: Option<Cell>| end.map(|end| plan.frame.point(plan.size, end).to_string());
        let [start, goal] =
            plan.ends.map(|end| point(end).unwrap_or("the nearest goal".to_owned()));
        let subject = Subject {
            size: self.size,
            ground: self.ground,
            look: Box::new(|cell| [look(cell); 2]),
            route: &self.route,
            ends: plan.ends.map(|end| end.map(&place)),
            end_looks: [Look::start('S', "start"), Look::finish('G', "goal")],
            headline: plan
                .summary()
                .map_or("No way".to_owned(), |summary| format!("Length {summary}")),
            caption: format!("From {start} to {goal}.{}", self.notes),
            relief: None,
            timeline: None,
        };
        let chart = Chart {
            subject,
            waypoints: plan.waypoints.iter().map(|&cell| place(cell)).collect(),
            cell_length: self.cell_length,
            in_words: &|length| plan.frame.in_words(length / plan.frame.cell_length()),
            is_maze: plan.maze.is_some(),
        };
        medium.draw(&chart)
    }
}
