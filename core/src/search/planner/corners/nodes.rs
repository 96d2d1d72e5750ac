//! The corners that a search has met, in the order in which it met them.
//!
//! An index finds a corner's node again. It is a hash table whose slots hold only the latest node, so
//! it can miss. The corner then gets a second node, which wastes a little work and changes no result.
//! In return the index needs no clearing: a slot counts only if its node is at the place in question.

use bytemuck::{Pod, Zeroable};

use crate::grid::{Bearing, Cell, Word};
use crate::search::planner::bytes::as_values;
use crate::search::planner::entry::{scramble, unpack};

/// A node's number has so many bits.
pub const NUMBER_BITS: u32 = 20;

/// A corner is most often met again soon, so a larger index would only crowd the cache.
const MOST_SLOTS: usize = 1 << 16;

/// The way to a node from the one before it: that one's number, and how to go from there.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Link(u32);

impl Link {
    /// That of the start.
    pub const NONE: Self = Self(u32::MAX);
    const IS_CORRIDOR: u32 = 1 << 3;
    const PARENT_SHIFT: u32 = 4;

    /// By a sweep and a ray, which the two cells determine.
    #[inline(always)]
    pub const fn direct(parent: usize) -> Self {
        Self((parent as u32) << Self::PARENT_SHIFT)
    }

    /// Along the corridor that leaves the parent at `heading`.
    #[inline(always)]
    pub const fn along_corridor(parent: usize, heading: Bearing) -> Self {
        Self(Self::direct(parent).0 | Self::IS_CORRIDOR | heading.eighths() as u32)
    }

    pub const fn parent(self) -> usize {
        (self.0 >> Self::PARENT_SHIFT) as usize
    }

    pub fn corridor(self) -> Option<Bearing> {
        (self.0 & Self::IS_CORRIDOR != 0).then_some(Bearing::new(self.0 as u8))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    /// Its [packed](crate::search::planner::entry::pack) cell.
    pub place: u32,
    /// Of the cheapest way to it so far.
    pub cost: u32,
    pub link: Link,
}

impl Node {
    #[inline(always)]
    pub const fn cell(self) -> Cell {
        unpack(self.place)
    }
}

pub struct Nodes<'m> {
    nodes: &'m mut [Node],
    /// The low 16 bits of nodes' numbers.
    index: &'m mut [u16],
}

impl<'m> Nodes<'m> {
    pub const fn bytes(count: usize) -> usize {
        count * size_of::<Node>()
    }

    pub fn new(nodes: &'m mut [Word], index: &'m mut [Word]) -> Self {
        Self {
            nodes: at_most(as_values(nodes), 1 << NUMBER_BITS),
            index: at_most(as_values(index), MOST_SLOTS),
        }
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Node {
        debug_assert!(number < self.nodes.len());
        self.nodes.get(number).copied().unwrap_or(Node::zeroed())
    }

    /// Keeps `node` and gives its number, unless its place has a node that is as cheap. There are
    /// `count` nodes so far.
    #[inline(always)]
    pub fn improve(&mut self, node: Node, count: &mut usize) -> Result<Option<usize>, Full> {
        let slot = ((scramble(node.place) >> 16) as usize * self.index.len()) >> 16;
        let slot = self.index.get_mut(slot).ok_or(Full)?;
        // The latest number that ends in the slot's bits. If there is none, it wraps.
        let latest = count.wrapping_sub(1);
        let number = latest.wrapping_sub((latest as u16).wrapping_sub(*slot).into());
        if let Some(known) = self.nodes.get_mut(number).filter(|known| known.place == node.place) {
            if known.cost <= node.cost {
                return Ok(None);
            }
            *known = node;
            return Ok(Some(number));
        }
        let number = *count;
        *self.nodes.get_mut(number).ok_or(Full)? = node;
        (*slot, *count) = (number as u16, number + 1);
        Ok(Some(number))
    }
}

/// There is no room for another node.
pub struct Full;

fn at_most<T>(values: &mut [T], count: usize) -> &mut [T] {
    let count = count.min(values.len());
    values.get_mut(..count).unwrap_or_default()
}
