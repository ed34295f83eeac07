//! The tables of a maze, and the way back from their edges to its cells.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::cursor::EdgeCursor;
use super::decomposition::{Decomposition, Keep, Totals, sum};
use super::graph::{JunctionGraph, Use};
use super::plan::Planner;
use super::values::Measure;
use crate::engine::rank::pass_over;
use crate::graph::{CellGraph, Live, Region, follow_corridor};
use crate::{Budget, GaveUp};

/// Every move of its graph must have its opposite. After an error it must not be used again.
pub(crate) struct PathTables {
    graph: CellGraph,
    live: Live,
    cursor: EdgeCursor,
    /// The numbers of moves that count.
    wanted: RangeInclusive<u32>,
}

/// An edge as it leaves a junction.
#[derive(Clone, Copy)]
struct Departure {
    way: u8,
    edge: usize,
    to: Option<u32>,
}

impl PathTables {
    /// Lengths are measured if the region restricts them, or if `measure` says so.
    pub(crate) fn new(
        region: Region,
        planner: Planner,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let Region { graph, live, moves, visit_all } = region;
        let (measure, wanted) = match (measure, moves) {
            (_, Some(moves)) => (Measure::Lengths { most: *moves.end() }, moves),
            (measure, None) => (measure, 0..=u32::MAX),
        };
        let junctions = JunctionGraph::of_corridors(&graph, &live, visit_all, budget)?;
        let tables = Decomposition::planned(junctions, planner, measure, keep, budget)?;
        Ok(Self { graph, live, cursor: EdgeCursor::new(tables), wanted })
    }

    pub(crate) fn totals(&self) -> Totals {
        self.only_wanted(self.cursor.tables.totals())
    }

    fn only_wanted(&self, mut totals: Totals) -> Totals {
        totals.retain(|(moves, _)| self.wanted.contains(moves));
        totals
    }

    fn using(&mut self, edge: usize) -> Result<BigUint, GaveUp> {
        let totals = self.cursor.using(edge)?;
        Ok(sum(self.only_wanted(totals)))
    }

    /// The cells that follow `junction` along `way`, up to the next junction or an exit.
    fn cells(&self, junction: u32, way: u8) -> impl Iterator<Item = u32> {
        let cell = self.cursor.tables.junctions.cells[junction as usize];
        follow_corridor(&self.graph, &self.live, cell, way.into()).map(|(_, to)| to)
    }

    /// For each junction, its edges in move order.
    fn departures(&self) -> Vec<Vec<Departure>> {
        let junctions = &self.cursor.tables.junctions;
        let mut departures = vec![Vec::new(); junctions.cells.len()];
        for (index, edge) in junctions.edges.iter().enumerate().skip(1) {
            departures[edge.from as usize].push(Departure {
                way: edge.way,
                edge: index,
                to: edge.to,
            });
            let steps = follow_corridor(
                &self.graph,
                &self.live,
                junctions.cells[edge.from as usize],
                edge.way.into(),
            );
            if let (Some(to), Some((before, end))) = (edge.to, steps.last()) {
                let back = self.graph.ways(end).filter(|&(_, next)| next == before);
                let departure =
                    |(way, _)| Departure { way: way as u8, edge: index, to: Some(edge.from) };
                departures[to as usize].extend(back.map(departure));
            }
        }
        departures.iter_mut().for_each(|ways| ways.sort_unstable_by_key(|departure| departure.way));
        departures
    }

    /// How many paths use each cell of the grid.
    pub(crate) fn by_cell(&mut self) -> Result<Vec<BigUint>, GaveUp> {
        self.cursor.reset()?;
        let mut counts = vec![BigUint::ZERO; self.graph.len()];
        let edges = self.cursor.edges_in_order();
        for (done, &index) in edges.iter().enumerate() {
            self.cursor.stage = ("corridors counted", done as u64, edges.len() as u64);
            let paths = self.using(index)?;
            let junctions = &self.cursor.tables.junctions;
            let edge = &junctions.edges[index];
            counts[junctions.cells[edge.from as usize] as usize] += &paths;
            self.cells(edge.from, edge.way)
                .take(edge.moves as usize)
                .for_each(|cell| counts[cell as usize] += &paths);
        }
        // A path that passes a junction uses two of its edges.
        self.cursor.tables.junctions.cells.iter().for_each(|&cell| counts[cell as usize] >>= 1);
        Ok(counts)
    }

    /// The paths with these ranks in the order of the tables.
    pub(crate) fn paths(&mut self, ranks: Vec<BigUint>) -> Result<Vec<Vec<u32>>, GaveUp> {
        self.cursor.reset()?;
        let totals = self.totals();
        let departures = self.departures();
        let with_length = |mut rank: BigUint| {
            let moves = totals
                .iter()
                .find(|(_, ways)| !pass_over(&mut rank, ways))
                .map_or(0, |total| total.0);
            (moves, rank)
        };
        let mut used = vec![false; self.cursor.tables.junctions.edges.len()];
        let path = |edges: Vec<u32>| {
            edges.into_iter().for_each(|edge| used[edge as usize] = true);
            let mut path = vec![self.live.cells()[0]];
            let mut junction = Some(0);
            while let Some(from) = junction.take() {
                if let Some(next) = departures[from as usize]
                    .iter()
                    .find(|next| std::mem::take(&mut used[next.edge]))
                {
                    path.extend(self.cells(from, next.way));
                    junction = next.to;
                }
            }
            path
        };
        Ok(self
            .cursor
            .tables
            .solutions(ranks.into_iter().map(with_length).collect())?
            .into_iter()
            .map(path)
            .collect())
    }

    /// The path with this rank in move order: at each junction, the ways out are counted in turn.
    pub(crate) fn nth(&mut self, mut rank: BigUint) -> Result<Option<Vec<u32>>, GaveUp> {
        self.cursor.reset()?;
        let departures = self.departures();
        let mut visited = vec![false; departures.len()];
        let mut path = vec![self.live.cells()[0]];
        let mut junction = Some(0);
        let mut left = sum(self.totals());
        let all_bits = left.bits();
        if rank >= left {
            return Ok(None);
        }
        while let Some(from) = junction.take() {
            visited[from as usize] = true;
            self.cursor.stage = ("bits of the rank placed", all_bits - left.bits(), all_bits);
            let is_new = |next: &&Departure| next.to.is_none_or(|to| !visited[to as usize]);
            let mut choices = departures[from as usize].iter().filter(is_new).peekable();
            while let Some(next) = choices.next() {
                let paths =
                    if choices.peek().is_some() { self.using(next.edge)? } else { left.clone() };
                if !pass_over(&mut rank, &paths) {
                    self.cursor.decide(next.edge, Use::Required)?;
                    path.extend(self.cells(from, next.way));
                    (junction, left) = (next.to, paths);
                    break;
                }
                self.cursor.decide(next.edge, Use::Banned)?;
                left -= paths;
            }
        }
        Ok(Some(path))
    }
}
