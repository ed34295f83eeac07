//! Counts paths by merging the edges of a graph pairwise along a binary tree.
//!
//! A maze is wide, but small sets of junctions cut it apart, so the table of each cluster stays
//! small. What a row holds is a [`Measure`], and the one join serves them all.

mod border;
mod cost;
mod focus;
mod join;
mod network;
mod plan;
mod seam;
mod table;
mod unrank;
mod values;

pub(crate) use focus::Focus;
use join::Join;
pub(crate) use network::{Edge, Network, Use};
use num_bigint::BigUint;
use plan::NONE;
pub(crate) use plan::Plan;
use table::{Ledger, MOST_POSTS, Stubs, Table};
pub(crate) use values::Measure;

use crate::{Budget, GaveUp};

/// Each number of moves that solutions have, ascending, with how many. Where lengths are not
/// measured there is at most one entry, for 0 moves.
pub(crate) type Totals = Vec<(u32, BigUint)>;

/// The solutions of all lengths together.
pub(crate) fn sum(totals: Totals) -> BigUint {
    totals.into_iter().map(|(_, ways)| ways).sum()
}

/// Walls leave out many of the rows that the estimate allows for, so work is refused unseen only if
/// it is expected to need this many times the limit. Below that, it stops on reaching the limit.
const BENEFIT_OF_DOUBT: f64 = 16.0;

/// Whether tables are dropped once their parent is made.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    Root,
    All,
}

pub(crate) struct Tree {
    pub(crate) network: Network,
    measure: Measure,
    children: Vec<[u32; 2]>,
    tables: Vec<Option<Table>>,
    stubs: Stubs,
    ledger: Ledger,
}

impl Tree {
    pub(crate) fn planned(
        network: Network,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let plan = Plan::new(&network, measure, f64::INFINITY, budget)?;
        Self::new(network, plan, measure, keep, budget)
    }

    pub(crate) fn new(
        network: Network,
        plan: Plan,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let expected = plan.peak_bytes + if keep == Keep::All { plan.total_bytes } else { 0.0 };
        if expected / BENEFIT_OF_DOUBT > budget.memory_limit() as f64 {
            budget.afford(expected as u64)?;
        }
        let stubs = (0..network.edges.len())
            .map(|edge| Stubs::of_edge(&network, edge))
            .fold(Stubs::default(), Stubs::plus);
        let tables = plan.children.iter().map(|_| None).collect();
        let ledger = Ledger::new(budget, expected as u64);
        let mut tree = Self { network, measure, children: plan.children, tables, stubs, ledger };
        let leaves = tree.network.edges.len();

        for node in leaves..tree.children.len() {
            for leaf in tree.children[node]
                .map(|child| child as usize)
                .into_iter()
                .filter(|&child| child < leaves)
            {
                tree.set_leaf(leaf, tree.network.edges[leaf].rule)?;
            }
            let progress = ("tables joined", (node - leaves) as u64, leaves as u64 - 1);
            let [one, other] = tree.children[node].map(|child| tree.table(child));
            let table = tree.join(one, other, progress)?;

            tree.store(node, Some(table));
            if keep == Keep::Root {
                tree.children[node].into_iter().for_each(|child| tree.store(child as usize, None));
            }
        }
        Ok(tree)
    }

    /// For [`Measure::Longest`], the most moves, counted once.
    pub(crate) fn totals(&self) -> Totals {
        self.totals_of(self.table(self.root()))
    }

    /// A table without a border has one row at most: the whole path.
    fn totals_of(&self, table: &Table) -> Totals {
        let Some(value) = table.keys.first().map(|_| table.value(0)) else { return Vec::new() };
        match self.measure {
            Measure::Longest => vec![(value.words[0] as u32, 1u8.into())],
            _ => value.terms().map(|(moves, ways)| (moves, values::big(ways))).collect(),
        }
    }

    fn root(&self) -> u32 {
        self.children.len() as u32 - 1
    }

    fn is_leaf(&self, node: u32) -> bool {
        self.children[node as usize][0] == NONE
    }

    fn table(&self, node: u32) -> &Table {
        self.tables[node as usize].as_ref().expect("a table is kept until its last use")
    }

    fn set_leaf(&mut self, edge: usize, rule: Use) -> Result<(), GaveUp> {
        let table = Table::of_edge(&self.network, edge, rule, self.measure);
        self.ledger.take(table.bytes())?;
        self.store(edge, Some(table));
        Ok(())
    }

    fn store(&mut self, node: usize, table: Option<Table>) {
        if let Some(old) = std::mem::replace(&mut self.tables[node], table) {
            self.ledger.give_back(old.bytes());
        }
    }

    fn join(
        &self,
        one: &Table,
        other: &Table,
        (what, done, total): (&'static str, u64, u64),
    ) -> Result<Table, GaveUp> {
        let bytes = Join::bytes(one, other);
        self.ledger.take(bytes)?;
        let join = Join::new(one, other, self.stubs, self.network.visit_all);
        debug_assert!(join.seam.border.len() <= MOST_POSTS);
        let table = join.table(self.measure, &self.ledger, &|| {
            self.ledger.budget.check(what, done, Some(total))
        })?;
        self.ledger.give_back(bytes);
        Ok(table)
    }
}
