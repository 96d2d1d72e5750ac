//! The sliding window of a go-back-N protocol: which pieces are on their way, and how large the next
//! may be.
//!
//! ```text
//!            received                   sent
//! ─────────────┬─────┬─────┬─────┬─────┬────────────  the text
//!  acknowledged│quiet│ ack │quiet│ ack │ still to send
//! ```
//!
//! The desktop does not wait for each reply, so the line stays busy while the board works and while
//! replies cross the USB bridge. After a loss it goes back to what was acknowledged.

use super::frame::LONGEST_PIECE;

/// Four frames fit in the smallest board's receive ring, however long it is busy.
pub const MOST_IN_FLIGHT: usize = 4;

/// On a bad line pieces shrink down to this, so that more of them get through.
const SHORTEST_PIECE: usize = 16;

pub struct Window {
    received: usize,
    /// Where each piece in flight ends.
    ends: heapless::Deque<usize, MOST_IN_FLIGHT>,
    piece: usize,
}

impl Window {
    pub const fn new() -> Self {
        Self { received: 0, ends: heapless::Deque::new(), piece: LONGEST_PIECE }
    }

    pub const fn received(&self) -> usize {
        self.received
    }

    pub fn sent(&self) -> usize {
        self.ends.back().copied().unwrap_or(self.received)
    }

    /// The most bytes in the next piece.
    pub const fn piece(&self) -> usize {
        self.piece
    }

    /// Pieces go one at a time until they have grown back to their full size.
    pub fn is_full(&self) -> bool {
        self.ends.len() >= if self.piece == LONGEST_PIECE { MOST_IN_FLIGHT } else { 1 }
    }

    /// Records a piece that ends at `end`, and says whether it should be acknowledged.
    pub fn send(&mut self, end: usize) -> bool {
        let recorded = self.ends.push_back(end);
        debug_assert!(recorded.is_ok(), "nothing is sent while the window is full");
        self.is_full() || self.ends.len().is_multiple_of(2)
    }

    pub fn acknowledge(&mut self, received: usize) {
        self.received = received;
        while self.ends.front().is_some_and(|&end| end <= received) {
            self.ends.pop_front();
        }
        self.piece = LONGEST_PIECE.min(self.piece + self.piece / 4);
    }

    pub fn go_back(&mut self) {
        self.ends.clear();
        self.piece = SHORTEST_PIECE.max(self.piece / 2);
    }
}
