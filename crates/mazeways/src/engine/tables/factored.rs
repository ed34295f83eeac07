//! Joins two large tables in two steps, with far fewer products than one for each pair of rows.
//!
//! All that a row of the first table can do to the second is in its [front](super::halves). So each
//! front is joined with the second table just once, and rows that it makes alike are summed: the
//! *reduced* rows. Then each row of the first table is multiplied with the reduced rows of its front.
//! A key is made only once for each back and reduced key.
//!
//! The second table is taken in batches of whole outlines, whose reduced rows fit the cache. Rows
//! come in another order than from [`super::join`], so this is not for the frozen planner.

use std::ops::Range;

use hashbrown::HashTable;

use super::halves::Cutter;
use super::limbs::NO_ROW;
use super::memory::Work;
use super::overlap::{Contact, Overlap, Slots};
use super::residues::Residues;
use super::rows::{self, ROWS_PER_CHECK, Rows, sort};
use super::table::{Key, Table};
use super::values::{Measure, Shape, Value};
use crate::{GaveUp, parallel};

/// With fewer rows in either table, pair by pair is faster.
pub(super) const FEWEST_ROWS: usize = 24;
const FEWEST_FOR_RESIDUES: usize = 400;
const ROWS_PER_BATCH: usize = 1 << 12;
const FRONTS_PER_TASK: usize = 64;
const PRODUCTS_PER_TASK: usize = 1 << 15;

pub(super) struct Factored<'a> {
    pub(super) tables: [&'a Table; 2],
    pub(super) overlap: &'a Overlap,
    pub(super) measure: Measure,
    pub(super) work: Work<'a>,
}

/// The first table, cut in halves.
struct Firsts {
    backs: Vec<Key>,
    fronts: Vec<(Key, Contact)>,
    /// Those of one back are together, and so are those of one outline.
    rows: Vec<First>,
    outlines: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Default)]
struct First {
    back: u32,
    front: u32,
    row: u32,
}

/// A batch of the second table, as each front leaves it.
struct Reduced {
    /// Where the rows of each front begin, and where the last end.
    starts: Vec<usize>,
    /// For each row, its place among the distinct `keys`.
    key_places: Vec<u32>,
    keys: Vec<Key>,
    shape: Shape,
    words: Vec<u64>,
}

/// How values are multiplied.
enum Factors<'a> {
    Words,
    /// With those of the first table, and those of the reduced rows.
    Residues(&'a Residues, &'a [u32], Vec<u32>),
}

/// Numbers keys in the order in which they first come.
#[derive(Default)]
struct Numbering {
    keys: Vec<Key>,
    places: HashTable<u32>,
}

impl Numbering {
    #[inline]
    fn of(&mut self, key: &Key) -> u32 {
        let keys = &mut self.keys;
        let same = |&at: &u32| keys[at as usize] == *key;
        let entry = self.places.entry(rows::hash(key), same, |&at| rows::hash(&keys[at as usize]));
        let new = || {
            keys.push(*key);
            keys.len() as u32 - 1
        };
        *entry.or_insert_with(new).get()
    }
}

impl<'a> Factored<'a> {
    /// The joined table, whose bytes stay taken from the account.
    pub(super) fn table(&self) -> Result<Table, GaveUp> {
        let [one, other] = self.tables;
        let cutter = Cutter::new(self.overlap);
        let seconds = || rows::in_order(other, |key| self.overlap.outline(1, key), self.work);
        let (firsts, seconds) = parallel::join(|| self.firsts(&cutter), seconds);
        let (firsts, mut seconds) = (firsts?, seconds?);
        let sums = self.measure.product_shape(&other.shape, &Shape::WORD, other.keys.len() as u64);
        let shape = self.measure.product_shape(&one.shape, &sums, one.keys.len() as u64);
        let limbs = [one.shape.limbs, other.shape.limbs];
        let by_residues = self.measure == Measure::Count
            && other.keys.len() >= FEWEST_FOR_RESIDUES
            && Residues::pay(limbs, firsts.rows.len() / firsts.backs.len());
        let residues = by_residues.then(|| Residues::new(shape.bits));
        let residue_bytes =
            |rows: usize| (residues.as_ref().map_or(0, Residues::len) * 4 * rows) as u64;
        self.work.memory.take(residue_bytes(one.keys.len()))?;
        let first_residues =
            residues.as_ref().map(|it| self.residues(it, 0, &one.words, limbs[0])).transpose()?;
        let rows_per_batch = if by_residues { ROWS_PER_BATCH / 4 } else { ROWS_PER_BATCH };
        let mut parts = Vec::new();
        let mut later = &mut seconds[..];
        while !later.is_empty() {
            let last = later[rows_per_batch.min(later.len()) - 1].0;
            let batch;
            (batch, later) = later.split_at_mut(later.partition_point(|row| row.0 <= last));
            batch.iter_mut().for_each(|row| row.0 = 0);
            sort(batch, self.work)?;
            let reduced = self.reduce(&cutter, &firsts.fronts, batch, &sums)?;
            let rows = reduced.key_places.len();
            self.work.memory.take(residue_bytes(rows))?;
            let factors = match residues.as_ref().zip(first_residues.as_deref()) {
                Some((system, firsts)) => {
                    let others = self.residues(system, 1, &reduced.words, reduced.shape.limbs)?;
                    Factors::Residues(system, firsts, others)
                }
                None => Factors::Words,
            };
            parts.extend(parallel::try_map(reduced.tasks(&firsts), true, |task| {
                self.multiply(&cutter, (&firsts, task), (&reduced, &factors), &shape)
            })?);
            let row_bytes = size_of::<Key>() + 8 * reduced.shape.words();
            self.work.memory.give_back((rows * row_bytes) as u64 + residue_bytes(rows));
        }
        self.work.memory.give_back(residue_bytes(one.keys.len()));
        drop((first_residues, firsts, seconds));
        let fitted = rows::fitted(&parts, &shape);
        let (keys, words) = rows::concatenated(parts, (&shape, &fitted), self.work)?;
        let (frontier, contents) =
            (self.overlap.frontier.clone(), one.contents.plus(other.contents));
        Ok(Table { frontier, contents, keys, shape: fitted, words })
    }

