//! How far off an estimate may be.
//!
//! Chance is the smaller part. Compression leaves some paths so unlikely that no sample meets them,
//! and drops others altogether; both make the estimate too low, and neither shows in its spread.
//! The first grows with the unevenness of the weights. The second shows as a difference from a
//! coarser sweep that went another way or, if whole branches are lost, as a part that no path
//! enters. The factors are fitted to mazes with known counts, and the
//! benchmark `coverage` tells how often the interval holds.

use super::run::Findings;

const PER_UNEVENNESS: f64 = 0.1;
/// A sweep's error is taken to shrink like its threshold to this power.
const CONVERGENCE: f64 = 0.9;
/// Single precision leaves this much, even where nothing was dropped.
const ROUNDING: f64 = 1e-5;

/// An estimate of a count, in natural logarithms.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Interval {
    pub(crate) log_count: f64,
    /// What chance may have added or taken.
    pub(super) noise: f64,
    /// What compression may have hidden.
    pub(crate) unseen: f64,
}

impl Interval {
    /// `None` if no path was drawn.
    pub(super) fn of(fine: &Findings, coarse: Option<&Findings>) -> Option<Self> {
        let log_count = Some(fine.log_count()).filter(|log| log.is_finite())?;
        let uneven = PER_UNEVENNESS * fine.unevenness();
        let dropped = match coarse {
            // A sweep that has lost every path confirms nothing.
            Some(coarse) if !coarse.log_count().is_finite() => f64::INFINITY,
            Some(coarse) => {
                let shrinking = (fine.threshold / coarse.threshold).powf(CONVERGENCE);
                // An estimate is seldom far too high, so a greater one has seen more.
                let surplus = coarse.log_count() - coarse.noise() - log_count - fine.noise();
                shrinking * (fine.swept - coarse.swept).abs() + 2.0 * surplus.max(0.0)
            }
            None => uneven + (fine.swept - log_count).abs(),
        };
        let unseen = uneven + dropped + fine.lost_branches() + ROUNDING;
        Some(Self { log_count, noise: fine.noise(), unseen })
    }

    /// How much greater the logarithm of the count may be.
    pub(crate) fn above(self) -> f64 {
        self.noise + self.unseen
    }

    /// How much less. Samples overestimate only by chance.
    pub(crate) fn below(self) -> f64 {
        self.noise + 0.3 * self.unseen
    }

    /// That of the product of two counts, which were estimated apart.
    pub(crate) fn times(self, other: Self) -> Self {
        Self {
            log_count: self.log_count + other.log_count,
            noise: self.noise.hypot(other.noise),
            unseen: self.unseen + other.unseen,
        }
    }
}
