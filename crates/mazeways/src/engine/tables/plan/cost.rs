//! Estimates the size of a table and the time of a join, before either exists.
//!
//! Only sums, products and quotients are used. Those are the same on every platform, so plans
//! are too, and with them the samples of a seed.

use crate::engine::tables::frontier::FrontierVertex;
use crate::engine::tables::graph::JunctionGraph;
use crate::engine::tables::values::Measure;

/// Frontiers are not told apart beyond this width.
pub(super) const WIDEST: usize = 48;

/// What the cost of a cluster's joins depends on.
#[derive(Clone, Copy, Default)]
pub(super) struct SizeEstimate {
    pub(super) rows: f64,
    pub(super) edges: u32,
    pub(super) weight: u64,
    /// Of its frontier.
    pub(super) width: u32,
    /// How many of its edges are ends of the whole path.
    pub(super) ends: u32,
}

/// Roughly the nanoseconds of the parts of a join.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// For each pair of rows that agrees, besides multiplying their values.
    pub(super) per_pair: f64,
    /// For each row that is made, and for each word of its value.
    pub(super) per_row: f64,
    pub(super) per_word: f64,
    /// Where joins are factored, only fronts are paired, and this is for each product besides its
    /// words.
    pub(super) per_product: Option<f64>,
}

/// In a factored join, the share of pairs of rows that is left for a product by each shared vertex
/// that closes, and by each that stays.
const PRODUCTS: [[f64; WIDEST]; 2] = [powers(0.44), powers(0.82)];
/// The nanoseconds that such a product takes for each pair of limbs.
const PER_LIMBS: f64 = 1.3;
/// Those for each limb of a product, to find the residues of a factor.
const PER_RESIDUES: f64 = 25.0;
/// A cluster with only some of the ends has so many times the rows.
const WITH_AN_END: f64 = 1.55;

const fn powers(base: f64) -> [f64; WIDEST] {
    let (mut powers, mut exponent) = ([1.0; WIDEST], 1);
    while exponent < WIDEST {
        powers[exponent] = base * powers[exponent - 1];
        exponent += 1;
    }
    powers
}

pub(super) struct CostModel {
    weights: Weights,
    /// Rows by how many vertices of the frontier have a *third* state, and by its width. Most
    /// vertices are an end or not. One with two edges inside and two outside may also be full.
    rows: Vec<[f64; WIDEST + 1]>,
    ends: u32,
    limbs_per_edge: f64,
    terms_per_move: f64,
    most_terms: f64,
}

impl CostModel {
    pub(super) fn new(junctions: &JunctionGraph, measure: Measure, weights: Weights) -> Self {
        // Ways to leave each of n vertices unused or pair it with another. Without crossings these
        // are the Motzkin numbers. With them a vertex has n - 1 partners, but few of them in reach.
        // A directed piece may point either way.
        let kinds = if junctions.demands.directed { 2.0 } else { 1.0 };
        let mut pairings = [1.0; WIDEST + 1];
        for n in 2..=WIDEST {
            let (last, before, size) = (pairings[n - 1], pairings[n - 2], n as f64);
            pairings[n] = match junctions.planar {
                true => {
                    ((2.0 * size + 1.0) * last + (4.0 * kinds - 1.0) * (size - 1.0) * before)
                        / (size + 2.0)
                }
                false => last + (size - 1.0).min(4.0) * kinds * before,
            };
        }
        let mut rows = vec![pairings];
        for thirds in 1..=WIDEST.min(junctions.cells.len()) {
            let fewer = rows[thirds - 1];
            rows.push(std::array::from_fn(|width| fewer[width] + fewer[width.saturating_sub(1)]));
        }
        // A count has about 0.85 bits for each independent cycle.
        let cycles = junctions.edges.len().saturating_sub(junctions.cells.len()) as f64;
        let limbs_per_edge = 0.85 / 64.0 * cycles / junctions.edges.len() as f64;
        let (limbs_per_edge, terms_per_move, most_terms) = match measure {
            Measure::Count => (limbs_per_edge, 0.0, 1.0),
            Measure::Lengths { most } => (limbs_per_edge, 0.4, most as f64),
            _ => (0.0, 0.0, 1.0),
        };
        let ends = junctions.edges.iter().filter(|edge| edge.is_end).count() as u32;
        Self { weights, rows, ends, limbs_per_edge, terms_per_move, most_terms }
    }

