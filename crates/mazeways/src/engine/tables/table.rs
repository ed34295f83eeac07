//! The table of a cluster of edges: for each way that it can look from outside, a value.

use super::frontier::{self, FrontierVertex};
use super::graph::{JunctionGraph, Use};
use super::values::{Measure, Shape, Value};

pub(super) const WIDEST_FRONTIER: usize = 31;

/// How a cluster looks from outside: a byte for each vertex of its frontier, in order, and a last
/// one that counts the terminals in use. This is Knuth's *mate* array.
///
/// ```text
///   terminal ~~~ a     c     b ~~~ e ~~~ d      one piece leads from a terminal to a, and one
///                                               from b through e to d; none touches c
///
///   place     0          1          2        3          4      5..30   31
///   vertex    a          b          c        d          e
///   key    [ TERMINAL | MATE + 3 | UNUSED | MATE + 1 | FULL | 0 ... 0 | 1 ]
/// ```
///
/// So a byte is `MATE` or more just where a piece ends.
pub(super) type Key = [u8; WIDEST_FRONTIER + 1];

pub(super) const UNUSED: u8 = 0;
/// The vertex can take no more edges.
pub(super) const FULL: u8 = 1;
pub(super) const MATE: u8 = 128;
pub(super) const TERMINAL: u8 = 255;
/// Added to the count of terminals once the path is whole.
pub(super) const WHOLE: u8 = 8;

/// How many terminals a cluster has, and how many of them are required.
#[derive(Clone, Copy, Default)]
pub(super) struct Terminals {
    pub(super) all: u32,
    pub(super) required: u32,
}

pub(super) struct Table {
    pub(super) frontier: Vec<FrontierVertex>,
    pub(super) terminals: Terminals,
    pub(super) keys: Vec<Key>,
    pub(super) shape: Shape,
    pub(super) words: Vec<u64>,
}

impl Table {
    /// The table of edge `index` under `rule`.
    pub(super) fn of_edge(
        junctions: &JunctionGraph,
        index: usize,
        rule: Use,
        measure: Measure,
    ) -> Self {
        let edge = &junctions.edges[index];
        let (shape, values) = measure.of_edge(edge.moves);
        let mut used = [UNUSED; WIDEST_FRONTIER + 1];
        match edge.to {
            Some(_) => (used[0], used[1]) = (MATE + 1, MATE),
            None => (used[0], used[WIDEST_FRONTIER]) = (TERMINAL, 1),
        }
        let terminals = Terminals::of_edge(junctions, index);
        let mut table = Self {
            frontier: frontier::of_edge(junctions, edge),
            terminals,
            keys: Vec::new(),
            shape,
            words: Vec::new(),
        };
        let [unused_value, used_value] = values;
        if rule != Use::Required {
            table.keys.push(Key::default());
            table.words.extend(unused_value);
        }
        if rule != Use::Banned {
            table.keys.push(used);
            table.words.extend(used_value);
        }
        table
    }

    /// The table of no edges.
    pub(super) fn of_nothing(measure: Measure) -> Self {
        let (shape, [words, _]) = measure.of_edge(0);
        Self {
            frontier: Vec::new(),
            terminals: Terminals::default(),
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

impl Terminals {
    pub(super) fn of_edge(junctions: &JunctionGraph, index: usize) -> Self {
        let edge = &junctions.edges[index];
        let all = u32::from(edge.to.is_none());
        Self { all, required: all * u32::from(edge.rule == Use::Required) }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self { all: self.all + other.all, required: self.required + other.required }
    }
}
