//! One sweep with the populations that were drawn through it, and what they say of the count.

use super::population::Population;
use super::sweep::{Sweep, log_sum};
use super::tiling::Tiling;
use crate::rng::StableRng;
use crate::{Budget, GaveUp, parallel};

/// The paths of one population.
pub(super) const POPULATION: usize = 32;

/// What the populations of a run have found. Logarithms are natural.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) threshold: f64,
    /// The logarithm of the count, as the compressed state has it.
    pub(super) swept: f64,
    /// The same, from each population.
    log_counts: Vec<f64>,
    unevenness: f64,
}

impl Findings {
    pub(super) fn populations(&self) -> usize {
        self.log_counts.len()
    }

    /// The logarithm of the mean estimate; minus infinity if no path was drawn.
    pub(super) fn log_count(&self) -> f64 {
        log_sum(self.log_counts.iter().copied()) - (self.populations().max(1) as f64).ln()
    }

    /// The mean [`Population::unevenness`].
    pub(super) fn unevenness(&self) -> f64 {
        self.unevenness / self.populations() as f64
    }

    /// The relative variance of one path's estimate. Populations that missed the rare heavy paths
    /// agree too well, so their spread is not believed where it is below their unevenness.
    pub(super) fn variance(&self) -> f64 {
        let mean = self.log_count();
        let squares: f64 = self.log_counts.iter().map(|log| (log - mean).exp_m1().powi(2)).sum();
        let spread = squares / (self.populations() - 1).max(1) as f64;
        (spread * POPULATION as f64).max(self.unevenness())
    }

    /// Half the width of the 95% interval that chance alone gives.
    pub(super) fn noise(&self) -> f64 {
        let populations = self.populations() as f64;
        // Near Student's t, without its steep rise for two or three populations.
        (2.0 + 2.0 / populations) * (self.variance() / (populations * POPULATION as f64)).sqrt()
    }
}

pub(super) struct Run {
    pub(super) sweep: Sweep,
    pub(super) findings: Findings,
    /// For each tile the weight of the paths that use it, if that is wanted, and that of all.
    usage: Option<(Vec<f64>, f64)>,
    /// What those weights are relative to, as a logarithm.
    unit: Option<f64>,
    rng: StableRng,
}

impl Run {
    pub(super) fn new(
        tiling: Tiling,
        threshold: f64,
        with_shares: bool,
        seed: u64,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let usage = with_shares.then(|| (vec![0.0; tiling.tiles.len()], 0.0));
        let sweep = Sweep::new(tiling, threshold, budget)?;
        let findings = Findings { threshold, swept: sweep.total(), ..Findings::default() };
        Ok(Self { sweep, findings, usage, unit: None, rng: StableRng::new(seed) })
    }

    /// Draws populations until there are `wanted`. Those that are whole are kept if it is stopped.
    pub(super) fn draw(&mut self, wanted: usize, budget: &Budget) -> Result<(), GaveUp> {
        while self.findings.populations() < wanted {
            let batch = (wanted - self.findings.populations()).min(parallel::threads());
            let seeds = (0..batch).map(|_| self.rng.word()).collect();
            let (sweep, keeps_paths) = (&self.sweep, self.usage.is_some());
            let draw = |seed| {
                Population::draw(sweep, POPULATION, keeps_paths, &mut StableRng::new(seed), budget)
            };
            for population in parallel::try_map(seeds, true, draw)? {
                self.add(&population);
            }
        }
        Ok(())
    }

    fn add(&mut self, population: &Population) {
        self.findings.log_counts.push(population.log_count);
        self.findings.unevenness += population.unevenness;
        let Some((usage, all)) = &mut self.usage else { return };
        for (sides, share) in population.paths() {
            let weight = share
                * (population.log_count - *self.unit.get_or_insert(population.log_count)).exp();
            *all += weight;
            for (usage, &sides) in usage.iter_mut().zip(sides) {
                *usage += if sides == 0 { 0.0 } else { weight };
            }
        }
    }

    /// Each cell with its share of the paths, if those were wanted.
    pub(super) fn shares(&self) -> impl Iterator<Item = (u32, f64)> {
        self.usage.iter().flat_map(|(usage, all)| {
            let tiles = self.sweep.tiling.tiles.iter().zip(usage);
            tiles.filter_map(move |(tile, usage)| Some((tile.cell?, usage / all)))
        })
    }
}
