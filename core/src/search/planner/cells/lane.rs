//! A way past the queue's heap, for most of the steps of a field.
//!
//! With no estimate, a straight step without a penalty always adds the same to the key that left
//! last. So such entries come in the order in which they must leave, and a plain ring holds them.

use super::entry::QueueEntry;

#[derive(Default)]
pub struct Lane<'m> {
    ring: &'m mut [QueueEntry],
    /// The place of the first entry, and that after the last. They are the same only if it is empty.
    first: usize,
    end: usize,
}

impl<'m> Lane<'m> {
    pub const fn new(ring: &'m mut [QueueEntry]) -> Self {
        Self { ring, first: 0, end: 0 }
    }

    pub const fn clear(&mut self) {
        self.first = self.end;
    }

    /// Says whether there was room.
    #[inline(always)]
    pub fn push(&mut self, entry: QueueEntry) -> bool {
        let next = self.after(self.end);
        let Some(place) = self.ring.get_mut(self.end).filter(|_| next != self.first) else {
            return false;
        };
        (*place, self.end) = (entry, next);
        true
    }

    #[inline(always)]
    pub fn pop_if(&mut self, is_due: impl FnOnce(QueueEntry) -> bool) -> Option<QueueEntry> {
        let entry = *self.ring.get(self.first).filter(|_| self.first != self.end)?;
        is_due(entry).then(|| {
            self.first = self.after(self.first);
            entry
        })
    }

    #[inline(always)]
    const fn after(&self, place: usize) -> usize {
        if place + 1 == self.ring.len() { 0 } else { place + 1 }
    }
}
