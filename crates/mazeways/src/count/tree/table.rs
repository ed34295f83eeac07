//! The table of a cluster of edges: for each way that it can look from outside, a value.

use std::sync::atomic::{AtomicU64, Ordering};

use super::border::{self, Post};
use super::network::{Network, Use};
use super::values::{Measure, Shape, Value};
use crate::{Budget, GaveUp};

pub(super) const MOST_POSTS: usize = 31;

/// A byte for each post of the border, then one that counts stubs.
///
/// A post is `UNUSED`, `FULL`, or the end of a piece of path. Then it holds `STUB` if the piece
/// comes from a stub, and otherwise `MATE` plus the post at its other end.
pub(super) type Key = [u8; MOST_POSTS + 1];

pub(super) const UNUSED: u8 = 0;
/// The post can take no more edges.
pub(super) const FULL: u8 = 1;
pub(super) const MATE: u8 = 128;
pub(super) const STUB: u8 = 255;
/// Added to the count of stubs once the path is whole.
pub(super) const WHOLE: u8 = 8;

/// How many stubs a cluster has, and how many of them are required.
#[derive(Clone, Copy, Default)]
pub(super) struct Stubs {
    pub(super) all: u32,
    pub(super) required: u32,
}

pub(super) struct Table {
    pub(super) border: Vec<Post>,
    pub(super) stubs: Stubs,
    pub(super) keys: Vec<Key>,
    pub(super) shape: Shape,
    pub(super) words: Vec<u64>,
}

impl Table {
    /// The table of edge `index` under `rule`.
    pub(super) fn of_edge(network: &Network, index: usize, rule: Use, measure: Measure) -> Self {
        let edge = &network.edges[index];
        let (shape, values) = measure.of_edge(edge.moves);
        let mut used = [UNUSED; MOST_POSTS + 1];
        match edge.to {
            Some(_) => (used[0], used[1]) = (MATE + 1, MATE),
            None => (used[0], used[MOST_POSTS]) = (STUB, 1),
        }
        let stubs = Stubs::of_edge(network, index);
        let mut table = Self {
            border: border::of_edge(network, edge),
            stubs,
            keys: Vec::new(),
            shape,
            words: Vec::new(),
        };
        for ((key, value), unless) in
            [Key::default(), used].into_iter().zip(values).zip([Use::Required, Use::Banned])
        {
            if rule != unless {
                table.keys.push(key);
                table.words.extend(value);
            }
        }
        table
    }

    /// The table of no edges.
    pub(super) fn of_nothing(measure: Measure) -> Self {
        let (shape, [words, _]) = measure.of_edge(0);
        Self {
            border: Vec::new(),
            stubs: Stubs::default(),
            keys: vec![Key::default()],
            shape,
            words,
        }
    }

    #[inline]
    pub(super) fn value(&self, row: usize) -> Value<'_> {
        let words = self.shape.words();
        Value { words: &self.words[row * words..][..words], shape: &self.shape }
    }

    pub(super) fn bytes(&self) -> u64 {
        (size_of_val(&self.keys[..]) + size_of_val(&self.words[..])) as u64
    }
}

impl Stubs {
    pub(super) fn of_edge(network: &Network, index: usize) -> Self {
        let edge = &network.edges[index];
        let all = u32::from(edge.to.is_none());
        Self { all, required: all * u32::from(edge.rule == Use::Required) }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self { all: self.all + other.all, required: self.required + other.required }
    }
}

/// Counts the bytes in use, so that work stops at the limit where the estimate was too low.
pub(super) struct Ledger {
    pub(super) budget: Budget,
    bytes: AtomicU64,
    /// What the plan expected to need.
    expected: u64,
}

impl Ledger {
    pub(super) fn new(budget: &Budget, expected: u64) -> Self {
        Self { budget: budget.clone(), bytes: AtomicU64::new(0), expected }
    }

    pub(super) fn take(&self, bytes: u64) -> Result<(), GaveUp> {
        let taken = self.bytes.fetch_add(bytes, Ordering::Relaxed).saturating_add(bytes);
        self.budget
            .afford(taken)
            .or_else(|_| self.budget.afford(self.expected.max(taken.saturating_mul(2))))
    }

    pub(super) fn give_back(&self, bytes: u64) {
        self.bytes.fetch_sub(bytes, Ordering::Relaxed);
    }
}
