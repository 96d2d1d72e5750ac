//! Finds the cells where a path begins and ends.

use gridtide_core::{Cell, Size};

use super::args::Args;
use super::terrain::{Obstacle, Terrain};
use crate::maps::{Frame, GridMap};
use crate::plumbing::trouble::{Result, Trouble, remark};

const NAMES: [&str; 2] = ["start", "goal"];

/// The start and the goal, as far as the command line gives them.
pub fn given(args: &Args, frame: Frame, size: Size) -> Result<[Option<Cell>; 2]> {
    let [start, goal] = [(NAMES[0], args.from), (NAMES[1], args.to)].map(|(name, point)| {
        let fault = |point, why| Trouble::new(format_args!("the {name} {point} {why}"));
        point.map(|point| frame.cell(size, point).map_err(|why| fault(point, why))).transpose()
    });
    Ok([start?, goal?])
}

/// Those of the command line, or else of the file.
pub fn on_grid(map: &GridMap, args: &Args) -> Result<[Cell; 2]> {
    let [start, goal] = given(args, map.frame, map.size())?;
    match [start.or(map.ends[0]), goal.or(map.ends[1])] {
        [Some(start), Some(goal)] => Ok([start, goal]),
        [None, Some(_)] => Err(Trouble::new("the map marks no start: give --from X,Y")),
        [Some(_), None] => Err(Trouble::new("the map marks no goal: give --to X,Y")),
        [None, None] => Err(Trouble::new("the map marks no ends: give --from X,Y and --to X,Y")),
    }
}

/// Moves each closed end that has an open cell within `tolerance`. Says what became of each closed
/// one, and whether both are now open.
pub fn open(ends: &mut [Cell; 2], terrain: &Terrain<'_>, tolerance: f64) -> bool {
    let (frame, size) = (terrain.map.frame, terrain.map.size());
    for (end, name) in ends.iter_mut().zip(NAMES) {
        let why = match terrain.obstacle(*end) {
            None => continue,
            Some(Obstacle::Wall) => "is in a wall",
            Some(Obstacle::Unknown) => {
                "is on an unknown cell, which is closed without --unknown open"
            }
            Some(Obstacle::Radius) => "is within the radius of a wall",
        };
        let fault = format!("the {name} {} {why}", frame.point(size, *end));
        let Some((nearest, squared)) = terrain.closed.nearest_outside(*end) else {
            remark(format_args!("gridtide: {fault}, and no cell of the map is open"));
            continue;
        };
        let (place, distance) =
            (frame.point(size, nearest), frame.in_words(f64::from(squared).sqrt()));
        if squared <= frame.squared_cells(tolerance) {
            remark(format_args!("gridtide: {fault}, so it is moved by {distance} to {place}"));
            *end = nearest;
        } else {
            remark(format_args!(
                "gridtide: {fault}; the nearest open cell is {distance} away, at {place} (see --tolerance)"
            ));
        }
    }
    ends.iter().all(|&end| !terrain.closed.contains(end))
}
