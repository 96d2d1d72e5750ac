//! Sorts a row's new links by day, without comparing them.
//!
//! Each day of a window has a list of links. Those beyond the window share one more list, which
//! is dealt out again when the window has moved on to the earliest of them.

use core::mem;

use super::kruskal::Node;

const END_OF_LIST: Node = Node::MAX;

/// A link is known by a slot of its own: one of the two numbers of the column it leads from.
pub struct Buckets<'a> {
    /// The first slot of each day's list.
    heads: &'a mut [Node],
    /// For each slot, the next in its list, and the node that its link leads to.
    slots: &'a mut [[Node; 2]],
    first_day: u32,
    /// No list from this one on holds a link.
    used: usize,
    late: Node,
    earliest_late: u32,
}

impl<'a> Buckets<'a> {
    /// Prepares `heads` for its first use. Draining leaves it ready for the next.
    pub fn clear(heads: &mut [Node]) {
        heads.fill(END_OF_LIST);
    }

    pub const fn new(heads: &'a mut [Node], slots: &'a mut [[Node; 2]]) -> Self {
        Self { heads, slots, first_day: 0, used: 0, late: END_OF_LIST, earliest_late: u32::MAX }
    }

    #[inline(always)]
    pub fn push(&mut self, slot: Node, target: Node, day: u32) {
        let bucket = (day - self.first_day) as usize;
        let head = if let Some(head) = self.heads.get_mut(bucket) {
            self.used = self.used.max(bucket + 1);
            head
        } else {
            self.earliest_late = self.earliest_late.min(day);
            &mut self.late
        };
        self.slots[usize::from(slot)] = [mem::replace(head, slot), target];
    }

    /// Hands out each day that has links, in order, with its links as slots and targets.
    #[inline(always)]
    pub fn drain(
        mut self,
        day_of: impl Fn(Node, Node) -> u32,
        mut visit: impl FnMut(u32, List<'_>),
    ) {
        loop {
            for bucket in 0..mem::take(&mut self.used) {
                let slot = mem::replace(&mut self.heads[bucket], END_OF_LIST);
                if slot != END_OF_LIST {
                    visit(self.first_day + bucket as u32, List { slots: self.slots, slot });
                }
            }
            let mut slot = mem::replace(&mut self.late, END_OF_LIST);
            if slot == END_OF_LIST {
                return;
            }
            self.first_day = mem::replace(&mut self.earliest_late, u32::MAX);
            while let Some(&[next, target]) = self.slots.get(usize::from(slot)) {
                self.push(slot, target, day_of(slot, target));
                slot = next;
            }
        }
    }
}

pub struct List<'a> {
    slots: &'a [[Node; 2]],
    slot: Node,
}

impl Iterator for List<'_> {
    type Item = (Node, Node);

    #[inline(always)]
    fn next(&mut self) -> Option<(Node, Node)> {
        let &[next, target] = self.slots.get(usize::from(self.slot))?;
        Some((mem::replace(&mut self.slot, next), target))
    }
}
