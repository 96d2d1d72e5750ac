//! Plans on a map of open and closed cells.

use std::num::NonZeroU8;

use gridtide_core::maze::MOVE_COST;
use gridtide_core::{Cell, Direction, Error, Moves, Terrain, Waypoints};

use super::args::PlanArgs;
use super::floor::{self, Floor, Mover};
use super::no_way::{Impasse, NAV2_DIFFERS};
use super::penalties::Penalties;
use super::report::{self, Itinerary, length};
use super::turns::TurnCosts;
use super::window::MapWindow;
use super::{picture, stops, tolerance};
use crate::grid::Trail;
use crate::maps::to_grid;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result, Status, remark};
use crate::serial::{Board, SentMap};

pub fn run(floor: &Floor<'_>, mut stops: Vec<Cell>, args: &PlanArgs) -> Result<Status> {
    let (map, tolerance) = (floor.map, args.tolerance.unwrap_or(0.0));
    let penalties = Penalties::of(floor, args.clearance.unwrap_or(0.0))?;
    let finder = Pathfinder { floor, moves: args.grid_moves(), penalties: penalties.as_ref() };
    let mut legs = None;
    if stops.iter().all(|&stop| floor.is_open(stop)) {
        legs = finder.legs(&stops, args)?;
    }
    if legs.is_none() && tolerance > 0.0 && move_stops(floor, &mut stops, tolerance)? {
        legs = finder.legs(&stops, args)?;
    }
    match &legs {
        None => Impasse { floor, stops: &stops, tolerance }.explain()?,
        Some(legs) if finder.is_shorter_in_nav2(&stops, legs)? => remark(NAV2_DIFFERS),
        Some(_) => {}
    }

    let goal = stops.pop();
    let mut itinerary = Itinerary::new(map.coordinates, map.size(), stops, goal)?;
    itinerary.follow(legs.unwrap_or_default(), |leg| finder.waypoints(leg))?;
    if let Some(turn_cost) = args.turn_cost.filter(|_| finder.moves == Moves::Four) {
        itinerary.count_turns(None, turn_cost);
    }
    report::tell(&itinerary, args, |medium| picture::of_grid(&itinerary, floor, args, medium))
}

/// Says whether that gives a way, and tells the user what has moved.
fn move_stops(floor: &Floor<'_>, stops: &mut [Cell], tolerance: f64) -> Result<bool> {
    let Some(shifts) = tolerance::shifts(floor, stops, tolerance)? else { return Ok(false) };
    let (map, coordinates) = (floor.map, floor.map.coordinates);
    for (index, shift) in shifts.into_iter().enumerate() {
        if shift.cell != stops[index] {
            remark(format_args!(
                "gridtide: {} {}, so it is moved by {} to {}",
                stops::in_words(map, stops, index),
                floor.obstacle(stops[index]).map_or("cannot be reached", |it| it.in_words()),
                coordinates.in_words(shift.distance()),
                coordinates.point(map.size(), shift.cell),
            ));
            stops[index] = shift.cell;
        }
    }
    Ok(true)
}

#[derive(Clone, Copy)]
struct Pathfinder<'a> {
    floor: &'a Floor<'a>,
    moves: Moves,
    penalties: Option<&'a Penalties<'a>>,
}

