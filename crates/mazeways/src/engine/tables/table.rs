//! The table of a cluster of edges: for each way that it can look from outside, a value.

use super::frontier::{self, FrontierVertex};
use super::graph::{BACKWARD, Demands, Edge, FORWARD, JunctionGraph, MOST_LEGS, Use};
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
/// So a byte is `MATE` or more just where a piece ends. A piece from a terminal of a later leg has
/// `TERMINAL` less that leg. In a directed graph, the bytes `HEADS` have a bit for each vertex
/// where a piece ends with an edge that points to it.
pub(super) type Key = [u8; WIDEST_FRONTIER + 1];

pub(super) const UNUSED: u8 = 0;
/// The vertex can take no more edges.
pub(super) const FULL: u8 = 1;
pub(super) const MATE: u8 = 128;
pub(super) const TERMINAL: u8 = 255;
pub(super) const LAST_LEG: u8 = TERMINAL - (MOST_LEGS - 1) as u8;
/// Added to the count of terminals once the path or the cycle is whole.
pub(super) const WHOLE: u8 = 8;
pub(super) const HEADS: std::ops::Range<usize> = WIDEST_FRONTIER - 4..WIDEST_FRONTIER;

pub(super) fn heads(key: &[u8]) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|byte| key[HEADS.start + byte]))
}

pub(super) fn set_heads(key: &mut [u8], heads: u32) {
    key[HEADS].copy_from_slice(&heads.to_le_bytes());
}

/// The key of an edge that is used in `direction`.
pub(super) fn used_key(edge: &Edge, direction: usize, demands: Demands) -> Key {
    let mut key = Key::default();
    match edge.to {
        Some(_) => (key[0], key[1]) = (MATE + 1, MATE),
        None => (key[0], key[WIDEST_FRONTIER]) = (TERMINAL - edge.leg, edge.is_end.into()),
    }
    if demands.directed {
        let head = [edge.to, Some(edge.from)][direction];
        set_heads(&mut key, edge.ends().position(|end| Some(end) == head).map_or(0, |at| 1 << at));
    }
    key
}

/// The special edges of a cluster.
#[derive(Clone, Copy, Default)]
pub(super) struct Contents {
    /// How many are ends of the whole path, and how many of those are required.
    pub(super) ends: u32,
    pub(super) required: u32,
    /// A bit for each of the edges that a slice fixes.
    pub(super) fixed: u64,
}

pub(super) struct Table {
    pub(super) frontier: Vec<FrontierVertex>,
    pub(super) contents: Contents,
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
        let demands = junctions.demands;
        let fixed = junctions.fixed.iter().find(|fixed| fixed.0 as usize == index);
        let [may_lack, may_have] = [false, true].map(|used| fixed.is_none_or(|it| it.1 == used));
        let mut rows =
            Vec::from_iter((rule == Use::Free && may_lack).then_some((Key::default(), 0)));
        let is_allowed = |&direction: &usize| {
            may_have && !(demands.directed && rule == Use::Directed(1 - direction))
        };
        let row =
            |direction: usize| Some((used_key(edge, direction, demands), edge.weights[direction]?));
        let used = [FORWARD, BACKWARD].into_iter().filter(is_allowed).filter_map(row);
        rows.extend(used.take(1 + usize::from(demands.directed)));
        let shape = measure.edge_shape(edge.weight());
        Self {
            frontier: frontier::of_edge(junctions, index),
            contents: Contents::of_edge(junctions, index),
            keys: rows.iter().map(|row| row.0).collect(),
            shape,
            words: rows.iter().flat_map(|row| measure.one_way(row.1, &shape)).collect(),
        }
    }

    /// The table of no edges.
    pub(super) fn of_nothing(measure: Measure) -> Self {
        let shape = measure.edge_shape(0);
        let (keys, words) = (vec![Key::default()], measure.one_way(0, &shape).collect());
        Self { frontier: Vec::new(), contents: Contents::default(), keys, shape, words }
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

impl Contents {
    pub(super) fn of_edge(junctions: &JunctionGraph, index: usize) -> Self {
        if let Some(region) = junctions.regions.get(index) {
            let required = u32::from(region.has_start);
            return Self { ends: required + u32::from(region.has_exit), required, fixed: 0 };
        }
        let edge = &junctions.edges[index];
        let ends = u32::from(edge.is_end);
        let fixed = junctions.fixed.iter().position(|&(edge, _)| edge as usize == index);
        let required = ends * u32::from(edge.rule == Use::Required);
        Self { ends, required, fixed: fixed.map_or(0, |at| 1 << at) }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            ends: self.ends + other.ends,
            required: self.required + other.required,
            fixed: self.fixed | other.fixed,
        }
    }
}
