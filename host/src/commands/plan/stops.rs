//! The cells that a path begins at, passes through and ends at.

use gridtide_core::{Cell, Size};

use super::args::PlanArgs;
use crate::maps::{Coordinates, GridMap, MarkedEnd, Point};
use crate::plumbing::trouble::{Result, Trouble};

/// What the command line gives.
pub struct GivenStops {
    pub start: Option<Cell>,
    pub vias: Vec<Cell>,
    pub goal: Option<Cell>,
}

impl GivenStops {
    pub fn new(args: &PlanArgs, coordinates: Coordinates, size: Size) -> Result<Self> {
        let cell = |name: &str, point: Point| {
            let fault = |why| Trouble::new(format_args!("the {name} {point} {why}"));
            coordinates.cell(size, point).map_err(fault)
        };
        Ok(Self {
            start: args.from.map(|point| cell("start", point)).transpose()?,
            vias: args.via.iter().map(|&point| cell("stop", point)).collect::<Result<_>>()?,
            goal: args.to.map(|point| cell("goal", point)).transpose()?,
        })
    }

    /// All stops in order, with the map's own ends where none are given.
    pub fn on(self, map: &GridMap) -> Result<Vec<Cell>> {
        let end = |given: Option<Cell>, marked: &MarkedEnd, name, option| match (given, marked) {
            (Some(cell), _) | (None, &MarkedEnd::At(cell)) => Ok(cell),
            (None, MarkedEnd::None) => {
                Err(Trouble::new(format_args!("the map marks no {name}: give {option} X,Y")))
            }
            (None, MarkedEnd::Unclear(letters)) => Err(Trouble::new(format_args!(
                "the map has {letters}, so its {name} is unclear: give {option} X,Y"
            ))),
        };
        let start = end(self.start, &map.ends[0], "start", "--from")?;
        let goal = end(self.goal, &map.ends[1], "goal", "--to")?;
        Ok([vec![start], self.vias, vec![goal]].concat())
    }
}

/// One of `stops`, as in "the start 1.5,3".
pub fn in_words(map: &GridMap, stops: &[Cell], index: usize) -> String {
    let name = match index {
        0 => "start",
        _ if index + 1 == stops.len() => "goal",
        _ => "stop",
    };
    format!("the {name} {}", map.coordinates.point(map.size(), stops[index]))
}
