//! How the search shares its memory out, in eighths. The legs of the path come last, when the index
//! and the queue have done their work.
//!
//! ```text
//! | nodes: 6 | their index: 1 | the queue: 1 |
//! | nodes: 6 | legs: 2                       |
//! ```

use super::nodes::Nodes;
use crate::grid::Word;
use crate::search::path::Leg;
use crate::search::planner::bytes::as_values;
use crate::search::planner::cost::Estimate;
use crate::search::planner::entry::Entry;
use crate::search::planner::grid::GridView;
use crate::search::planner::query::Loan;
use crate::search::planner::queue::Queue;

pub const LEAST_WORDS: usize = 8 * Queue::words(1);

/// What the search works on until it has found the goal.
pub struct CornerRoom<'a> {
    pub map: GridView<'a>,
    pub estimate: Estimate,
    pub nodes: Nodes<'a>,
    pub heap: &'a mut [Entry],
    /// The words that have been scanned, and are not yet counted as work.
    pub scanned: u32,
    /// Whether a corner has been left out for want of room.
    pub is_full: bool,
}

impl<'a> CornerRoom<'a> {
    pub fn new(Loan { map, memory }: Loan<'a>, estimate: Estimate) -> Self {
        let (nodes, rest) = split(memory);
        let (index, heap) = rest.split_at_mut_checked(rest.len() / 2).unwrap_or_default();
        let (nodes, heap) = (Nodes::new(nodes, index), as_values(heap));
        Self { map, estimate, nodes, heap, scanned: 0, is_full: false }
    }
}

pub const fn node_words(memory: &[Word]) -> usize {
    memory.len() - memory.len() / 4
}

fn split(memory: &mut [Word]) -> (&mut [Word], &mut [Word]) {
    memory.split_at_mut_checked(node_words(memory)).unwrap_or_default()
}

pub fn nodes_and_legs(memory: &mut [Word]) -> (Nodes<'_>, &mut [Leg]) {
    let (nodes, legs) = split(memory);
    (Nodes::new(nodes, &mut []), as_values(legs))
}

pub fn legs(memory: &mut [Word]) -> &mut [Leg] {
    nodes_and_legs(memory).1
}
