//! The graph in which every wanted path is a cycle through one fixed edge.

use crate::graph::Incidence;

/// The vertex before every start.
pub(super) const SOURCE: u32 = 0;
/// The vertex after every end. Edge 0 joins it to the source, and is always used.
pub(super) const SINK: u32 = 1;
/// The vertices from this one on are cells, in reading order.
pub(super) const FIRST_CELL: u32 = 2;
pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    /// Its cell's number in the grid.
    pub(super) cell: u32,
    pub(super) cost: u32,
    pub(super) is_required: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The lesser comes first.
    pub(super) ends: [u32; 2],
    /// The costs of both ends, and twice that of an exit between them. So the edges of a cycle
    /// weigh twice its cost.
    pub(super) weight: i64,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) edge: u32,
}

/// No two edges have the same ends.
pub(super) struct Network {
    pub(super) vertices: Vec<Vertex>,
    pub(super) edges: Vec<Edge>,
    /// The vertex of each cell of the grid, or `NONE`.
    pub(super) vertex_of: Vec<u32>,
    pub(super) cols: usize,
    /// The mean cost of a cell: the scale of all that is not reckoned exactly.
    pub(super) unit: f32,
    links: Incidence<Link>,
}

impl Network {
    pub(super) fn new(
        vertices: Vec<Vertex>,
        edges: Vec<Edge>,
        vertex_of: Vec<u32>,
        cols: usize,
    ) -> Self {
        let ends = edges.iter().map(|edge| edge.ends);
        let links = Incidence::new(vertices.len(), ends, |edge, to| Link { to, edge });
        let costs: u64 = vertices.iter().map(|vertex| u64::from(vertex.cost)).sum();
        let cells = vertices.len() - FIRST_CELL as usize;
        let unit = costs.max(1) as f32 / cells.max(1) as f32;
        Self { vertices, edges, vertex_of, cols, unit, links }
    }

    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    #[inline]
    pub(super) fn links(&self, vertex: u32) -> &[Link] {
        self.links.at(vertex)
    }

    /// The edge between two vertices. It is sought from the greater, which has few.
    pub(super) fn edge_between(&self, one: u32, other: u32) -> Option<&Edge> {
        let link = self.links(one.max(other)).iter().find(|link| link.to == one.min(other))?;
        Some(&self.edges[link.edge as usize])
    }

    /// The cost of the exit that a path takes from `last`; 0 if it needs none.
    pub(super) fn exit_cost(&self, last: u32) -> u64 {
        let own = i64::from(self.vertices[last as usize].cost);
        self.edge_between(last, SINK).map_or(0, |edge| (edge.weight - own) as u64 / 2)
    }

    /// The cost of the path from the source over `vertices` to the sink.
    pub(super) fn cost_of(&self, vertices: &[u32]) -> u64 {
        let costs = vertices.iter().map(|&vertex| u64::from(self.vertices[vertex as usize].cost));
        costs.sum::<u64>() + vertices.last().map_or(0, |&last| self.exit_cost(last))
    }
}
