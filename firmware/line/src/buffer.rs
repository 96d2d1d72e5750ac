//! Bytes that one side has given and the other has not yet taken.

use core::ops::Range;

/// The console takes input this many bytes at a time, and is not woken for fewer before the next
/// tick. Waking it for each byte would cost more than the byte does.
pub const BATCH: usize = 64;

pub struct Buffer {
    bytes: [u8; BATCH],
    left: Range<usize>,
}

impl Buffer {
    pub const EMPTY: Self = Self { bytes: [0; BATCH], left: 0..0 };

    pub const fn holding(byte: u8) -> Self {
        Self { bytes: [byte; BATCH], left: 0..1 }
    }

    pub fn is_empty(&self) -> bool {
        self.left.is_empty()
    }

    /// Has `fill` refill it if it is empty, and offers it to `take`. Says whether any was taken.
    pub fn pass(
        &mut self,
        fill: impl FnOnce(&mut [u8; BATCH]) -> usize,
        take: impl FnOnce(&[u8]) -> usize,
    ) -> bool {
        if self.is_empty() {
            self.left = 0..fill(&mut self.bytes);
        }
        let taken = if self.is_empty() { 0 } else { take(&self.bytes[self.left.clone()]) };
        self.left.start += taken;
        taken > 0
    }
}
