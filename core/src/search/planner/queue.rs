//! A priority queue of fixed capacity, which forgets entries rather than overflow.
//!
//! When it is full it drops an entry with a large key, and notes the least key that it has dropped:
//! the *horizon*. Up to the horizon it is still exact. Beyond that it gives nothing, and the search
//! fills it anew from the settled cells.
//!
//! Keys never fall, and those in the queue are close together. So an entry keeps only the low bits
//! of its key, and entries are compared by the sign of their difference.

use super::heading::Heading;
use crate::grid::Cell;
use crate::search::arena::{Arena, words_for};

/// The children of a place in the heap.
const ARITY: usize = 4;
/// Slots after the last entry, so that children can always be read as a whole group.
const PADDING: usize = ARITY - 1;
/// A full queue drops the largest of so many leaves.
const SAMPLE: usize = 8;

const KEY_SHIFT: u32 = 35;
/// How far a key can be above the level. No step or jump raises it nearly as much.
const WINDOW: u64 = (1 << (63 - KEY_SHIFT)) - 1;

/// From the top: 29 bits of the key, 15 each of row and column, a heading, and two bits of a tag.
#[derive(Clone, Copy)]
pub struct Entry(u64);

/// An entry, aligned as the words of a 32-bit target are.
type Slot = [u32; 2];

impl Entry {
    #[inline(always)]
    pub const fn new(cell: Cell, heading: Heading, tag: u8) -> Self {
        let low = (cell.col as u32) << 5 | (heading.eighths() as u32) << 2 | tag as u32;
        Self((cell.row as u64) << 20 | low as u64)
    }

    #[inline(always)]
    pub const fn cell(self) -> Cell {
        Cell::new((self.0 >> 20) as usize & 0x7FFF, (self.0 >> 5) as usize & 0x7FFF)
    }

    #[inline(always)]
    pub const fn heading(self) -> Heading {
        Heading::new(self.0 as u8 >> 2)
    }

    #[inline(always)]
    pub const fn tag(self) -> u8 {
        self.0 as u8 & 3
    }

    #[inline(always)]
    const fn precedes(self, other: Self) -> bool {
        (self.0.wrapping_sub(other.0) as i64) < 0
    }

    #[inline(always)]
    fn read(slot: &Slot) -> Self {
        Self(bytemuck::cast(*slot))
    }
}

pub struct Queue<'m> {
    heap: &'m mut [Slot],
    len: usize,
    /// The least entry since the last pop. It is often the next to leave, so it waits outside.
    newcomer: Option<Entry>,
    /// The key of the entry that left last.
    pub level: u64,
    /// The least key that was dropped, or `u64::MAX`.
    horizon: u64,
    /// Where the last sample of leaves began.
    sampled: usize,
}

impl<'m> Queue<'m> {
    pub const fn words(capacity: usize) -> usize {
        words_for::<Slot>(capacity + PADDING)
    }

    /// Takes all that is left of `arena`, which has room for one entry at least.
    pub fn new(arena: &mut Arena<'m>) -> Self {
        let heap = arena.take_rest();
        Self { heap, len: 0, newcomer: None, level: 0, horizon: u64::MAX, sampled: 0 }
    }

    /// Empties it. No later key is below `level`.
    pub const fn restart(&mut self, level: u64) {
        (self.len, self.newcomer, self.level, self.horizon) = (0, None, level, u64::MAX);
    }

    pub const fn has_forgotten(&self) -> bool {
        self.horizon != u64::MAX
    }

    #[inline(always)]
    const fn key(&self, entry: Entry) -> u64 {
        self.level + ((entry.0 >> KEY_SHIFT).wrapping_sub(self.level) & WINDOW)
    }

    /// Only a map that changes under the search gives keys outside the window. They are moved into
    /// it, since the path then need not be the cheapest.
    #[inline(always)]
    pub fn push(&mut self, key: u64, entry: Entry) {
        if key > self.horizon {
            return;
        }
        let key = key.max(self.level).min(self.level + WINDOW);
        let entry = Entry(key << KEY_SHIFT | entry.0);
        match self.newcomer {
            None => self.newcomer = Some(entry),
            Some(other) => {
                let (less, more) =
                    if entry.precedes(other) { (entry, other) } else { (other, entry) };
                self.newcomer = Some(less);
                self.insert(more);
            }
        }
    }

    /// The entry with the least key, which becomes the level, unless one before it was dropped.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        let top = self.get(0);
        let least = match self.newcomer.take() {
            Some(newcomer) if self.len == 0 || self.key(newcomer) <= self.key(top) => newcomer,
            Some(newcomer) => {
                self.sink(newcomer);
                top
            }
            None => {
                self.len = self.len.checked_sub(1)?;
                self.sink(self.get(self.len));
                top
            }
        };
        let key = self.key(least);
        (key <= self.horizon).then(|| {
            self.level = key;
            least
        })
    }

    #[inline(always)]
    fn get(&self, place: usize) -> Entry {
        self.heap.get(place).map_or(Entry(0), Entry::read)
    }

    #[inline(always)]
    fn set(&mut self, place: usize, entry: Entry) {
        if let Some(slot) = self.heap.get_mut(place) {
            *slot = bytemuck::cast(entry.0);
        }
    }

    #[inline]
    fn insert(&mut self, entry: Entry) {
        if self.len + PADDING < self.heap.len() {
            self.len += 1;
            self.rise(self.len - 1, entry);
        } else {
            self.insert_and_forget(entry);
        }
    }

    /// Drops `entry` or one of a few leaves, whichever is largest. That is never the least of all.
    #[cold]
    fn insert_and_forget(&mut self, entry: Entry) {
        let first_leaf = (self.len + ARITY - 2) / ARITY;
        self.sampled += SAMPLE;
        if self.sampled < first_leaf || self.sampled + SAMPLE > self.len {
            self.sampled = first_leaf;
        }
        let (mut largest, mut vacated) = (entry, None);
        for place in self.sampled..self.len.min(self.sampled + SAMPLE) {
            if largest.precedes(self.get(place)) {
                (largest, vacated) = (self.get(place), Some(place));
            }
        }
        self.horizon = self.horizon.min(self.key(largest));
        if let Some(place) = vacated {
            self.rise(place, entry);
        }
    }

    /// Puts `entry` at `place`, or as far above as it belongs.
    #[inline(always)]
    fn rise(&mut self, mut place: usize, entry: Entry) {
        while place > 0 && entry.precedes(self.get((place - 1) / ARITY)) {
            self.set(place, self.get((place - 1) / ARITY));
            place = (place - 1) / ARITY;
        }
        self.set(place, entry);
    }

    /// Puts `entry` in place of the top, or as far below as it belongs.
    #[inline(always)]
    fn sink(&mut self, entry: Entry) {
        // Its own copies fill the last group of children, and none of them precedes it.
        (0..PADDING).for_each(|offset| self.set(self.len + offset, entry));
        let (mut place, mut first) = (0, 1);
        while first < self.len {
            let Some([a, b, c, d]) = self.heap.get(first..first + ARITY) else { break };
            let lesser = |a: (Entry, usize), b: (Entry, usize)| {
                core::hint::select_unpredictable(b.0.precedes(a.0), b, a)
            };
            let (least, child) = lesser(
                lesser((Entry::read(a), 0), (Entry::read(b), 1)),
                lesser((Entry::read(c), 2), (Entry::read(d), 3)),
            );
            if !least.precedes(entry) {
                break;
            }
            self.set(place, least);
            place = first + child;
            first = ARITY * place + 1;
        }
        self.set(place, entry);
    }
}