    fn residues(
        &self,
        system: &Residues,
        side: usize,
        words: &[u64],
        limbs: usize,
    ) -> Result<Vec<u32>, GaveUp> {
        let mut residues = Vec::with_capacity(words.len() / limbs * system.len());
        for words in words.chunks(limbs << 16) {
            self.work.check()?;
            let of = |words| Ok::<_, GaveUp>(system.of(side, words, limbs));
            let parts = parallel::try_map(words.chunks(limbs << 10).collect(), true, of)?;
            residues.extend(parts.iter().flatten());
        }
        Ok(residues)
    }

    fn firsts(&self, cutter: &Cutter) -> Result<Firsts, GaveUp> {
        let (mut backs, mut fronts) = (Numbering::default(), Numbering::default());
        let (mut outlines, mut contacts) = (Vec::new(), Vec::new());
        let mut rows = Vec::with_capacity(self.tables[0].keys.len());
        for (row, key) in (0..).zip(&self.tables[0].keys) {
            if (row as usize + 1).is_multiple_of(ROWS_PER_CHECK / 4) {
                self.work.check()?;
            }
            let [back, front] = cutter.cut(key);
            let (back, front) = (backs.of(&back), fronts.of(&front));
            if back as usize == outlines.len() || front as usize == contacts.len() {
                let (outline, contact) = self.overlap.outline(0, key);
                outlines.resize(backs.keys.len(), outline);
                contacts.resize(fronts.keys.len(), contact);
            }
            rows.push(First { back, front, row });
        }

        // A counting sort.
        let mut places = vec![0; backs.keys.len()];
        rows.iter().for_each(|row| places[row.back as usize] += 1);
        let mut by_outline: Vec<(u64, u32)> = outlines.into_iter().zip(0..).collect();
        sort(&mut by_outline, self.work)?;
        let mut end = 0;
        let run = |backs: &[(u64, u32)]| {
            let begin = end;
            backs.iter().for_each(|it| end += std::mem::replace(&mut places[it.1 as usize], end));
            begin..end
        };
        let outlines = by_outline.chunk_by(|a, b| a.0 == b.0).map(run).collect();
        let mut sorted = vec![First::default(); rows.len()];
        for row in rows {
            sorted[places[row.back as usize]] = row;
            places[row.back as usize] += 1;
        }
        let fronts = fronts.keys.into_iter().zip(contacts).collect();
        Ok(Firsts { backs: backs.keys, fronts, rows: sorted, outlines })
    }

    /// `batch` is sorted by contact, and `sums` holds any sum of its values.
    fn reduce(
        &self,
        cutter: &Cutter,
        fronts: &[(Key, Contact)],
        batch: &[(u64, Contact, u32)],
        sums: &Shape,
    ) -> Result<Reduced, GaveUp> {
        let (overlap, other) = (self.overlap, self.tables[1]);
        let spread_bytes = (batch.len() * size_of::<Slots>()) as u64;
        self.work.memory.take(spread_bytes)?;
        let spread: Vec<Slots> =
            batch.iter().map(|row| overlap.spread(1, &other.keys[row.2 as usize])).collect();
        let is_large = fronts.len() * batch.len() > 1 << 18;
        let tasks = fronts.chunks(FRONTS_PER_TASK).collect();
        let parts = parallel::try_map(tasks, is_large, |fronts: &[(Key, Contact)]| {
            let mut rows = Rows::new(sums.words(), 64, self.work.memory);
            let (mut ends, mut pairs) = (Vec::new(), 0);
            for &(front, contact) in fronts {
                let slots = cutter.spread(&front);
                let first = batch.partition_point(|row| row.1.closing_ends < contact.closing_ends);
                let partners = batch[first..].iter().zip(&spread[first..]);
                for (&(_, other_contact, second), other_slots) in
                    partners.take_while(|(row, _)| row.1.closing_ends == contact.closing_ends)
                {
                    pairs += 1;
                    if overlap.agrees(contact, other_contact)
                        && let Some(key) =
                            overlap.join((&slots, contact), (other_slots, other_contact))
                    {
                        let row = rows.row(&key)?;
                        self.measure.add(rows.value(row), sums, other.value(second as usize));
                    }
                }
                rows.forget_keys();
                ends.push(rows.keys.len());
            }
            self.work.timetable.paired(pairs / 2, 0);
            self.work.check().map(|()| (rows.finished(), ends))
        })?;
        self.work.memory.give_back(spread_bytes);

        let mut starts = vec![0];
        for (_, ends) in &parts {
            let first = starts[starts.len() - 1];
            starts.extend(ends.iter().map(|end| first + end));
        }
        let parts: Vec<Rows> = parts.into_iter().map(|part| part.0).collect();
        let Shape { limbs, bits, .. } = rows::fitted(&parts, sums);
        let shape = Shape { limbs, bits, ..*sums };
        let (keys, words) = rows::concatenated(parts, (sums, &shape), self.work)?;
        let mut distinct = Numbering::default();
        let key_places = keys.iter().map(|key| distinct.of(key)).collect();
        Ok(Reduced { starts, key_places, keys: distinct.keys, shape, words })
    }

