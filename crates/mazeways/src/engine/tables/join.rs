//! Joins two tables.
//!
//! Every pair of rows that agrees where the frontiers overlap makes a key, and the product of its
//! values is added to that key's row. Both tables are sorted, so that few other pairs are looked at.
//!
//! The first table's rows are sorted by their outline. Rows that differ there never make the same
//! key, so each run of them is a task with a small hash table of its own, and the result is the
//! same on any number of threads.
//!
//! A seed's samples depend on the order of [`Join::pairs`], and through it on the order of rows.

use std::ops::Range;

use hashbrown::HashMap;

use super::graph::JunctionGraph;
use super::memory::Work;
use super::overlap::{Contact, Overlap, Slots};
use super::rows::{self, Rows};
use super::table::{Contents, Key, Table};
use super::values::Measure;
use crate::message::stages;
use crate::{GaveUp, parallel, sort};

/// Tasks are not split below this many pairs of rows.
const PAIRS_PER_TASK: u64 = 1 << 13;
const BYTES_PER_SORTED_ROW: u64 = 64;
/// The slots of this many rows of the second table are worked out once and kept.
const MOST_SPREAD: usize = 1 << 18;

pub(super) struct Join<'a> {
    /// The wider table first.
    pub(super) tables: [&'a Table; 2],
    pub(super) swapped: bool,
    overlap: Overlap,
    /// The first table's rows, by their own outline and then their contact.
    firsts: Vec<(u64, Contact, u32)>,
    /// The second table's rows by contact, and the run of them that has each contact.
    seconds: Vec<u32>,
    groups: Vec<(Contact, Range<usize>)>,
    spread_seconds: Vec<Slots>,
    work: Work<'a>,
}

