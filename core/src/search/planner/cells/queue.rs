//! A priority queue of fixed capacity, which forgets entries rather than overflow.
//!
//! When it is full it drops an entry with a large key, and notes the least key that it has dropped:
//! the *horizon*. Up to the horizon it is still exact. Beyond that it gives nothing, and the search
//! must fill it anew or give up.

use core::hint::select_unpredictable;

use bytemuck::Zeroable;

use super::entry::{HEADING_BITS, QueueEntry, is_below};
use super::lane::Lane;
use crate::search::arena::words_for;

/// The children of a place in the heap.
const ARITY: usize = 4;
/// Slots after the last entry, so that children can always be read as a whole group.
const PADDING: usize = ARITY - 1;
/// A full queue looks at so many leaves at most for one to drop.
const SAMPLE: usize = 24;

/// What the heap adds to the work of a cell, in eighths of a unit, so that slices are equally long.
/// An insertion that forgets counts twice.
const INSERT_EFFORT: u32 = 4;
const SINK_EFFORT: u32 = 3;
const REFUSAL_EFFORT: u32 = 1;

/// How far a key can be above the level. No step raises it nearly as much.
const WINDOW: u32 = u32::MAX >> (HEADING_BITS + 1);

/// Its entries lie in a `heap` of at least [`Queue::words`] for one, which each call is lent.
pub struct Queue {
    len: usize,
    /// The least entry since the last pop. It is often the next to leave, so it waits outside.
    newcomer: Option<QueueEntry>,
    /// The key of the entry that left last.
    pub level: u64,
    /// The least key that was dropped, or `u64::MAX`.
    horizon: u64,
    /// The leaf that was looked at last.
    sampled: usize,
    /// Eighths of a unit of work that the heap has done, and that are not yet counted.
    effort: u32,
}

impl Queue {
    pub const fn words(capacity: usize) -> usize {
        words_for::<QueueEntry>(capacity + PADDING)
    }

    /// An empty queue, none of whose keys will be below `level`.
    pub const fn new(level: u64) -> Self {
        Self { len: 0, newcomer: None, level, horizon: u64::MAX, sampled: 0, effort: 0 }
    }

    /// The whole units of work that the heap has done since the last call.
    #[inline(always)]
    pub const fn take_work(&mut self) -> u32 {
        let work = self.effort / 8;
        self.effort %= 8;
        work
    }

    pub const fn has_forgotten(&self) -> bool {
        self.horizon != u64::MAX
    }

    #[inline(always)]
    const fn key(&self, entry: QueueEntry) -> u64 {
        self.level + ((entry.rank >> HEADING_BITS).wrapping_sub(self.level as u32) & WINDOW) as u64
    }

    /// Only a map that changes under the search gives keys outside the window. They are moved into
    /// it, since the path then need not be the cheapest.
    #[inline]
    pub fn push(&mut self, heap: &mut [QueueEntry], mut key: u64, entry: QueueEntry) {
        if key > self.horizon {
            self.effort = self.effort.wrapping_add(REFUSAL_EFFORT);
            return;
        }
        if key.wrapping_sub(self.level) > WINDOW.into() {
            key = self.clamp(key);
        }
        let entry = entry.with_key(key);
        match self.newcomer {
            None => self.newcomer = Some(entry),
            Some(other) => {
                let (less, more) =
                    if entry.precedes(other) { (entry, other) } else { (other, entry) };
                self.newcomer = Some(less);
                self.insert(heap, more);
            }
        }
    }

    #[cold]
    fn clamp(&self, key: u64) -> u64 {
        key.max(self.level).min(self.level + u64::from(WINDOW))
    }

    /// The entry with the least key, which becomes the level, unless one before it was dropped.
    #[inline(always)]
    pub fn pop(&mut self, heap: &mut [QueueEntry]) -> Option<QueueEntry> {
        let mut least = get(heap, 0);
        let successor = match self.newcomer.take() {
            Some(newcomer) if self.len == 0 || !least.has_lower_key(newcomer) => {
                least = newcomer;
                None
            }
            Some(newcomer) => Some(newcomer),
            None => {
                self.len = self.len.checked_sub(1)?;
                Some(get(heap, self.len))
            }
        };
        if let Some(entry) = successor {
            self.effort += SINK_EFFORT;
            sink(heap, self.len, entry);
        }
        self.rise_to(least)
    }

