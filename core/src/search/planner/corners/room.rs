//! How the search shares its memory out. The legs of the path come last, when the index and the
//! agenda have done their work.
//!
//! ```text
//! | nodes: 3/4 | their index: 3/32 | the agenda: 5/32 |
//! | nodes: 3/4 | legs: 1/4                            |
//! ```

use super::agenda::{self, Agenda, TaskSlot};
use super::nodes::{Laps, Link, Nodes};
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Bearing, Word};
use crate::search::path::Leg;
use crate::search::planner::bytes::{as_values, as_values_up_to};
use crate::search::planner::cost::Estimate;
use crate::search::planner::grid::GridView;
use crate::search::planner::query::{Loan, Query};
use crate::search::planner::rectangle::Rectangle;

/// What the search knows between slices, besides what is in its memory.
#[derive(Clone, Copy)]
pub struct Findings {
    pub agenda: Agenda,
    /// It holds the goal and every corner that has been visited.
    pub reached: Rectangle,
    /// The cost of the cheapest way to the goal so far, or `u32::MAX`, and its link.
    pub best_cost: u32,
    pub best_link: Link,
}

impl Findings {
    pub fn new(query: &Query) -> Self {
        Self {
            agenda: Agenda::new(query.estimate.from(query.start)),
            reached: Rectangle::between(query.start, query.estimate.goal),
            best_cost: u32::MAX,
            best_link: Link::NONE,
        }
    }
}

/// What the search works on until it has found the goal. It holds a copy of the search's own state,
/// so that the inner loops reach everything through one pointer.
pub struct CornerRoom<'a> {
    pub map: GridView<'a>,
    pub estimate: Estimate,
    /// The [run](GridView::run) from the goal to the north, east, south and west.
    pub goal_runs: [usize; 4],
    pub nodes: Nodes<'a>,
    pub slots: &'a mut [TaskSlot],
    pub found: Findings,
    /// The effort that is not yet counted as work, in words scanned.
    pub effort: u32,
    /// Whether a corner has been left out for want of a node, and a task for want of a slot.
    pub lacks_nodes: bool,
    pub lacks_slots: bool,
}

impl<'a> CornerRoom<'a> {
    pub fn new(loan: Loan<'a>, estimate: Estimate, found: &Findings, laps: Laps) -> Self {
        let map = loan.map;
        let (nodes, rest) = split(loan.memory);
        let (index, slots) = rest.split_at_mut_checked(rest.len() / 8 * 3).unwrap_or_default();
        let run = |direction| map.run(estimate.goal, Bearing::of(direction));
        Self {
            map,
            estimate,
            goal_runs: [run(North), run(East), run(South), run(West)],
            nodes: Nodes::new(nodes, index, laps),
            slots: as_values_up_to(slots, agenda::END.into()),
            found: *found,
            effort: 0,
            lacks_nodes: false,
            lacks_slots: false,
        }
    }
}

pub const fn node_words(memory: &[Word]) -> usize {
    memory.len() / 4 * 3
}

fn split(memory: &mut [Word]) -> (&mut [Word], &mut [Word]) {
    memory.split_at_mut_checked(node_words(memory)).unwrap_or_default()
}

pub fn nodes_and_legs(memory: &mut [Word], laps: Laps) -> (Nodes<'_>, &mut [Leg]) {
    let (nodes, legs) = split(memory);
    (Nodes::new(nodes, &mut [], laps), as_values(legs))
}

pub fn legs(memory: &mut [Word]) -> &mut [Leg] {
    as_values(split(memory).1)
}
