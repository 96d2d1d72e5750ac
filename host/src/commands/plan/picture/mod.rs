//! A plan as the subject of a picture.

mod view;

use gridtide_core::maze::{Rules, Wall};
use gridtide_core::{Cell, Direction, Size};

use self::view::View;
use super::args::PlanArgs;
use super::floor::{Floor, Obstacle};
use super::regions::Regions;
use super::report::Itinerary;
use super::survey::mapped;
use super::turns::counted;
use super::window::MapWindow;
use crate::draw::{Axis, Chart, Look, Medium, Subject, colour, line};
use crate::grid::{Trail, cells};
use crate::maps::{Coordinates, HIGHEST_PENALTY, OwnedMaze, Plane, plane_of_words};
use crate::plumbing::trouble::{Context, Result};

const WALL: Look = Look::new('#', "wall", colour::SLATE);
const RADIUS: Look = Look::new('+', "closed by the radius", [246, 200, 150]);
const UNKNOWN: Look = Look::new('?', "unknown", [176, 182, 190]);
const WATER: Look = Look::new('~', "water", colour::SKY);
const ZONE: Look = Look::new(':', "dearer", [216, 196, 230]);
const DARK_ZONE: Look = Look::new('%', "much dearer", [168, 132, 196]);
const REACHED: Look = Look::new(',', "the start can reach", [170, 226, 190]);
const OPEN: Look = Look::new('.', "open", colour::SNOW);
const BEYOND: Look = Look::new(' ', "off the map", colour::WHITE);
const FLOOR: Look = Look::new(' ', "open", colour::SNOW);
const GOALS: Look = Look::new('g', "goal cell", [170, 214, 240]);

/// How many cells of a picture go to a maze's cell and one of its walls.
const TERMINAL_PITCH: usize = 2;
const IMAGE_PITCH: usize = 6;

pub fn of_grid(
    plan: &Itinerary,
    floor: &Floor<'_>,
    args: &PlanArgs,
    medium: Medium<'_>,
) -> Result<()> {
    let map = floor.map;
    let points = plan.path.cells().chain(plan.stops.iter().copied()).chain(plan.goal);
    let view = View::new(map, points.fold(mapped(map), MapWindow::including), medium.is_image());
    let reached = plan.stranded_start().map(|start| Regions::around(&floor.closed, start));
    let reached = reached.transpose()?;
    let look = |cell| {
        let Some(cell) = view.shown(cell, |cell| map.walls.contains(cell)) else { return BEYOND };
        match floor.obstacle(cell) {
            Some(Obstacle::Wall) => WALL,
            Some(Obstacle::Radius) => RADIUS,
            _ if reached.as_ref().is_some_and(|reached| reached.contains(cell)) => REACHED,
            _ if map.is_water(cell) => WATER,
            _ if map.is_unknown(cell) => UNKNOWN,
            _ if map.zone_penalty(cell) > HIGHEST_PENALTY / 2 => DARK_ZONE,
            _ if map.zone_penalty(cell) > 0 => ZONE,
            _ => OPEN,
        }
    };
    let mut notes = String::new();
    for (name, distance) in [("Radius", args.radius), ("Clearance", args.clearance)] {
        let length =
            distance.map(|it| map.coordinates.in_words(it / map.coordinates.cell_length()));
        notes.extend(length.map(|length| format!("{name} {length}. ")));
    }
    notes += match map.coordinates {
        Coordinates::Metric { .. } => "x runs right and y up, in metres.",
        _ => "x runs right and y down.",
    };
    let sheet = PlanSheet {
        size: view.size,
        ground: &[WALL, RADIUS, UNKNOWN, WATER, ZONE, DARK_ZONE, REACHED, OPEN, BEYOND],
        axes: view.axes(),
        is_maze: false,
        notes,
    };
    sheet.draw(plan, look, |cell| view.place(cell), medium)
}

