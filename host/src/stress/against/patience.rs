//! How long to wait for a reference that has been too slow before.
//!
//! A brute force may be hopeless on every large input, and a full wait for each would take hours. Or
//! it stalls on a few odd ones, and answers the rest at once. So it is always asked, but each time-out
//! shortens the wait for inputs of about that length, down to a few times what its answers there take.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// Lengths are alike if they are no more than this many doublings apart.
const ALIKE: u32 = 2;
/// Each time-out divides the wait by this.
const SHORTENING: u32 = 4;
/// The shortest wait is this, and so many times the mean time of an answer.
const GRACE: Duration = Duration::from_millis(100);
const TIMES_THE_MEAN: u32 = 4;

pub struct Patience {
    full: Duration,
    /// By the logarithm of the inputs' length.
    records: BTreeMap<u32, TrackRecord>,
    lost: Duration,
    /// Waits on several cores overlap, and the time up to here has been counted.
    counted_until: Instant,
}

#[derive(Default)]
struct TrackRecord {
    time_outs: u32,
    answers: u32,
    time_of_answers: Duration,
}

impl Patience {
    pub fn new(full: Duration) -> Self {
        Self { full, records: BTreeMap::new(), lost: Duration::ZERO, counted_until: Instant::now() }
    }

    /// The CPU time to allow for an input of `length` bytes.
    pub fn time_for(&self, length: usize) -> Duration {
        self.shortened(length).max(self.shortest(length)).min(self.full)
    }

    pub fn note_answer(&mut self, length: usize, time: Duration) {
        let record = self.records.entry(magnitude(length)).or_default();
        record.answers += 1;
        record.time_of_answers += time;
    }

    pub fn note_time_out(&mut self, length: usize, began: Instant) {
        if self.shortened(length) > self.shortest(length) {
            let now = Instant::now();
            self.lost += now - began.max(self.counted_until);
            self.counted_until = now;
        }
        self.records.entry(magnitude(length)).or_default().time_outs += 1;
    }

    /// What the long waits have taken by the clock. There are only a few of those.
    pub const fn time_lost(&self) -> Duration {
        self.lost
    }

    fn shortened(&self, length: usize) -> Duration {
        self.full / SHORTENING.saturating_pow(self.near(length).map(|it| it.time_outs).sum())
    }

    fn shortest(&self, length: usize) -> Duration {
        let answers: u32 = self.near(length).map(|it| it.answers).sum();
        let time: Duration = self.near(length).map(|it| it.time_of_answers).sum();
        GRACE + time / answers.max(1) * TIMES_THE_MEAN
    }

    fn near(&self, length: usize) -> impl Iterator<Item = &TrackRecord> {
        let own = magnitude(length);
        self.records.range(own.saturating_sub(ALIKE)..=own + ALIKE).map(|(_, record)| record)
    }
}

fn magnitude(length: usize) -> u32 {
    length.max(1).ilog2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_outs_shorten_the_wait_only_near_their_length_and_never_below_an_answers_time() {
        let full = Duration::from_secs(20);
        let mut patience = Patience::new(full);
        patience.note_time_out(16, Instant::now());
        assert_eq!([20, 1000].map(|length| patience.time_for(length)), [full / 4, full]);
        (0..100).for_each(|_| patience.note_time_out(16, Instant::now()));
        assert_eq!([20, 1000].map(|length| patience.time_for(length)), [GRACE, full]);
        patience.note_answer(30, Duration::from_secs(1));
        assert!((Duration::from_secs(2)..full).contains(&patience.time_for(20)));
    }
}
