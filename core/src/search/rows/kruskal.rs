//! Kruskal's algorithm, keeping only what it learns about the nodes that live on.

/// A node. Those from earlier rows are even. Those made for the new row are odd, and take over the
/// even number below theirs afterwards.
pub type Node = u16;

/// Two nodes in the halves of one number.
pub type Pair = u32;

/// Two nodes, and the day from which they are joined.
pub type Link = [u32; 2];

/// In place of a parent: the root of a set in which some node lives on. The root itself does.
pub const LIVE_ROOT: Node = Node::MAX;
/// In place of a parent: the root of a set in which no node lives on.
pub const DEAD_ROOT: Node = Node::MAX - 1;

#[inline(always)]
pub const fn pair(a: usize, b: usize) -> Pair {
    (a << 16 | b) as Pair
}

pub struct Kruskal<'a> {
    /// Each node's parent in the disjoint sets.
    pub parents: &'a mut [Node],
    /// The links between living nodes, in order of their days.
    pub tree: &'a mut [Link],
    pub links: usize,
}

impl Kruskal<'_> {
    /// Adds a link to the tree as it is.
    #[inline(always)]
    pub fn keep(&mut self, nodes: Pair, day: u32) {
        self.tree[self.links] = [nodes & !pair(1, 1), day];
        self.links += 1;
    }

    /// Joins two sets on `day`, which is no earlier than any before it.
    #[inline(never)]
    pub fn join(&mut self, nodes: Pair, day: u32) {
        let parents = &mut *self.parents;
        let (a, b) = (root(parents, nodes as usize >> 16), root(parents, nodes as Node as usize));
        if a == b {
            return;
        }
        if parents[b] == DEAD_ROOT {
            parents[b] = a as Node;
        } else if core::mem::replace(&mut parents[a], b as Node) == LIVE_ROOT {
            self.keep(pair(a, b), day);
        }
    }

    /// Joins along those of the sorted `links` that open by `day`, and returns the others.
    #[inline(never)]
    pub fn join_until<'l>(&mut self, mut links: &'l [Link], day: u32) -> &'l [Link] {
        while let [[nodes, opens], later @ ..] = links
            && *opens <= day
        {
            self.join(*nodes, *opens);
            links = later;
        }
        links
    }
}

/// The root of the set that holds `node`. The way there is halved meanwhile.
///
/// A root's mark is beyond the last node, so the bounds check is also the test for a root.
#[inline(always)]
fn root(parents: &mut [Node], mut node: usize) -> usize {
    let mut parent = usize::from(parents[node]);
    while let Some(&grandparent) = parents.get(parent) {
        let Some(&next) = parents.get(usize::from(grandparent)) else { return parent };
        parents[node] = grandparent;
        (node, parent) = (grandparent.into(), next.into());
    }
    node
}
