//! The costs of Dijkstra's algorithm, and its priority queue: a tournament tree over those costs.
//!
//! A binary heap would need room for every state, and an index of where each one is. The tree needs
//! half a byte a state, and cannot fill up. Each leaf holds the least cost in a block of states,
//! and each node above holds the lesser of its two children.
//!
//! No index is out of range. They go through `get` so that firmware links no panic.

use crate::search::{Arena, words_for};

const BLOCK: usize = 16;

/// Added to a final cost. It makes the state lose against all that are still waiting.
const SETTLED: u32 = 1 << 31;
/// Costs from this one up are not kept.
pub const UNREACHED: u32 = SETTLED - 1;

pub struct Tournament<'m> {
    costs: &'m mut [u32],
    /// Node 1 is the root, and the children of node `n` are `2n` and `2n + 1`. The second half are
    /// the leaves. Node 0 is unused.
    tree: &'m mut [u32],
}

/// The least cost that was found for each state.
#[derive(Clone, Copy, Debug)]
pub struct Costs<'m>(&'m [u32]);

impl Costs<'_> {
    /// The cost of a state, if it is final.
    pub fn get(self, state: usize) -> Option<u32> {
        self.0.get(state)?.checked_sub(SETTLED)
    }
}

impl<'m> Tournament<'m> {
    pub const fn words(states: usize) -> usize {
        words_for::<u32>(states).saturating_add(words_for::<u32>(2 * states.div_ceil(BLOCK)))
    }

    pub fn new(states: usize, arena: &mut Arena<'m>) -> Self {
        let (costs, tree) = (arena.take(states), arena.take(2 * states.div_ceil(BLOCK)));
        costs.fill(UNREACHED);
        tree.fill(UNREACHED);
        Self { costs, tree }
    }

    /// Lowers the cost of a state that is not settled, if `cost` is less.
    pub fn offer(&mut self, state: usize, cost: u32) {
        debug_assert!(state < self.costs.len());
        if let Some(known) = self.costs.get_mut(state)
            && cost < *known
            && *known < SETTLED
        {
            *known = cost;
            let mut node = self.leaves() + state / BLOCK;
            while node > 0
                && let Some(least) = self.tree.get_mut(node)
                && cost < *least
            {
                *least = cost;
                node /= 2;
            }
        }
    }

    /// Settles the cheapest waiting state, and gives it with its cost.
    pub fn pop(&mut self) -> Option<(usize, u32)> {
        let cost = self.tree.get(1).copied().filter(|&cost| cost < UNREACHED)?;
        let mut node = 1;
        while node < self.leaves() {
            node = 2 * node + usize::from(*self.tree.get(2 * node)? != cost);
        }
        let first = (node - self.leaves()) * BLOCK;
        let end = self.costs.len().min(first + BLOCK);
        let block = self.costs.get_mut(first..end)?;
        let place = block.iter().position(|&other| other == cost)?;
        *block.get_mut(place)? += SETTLED;

        let mut least = block.iter().fold(UNREACHED, |least, &other| least.min(other));
        while node > 0 {
            *self.tree.get_mut(node)? = least;
            least = least.min(*self.tree.get(node ^ 1)?);
            node /= 2;
        }
        debug_assert!(self.tree[1] >= cost, "states are settled in the order of their costs");
        Some((first + place, cost))
    }

    pub const fn into_costs(self) -> Costs<'m> {
        Costs(self.costs)
    }

    const fn leaves(&self) -> usize {
        self.tree.len() / 2
    }
}
