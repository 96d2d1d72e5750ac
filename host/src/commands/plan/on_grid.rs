//! Plans on a map of open and closed cells.

use std::num::NonZeroU8;

use gridtide_core::{Cell, Error, Waypoints};

use super::args::Args;
use super::clearance::Clearance;
use super::report::{self, Plan};
use super::terrain::Terrain;
use super::{ends, picture};
use crate::grid::Trail;
use crate::maps::GridMap;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result, Status, remark};
use crate::serial;

pub fn run(map: &GridMap, args: &Args) -> Result<Status> {
    let mut ends = ends::on_grid(map, args)?;
    let terrain = Terrain::new(map, args)?;
    let (frame, size) = (map.frame, map.size());
    let (mut path, mut waypoints) = (Trail::new([].into_iter())?, Vec::new());
    if ends::open(&mut ends, &terrain, args.tolerance.unwrap_or(0.0)) {
        let wanted = args.clearance.filter(|&wanted| wanted > 0.0);
        let clearance = wanted.map(|wanted| Clearance::new(map, wanted)).transpose()?;
        if let Some(found) = search(&terrain, ends, clearance.as_ref(), args)? {
            (waypoints, path) = (straighten(&found, &terrain, clearance.as_ref())?, found);
        } else {
            let [start, goal] = ends.map(|end| frame.point(size, end));
            let hint = if terrain.closes_unknown() {
                " (unknown cells are closed without --unknown open)"
            } else {
                ""
            };
            remark(format_args!("gridtide: no way leads from {start} to {goal}{hint}"));
        }
    }
    let plan = Plan { frame, size, ends: ends.map(Some), path, waypoints, maze: None };
    report::tell(&plan, args, |medium| picture::of_grid(&plan, &terrain, args, medium))
}

fn search(
    terrain: &Terrain<'_>,
    [start, goal]: [Cell; 2],
    clearance: Option<&Clearance>,
    args: &Args,
) -> Result<Option<Trail>> {
    let penalty = clearance.map(|clearance| move |cell| clearance.penalty(cell));
    if let Some(mut board) = args.board()? {
        let grid = serial::Grid {
            size: terrain.map.size(),
            moves: terrain.moves,
            is_wall: &|cell| terrain.closed.contains(cell),
            weights: penalty
                .as_ref()
                .map(|penalty| (NonZeroU8::MIN, penalty as &dyn Fn(Cell) -> u8)),
        };
        let cells = board.plan_grid(&grid, start, goal)?;
        return cells.map(|cells| Trail::with_diagonals(cells.into_iter())).transpose();
    }
    terrain.with_planner(|planner| {
        let path = match penalty {
            Some(penalty) => planner.weighted_path(start, goal, penalty),
            None => planner.path(start, goal),
        };
        match path {
            Err(Error::Unreachable) => Ok(None),
            path => Trail::with_diagonals(path.context("cannot plan")?).map(Some),
        }
    })
}

fn straighten(
    path: &Trail,
    terrain: &Terrain<'_>,
    clearance: Option<&Clearance>,
) -> Result<Vec<Cell>> {
    let mut memory = room::filled(0, Waypoints::words(2 + path.turns()))?;
    let is_closed = |cell| terrain.closed.contains(cell);
    let penalty = |cell| clearance.map_or(0, |clearance| clearance.penalty(cell));
    let found = Waypoints::weighted(path.cells(), is_closed, penalty, &mut memory);
    let found = found.context("cannot find the waypoints")?;
    let mut waypoints = room::for_values(found.len())?;
    waypoints.extend(found);
    Ok(waypoints)
}
