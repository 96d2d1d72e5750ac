//! The corners that a search has met.
//!
//! An index finds a corner's node again. It is a hash table that holds only the latest two nodes of
//! each hash, so it can miss. The corner then gets a second node, which wastes a little work and
//! changes no result. In return the index needs no clearing: a number counts only if its node is at
//! the place in question.
//!
//! Nodes are taken one after another. At the end of the memory a new *lap* begins, in which the nodes
//! of dead ends are taken again, the oldest first. To forget those also wastes work at worst.

use bytemuck::{Pod, Zeroable};

use crate::grid::{Bearing, Cell, Word};
use crate::search::planner::bytes::as_values_up_to;
use crate::search::planner::place::{pack, scramble, unpack};

pub type NodeNumber = u16;

/// A search gives up after so many laps. That bounds its time, though it may go in circles that it
/// has forgotten.
const MOST_LAPS: u8 = 16;

/// So many nodes are looked at for one that is free, which bounds the time of a slice.
const MOST_LOOKS: usize = 32;

/// The way to a node from the one before it: that one's number, and how to go from there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub parent: NodeNumber,
    /// The heading at which a corridor leaves the parent, or [`Link::DIRECT`].
    way: u8,
}

impl Link {
    /// That of the start. No node has its parent's number.
    pub const NONE: Self = Self::direct(NodeNumber::MAX);
    const DIRECT: u8 = u8::MAX;

    /// By a sweep and a ray, which the two cells determine.
    #[inline(always)]
    pub const fn direct(parent: NodeNumber) -> Self {
        Self { parent, way: Self::DIRECT }
    }

    #[inline(always)]
    pub const fn along_corridor(parent: NodeNumber, heading: Bearing) -> Self {
        Self { parent, way: heading.eighths() }
    }

    pub fn corridor(self) -> Option<Bearing> {
        (self.way != Self::DIRECT).then_some(Bearing::new(self.way))
    }
}

/// A cell, with the cost and the link of a way there from the start.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: Cell,
    pub cost: u32,
    pub link: Link,
}

/// A [`Spot`] in twelve bytes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct CornerNode {
    place: u32,
    cost: u32,
    parent: NodeNumber,
    way: u8,
    /// It is not taken again in this lap.
    lap: u8,
}

/// What became of a spot that was offered.
pub enum Offered {
    Kept(NodeNumber),
    /// Its cell has a node that is cheaper by so much, or by nothing.
    Beaten {
        by: u32,
    },
    NoRoom,
}

/// How far the taking of nodes has come.
#[derive(Clone, Copy)]
pub struct Laps {
    lap: u8,
    /// The node to look at next.
    hand: usize,
    /// How many nodes this search has written to.
    written: usize,
}

impl Laps {
    pub const START: Self = Self { lap: 0, hand: 0, written: 0 };

    pub const fn written_bytes(self) -> usize {
        self.written * size_of::<CornerNode>()
    }
}

pub struct Nodes<'m> {
    nodes: &'m mut [CornerNode],
    index: &'m mut [[NodeNumber; 2]],
    pub laps: Laps,
}

impl<'m> Nodes<'m> {
    pub fn new(nodes: &'m mut [Word], index: &'m mut [Word], laps: Laps) -> Self {
        Self {
            nodes: as_values_up_to(nodes, NodeNumber::MAX.into()),
            index: as_values_up_to(index, 1 << 16),
            laps,
        }
    }

    #[inline(always)]
    pub fn get(&self, number: NodeNumber) -> Spot {
        debug_assert!(usize::from(number) < self.laps.written);
        let CornerNode { place, cost, parent, way, .. } =
            self.nodes.get(usize::from(number)).copied().unwrap_or(CornerNode::zeroed());
        Spot { cell: unpack(place), cost, link: Link { parent, way } }
    }

    /// Keeps `spot`, unless its cell has a node that is as cheap.
    #[inline(always)]
    pub fn improve(&mut self, Spot { cell, cost, link: Link { parent, way } }: Spot) -> Offered {
        let (place, laps) = (pack(cell), &mut self.laps);
        let node = CornerNode { place, cost, parent, way, lap: laps.lap };
        let hash = ((scramble(place) >> 16) as usize * self.index.len()) >> 16;
        let Some(latest) = self.index.get_mut(hash) else { return Offered::NoRoom };
        for number in *latest {
            if let Some(known) = self.nodes.get_mut(usize::from(number))
                && (known.place == place) & (usize::from(number) < laps.written)
            {
                if let Some(by) = cost.checked_sub(known.cost) {
                    return Offered::Beaten { by };
                }
                *known = node;
                return Offered::Kept(number);
            }
        }
        for _ in 0..MOST_LOOKS {
            let number = laps.hand;
            let Some(old) = self.nodes.get_mut(number) else { break };
            laps.hand += 1;
            if laps.lap == 0 || old.lap != laps.lap {
                (*old, *latest) = (node, [number as NodeNumber, latest[0]]);
                laps.written = laps.written.max(laps.hand);
                return Offered::Kept(number as NodeNumber);
            }
        }
        Offered::NoRoom
    }

    pub const fn is_lap_over(&self) -> bool {
        self.laps.hand == self.nodes.len()
    }

    /// Frees all nodes but those that are then [kept](Nodes::keep). Says whether a lap was left.
    pub const fn begin_lap(&mut self) -> bool {
        (self.laps.lap, self.laps.hand) = (self.laps.lap + 1, 0);
        self.laps.lap < MOST_LAPS
    }

    /// Keeps a node for this lap. Gives its parent, unless it was kept already or is no node.
    pub fn keep(&mut self, number: NodeNumber) -> Option<NodeNumber> {
        let node = self.nodes.get_mut(usize::from(number))?;
        (core::mem::replace(&mut node.lap, self.laps.lap) != self.laps.lap).then_some(node.parent)
    }
}
