//! Counts the solutions that use one edge, for edge after edge, while edges are being decided.
//!
//! For each cluster above the edge in focus, the table of everything *outside* it is kept. Moving
//! the focus then redoes only the joins on the way between the two edges.

use super::plan::NONE;
use super::table::Table;
use super::{Totals, Tree, Use};
use crate::GaveUp;

pub(crate) struct Focus {
    pub(crate) tree: Tree,
    parents: Vec<u32>,
    /// From a child of the root down to the edge in focus, each node with its outside table.
    trail: Vec<(u32, Table)>,
    on_trail: Vec<bool>,
    /// Whether a node's own table is out of date.
    stale: Vec<bool>,
    pub(crate) progress: (&'static str, u64, u64),
}

impl Focus {
    /// `tree` must have kept all its tables.
    pub(crate) fn new(tree: Tree) -> Self {
        let mut parents = vec![NONE; tree.children.len()];
        for (node, children) in (0..).zip(&tree.children).filter(|&(node, _)| !tree.is_leaf(node)) {
            children.iter().for_each(|&child| parents[child as usize] = node);
        }
        let flags = vec![false; parents.len()];
        Self {
            tree,
            parents,
            trail: Vec::new(),
            on_trail: flags.clone(),
            stale: flags,
            progress: ("", 0, 0),
        }
    }

    /// The edges in the order in which it is cheapest to visit them all.
    pub(crate) fn edges_in_order(&self) -> Vec<usize> {
        let (mut stack, mut edges) = (vec![self.tree.root()], Vec::new());
        while let Some(node) = stack.pop() {
            match self.tree.is_leaf(node) {
                true => edges.push(node as usize),
                false => stack.extend(self.tree.children[node as usize]),
            }
        }
        edges
    }

    /// The solutions that use `edge` and obey all decisions about other edges.
    pub(crate) fn using(&mut self, edge: usize) -> Result<Totals, GaveUp> {
        self.move_to(edge as u32)?;
        let used = Table::of_edge(&self.tree.network, edge, Use::Required, self.tree.measure);
        let whole = self.tree.join(&self.trail[self.trail.len() - 1].1, &used, self.progress)?;
        self.tree.ledger.give_back(whole.bytes());
        Ok(self.tree.totals_of(&whole))
    }

    pub(crate) fn decide(&mut self, edge: usize, rule: Use) -> Result<(), GaveUp> {
        self.move_to(edge as u32)?;
        self.stale[self.parents[edge] as usize] = true;
        self.tree.set_leaf(edge, rule)
    }

    fn move_to(&mut self, edge: u32) -> Result<(), GaveUp> {
        let (mut below, mut fork) = (Vec::new(), edge);
        while fork != self.tree.root() && !self.on_trail[fork as usize] {
            below.push(fork);
            fork = self.parents[fork as usize];
        }
        while let Some((node, outside)) = self.trail.pop_if(|(node, _)| *node != fork) {
            self.tree.ledger.give_back(outside.bytes());
            self.on_trail[node as usize] = false;
            if std::mem::take(&mut self.stale[node as usize]) {
                let [one, other] =
                    self.tree.children[node as usize].map(|child| self.tree.table(child));
                let table = self.tree.join(one, other, self.progress)?;
                self.tree.store(node as usize, Some(table));
                self.stale[self.parents[node as usize] as usize] = true;
            }
        }
        for &node in below.iter().rev() {
            let [one, other] = self.tree.children[self.parents[node as usize] as usize];
            let (sibling, nothing) =
                (self.tree.table(one ^ other ^ node), Table::of_nothing(self.tree.measure));
            let above = self.trail.last().map_or(&nothing, |(_, outside)| outside);
            let outside = self.tree.join(above, sibling, self.progress)?;
            self.trail.push((node, outside));
            self.on_trail[node as usize] = true;
        }
        Ok(())
    }
}
