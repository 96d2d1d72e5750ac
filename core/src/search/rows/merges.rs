//! Disjoint sets that remember the day of each union, and take their unions in any order.
//!
//! Kruskal's algorithm would sort the links by day and unite sets one after another. This keeps
//! the outcome for every day at once, as a *merge tree* (Smirnov and Morozov, "Triplet Merge
//! Trees"). The lowest node of a set is its leader, and each node notes the day on which it stops
//! being one, and a lower node of its set then.
//!
//! ```text
//! node      0     1     2     3         day 0   {0} {1} {2 3}
//! parent    -     0     1     2         day 1   {0} {1 2 3}
//! day     never   5     1     0         day 5   {0 1 2 3}
//! ```
//!
//! So a node's leader on some day is found by following the merges that have happened by then.
//! Parents are always lower, so the highest nodes can be forgotten at no loss to the others.

use core::mem;

use bytemuck::{Pod, Zeroable};

/// The place of a node in the tree.
pub type NodeId = usize;

/// When a node stops leading its set, and a lower node of the set from then on.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Merge {
    pub parent: u32,
    pub day: u32,
}

impl Merge {
    /// For a node that is joined to no lower one on any day.
    pub const NEVER: Self = Self { parent: 0, day: u32::MAX };
}

/// Joins two nodes from `day` on.
///
/// The link is handed down the tree until its two ends are one node. If the higher end has merged
/// by `day`, its parent takes its place. Otherwise it now merges into the lower end, and what it
/// was to merge with later becomes the link that is handed on.
#[inline(never)]
pub fn join(tree: &mut [Merge], mut higher: NodeId, mut lower: NodeId, mut day: u32) {
    while higher != lower {
        if higher < lower {
            (higher, lower) = (lower, higher);
        }
        let (below, [merge, ..]) = tree.split_at_mut(higher) else { return };
        let parent = merge.parent as NodeId;
        if day < merge.day {
            merge.parent = lower as u32;
            day = mem::replace(&mut merge.day, day);
            if day == Merge::NEVER.day {
                return;
            }
        } else if below[parent].day <= merge.day {
            // A parent that has already merged when the node does is only a detour.
            merge.parent = below[parent].parent;
        }
        higher = parent;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const NODES: usize = 12;
    const DAYS: u32 = 6;

    fn leader(tree: &[Merge], mut node: NodeId, day: u32) -> NodeId {
        while tree[node].day <= day {
            node = tree[node].parent as NodeId;
        }
        node
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn each_day_has_the_sets_that_its_links_make(
            links in prop::collection::vec((0..NODES, 0..NODES, 0..DAYS), 0..30)
        ) {
            let mut tree = [Merge::NEVER; NODES];
            links.iter().for_each(|&(one, other, day)| join(&mut tree, one, other, day));
            for day in 0..DAYS {
                let mut leaders: [NodeId; NODES] = core::array::from_fn(|node| node);
                for &(one, other, _) in links.iter().filter(|link| link.2 <= day) {
                    let pair = [leaders[one], leaders[other]];
                    let lower = pair[0].min(pair[1]);
                    leaders = leaders.map(|old| if pair.contains(&old) { lower } else { old });
                }
                prop_assert_eq!(core::array::from_fn(|node| leader(&tree, node, day)), leaders);
            }
        }
    }
}
