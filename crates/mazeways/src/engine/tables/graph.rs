//! The graph that tables are built on. A *terminal* is an edge with a single vertex, where a path
//! may begin or end. A *solution* is a set of edges that forms one path between two terminals.

use crate::graph::{CellGraph, Junctions, Live, follow_corridor};
use crate::grid::ones;
use crate::{Budget, GaveUp};

/// Whether a solution uses an edge.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    Free,
    Required,
    Banned,
}

pub(crate) struct Edge {
    pub(crate) from: u32,
    /// `None` for a terminal.
    pub(crate) to: Option<u32>,
    /// The way by which the edge leaves `from`.
    pub(crate) way: u8,
    pub(crate) moves: u32,
    pub(crate) rule: Use,
}

pub(crate) struct JunctionGraph {
    /// The cell of each vertex.
    pub(crate) cells: Vec<u32>,
    pub(crate) degrees: Vec<u8>,
    pub(crate) edges: Vec<Edge>,
    /// Whether a solution must pass every vertex.
    pub(crate) visit_all: bool,
    /// Whether edges never cross, which leaves far fewer ways to pair them.
    pub(crate) planar: bool,
}

impl JunctionGraph {
    pub(crate) fn new(cells: Vec<u32>, visit_all: bool, planar: bool) -> Self {
        Self { degrees: vec![0; cells.len()], cells, edges: Vec::new(), visit_all, planar }
    }

    /// The junctions and corridors of the last search of `live`. Edge 0 is the start's terminal, and
    /// each corridor to an exit is a terminal too.
    pub(crate) fn of_corridors(
        graph: &CellGraph,
        live: &Live,
        visit_all: bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let junctions = Junctions::all(graph, live, budget)?;
        let mut this = Self::new(junctions.cells.clone(), visit_all, graph.is_planar());
        let mut pacer = budget.pacer("cells searched");
        this.add_terminal(0, Use::Required);
        for (from, &cell) in (0..).zip(&junctions.cells) {
            for way in ones(live.links(graph, cell)) {
                let (mut moves, mut last) = (0, cell);
                for (_, next) in follow_corridor(graph, live, cell, way) {
                    pacer.advance(1)?;
                    (moves, last) = (moves + 1, next);
                }
                let to = junctions.at(live, last);
                // A corridor between two junctions is met from both its ends.
                if to.is_none_or(|to| from < to) {
                    let rule = if visit_all && moves > 1 { Use::Required } else { Use::Free };
                    this.add(Edge { from, to, way: way as u8, moves, rule });
                }
            }
        }
        Ok(this)
    }

    pub(crate) fn add_terminal(&mut self, from: u32, rule: Use) {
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
