//! The border of a cluster of edges: the vertices that also have edges outside it.

use super::network::{Edge, Network};

/// A vertex, how many edges it has, and how many of them are inside the cluster.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Post(u32);

impl Post {
    pub(super) const MOST_VERTICES: usize = 1 << 24;

    pub(super) fn vertex(self) -> u32 {
        self.0 >> 8
    }

    pub(super) fn inside(self) -> u32 {
        self.0 & 15
    }

    pub(super) fn outside(self) -> u32 {
        (self.0 >> 4 & 15) - self.inside()
    }
}

/// The border of one edge.
pub(super) fn of_edge(network: &Network, edge: &Edge) -> Vec<Post> {
    let post =
        |vertex: u32| Post(vertex << 8 | u32::from(network.degrees[vertex as usize]) << 4 | 1);
    edge.ends().map(post).collect()
}

/// Writes the border of two clusters together, in order of vertex. Returns how many vertices they
/// share.
#[inline]
pub(super) fn merge(one: &[Post], other: &[Post], merged: &mut Vec<Post>) -> usize {
    merged.clear();
    let (mut at, mut other_at, mut shared) = (0, 0, 0);
    while let (Some(&a), Some(&b)) = (one.get(at), other.get(other_at)) {
        if a.vertex() == b.vertex() {
            let both = Post(a.0 + b.inside());
            if both.outside() > 0 {
                merged.push(both);
            }
            (at, other_at, shared) = (at + 1, other_at + 1, shared + 1);
        } else {
            merged.push(Post(a.0.min(b.0)));
            at += usize::from(a.0 < b.0);
            other_at += usize::from(a.0 > b.0);
        }
    }
    merged.extend(one[at..].iter().chain(&other[other_at..]));
    shared
}
