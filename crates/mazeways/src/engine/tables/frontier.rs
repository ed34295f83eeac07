//! The frontier of a cluster of edges: the vertices that also have edges outside it.

use super::graph::{Edge, JunctionGraph};

/// A vertex with its edges. Compared as numbers, these are in order of vertex.
///
/// ```text
///   bit 31                    8 7         4 3                    0
///      [        vertex         | all edges | edges in the cluster ]
/// ```
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FrontierVertex(u32);

impl FrontierVertex {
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

/// The frontier of one edge.
pub(super) fn of_edge(junctions: &JunctionGraph, edge: &Edge) -> Vec<FrontierVertex> {
    let vertex = |vertex: u32| {
        FrontierVertex(vertex << 8 | u32::from(junctions.degrees[vertex as usize]) << 4 | 1)
    };
    edge.ends().map(vertex).collect()
}

/// Writes the frontier of two clusters together, in order of vertex. Returns how many vertices they
/// share.
#[inline]
pub(super) fn merge(
    one: &[FrontierVertex],
    other: &[FrontierVertex],
    merged: &mut Vec<FrontierVertex>,
) -> usize {
    merged.clear();
    let (mut at, mut other_at, mut shared) = (0, 0, 0);
    while let (Some(&a), Some(&b)) = (one.get(at), other.get(other_at)) {
        if a.vertex() == b.vertex() {
            let both = FrontierVertex(a.0 + b.inside());
            if both.outside() > 0 {
                merged.push(both);
            }
            (at, other_at, shared) = (at + 1, other_at + 1, shared + 1);
        } else {
            merged.push(FrontierVertex(a.0.min(b.0)));
            at += usize::from(a.0 < b.0);
            other_at += usize::from(a.0 > b.0);
        }
    }
    merged.extend(one[at..].iter().chain(&other[other_at..]));
    shared
}
