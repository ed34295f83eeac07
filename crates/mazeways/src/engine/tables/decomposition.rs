//! The tables of all clusters, joined from the edges up to the root.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::factored::{FEWEST_ROWS, Factored};
use super::graph::{JunctionGraph, Use};
use super::join::Join;
use super::memory::{MemoryAccount, Stage, Work};
use super::overlap::Overlap;
use super::plan::{BENEFIT_OF_DOUBT, LIKELY_TO_FIT, NONE, Plan, Slice};
use super::table::{Contents, Table, WHOLE, WIDEST_FRONTIER};
use super::timetable::Timetable;
use super::values::{self, Measure};
use crate::message::stages;
use crate::{Budget, GaveUp};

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
    contents: Contents,
    /// Whether large joins may be [`Factored`].
    may_factor: bool,
    /// Those of the slices before the one whose root is kept.
    earlier_totals: Totals,
    pub(super) memory: MemoryAccount,
    pub(super) timetable: Timetable,
}

impl Decomposition {
    /// Numbers of ways that do not fit the memory are counted in slices, unless all is to be kept.
    pub(crate) fn new(
        junctions: JunctionGraph,
        plan: Plan,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        Self::with_regions(junctions, Vec::new(), plan, measure, keep, budget)
    }

    /// The same, given the table of each region of the graph. With any, all must be kept.
    pub(super) fn with_regions(
        junctions: JunctionGraph,
        mut regions: Vec<Table>,
        mut plan: Plan,
        measure: Measure,
        keep: Keep,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let may_slice =
            keep == Keep::Root && !matches!(measure, Measure::Longest | Measure::Shortest);
        let expected = plan.bytes(keep == Keep::All);
        let mut slices = plan.slices.take().unwrap_or_else(|| vec![Slice::whole(&plan)]);
        let limit = budget.memory_limit() as f64;
        if let Err(refusal) = budget.afford((expected / BENEFIT_OF_DOUBT) as u64) {
            let refusal = budget.afford(expected as u64).err().unwrap_or(refusal);
            let thinner =
                may_slice.then(|| plan.thinner(&junctions, &slices, LIKELY_TO_FIT * limit));
            slices = thinner.flatten().ok_or(refusal)?;
        }
        let time = |slices: &[Slice]| slices.iter().map(|slice| slice.time).sum::<f64>();
        budget.afford_time(time(&slices))?;
        let contents = (0..junctions.edges.len())
            .map(|edge| Contents::of_edge(&junctions, edge))
            .fold(Contents::default(), Contents::plus);
        let budget = &budget.with_countdown();
        let mut this = Self {
            may_factor: !plan.is_frozen && junctions.demands.are_plain(),
            junctions,
            measure,
            children: plan.children.clone(),
            tables: plan.children.iter().map(|_| None).collect(),
            contents,
            earlier_totals: Vec::new(),
            memory: MemoryAccount::new(budget, expected as u64),
            timetable: Timetable::new(time(&slices)),
        };
        while let Some(slice) = slices.last() {
            this.earlier_totals = this.totals();
            this.tables.fill_with(|| None);
            this.memory = MemoryAccount::new(budget, expected as u64);
            this.junctions.fixed.clone_from(&slice.fixed);
            for (leaf, table) in regions.drain(..).enumerate() {
                this.memory.take(table.bytes())?;
                this.store(leaf, Some(table));
            }
            match this.build(&plan, slice.time / plan.time.max(1.0), keep) {
                Err(refusal) if may_slice && refusal.is_too_large() => {
                    let bytes = (slice.peak_bytes / 3.0).min(LIKELY_TO_FIT * limit);
                    slices = plan.thinner(&this.junctions, &slices, bytes).ok_or(refusal)?;
                    budget.afford_time(time(&slices))?;
                    this.timetable = Timetable::new(time(&slices));
                }
                built => built.map(|()| drop(slices.pop()))?,
            }
        }
        this.timetable.again(0.0);
        Ok(this)
    }

    /// Joins the tables, in a `share` of the time that the plan has.
    fn build(&mut self, plan: &Plan, share: f64, keep: Keep) -> Result<(), GaveUp> {
        let leaves = self.junctions.edges.len();
        let plain_edges = self.junctions.regions.len()..leaves;
        for node in leaves..self.children.len() {
            let children = self.children[node].map(|child| child as usize);
            for leaf in children.into_iter().filter(|child| plain_edges.contains(child)) {
                self.set_leaf(leaf, self.junctions.edges[leaf].rule)?;
            }
            let stage = (&stages::TABLES_JOINED, (node - leaves) as u64, leaves as u64 - 1);
            let [one, other] = self.parts(node as u32);
            let table = self.join(one, other, stage)?;

            self.timetable.finish(share * f64::from(plan.join_times[node - leaves]));
            self.store(node, Some(table));
            if keep == Keep::Root {
                children.into_iter().for_each(|child| self.store(child, None));
            }
        }
        Ok(())
    }

    /// Where the measure keeps just the best weight, that is counted once.
    pub(crate) fn totals(&self) -> Totals {
        let root = self.tables[self.root() as usize].iter().flat_map(|root| self.totals_of(root));
        let mut totals = BTreeMap::from_iter(self.earlier_totals.iter().cloned());
        root.for_each(|(weight, ways)| *totals.entry(weight).or_default() += ways);
        totals.into_iter().collect()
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

    pub(super) fn bytes(&self) -> u64 {
        self.tables.iter().flatten().map(Table::bytes).sum()
    }

    pub(super) fn table(&self, node: u32) -> &Table {
        self.tables[node as usize].as_ref().expect("a table is kept until its last use")
    }

    /// The tables of the two children of `node`.
    pub(super) fn parts(&self, node: u32) -> [&Table; 2] {
        self.children[node as usize].map(|child| self.table(child))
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
        let work = self.work(stage);
        let table = if self.may_factor && one.keys.len().min(other.keys.len()) >= FEWEST_ROWS {
            let tables =
                if one.keys.len() < other.keys.len() { [other, one] } else { [one, other] };
            let overlap = &Overlap::new(tables, self.contents, &self.junctions);
            Factored { tables, overlap, measure: self.measure, work }.table()?
        } else {
            Join::new([one, other], self.contents, &self.junctions, work)?.table(self.measure)?
        };
        self.memory.give_back(bytes);
        Ok(table)
    }

    /// Makes the children of `node` ready to be joined.
    pub(super) fn pair_up(&self, node: u32, stage: Stage) -> Result<Join<'_>, GaveUp> {
        let work = self.work(stage);
        work.check()?;
        Join::new(self.parts(node), self.contents, &self.junctions, work)
    }

    fn work(&self, stage: Stage) -> Work<'_> {
        Work { memory: &self.memory, timetable: &self.timetable, stage }
    }
}
