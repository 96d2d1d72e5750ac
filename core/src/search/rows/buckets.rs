//! Sorts a row's new links by day, mostly without comparing them.
//!
//! Each early day has a list of its links. The few that are later than that are heap-sorted.

use core::mem;

use super::kruskal::{Kruskal, Link};
use crate::search::heapsort::heapsort_by_key;

const END_OF_LIST: u16 = u16::MAX;

pub struct Buckets<'a> {
    /// The first slot of each day's list.
    heads: &'a mut [u16],
    /// Early links fill these from the front, with the next slot of the list in place of the day.
    /// Late ones fill them from the back.
    slots: &'a mut [Link],
    early: usize,
    first_late: usize,
}

impl<'a> Buckets<'a> {
    /// Prepares `heads` for its first use. Draining leaves it ready for the next.
    pub fn clear(heads: &mut [u16]) {
        heads.fill(END_OF_LIST);
    }

    pub const fn new(heads: &'a mut [u16], slots: &'a mut [Link]) -> Self {
        Self { first_late: slots.len(), heads, slots, early: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, link @ [nodes, day]: Link) {
        if let Some(head) = self.heads.get_mut(day as usize) {
            let next = mem::replace(head, self.early as u16);
            self.slots[self.early] = [nodes, next.into()];
            self.early += 1;
        } else {
            self.first_late -= 1;
            self.slots[self.first_late] = link;
        }
    }

    /// Joins along these links and those of `tree`, all in order of their days.
    #[inline(never)]
    pub fn drain(self, mut tree: &[Link], kruskal: &mut Kruskal<'_>) {
        let (early, late) = self.slots.split_at_mut(self.first_late);
        let mut left = self.early;
        for (day, head) in (0..).zip(self.heads) {
            if left == 0 {
                break;
            }
            if *head != END_OF_LIST {
                tree = kruskal.join_until(tree, day);
                let mut slot = usize::from(mem::replace(head, END_OF_LIST));
                while let Some(&[nodes, next]) = early.get(slot) {
                    kruskal.join(nodes, day);
                    (slot, left) = (next as usize, left - 1);
                }
            }
        }
        if late.len() > 1 {
            heapsort_by_key(late, |&[_, day]| day);
        }
        for &[nodes, day] in &*late {
            tree = kruskal.join_until(tree, day);
            kruskal.join(nodes, day);
        }
        kruskal.join_until(tree, u32::MAX);
    }
}
