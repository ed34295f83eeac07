//! The tables of a maze, and the way back from their edges to its cells.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::tree::{Focus, Keep, Measure, Network, Totals, Tree, Use, sum};
use crate::graph::{Live, Net, follow_corridor};
use crate::paths::Region;
use crate::{Budget, GaveUp};

pub(crate) struct Corridors {
    net: Net,
    live: Live,
    focus: Focus,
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

impl Corridors {
    /// Lengths are measured if the region restricts them, or if `measure` says so.
    pub(super) fn new(
        region: Region,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let Region { net, live, moves, visit_all } = region;
        let (measure, wanted) = match (measure, moves) {
            (_, Some(moves)) => (Measure::Lengths { most: *moves.end() }, moves),
            (measure, None) => (measure, 0..=u32::MAX),
        };
        let tree =
            Tree::planned(Network::of_corridors(&net, &live, visit_all), measure, keep, budget)?;
        Ok(Self { net, live, focus: Focus::new(tree), wanted })
    }

    pub(super) fn totals(&self) -> Totals {
        self.only_wanted(self.focus.tree.totals())
    }

    fn only_wanted(&self, mut totals: Totals) -> Totals {
        totals.retain(|(moves, _)| self.wanted.contains(moves));
        totals
    }

    fn using(&mut self, edge: usize) -> Result<BigUint, GaveUp> {
        let totals = self.focus.using(edge)?;
        Ok(sum(self.only_wanted(totals)))
    }

    /// The cells that follow `junction` along `way`, up to the next junction or an exit.
    fn cells(&self, junction: u32, way: u8) -> impl Iterator<Item = u32> {
        let cell = self.focus.tree.network.cells[junction as usize];
        follow_corridor(&self.net, &self.live, cell, way.into()).map(|(_, to)| to)
    }

    /// For each junction, its edges in move order.
    fn departures(&self) -> Vec<Vec<Departure>> {
        let network = &self.focus.tree.network;
        let mut departures = vec![Vec::new(); network.cells.len()];
        for (index, edge) in network.edges.iter().enumerate().skip(1) {
            departures[edge.from as usize].push(Departure {
                way: edge.way,
                edge: index,
                to: edge.to,
            });
            let steps = follow_corridor(
                &self.net,
                &self.live,
                network.cells[edge.from as usize],
                edge.way.into(),
            );
            if let (Some(to), Some((before, end))) = (edge.to, steps.last()) {
                let back = self.net.ways(end).filter(|&(_, next)| next == before);
                let departure =
                    |(way, _)| Departure { way: way as u8, edge: index, to: Some(edge.from) };
                departures[to as usize].extend(back.map(departure));
            }
        }
        departures.iter_mut().for_each(|ways| ways.sort_unstable_by_key(|departure| departure.way));
        departures
    }

    /// How many paths use each cell of the grid.
    pub(super) fn by_cell(mut self) -> Result<Vec<BigUint>, GaveUp> {
        let (mut counts, edges) =
            (vec![BigUint::ZERO; self.net.len()], self.focus.edges_in_order());
        for (done, &index) in edges.iter().enumerate() {
            self.focus.progress = ("corridors counted", done as u64, edges.len() as u64);
            let paths = self.using(index)?;
            let network = &self.focus.tree.network;
            let edge = &network.edges[index];
            counts[network.cells[edge.from as usize] as usize] += &paths;
            self.cells(edge.from, edge.way)
                .take(edge.moves as usize)
                .for_each(|cell| counts[cell as usize] += &paths);
        }
        // A path that passes a junction uses two of its edges.
        self.focus.tree.network.cells.iter().for_each(|&cell| counts[cell as usize] >>= 1);
        Ok(counts)
    }

    /// The paths with these ranks in the order of the tables.
    pub(super) fn paths(&self, ranks: Vec<BigUint>) -> Result<Vec<Vec<u32>>, GaveUp> {
        let (totals, departures) = (self.totals(), self.departures());
        let with_length = |mut rank: BigUint| {
            let moves = totals
                .iter()
                .find(|(_, ways)| !pass_over(&mut rank, ways))
                .map_or(0, |total| total.0);
            (moves, rank)
        };
        let mut used = vec![false; self.focus.tree.network.edges.len()];
        let path = |edges: Vec<u32>| {
            edges.into_iter().for_each(|edge| used[edge as usize] = true);
            let (mut path, mut junction) = (vec![self.live.cells()[0]], Some(0));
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
            .focus
            .tree
            .solutions(ranks.into_iter().map(with_length).collect())?
            .into_iter()
            .map(path)
            .collect())
    }

    /// The path with this rank in move order: at each junction, the ways out are counted in turn.
    pub(super) fn nth(mut self, mut rank: BigUint) -> Result<Option<Vec<u32>>, GaveUp> {
        let departures = self.departures();
        let mut visited = vec![false; departures.len()];
        let (mut path, mut junction) = (vec![self.live.cells()[0]], Some(0));
        let mut left = sum(self.totals());
        let all_bits = left.bits();
        if rank >= left {
            return Ok(None);
        }
        while let Some(from) = junction.take() {
            visited[from as usize] = true;
            self.focus.progress = ("bits of the rank placed", all_bits - left.bits(), all_bits);
            let is_new = |next: &&Departure| next.to.is_none_or(|to| !visited[to as usize]);
            let mut choices = departures[from as usize].iter().filter(is_new).peekable();
            while let Some(next) = choices.next() {
                let paths =
                    if choices.peek().is_some() { self.using(next.edge)? } else { left.clone() };
                if !pass_over(&mut rank, &paths) {
                    self.focus.decide(next.edge, Use::Required)?;
                    path.extend(self.cells(from, next.way));
                    (junction, left) = (next.to, paths);
                    break;
                }
                self.focus.decide(next.edge, Use::Banned)?;
                left -= paths;
            }
        }
        Ok(Some(path))
    }
}

/// Whether `rank` lies past the next `count` items. If so, it becomes a rank among the rest.
pub(super) fn pass_over(rank: &mut BigUint, count: &BigUint) -> bool {
    let past = *rank >= *count;
    if past {
        *rank -= count;
    }
    past
}