impl<'a> Join<'a> {
    pub(super) fn new(
        [one, other]: [&'a Table; 2],
        all: Contents,
        graph: &JunctionGraph,
        work: Work<'a>,
    ) -> Result<Self, GaveUp> {
        let swapped = other.frontier.len() > one.frontier.len();
        let tables = if swapped { [other, one] } else { [one, other] };
        let overlap = Overlap::new(tables, all, graph);
        let firsts = rows::in_order(tables[0], |key| overlap.outline(0, key), work)?;
        let sorted = rows::in_order(tables[1], |key| (0, overlap.outline(1, key).1), work)?;
        let mut end = 0;
        let group = |run: &[(u64, Contact, u32)]| {
            end += run.len();
            (run[0].1, end - run.len()..end)
        };
        let groups = sorted.chunk_by(|a, b| a.1 == b.1).map(group).collect();
        let seconds: Vec<u32> = sorted.iter().map(|row| row.2).collect();
        let spread = |&row: &u32| overlap.spread(1, &tables[1].keys[row as usize]);
        let spread_seconds = seconds.iter().take(MOST_SPREAD).map(spread).collect();
        Ok(Self { tables, swapped, overlap, firsts, seconds, groups, spread_seconds, work })
    }

    /// What a join holds besides its tables.
    pub(super) fn bytes(one: &Table, other: &Table) -> u64 {
        let narrower = if other.frontier.len() > one.frontier.len() { one } else { other };
        (one.keys.len() + other.keys.len()) as u64 * BYTES_PER_SORTED_ROW
            + 128 * narrower.keys.len().min(MOST_SPREAD) as u64
    }

    /// Calls `pair` for each two rows that make one of the `wanted` keys, with what that key has.
    pub(super) fn pairs_making<T>(
        &self,
        wanted: &mut HashMap<&Key, T>,
        mut pair: impl FnMut(&mut T, usize, usize),
    ) -> Result<(), GaveUp> {
        let mut pacer = self.work.memory.budget.pacer(&stages::ROWS_TRACED);
        for own in sort::distinct(wanted.keys().map(|key| self.overlap.own_outline(key))) {
            let begin = self.firsts.partition_point(|row| row.0 < own);
            let end = self.firsts.partition_point(|row| row.0 <= own);
            self.pairs(begin..end, |first, second, key| {
                wanted.get_mut(key).into_iter().for_each(|entry| pair(entry, first, second));
                pacer.advance(4)
            })?;
        }
        Ok(())
    }

    /// The groups of the second table that have the same closing ends.
    fn groups_for(&self, contact: Contact) -> &[(Contact, Range<usize>)] {
        let later = &self.groups
            [self.groups.partition_point(|group| group.0.closing_ends < contact.closing_ends)..];
        &later[..later.partition_point(|group| group.0.closing_ends == contact.closing_ends)]
    }

    /// Calls `pair(first row, second row, key)` for all that a run of the first table's rows make.
    #[inline]
    fn pairs(
        &self,
        run: Range<usize>,
        mut pair: impl FnMut(usize, usize, &Key) -> Result<(), GaveUp>,
    ) -> Result<(), GaveUp> {
        for alike in self.firsts[run].chunk_by(|a, b| a.1 == b.1) {
            let contact = alike[0].1;
            let groups = self.groups_for(contact);
            for &(_, _, first) in alike.iter().filter(|_| !groups.is_empty()) {
                let slots = self.overlap.spread(0, &self.tables[0].keys[first as usize]);
                for (other, places) in
                    groups.iter().filter(|group| self.overlap.agrees(contact, group.0))
                {
                    for place in places.clone() {
                        let second = self.seconds[place] as usize;
                        let spread;
                        let other_slots = match self.spread_seconds.get(place) {
                            Some(kept) => kept,
                            None => {
                                spread = self.overlap.spread(1, &self.tables[1].keys[second]);
                                &spread
                            }
                        };
                        if let Some(key) =
                            self.overlap.join((&slots, contact), (other_slots, *other))
                        {
                            pair(first as usize, second, &key)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The tasks, and a bound on their pairs.
    fn tasks(&self) -> (Vec<Range<usize>>, u64) {
        let all_pairs = self.firsts.len() as u64 * self.seconds.len() as u64;
        if all_pairs <= PAIRS_PER_TASK {
            return (std::iter::once(0..self.firsts.len()).collect(), all_pairs);
        }
        let mut tasks = Vec::new();
        let (mut begin, mut end) = (0, 0);
        let (mut pending, mut total) = (0, 0);
        for run in self.firsts.chunk_by(|a, b| a.0 == b.0) {
            for alike in run.chunk_by(|a, b| a.1.closing_ends == b.1.closing_ends) {
                let groups = self.groups_for(alike[0].1);
                let span = groups.first().zip(groups.last());
                let partners = span.map_or(0, |(first, last)| last.1.end - first.1.start);
                pending += alike.len() as u64 * partners as u64;
            }
            end += run.len();
            if pending >= PAIRS_PER_TASK || end == self.firsts.len() {
                tasks.push(std::mem::replace(&mut begin, end)..end);
                total += std::mem::take(&mut pending);
            }
        }
        (tasks, total)
    }

    /// The joined table, whose bytes stay taken from the account.
    pub(super) fn table(self, measure: Measure) -> Result<Table, GaveUp> {
        let Work { memory, timetable, .. } = self.work;
        let [one, other] = self.tables;
        let (tasks, pairs) = self.tasks();
        let shape = measure.product_shape(&one.shape, &other.shape, pairs);
        let width = shape.words();
        let products = (one.shape.words() * other.shape.words()) as u64;
        let work = 20 + products;
        let parts = parallel::try_map(tasks, pairs.saturating_mul(work) > 1 << 21, |task| {
            let mut rows = Rows::new(width, task.len(), memory);
            let mut unchecked = 0;
            self.pairs(task, |first, second, key| {
                let row = rows.row(key)?;
                measure.add_product(rows.value(row), &shape, one.value(first), other.value(second));
                unchecked += work;
                if unchecked > 1 << 22 {
                    timetable.paired(std::mem::take(&mut unchecked) / work, products);
                    self.work.check()?;
                }
                Ok(())
            })?;
            timetable.paired(unchecked / work, products);
            timetable.made(rows.keys.len(), width);
            self.work.check().map(|()| rows.finished())
        })?;

        // The shape had room for the largest sums there could be. The next join is faster in less.
        let fitted = rows::fitted(&parts, &shape);
        let (keys, words) = rows::concatenated(parts, (&shape, &fitted), self.work)?;
        let contents = one.contents.plus(other.contents);
        Ok(Table { frontier: self.overlap.frontier, contents, keys, shape: fitted, words })
    }
}