/// Walls have no width in a maze, so the picture has a finer grid, where they take a cell.
pub fn of_maze(plan: &Itinerary, maze: &OwnedMaze, rules: Rules, medium: Medium<'_>) -> Result<()> {
    let pitch = if medium.is_image() { IMAGE_PITCH } else { TERMINAL_PITCH };
    let size = Size::new(plan.size.rows * pitch + 1, plan.size.cols * pitch + 1);
    let centre = |cell: Cell| Cell::new(cell.row * pitch + pitch / 2, cell.col * pitch + pitch / 2);
    let room = |at: Cell| Cell::new(at.row / pitch, at.col / pitch);
    // `None` is within a cell.
    let wall = |at: Cell| match (at.row % pitch, at.col % pitch) {
        (0, 0) => Some(Wall::Closed),
        (0, _) => Some(maze.wall(room(at), Direction::North)),
        (_, 0) => Some(maze.wall(room(at), Direction::West)),
        _ => None,
    };
    let reached = plan.stranded_start().map(|start| -> Result<Plane> {
        let mut closed = plane_of_words(size, |_, _| 0)?;
        let is_closed = |at| wall(at).is_some_and(|wall| !rules.may_cross(wall));
        cells(size).try_for_each(|at| closed.set(at, is_closed(at))).context("cannot draw")?;
        Regions::around(&closed, centre(start))
    });
    let reached = reached.transpose()?;
    let look = |at| match wall(at) {
        Some(Wall::Closed) => WALL,
        Some(Wall::Unknown) => UNKNOWN,
        None if maze.is_goal(room(at)) => GOALS,
        _ if reached.as_ref().is_some_and(|reached| reached.contains(at)) => REACHED,
        _ => FLOOR,
    };
    // From the picture's edge to the middle of the first cell, in cells of the maze.
    let (step, inset) = (1.0 / pitch as f64, 0.5 + 0.5 / pitch as f64);
    let top = (plan.size.rows - 1) as f64 + inset;
    let sheet = PlanSheet {
        size,
        ground: &[WALL, UNKNOWN, GOALS, REACHED, FLOOR],
        axes: [Axis::of_cells(-inset, step), Axis::of_cells(top, -step)],
        is_maze: true,
        notes: "North is up.".to_owned(),
    };
    sheet.draw(plan, look, centre, medium)
}

/// The grid that is drawn, which need not be the map's.
struct PlanSheet {
    size: Size,
    ground: &'static [Look],
    axes: [Axis; 2],
    is_maze: bool,
    notes: String,
}

impl PlanSheet {
    /// `place` says where on the sheet a cell of the map is.
    fn draw(
        &self,
        plan: &Itinerary,
        look: impl Fn(Cell) -> Look,
        place: impl Fn(Cell) -> Cell + Copy,
        medium: Medium<'_>,
    ) -> Result<()> {
        let places = plan.path.cells().map(place);
        let steps = places.clone().zip(places.clone().skip(1)).filter(|(from, to)| from != to);
        let route = places.take(1).chain(steps.flat_map(|(from, to)| line([from, to]).skip(1)));

        let point = |cell| plan.coordinates.point(plan.size, cell).to_string();
        let (start, vias) = (plan.stops.first().copied(), plan.stops.get(1..).unwrap_or_default());
        let goal = plan.goal.map_or("the nearest goal".to_owned(), point);
        let journey = start.map(|start| format!("From {} to {goal}. ", point(start)));
        let subject = Subject {
            size: self.size,
            ground: self.ground,
            look: Box::new(|cell| [look(cell); 2]),
            route: &Trail::with_diagonals(counted(route))?,
            ends: [start, plan.goal].map(|end| end.map(place)),
            end_looks: [Look::start('S', "start"), Look::finish('G', "goal")],
            headline: match (plan.summary(), start) {
                (Some(summary), _) => format!("Length {summary}"),
                (None, Some(_)) => "No way".to_owned(),
                (None, None) => format!("A map of {} by {} cells", plan.size.cols, plan.size.rows),
            },
            caption: journey.unwrap_or_default() + &self.notes,
            relief: None,
            timeline: None,
        };
        let coordinates = plan.coordinates;
        let chart = Chart {
            subject,
            waypoints: plan.waypoints.iter().copied().map(place).collect(),
            vias: vias.iter().copied().map(place).collect(),
            axes: self.axes,
            in_words: &|length| coordinates.in_words(length / coordinates.cell_length()),
            is_maze: self.is_maze,
        };
        medium.draw(&chart)
    }
}
