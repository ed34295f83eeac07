//! A graph whose edges are used by a cover or not, and may have been decided.

pub(super) const NONE: u32 = u32::MAX;

/// What has been decided about an edge.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    Free,
    Required,
    Banned,
}

pub(super) struct Edge {
    /// Where their colours differ, the light end and then the dark one.
    pub(super) ends: [u32; 2],
    pub(super) rule: Rule,
    pub(super) used: bool,
}

impl Edge {
    pub(super) fn across(&self, vertex: u32) -> u32 {
        self.ends[0] ^ self.ends[1] ^ vertex
    }
}

/// The edges of each vertex.
pub(super) struct Incidence {
    /// Those of vertex `v` are `edges[first[v]..first[v + 1]]`.
    first: Vec<u32>,
    edges: Vec<u32>,
}

impl Incidence {
    pub(super) fn new(vertices: usize, edges: &[Edge]) -> Self {
        let mut first = vec![0; vertices + 1];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| first[end as usize] += 1);
        (1..=vertices).for_each(|vertex| first[vertex] += first[vertex - 1]);
        let mut incident = vec![0; 2 * edges.len()];
        for (index, edge) in edges.iter().enumerate().rev() {
            for end in edge.ends {
                first[end as usize] -= 1;
                incident[first[end as usize] as usize] = index as u32;
            }
        }
        Self { first, edges: incident }
    }

    #[inline]
    pub(super) fn at(&self, vertex: u32) -> &[u32] {
        &self.edges[self.first[vertex as usize] as usize..self.first[vertex as usize + 1] as usize]
    }
}