    /// The rows that some whole outlines of the first table make with a batch.
    fn multiply(
        &self,
        cutter: &Cutter,
        (firsts, outlines): (&Firsts, &[Range<usize>]),
        (reduced, factors): (&Reduced, &Factors),
        shape: &Shape,
    ) -> Result<Rows<'a>, GaveUp> {
        let (mut back, width) = (cutter.back(), reduced.shape.words());
        let (sum_width, words) = match factors {
            Factors::Words => (shape.words(), (self.tables[0].shape.words() * width) as u64),
            Factors::Residues(system, ..) => (system.len() + 1, system.len() as u64 / 2),
        };
        let mut rows = Rows::new(sum_width, 1 << 10, self.work.memory);
        // For each reduced key, the last back that met it, and the row that they made.
        let mut made = vec![(NO_ROW, NO_ROW); reduced.keys.len()];
        let (mut unchecked, mut targets) = (0, Vec::new());
        let backs =
            |outline: &Range<usize>| firsts.rows[outline.clone()].chunk_by(|a, b| a.back == b.back);
        for (at, alike) in outlines.iter().flat_map(|outline| backs(outline).enumerate()) {
            if at == 0 {
                rows.forget_keys();
            }
            cutter.set(&mut back, &firsts.backs[alike[0].back as usize]);
            for first in alike {
                let (row, partners) = (first.row as usize, reduced.of(first));
                unchecked += partners.len() as u64;
                targets.clear();
                for &place in &reduced.key_places[partners.clone()] {
                    let made = &mut made[place as usize];
                    if made.0 != first.back {
                        let key = cutter.mend(&back, &reduced.keys[place as usize]);
                        let row = key.map(|key| rows.row(&key)).transpose()?;
                        *made = (first.back, row.map_or(NO_ROW, |row| row as u32));
                    }
                    targets.push(made.1);
                }
                match factors {
                    Factors::Words => {
                        let words = &reduced.words[partners.start * width..];
                        let (one, others) =
                            (self.tables[0].value(row), Value { words, shape: &reduced.shape });
                        self.measure.add_products((&mut rows.words, shape), &targets, one, others);
                    }
                    Factors::Residues(system, firsts, others) => {
                        let len = system.len();
                        let (one, others) =
                            (&firsts[row * len..][..len], &others[partners.start * len..]);
                        system.multiply_add_each(&mut rows.words, &targets, one, others);
                    }
                }
                if unchecked * (20 + words) > 1 << 22 {
                    self.work.timetable.multiplied(std::mem::take(&mut unchecked), words);
                    self.work.check()?;
                }
            }
        }
        self.work.timetable.multiplied(unchecked, words);
        self.work.timetable.made(rows.keys.len(), shape.words());
        self.work.check()?;
        match factors {
            Factors::Words => Ok(rows.finished()),
            Factors::Residues(system, ..) => {
                rows.finished().converted(shape.words(), |sum, limbs| system.restore(sum, limbs))
            }
        }
    }
}

impl Reduced {
    /// The rows for the front of `first`.
    #[inline]
    fn of(&self, first: &First) -> Range<usize> {
        self.starts[first.front as usize]..self.starts[first.front as usize + 1]
    }

    /// Runs of whole outlines, each with enough work to pay for being a task.
    fn tasks<'a>(&self, firsts: &'a Firsts) -> Vec<&'a [Range<usize>]> {
        let enough = PRODUCTS_PER_TASK.max(4 * self.keys.len());
        let mut products = 0;
        let is_last = |outline: &Range<usize>| {
            let rows = firsts.rows[outline.clone()].iter();
            products += rows.map(|first| self.of(first).len()).sum::<usize>();
            products >= enough && std::mem::take(&mut products) > 0
        };
        firsts.outlines.split_inclusive(is_last).collect()
    }
}
