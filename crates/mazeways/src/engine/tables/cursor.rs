//! Counts the solutions that use one edge, for edge after edge, while edges are being decided.
//!
//! For each cluster above the edge at the cursor, the table of everything *outside* it is kept. Moving
//! the cursor then redoes only the joins on the way between the two edges.

use super::decomposition::{Decomposition, Totals};
use super::graph::Use;
use super::memory::Stage;
use super::plan::NONE;
use super::table::Table;
use crate::GaveUp;
use crate::message::stages;

pub(super) struct EdgeCursor {
    pub(super) tables: Decomposition,
    parents: Vec<u32>,
    /// From a child of the root down to the edge at the cursor, each node with its outside table.
    trail: Vec<(u32, Table)>,
    on_trail: Vec<bool>,
    /// Whether a node's own table is out of date.
    stale: Vec<bool>,
    /// The edges whose rule is not the graph's own.
    pub(super) decided: Vec<usize>,
    pub(super) stage: Stage,
}

impl EdgeCursor {
    /// `tables` must have kept all its tables.
    pub(super) fn new(tables: Decomposition) -> Self {
        let mut parents = vec![NONE; tables.children.len()];
        for (node, children) in (0..).zip(&tables.children).skip(tables.junctions.edges.len()) {
            children.iter().for_each(|&child| parents[child as usize] = node);
        }
        let (on_trail, stale) = (vec![false; parents.len()], vec![false; parents.len()]);
        let stage = (&stages::CORRIDORS_COUNTED, 0, 0);
        Self { tables, parents, trail: Vec::new(), on_trail, stale, decided: Vec::new(), stage }
    }

    /// The edges in the order in which it is cheapest to visit them all.
    pub(super) fn edges_in_order(&self) -> Vec<usize> {
        let mut stack = vec![self.tables.root()];
        let mut edges = Vec::new();
        while let Some(node) = stack.pop() {
            match self.tables.is_leaf(node) {
                true => edges.push(node as usize),
                false => stack.extend(self.tables.children[node as usize]),
            }
        }
        edges
    }

    /// The solutions that use `edge` as `rule` says, and obey all decisions about other edges.
    pub(super) fn using(&mut self, edge: usize, rule: Use) -> Result<Totals, GaveUp> {
        self.move_to(edge as u32)?;
        let used = Table::of_edge(&self.tables.junctions, edge, rule, self.tables.measure);
        let whole = self.tables.join(&self.trail[self.trail.len() - 1].1, &used, self.stage)?;
        self.tables.memory.give_back(whole.bytes());
        Ok(self.tables.totals_of(&whole))
    }

    pub(super) fn decide(&mut self, edge: usize, rule: Use) -> Result<(), GaveUp> {
        self.decided.push(edge);
        self.set_rule(edge, rule)
    }

    /// Takes back every decision. The tables are then as they were built, row for row.
    pub(super) fn reset(&mut self) -> Result<(), GaveUp> {
        self.keep_decisions(0)?;
        self.move_to(self.tables.root())
    }

    /// Takes back all but the first so many.
    pub(super) fn keep_decisions(&mut self, count: usize) -> Result<(), GaveUp> {
        for edge in self.decided.split_off(count).into_iter().rev() {
            self.set_rule(edge, self.tables.junctions.edges[edge].rule)?;
        }
        Ok(())
    }

    fn set_rule(&mut self, edge: usize, rule: Use) -> Result<(), GaveUp> {
        self.move_to(edge as u32)?;
        self.stale[self.parents[edge] as usize] = true;
        self.tables.set_leaf(edge, rule)
    }

    /// Climbs the trail to where the way to `node` forks off, joining anew what is stale, and then
    /// goes down. What is outside a node is its sibling and what is outside its parent.
    fn move_to(&mut self, node: u32) -> Result<(), GaveUp> {
        let mut below = Vec::new();
        let mut fork = node;
        while fork != self.tables.root() && !self.on_trail[fork as usize] {
            below.push(fork);
            fork = self.parents[fork as usize];
        }
        while let Some((node, outside)) = self.trail.pop_if(|(node, _)| *node != fork) {
            self.tables.memory.give_back(outside.bytes());
            self.on_trail[node as usize] = false;
            if std::mem::take(&mut self.stale[node as usize]) {
                let [one, other] = self.tables.parts(node);
                let table = self.tables.join(one, other, self.stage)?;
                self.tables.store(node as usize, Some(table));
                self.stale[self.parents[node as usize] as usize] = true;
            }
        }
        for &node in below.iter().rev() {
            let [one, other] = self.tables.children[self.parents[node as usize] as usize];
            let sibling = self.tables.table(one ^ other ^ node);
            let nothing = Table::of_nothing(self.tables.measure);
            let above = self.trail.last().map_or(&nothing, |(_, outside)| outside);
            let outside = self.tables.join(above, sibling, self.stage)?;
            self.trail.push((node, outside));
            self.on_trail[node as usize] = true;
        }
        Ok(())
    }
}
