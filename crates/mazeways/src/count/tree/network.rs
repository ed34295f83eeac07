//! The graph that tables are built on. A solution is a set of edges that forms one path from
//! *stub* to stub, where a stub is an edge with a single vertex.

use crate::graph::{Junctions, Live, Net, follow_corridor};
use crate::grid::ones;

/// Whether a solution uses an edge.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Free,
    Required,
    Banned,
}

pub(crate) struct Edge {
    pub(crate) from: u32,
    /// `None` for a stub.
    pub(crate) to: Option<u32>,
    /// The way by which the edge leaves `from`.
    pub(crate) way: u8,
    pub(crate) moves: u32,
    pub(crate) rule: Use,
}

pub(crate) struct Network {
    /// The cell of each vertex.
    pub(crate) cells: Vec<u32>,
    pub(crate) degrees: Vec<u8>,
    pub(crate) edges: Vec<Edge>,
    /// Whether a solution must pass every vertex.
    pub(crate) visit_all: bool,
    /// Whether edges never cross, which leaves far fewer ways to pair them.
    pub(crate) planar: bool,
}

impl Network {
    pub(crate) fn new(cells: Vec<u32>, visit_all: bool, planar: bool) -> Self {
        Self { degrees: vec![0; cells.len()], cells, edges: Vec::new(), visit_all, planar }
    }

    /// The junctions and corridors of the last search of `live`. Edge 0 is the start's stub, and
    /// each corridor to an exit is a stub too.
    pub(crate) fn of_corridors(net: &Net, live: &Live, visit_all: bool) -> Self {
        let junctions = Junctions::all(net, live);
        let mut network = Self::new(junctions.cells.clone(), visit_all, net.is_planar());
        network.add_stub(0, Use::Required);
        for (from, &cell) in (0..).zip(&junctions.cells) {
            for way in ones(live.links(net, cell)) {
                let steps = follow_corridor(net, live, cell, way);
                let (moves, last) = steps.fold((0, cell), |(moves, _), (_, to)| (moves + 1, to));
                let to = junctions.at(live, last);
                if to.is_none_or(|to| from < to) {
                    let rule = if visit_all && moves > 1 { Use::Required } else { Use::Free };
                    network.add(Edge { from, to, way: way as u8, moves, rule });
                }
            }
        }
        network
    }

    pub(crate) fn add_stub(&mut self, from: u32, rule: Use) {
        self.add(Edge { from, to: None, way: 0, moves: 0, rule });
    }

    pub(crate) fn add(&mut self, edge: Edge) {
        edge.ends().for_each(|end| self.degrees[end as usize] += 1);
        self.edges.push(edge);
    }
}

impl Edge {
    /// Its vertices, the lower first.
    pub(crate) fn ends(&self) -> impl Iterator<Item = u32> + use<> {
        std::iter::once(self.from).chain(self.to)
    }
}
