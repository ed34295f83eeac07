//! Estimates the size of a table and the time of a join, before either exists.
//!
//! Only sums, products and quotients are used. Those are the same on every platform, so plans
//! are too, and with them the samples of a seed.

use super::border::Post;
use super::network::Network;
use super::values::Measure;

/// Borders are not told apart beyond this width.
pub(super) const WIDEST: usize = 48;

/// What the cost of a cluster's joins depends on.
#[derive(Clone, Copy, Default)]
pub(super) struct Bulk {
    pub(super) rows: f64,
    pub(super) edges: u32,
    pub(super) moves: u32,
}

pub(super) struct Model {
    /// Rows by the width of the border, and by how many of its vertices have a third state.
    rows: Vec<[f64; WIDEST + 1]>,
    limbs_per_edge: f64,
    terms_per_move: f64,
    most_terms: f64,
}

impl Model {
    pub(super) fn new(network: &Network, measure: Measure) -> Self {
        // Ways to leave each of n vertices unused or pair it with another.
        let mut pairings = [1.0; WIDEST + 1];
        for n in 2..=WIDEST {
            let (last, before, size) = (pairings[n - 1], pairings[n - 2], n as f64);
            pairings[n] = match network.planar {
                true => ((2.0 * size + 1.0) * last + (3.0 * size - 3.0) * before) / (size + 2.0),
                false => last + (size - 1.0).min(4.0) * before,
            };
        }
        let mut rows = vec![pairings];
        for thirds in 1..=WIDEST.min(network.cells.len()) {
            let fewer = rows[thirds - 1];
            rows.push(std::array::from_fn(|width| fewer[width] + fewer[width.saturating_sub(1)]));
        }
        let cycles = network.edges.len().saturating_sub(network.cells.len()) as f64;
        let limbs_per_edge = 0.85 / 64.0 * cycles / network.edges.len() as f64;
        let (limbs_per_edge, terms_per_move, most_terms) = match measure {
            Measure::Count => (limbs_per_edge, 0.0, 1.0),
            Measure::Lengths { most } => (limbs_per_edge, 0.4, f64::from(most)),
            Measure::Modulo(_) | Measure::Longest => (0.0, 0.0, 1.0),
        };
        Self { rows, limbs_per_edge, terms_per_move, most_terms }
    }

    #[inline]
    pub(super) fn merged(&self, one: Bulk, other: Bulk, border: &[Post]) -> Bulk {
        let thirds = border.iter().filter(|post| post.inside() > 1 && post.outside() > 1).count();
        let beyond = border.len().saturating_sub(WIDEST) as f64;
        let rows =
            self.rows[thirds.min(WIDEST)][border.len().min(WIDEST)] * (1.0 + beyond * beyond);
        Bulk { rows, edges: one.edges + other.edges, moves: one.moves.saturating_add(other.moves) }
    }

    /// The words of one value.
    #[inline]
    fn words(&self, bulk: Bulk) -> f64 {
        let terms =
            (1.0 + self.terms_per_move * f64::from(bulk.moves)).min(self.most_terms.max(1.0));
        terms * (1.0 + self.limbs_per_edge * f64::from(bulk.edges))
    }

    /// Roughly the nanoseconds of a join along `shared` vertices.
    #[inline]
    pub(super) fn time(&self, one: Bulk, other: Bulk, shared: usize, merged: Bulk) -> f64 {
        let agreeing = f64::from_bits((1024 - shared.clamp(1, 1000) as u64) << 52);
        let pairs = one.rows * other.rows * agreeing;
        pairs * (20.0 + self.words(one) * self.words(other))
            + merged.rows * (100.0 + 4.0 * self.words(merged))
    }

    pub(super) fn bytes(&self, bulk: Bulk) -> f64 {
        bulk.rows * (32.0 + 8.0 * self.words(bulk))
    }
}

/// The logarithm to base 2, exact at powers of 2 and straight between them.
#[inline]
pub(super) fn rough_log(number: f64) -> f64 {
    number.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0
}
