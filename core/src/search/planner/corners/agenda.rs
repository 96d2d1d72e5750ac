//! What the search has yet to do, roughly in the order of its keys.
//!
//! It is a ring of buckets (Dial's queue), each a stack for the keys of one small range. That takes
//! O(1) time a task, where a heap would take a third of the search. The price is the order within a
//! bucket: a corner may be visited before its cheapest way is known, and is then visited again.

use core::hint::select_unpredictable;
use core::mem;
use core::num::NonZero;

use bytemuck::{Pod, Zeroable};

use super::nodes::NodeNumber;
use crate::grid::{Bearing, WORD_BITS, Word};

/// So many keys share a bucket. It is about half a step.
const WIDTH: u32 = 512;
const BUCKETS: usize = WORD_BITS;

/// The end of a list of slots, and so their greatest number.
pub const END: u16 = u16::MAX;

/// A node to visit, or a sweep from it to go on with.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Task {
    pub node: NodeNumber,
    /// The low bits of the node's cost when the task was made. They show that it has been improved
    /// since, and where they miss that, only a little work is wasted.
    cost: u16,
    /// The heading in three bits. Above them 0 for a visit, or one more than a sweep's stretches.
    progress: u16,
}

impl Task {
    #[inline(always)]
    pub const fn visit(node: NodeNumber, cost: u32, entry: Bearing) -> Self {
        Self { node, cost: cost as u16, progress: entry.eighths() as u16 }
    }

    #[inline(always)]
    pub const fn sweep(node: NodeNumber, cost: u32, heading: Bearing, stretches: usize) -> Self {
        let visit = Self::visit(node, cost, heading);
        Self { progress: visit.progress | ((stretches + 1) << 3) as u16, ..visit }
    }

    #[inline(always)]
    pub const fn heading(self) -> Bearing {
        Bearing::new(self.progress as u8)
    }

    /// How many stretches it has done, if it is a sweep.
    #[inline(always)]
    pub const fn stretches(self) -> Option<usize> {
        (self.progress as usize >> 3).checked_sub(1)
    }

    #[inline(always)]
    pub const fn is_outdated(self, cost: u32) -> bool {
        self.cost != cost as u16
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct TaskSlot {
    pub task: Task,
    /// The slot below it in its bucket, or the next free one.
    next: u16,
}

/// Its tasks lie in `slots`, which each call is lent.
#[derive(Clone, Copy)]
pub struct Agenda {
    /// The bucket that is being emptied, counted from the key 0.
    current: u32,
    /// Bit `n` is set if the `n`th bucket after that one has a task.
    filled: Word,
    tops: [u16; BUCKETS],
    /// The first of the slots that have been given back.
    free: u16,
    /// How many slots have ever been taken.
    pub taken: u16,
}

impl Agenda {
    /// An empty agenda, none of whose keys will be below `key`.
    pub const fn new(key: u32) -> Self {
        Self { current: key / WIDTH, filled: 0, tops: [END; BUCKETS], free: END, taken: 0 }
    }

    /// No task has a lower key.
    #[inline(always)]
    pub const fn level(&self) -> u32 {
        self.current * WIDTH
    }

    /// The least key that is not yet due.
    #[inline(always)]
    pub const fn next_level(&self) -> u32 {
        self.level() + WIDTH
    }

    /// Says whether there was room. A key beyond the ring goes into its last bucket, so that task
    /// comes out before it is due, and must be pushed again.
    #[inline(always)]
    pub fn push(&mut self, slots: &mut [TaskSlot], key: u32, task: Task) -> bool {
        let (number, is_new) = (self.free.min(self.taken), self.free == END);
        let Some(slot) = slots.get_mut(usize::from(number)) else { return false };
        self.free = select_unpredictable(is_new, END, slot.next);
        self.taken += u16::from(is_new);

        let ahead = (key / WIDTH).saturating_sub(self.current).min(BUCKETS as u32 - 1);
        let top = &mut self.tops[(self.current + ahead) as usize % BUCKETS];
        *slot = TaskSlot { task, next: mem::replace(top, number) };
        self.filled |= 1 << ahead;
        true
    }

    /// The latest task of the first bucket that has any.
    #[inline(always)]
    pub fn pop(&mut self, slots: &mut [TaskSlot]) -> Option<Task> {
        let ahead = NonZero::new(self.filled)?.trailing_zeros();
        self.current += ahead;
        let top = &mut self.tops[self.current as usize % BUCKETS];
        let slot = slots.get_mut(usize::from(*top))?;
        let is_last = slot.next == END;
        (*top, slot.next, self.free) = (slot.next, self.free, *top);
        self.filled = (self.filled >> ahead) - Word::from(is_last);
        Some(slot.task)
    }
}