    /// The ways to leave each of so many vertices unused, or pair it with another.
    pub(super) fn pairings(&self, vertices: usize) -> f64 {
        self.rows[0][vertices.min(WIDEST)]
    }

    #[inline]
    pub(super) fn merged(
        &self,
        one: SizeEstimate,
        other: SizeEstimate,
        frontier: &[FrontierVertex],
    ) -> SizeEstimate {
        let thirds =
            frontier.iter().filter(|vertex| vertex.inside() > 1 && vertex.outside() > 1).count();
        let beyond = frontier.len().saturating_sub(WIDEST) as f64;
        let rows =
            self.rows[thirds.min(WIDEST)][frontier.len().min(WIDEST)] * (1.0 + beyond * beyond);
        let ends = one.ends + other.ends;
        let has_some_ends = self.weights.per_product.is_some() && (1..self.ends).contains(&ends);
        SizeEstimate {
            rows: if has_some_ends { WITH_AN_END * rows } else { rows },
            edges: one.edges + other.edges,
            weight: one.weight + other.weight,
            width: frontier.len() as u32,
            ends,
        }
    }

    /// The words of one value.
    #[inline]
    fn words(&self, size: SizeEstimate) -> f64 {
        let terms = (1.0 + self.terms_per_move * size.weight as f64).min(self.most_terms.max(1.0));
        terms * (1.0 + self.limbs_per_edge * f64::from(size.edges))
    }

    /// Roughly the nanoseconds of a join along `shared` vertices.
    ///
    /// Two rows agree at a shared vertex about half the time, and the first such vertex comes free
    /// because the ends of a row are even in number. So 2^(1 - shared) of all pairs agree. That
    /// power is written into the exponent of a float, since `powi` may differ between platforms.
    #[inline(always)]
    pub(super) fn time(
        &self,
        one: SizeEstimate,
        other: SizeEstimate,
        shared: usize,
        merged: SizeEstimate,
    ) -> f64 {
        let agreeing = f64::from_bits((1024 - shared.clamp(1, 1000) as u64) << 52);
        let pairs = one.rows * other.rows * agreeing;
        let Weights { per_pair, per_row, per_word, per_product } = self.weights;
        let words = self.words(one) * self.words(other);
        let rows = merged.rows * (per_row + per_word * self.words(merged));
        let Some(per_product) = per_product else { return pairs * (per_pair + words) + rows };
        let staying =
            (merged.width as usize + 2 * shared).saturating_sub((one.width + other.width) as usize);
        let [closing, staying] =
            [shared.saturating_sub(staying), staying].map(|it| it.min(WIDEST - 1));
        let products = one.rows * other.rows * PRODUCTS[0][closing] * PRODUCTS[1][staying];
        let fronts = self.rows[0][WIDEST.min(shared + 1)].min(one.rows.max(other.rows));
        let by_limbs = products * PER_LIMBS * words;
        let length = self.words(merged);
        let by_residues =
            (products + (one.rows + other.rows) * PER_RESIDUES + merged.rows * 3.0 * length)
                * length;
        let multiplying =
            if self.terms_per_move > 0.0 { by_limbs } else { by_limbs.min(by_residues) };
        fronts * one.rows.min(other.rows) * agreeing * per_pair
            + products * per_product
            + multiplying
            + rows
    }

    pub(super) fn bytes(&self, size: SizeEstimate) -> f64 {
        size.rows * (32.0 + 8.0 * self.words(size))
    }
}

/// The logarithm to base 2, exact at powers of 2 and straight between them.
#[inline]
pub(super) fn rough_log(number: f64) -> f64 {
    number.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0
}