    /// As [`Queue::pop`], where some of the entries wait in a `lane`.
    #[inline(always)]
    pub fn pop_beside(
        &mut self,
        heap: &mut [QueueEntry],
        lane: &mut Lane<'_>,
    ) -> Option<QueueEntry> {
        let is_least = |entry| {
            self.newcomer.is_none_or(|newcomer| !newcomer.has_lower_key(entry))
                && (self.len == 0 || !get(heap, 0).has_lower_key(entry))
        };
        match lane.pop_if(is_least) {
            Some(least) => self.rise_to(least),
            None => self.pop(heap),
        }
    }

    #[inline(always)]
    fn rise_to(&mut self, least: QueueEntry) -> Option<QueueEntry> {
        let key = self.key(least);
        (key <= self.horizon).then(|| {
            self.level = key;
            least
        })
    }

    #[inline]
    fn insert(&mut self, heap: &mut [QueueEntry], entry: QueueEntry) {
        self.effort = self.effort.wrapping_add(INSERT_EFFORT);
        if self.len + PADDING < heap.len() {
            self.len += 1;
            rise(heap, self.len - 1, entry);
        } else {
            self.insert_and_forget(heap, entry);
        }
    }

    /// Drops a leaf that is beyond the horizon anyway, or else the largest of `entry` and a sample
    /// of leaves. That is never the least of all.
    #[cold]
    fn insert_and_forget(&mut self, heap: &mut [QueueEntry], entry: QueueEntry) {
        self.effort = self.effort.wrapping_add(INSERT_EFFORT);
        let first_leaf = (self.len + ARITY - 2) / ARITY;
        let (mut largest, mut vacated) = (entry, None);
        for _ in 0..SAMPLE.min(self.len - first_leaf) {
            self.sampled = if self.sampled > first_leaf { self.sampled } else { self.len } - 1;
            let leaf = get(heap, self.sampled);
            if largest.precedes(leaf) {
                (largest, vacated) = (leaf, Some(self.sampled));
                if self.key(leaf) >= self.horizon {
                    break;
                }
            }
        }
        self.horizon = self.horizon.min(self.key(largest));
        if let Some(place) = vacated {
            rise(heap, place, entry);
        }
    }
}

/// Puts `entry` at `place`, or as far above as it belongs.
#[inline(always)]
fn rise(heap: &mut [QueueEntry], mut place: usize, entry: QueueEntry) {
    while place > 0 && entry.precedes(get(heap, (place - 1) / ARITY)) {
        set(heap, place, get(heap, (place - 1) / ARITY));
        place = (place - 1) / ARITY;
    }
    set(heap, place, entry);
}

/// Puts `entry` in place of the top, or as far below as it belongs.
// A Cortex-M0 has too few registers to do this inside its caller.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
fn sink(heap: &mut [QueueEntry], len: usize, entry: QueueEntry) {
    debug_assert!(len + PADDING <= heap.len());
    // Its own copies fill the last group of children, and none of them precedes it.
    if let Some(padding) = heap.get_mut(len..).and_then(<[_]>::first_chunk_mut) {
        *padding = [entry; PADDING];
    }
    let (mut place, mut first) = (0, 1);
    while first < len {
        let Some(children @ [a, b, c, d]) = heap.get(first..first + ARITY) else { break };
        let lesser = |a: (u32, usize), b: (u32, usize)| {
            let is_b = is_below(b.0, a.0);
            (select_unpredictable(is_b, b.0, a.0), select_unpredictable(is_b, b.1, a.1))
        };
        let (least, child) =
            lesser(lesser((a.rank, 0), (b.rank, 1)), lesser((c.rank, 2), (d.rank, 3)));
        if !is_below(least, entry.rank) {
            break;
        }
        set(heap, place, children[child % ARITY]);
        place = first + child;
        first = ARITY * place + 1;
    }
    set(heap, place, entry);
}

// A panic would link formatting code into firmware, so only a debug build checks these two.

#[inline(always)]
fn get(heap: &[QueueEntry], place: usize) -> QueueEntry {
    debug_assert!(place < heap.len());
    heap.get(place).copied().unwrap_or(QueueEntry::zeroed())
}

#[inline(always)]
fn set(heap: &mut [QueueEntry], place: usize, entry: QueueEntry) {
    debug_assert!(place < heap.len());
    if let Some(slot) = heap.get_mut(place) {
        *slot = entry;
    }
}
