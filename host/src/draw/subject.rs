//! What there is to draw: cells, a route, and the words that go with them.

use gridtide_core::{Cell, Size};

use super::axis::Axis;
use super::look::Look;
use crate::grid::Trail;
use crate::plumbing::trouble::Result;

/// Later than any arrival, with room to add any distance.
pub const NEVER: u32 = u32::MAX / 2;

pub struct Subject<'a> {
    pub size: Size,
    /// Every look that a cell may have, besides land, in the legend's order.
    pub ground: &'a [Look],
    /// How a cell looks at first, and once the change has come to it.
    pub look: Box<dyn Fn(Cell) -> [Look; 2] + 'a>,
    pub route: &'a Trail,
    /// The start and the finish, as far as they are known.
    pub ends: [Option<Cell>; 2],
    pub end_looks: [Look; 2],
    /// The result in a few words, for an image.
    pub headline: String,
    /// The result in a sentence.
    pub caption: String,
    pub relief: Option<Relief<'a>>,
    /// `None` if the map stays as it is.
    pub timeline: Option<Timeline<'a>>,
}

/// A picture of a real place: it keeps its proportions and its thinnest walls, and has axes.
pub struct Chart<'a> {
    /// The first look of its ground is that of the walls.
    pub subject: Subject<'a>,
    /// Cells of the route that straight lines join.
    pub waypoints: Vec<Cell>,
    /// Cells that the route must pass through.
    pub vias: Vec<Cell>,
    /// Across, and then down.
    pub axes: [Axis; 2],
    /// A length on them, with its unit.
    pub in_words: &'a dyn Fn(f64) -> String,
    /// A maze's cells are finer than its own, and it cannot be followed once it is shrunk.
    pub is_maze: bool,
}

/// For a map whose cells are [land](Look::land), shaded by height.
pub struct Relief<'a> {
    /// The lowest and the highest.
    pub heights: [u16; 2],
    /// What is written on a cell where there is room.
    pub number: Box<dyn Fn(Cell) -> Option<u16> + 'a>,
    /// What the legend says of those numbers.
    pub numbers_mean: &'static str,
}

/// When the change comes to the cells where each of some rows crosses each of some columns.
type ArrivalTimes<'a> = dyn Fn(&[usize], &[usize]) -> Result<Vec<u32>> + 'a;

/// For a map over which a change spreads.
pub struct Timeline<'a> {
    pub arrivals: Box<ArrivalTimes<'a>>,
    pub walk: Walk,
    /// What the clock counts, as in "day 3".
    pub unit: &'static str,
    /// The last moment to show. Without one, the change runs its course.
    pub end: Option<u32>,
}

/// When the route is walked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Walk {
    /// A step at each tick, ahead of the change, which then covers it.
    Ahead,
    /// A step at each tick, as the change's front.
    Along,
    /// At the last moment, once the change has opened it.
    After,
}

impl Subject<'_> {
    pub fn walk(&self) -> Option<Walk> {
        self.timeline.as_ref().map(|timeline| timeline.walk)
    }

    pub fn number(&self, cell: Cell) -> Option<u16> {
        (self.relief.as_ref()?.number)(cell)
    }
}
