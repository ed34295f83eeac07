//! The rows of a table while they are being made.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::memory::{MemoryAccount, Work};
use super::overlap::Contact;
use super::table::{Key, Table};
use super::values::{Shape, Value};
use crate::GaveUp;

pub(super) const ROWS_PER_CHECK: usize = 1 << 20;

/// The rows that one task makes, in the order in which their keys first come. Their bytes are
/// taken from the account.
pub(super) struct Rows<'a> {
    pub(super) keys: Vec<Key>,
    pub(super) words: Vec<u64>,
    /// Of one value.
    width: usize,
    places: HashTable<u32>,
    memory: &'a MemoryAccount,
}

#[inline]
pub(super) fn hash(key: &Key) -> u64 {
    let word = |at: usize| u64::from_le_bytes(std::array::from_fn(|byte| key[8 * at + byte]));
    let fold = |a: u64, b: u64| {
        let (low, high) = (a ^ 0x243f_6a88_85a3_08d3).carrying_mul(b ^ 0x1319_8a2e_0370_7344, 0);
        low ^ high
    };
    fold(fold(word(0), word(1)), fold(word(2), word(3)))
}

impl<'a> Rows<'a> {
    pub(super) fn new(width: usize, expected: usize, memory: &'a MemoryAccount) -> Self {
        let places = HashTable::with_capacity(expected.min(1 << 10));
        Self { keys: Vec::new(), words: Vec::new(), width, places, memory }
    }

    fn row_bytes(&self) -> u64 {
        (size_of::<Key>() + 8 * self.width) as u64
    }

    /// The number of the row with this key. A new row has the value 0.
    #[inline]
    pub(super) fn row(&mut self, key: &Key) -> Result<usize, GaveUp> {
        let keys = &self.keys;
        let same = |&row: &u32| keys[row as usize] == *key;
        match self.places.entry(hash(key), same, |&row| hash(&keys[row as usize])) {
            Entry::Occupied(row) => return Ok(*row.get() as usize),
            Entry::Vacant(room) => room.insert(keys.len() as u32),
        };
        if self.keys.len() == self.keys.capacity() {
            let more = self.keys.len().max((4096 / self.row_bytes() as usize).clamp(1, 16));
            self.memory.take(more as u64 * self.row_bytes())?;
            self.keys.reserve_exact(more);
            self.words.reserve_exact(more * self.width);
        }
        self.keys.push(*key);
        self.words.resize(self.keys.len() * self.width, 0);
        Ok(self.keys.len() - 1)
    }

    #[inline]
    pub(super) fn value(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    /// No key so far will come again, or it is to get another row.
    pub(super) fn forget_keys(&mut self) {
        self.places.clear();
    }

    /// The same rows with values of another `width`, which `convert` writes over zeros.
    pub(super) fn converted(
        self,
        width: usize,
        convert: impl Fn(&[u64], &mut [u64]),
    ) -> Result<Self, GaveUp> {
        self.memory.take((8 * width * self.keys.len()) as u64)?;
        let mut words = vec![0; width * self.keys.len()];
        let values = self.words.chunks(self.width).zip(words.chunks_mut(width));
        values.for_each(|(old, new)| convert(old, new));
        self.memory.give_back(8 * self.words.len() as u64);
        Ok(Self { words, width, ..self })
    }

    /// Gives back what was kept spare.
    pub(super) fn finished(mut self) -> Self {
        self.memory.give_back((self.keys.capacity() - self.keys.len()) as u64 * self.row_bytes());
        self.keys.shrink_to_fit();
        self.words.shrink_to_fit();
        Self { places: HashTable::new(), ..self }
    }
}

/// The least shape for the values of `parts`, which have `shape`.
pub(super) fn fitted(parts: &[Rows], shape: &Shape) -> Shape {
    shape.fitted(parts.iter().flat_map(|part| part.words.chunks(part.width)))
}

/// The keys and the values of finished `parts`, moved from one shape to another that holds them.
/// Their bytes stay taken.
pub(super) fn concatenated(
    parts: Vec<Rows>,
    (shape, fitted): (&Shape, &Shape),
    work: Work,
) -> Result<(Vec<Key>, Vec<u64>), GaveUp> {
    let rows = parts.iter().map(|part| part.keys.len()).sum::<usize>();
    work.memory.take(match u32::try_from(rows) {
        Ok(rows) => u64::from(rows) * (size_of::<Key>() + 8 * fitted.words()) as u64,
        Err(_) => u64::MAX / 4,
    })?;
    let (mut keys, mut words) =
        (Vec::with_capacity(rows), Vec::with_capacity(rows * fitted.words()));
    for part in parts {
        if rows > ROWS_PER_CHECK {
            work.check()?;
        }
        keys.extend_from_slice(&part.keys);
        for value in part.words.chunks(part.width) {
            fitted.push(Value { words: value, shape }, &mut words);
        }
        work.memory.give_back(part.keys.len() as u64 * part.row_bytes());
    }
    Ok((keys, words))
}

/// The rows of `table`, each after its `outline` and its contact, and sorted by those.
pub(super) fn in_order(
    table: &Table,
    outline: impl Fn(&Key) -> (u64, Contact),
    work: Work,
) -> Result<Vec<(u64, Contact, u32)>, GaveUp> {
    let mut rows = Vec::with_capacity(table.keys.len());
    for keys in table.keys.chunks(ROWS_PER_CHECK) {
        if !rows.is_empty() {
            work.check()?;
        }
        let outlines = keys.iter().map(&outline).zip(rows.len() as u32..);
        rows.extend(outlines.map(|((own, contact), row)| (own, contact, row)));
    }
    sort(&mut rows, work).map(|()| rows)
}

/// Sorts many rows a part at a time, so that the work can be stopped.
pub(super) fn sort<T: Ord>(rows: &mut [T], work: Work) -> Result<(), GaveUp> {
    if rows.len() <= 2 * ROWS_PER_CHECK {
        rows.sort_unstable();
        return Ok(());
    }
    let (lower, _, upper) = rows.select_nth_unstable(rows.len() / 2);
    [lower, upper].into_iter().try_for_each(|half| work.check().and_then(|()| sort(half, work)))
}
