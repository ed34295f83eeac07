//! The tables of all clusters, joined from the edges up to the root.

use num_bigint::BigUint;

use super::graph::{JunctionGraph, Use};
use super::join::Join;
use super::memory::MemoryAccount;
use super::plan::{BENEFIT_OF_DOUBT, NONE, Plan, Planner};
use super::table::{Table, Terminals, WHOLE, WIDEST_FRONTIER};
use super::timetable::Timetable;
use super::values::{self, Measure};
use crate::{Budget, GaveUp};

/// What is being done, how many of them are done, and how many there are.
pub(super) type Stage = (&'static str, u64, u64);

/// Each weight that solutions have, ascending, with how many. Where lengths are not
/// measured there is at most one entry, for the weight 0.
pub(crate) type Totals = Vec<(u64, BigUint)>;

/// The solutions of all lengths together.
pub(crate) fn sum(totals: Totals) -> BigUint {
    totals.into_iter().map(|(_, ways)| ways).sum()
}

/// Whether tables are dropped once their parent is made.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    Root,
    All,
}

pub(crate) struct Decomposition {
    pub(super) junctions: JunctionGraph,
    pub(super) measure: Measure,
    /// As in a [`Plan`].
    pub(super) children: Vec<[u32; 2]>,
    tables: Vec<Option<Table>>,
    terminals: Terminals,
    pub(super) memory: MemoryAccount,
    pub(super) timetable: Timetable,
}

impl Decomposition {
    pub(super) fn planned(
        junctions: JunctionGraph,
        planner: Planner,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let plan = planner.plan(&junctions, measure, budget)?;
        Self::new(junctions, plan, measure, keep, budget)
    }

    pub(crate) fn new(
        junctions: JunctionGraph,
        plan: Plan,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let expected = plan.peak_bytes + if keep == Keep::All { plan.total_bytes } else { 0.0 };
        if expected / BENEFIT_OF_DOUBT > budget.memory_limit() as f64 {
            budget.afford(expected as u64)?;
        }
        budget.afford_time(plan.time)?;
        let terminals = (0..junctions.edges.len())
            .map(|edge| Terminals::of_edge(&junctions, edge))
            .fold(Terminals::default(), Terminals::plus);
        let tables = plan.children.iter().map(|_| None).collect();
        let memory = MemoryAccount::new(&budget.with_countdown(), expected as u64);
        let timetable = Timetable::new(plan.time);
        let mut this = Self {
            junctions,
            measure,
            children: plan.children,
            tables,
            terminals,
            memory,
            timetable,
        };
        let leaves = this.junctions.edges.len();

        for node in leaves..this.children.len() {
            let children = this.children[node].map(|child| child as usize);
            for leaf in children.into_iter().filter(|&child| child < leaves) {
                this.set_leaf(leaf, this.junctions.edges[leaf].rule)?;
            }
            let stage = ("tables joined", (node - leaves) as u64, leaves as u64 - 1);
            let [one, other] = this.children[node].map(|child| this.table(child));
            let table = this.join(one, other, stage)?;

            this.timetable.finish(plan.join_times[node - leaves].into());
            this.store(node, Some(table));
            if keep == Keep::Root {
                children.into_iter().for_each(|child| this.store(child, None));
            }
        }
        this.timetable.again(0.0);
        Ok(this)
    }

    /// Where the measure keeps just the best weight, that is counted once.
    pub(crate) fn totals(&self) -> Totals {
        self.totals_of(self.table(self.root()))
    }

    pub(super) fn totals_of(&self, table: &Table) -> Totals {
        let Some(value) = self.solved_row(table).map(|row| table.value(row)) else {
            return Vec::new();
        };
        match self.measure.best(value) {
            Some(weight) => vec![(weight, 1u8.into())],
            None => value.terms().map(|(weight, ways)| (weight, values::big(ways))).collect(),
        }
    }

    /// A table of all edges has one row of solutions at most. Beside cycles, it may have the row in
    /// which no edge is used.
    pub(super) fn solved_row(&self, table: &Table) -> Option<usize> {
        let closed = self.junctions.demands.closed;
        table.keys.iter().position(|key| !closed || key[WIDEST_FRONTIER] == WHOLE)
    }

    pub(super) fn root(&self) -> u32 {
        self.children.len() as u32 - 1
    }

    pub(super) fn is_leaf(&self, node: u32) -> bool {
        self.children[node as usize][0] == NONE
    }

    pub(super) fn table(&self, node: u32) -> &Table {
        self.tables[node as usize].as_ref().expect("a table is kept until its last use")
    }

    pub(super) fn set_leaf(&mut self, edge: usize, rule: Use) -> Result<(), GaveUp> {
        // A heavy edge has a word for each length.
        let words = self.measure.edge_shape(self.junctions.edges[edge].weight()).words();
        self.memory.budget.afford(words as u64 * 24)?;
        let table = Table::of_edge(&self.junctions, edge, rule, self.measure);
        self.memory.take(table.bytes())?;
        self.store(edge, Some(table));
        Ok(())
    }

    pub(super) fn store(&mut self, node: usize, table: Option<Table>) {
        if let Some(old) = std::mem::replace(&mut self.tables[node], table) {
            self.memory.give_back(old.bytes());
        }
    }

    /// The table of two clusters together. Its bytes stay taken from the account.
    pub(super) fn join(&self, one: &Table, other: &Table, stage: Stage) -> Result<Table, GaveUp> {
        let bytes = Join::bytes(one, other);
        self.memory.take(bytes)?;
        let check = || self.check(stage);
        let table = self.pair_up(one, other, stage)?.table(
            self.measure,
            (&self.memory, &self.timetable),
            &check,
        )?;
        self.memory.give_back(bytes);
        Ok(table)
    }

    /// Makes two tables ready to be joined.
    pub(super) fn pair_up<'a>(
        &self,
        one: &'a Table,
        other: &'a Table,
        stage: Stage,
    ) -> Result<Join<'a>, GaveUp> {
        Join::new(one, other, self.terminals, &self.junctions, &|| self.check(stage))
    }

    pub(super) fn check(&self, (what, done, total): Stage) -> Result<(), GaveUp> {
        self.memory.budget.expect(self.timetable.time_left());
        self.memory.budget.check(what, done, Some(total))
    }
}