impl Pathfinder<'_> {
    /// The way from each of `stops`, which are open, to the next.
    fn legs(self, stops: &[Cell], args: &PlanArgs) -> Result<Option<Vec<Trail>>> {
        if let Some(turn_cost) = args.turn_cost.filter(|&tenths| tenths > 0) {
            return self.with_turns(stops, turn_cost);
        }
        match args.board()? {
            Some(mut board) => self.with_board(stops, &mut board),
            None => self.with_planner(stops),
        }
    }

    fn with_board(self, stops: &[Cell], board: &mut Board) -> Result<Option<Vec<Trail>>> {
        let window = self.needed_part(stops);
        let penalty = |cell| self.penalty(window.to_map(cell));
        let map = SentMap {
            size: window.size(),
            moves: self.moves,
            is_wall: &|cell| !self.floor.is_open(window.to_map(cell)),
            weights: self.penalties.map(|_| (NonZeroU8::MIN, &penalty as &dyn Fn(Cell) -> u8)),
        };
        let leg = |ends: &[Cell]| {
            let path = board.plan_grid(&map, window.to_local(ends[0]), window.to_local(ends[1]))?;
            let on_map = path.map(|path| path.into_iter().map(|cell| window.to_map(cell)));
            on_map.map(Trail::with_diagonals).transpose()
        };
        stops.windows(2).map(leg).collect()
    }

    /// A part of the map that has a cheapest way between `stops`. Where the unknown around it is
    /// open, a way along the first ring of cells that cost nothing is as cheap as any further out.
    fn needed_part(self, stops: &[Cell]) -> MapWindow {
        let (floor, size) = (self.floor, self.floor.map.size());
        let is_blank =
            |cell| floor.map.is_unknown(cell) && floor.is_open(cell) && self.penalty(cell) == 0;
        let marked = MapWindow::whole(size).narrowed(|cell| !is_blank(cell));
        let marked = marked.unwrap_or(MapWindow::at(stops[0]));
        let ringed = stops.iter().copied().fold(marked, MapWindow::including).widened(1, size);
        ringed.narrowed(|cell| floor.is_open(cell)).unwrap_or(ringed)
    }

    fn with_planner(self, stops: &[Cell]) -> Result<Option<Vec<Trail>>> {
        floor::with_planner(&to_grid(&self.floor.closed)?, self.moves, |planner| {
            let leg = |ends: &[Cell]| {
                let path = match self.penalties {
                    Some(all) => planner.weighted_path(ends[0], ends[1], |cell| all.at(cell)),
                    None => planner.path(ends[0], ends[1]),
                };
                match path {
                    Err(Error::Unreachable) => Ok(None),
                    path => Trail::with_diagonals(path.context("cannot plan")?).map(Some),
                }
            };
            stops.windows(2).map(leg).collect()
        })
    }

    fn with_turns(self, stops: &[Cell], turn_cost: u32) -> Result<Option<Vec<Trail>>> {
        let move_cost = |from, heading: Direction| {
            let to = heading.step(from);
            let is_open = self.floor.is_open(from) && self.floor.is_open(to);
            is_open.then(|| MOVE_COST * (1 + u32::from(self.penalty(to))))
        };
        let (starts, goal) = stops.split_at(stops.len() - 1);
        TurnCosts { size: self.floor.map.size(), facing: None, turn_cost, move_cost }
            .legs(starts, goal)
    }

    fn waypoints(self, leg: &Trail) -> Result<Vec<Cell>> {
        let mut waypoints = room::for_values(2 + leg.turns())?;
        if self.moves == Moves::Four {
            waypoints.extend(Waypoints::turns(leg.cells()));
            return Ok(waypoints);
        }
        let floor = self.floor;
        let terrain = Terrain::new(|cell| !floor.is_open(cell), |cell| self.penalty(cell))
            .with_radius(floor.radius, floor.map.size(), |cell| floor.walls.contains(cell));
        let mut memory = room::filled(0, Waypoints::words(2 + leg.turns()))?;
        let found = Waypoints::on(leg.cells(), terrain, &mut memory);
        waypoints.extend(found.context("cannot find the waypoints")?);
        Ok(waypoints)
    }

    /// Whether the unmapped cells that Nav2 takes for free would make the way shorter.
    fn is_shorter_in_nav2(self, stops: &[Cell], legs: &[Trail]) -> Result<bool> {
        let Floor { map, mover, .. } = *self.floor;
        if !map.is_freer_in_nav2 || mover.unknown_is_open {
            return Ok(false);
        }
        let total = |legs: &[Trail]| legs.iter().map(|leg| length(leg.cells())).sum::<f64>();
        let floor = &Floor::new(map, Mover { unknown_is_open: true, ..mover })?;
        let freer = Pathfinder { floor, penalties: None, ..self }.with_planner(stops)?;
        let freer = freer.unwrap_or_default();
        let crosses = freer.iter().flat_map(Trail::cells).any(|cell| map.is_unknown(cell));
        Ok(crosses && total(&freer) + 1e-6 < total(legs))
    }

    fn penalty(self, cell: Cell) -> u8 {
        self.penalties.map_or(0, |penalties| penalties.at(cell))
    }
}
