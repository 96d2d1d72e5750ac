//! The costs of Dijkstra's algorithm, and its priority queue: a tournament tree over those costs.
//!
//! A binary heap would need room for every state, and an index of where each one is. The tree needs
//! half a byte a state, and cannot fill up. Each leaf holds the least cost in a block of states,
//! and each node above holds the lesser of its two children.

use crate::search::{Arena, words_for};

const BLOCK: usize = 16;

/// Added to a final cost. It makes the state lose against all that are still waiting.
const SETTLED: u32 = 1 << 31;
/// Costs from this one up are not kept.
pub const UNREACHED: u32 = SETTLED - 1;

pub struct Tournament<'m> {
    costs: &'m mut [u32],
    /// Node 1 is the root, and the children of node `n` are `2n` and `2n + 1`. The second half are
    /// the leaves.
    tree: &'m mut [u32],
}

/// The least cost that was found for each state.
#[derive(Clone, Copy, Debug)]
pub struct Costs<'m>(&'m [u32]);

impl Costs<'_> {
    /// The cost of a state, if it is final.
    pub fn get(self, state: usize) -> Option<u32> {
        self.0[state].checked_sub(SETTLED)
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
        if cost < self.costs[state] && self.costs[state] < SETTLED {
            self.costs[state] = cost;
            let mut node = self.leaves() + state / BLOCK;
            while node > 0 && cost < self.tree[node] {
                self.tree[node] = cost;
                node /= 2;
            }
        }
    }

    /// Settles the cheapest waiting state, and gives it with its cost.
    pub fn pop(&mut self) -> Option<(usize, u32)> {
        let cost = Some(self.tree[1]).filter(|&cost| cost < UNREACHED)?;
        let mut node = 1;
        while node < self.leaves() {
            node = 2 * node + usize::from(self.tree[2 * node] != cost);
        }
        let first = (node - self.leaves()) * BLOCK;
        let end = self.costs.len().min(first + BLOCK);
        let block = &mut self.costs[first..end];
        let place = block.iter().position(|&other| other == cost)?;
        block[place] += SETTLED;

        self.tree[node] = block.iter().fold(UNREACHED, |least, &other| least.min(other));
        while node > 1 {
            self.tree[node / 2] = self.tree[node].min(self.tree[node ^ 1]);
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
