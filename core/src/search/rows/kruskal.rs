//! Kruskal's algorithm, keeping only what it learns about the nodes that live on.

/// A node. Column `c` has two: `2c` is its cell from an earlier row, and `2c + 1` its cell in the
/// new row, which takes over the even number afterwards.
pub type Node = u16;

/// Two nodes in the halves of one number, and the day from which they are joined.
pub type Link = [u32; 2];

/// In place of a parent: the root of a set in which some node lives on. The root itself does.
pub const LIVE_ROOT: Node = Node::MAX;
/// In place of a parent: the root of a set in which no node lives on.
pub const DEAD_ROOT: Node = Node::MAX - 1;

pub const fn old_node(col: usize) -> Node {
    (2 * col) as Node
}

pub const fn new_node(col: usize) -> Node {
    (2 * col + 1) as Node
}

pub const fn col_of(node: Node) -> usize {
    node as usize / 2
}

pub const fn is_new(node: Node) -> bool {
    node % 2 == 1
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
    pub fn keep(&mut self, a: Node, b: Node, day: u32) {
        self.tree[self.links] = [(u32::from(a) << 16 | u32::from(b)) & !0x0001_0001, day];
        self.links += 1;
    }

    /// Joins two sets on `day`, which is no earlier than any before it.
    #[inline(always)]
    pub fn join(&mut self, a: Node, b: Node, day: u32) {
        let ((a, a_kind), (b, b_kind)) = (self.root(a), self.root(b));
        if a == b {
            return;
        }
        if a_kind == DEAD_ROOT {
            self.parents[usize::from(a)] = b;
        } else {
            self.parents[usize::from(b)] = a;
            if b_kind == LIVE_ROOT {
                self.keep(a, b, day);
            }
        }
    }

    /// Joins along those of the sorted `links` that open by `day`, and returns the others.
    #[inline(never)]
    pub fn join_until<'l>(&mut self, mut links: &'l [Link], day: u32) -> &'l [Link] {
        while let [[nodes, opens], later @ ..] = links
            && *opens <= day
        {
            self.join((nodes >> 16) as Node, *nodes as Node, *opens);
            links = later;
        }
        links
    }

    /// The root of the set that holds `node`, and its kind. The way there is halved meanwhile.
    #[inline(always)]
    fn root(&mut self, mut node: Node) -> (Node, Node) {
        loop {
            let parent = self.parents[usize::from(node)];
            if parent >= DEAD_ROOT {
                return (node, parent);
            }
            let grandparent = self.parents[usize::from(parent)];
            if grandparent >= DEAD_ROOT {
                return (parent, grandparent);
            }
            self.parents[usize::from(node)] = grandparent;
            node = grandparent;
        }
    }
}
