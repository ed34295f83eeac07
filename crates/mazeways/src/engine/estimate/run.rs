//! One survey with the populations that were drawn through it, and what they say of the count.

use std::sync::Arc;

use super::audit::neglected;
use super::population::Population;
use super::survey::Survey;
use super::sweep::log_sum;
use crate::rng::StableRng;
use crate::{Budget, GaveUp, parallel};

/// The paths of one population.
pub(super) const POPULATION: usize = 32;
/// So many populations share one descent through the tables of the join.
const BATCH: usize = 16;

/// A sound sweep and its samples agree within this, as a logarithm.
const USUAL_DISAGREEMENT: f64 = 0.5;

/// What the populations of a run have found. Logarithms are natural.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) threshold: f64,
    /// The logarithm of the count, as the compressed state has it.
    pub(super) swept: f64,
    /// The same, from each population.
    log_counts: Vec<f64>,
    unevenness: f64,
    /// How many paths, for each that is counted, might use a part of a room that none has entered.
    neglected: f64,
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

    /// The signs that whole branches were dropped, as a logarithm; infinite if no path was drawn.
    pub(super) fn lost_branches(&self) -> f64 {
        if !self.log_count().is_finite() {
            return f64::INFINITY;
        }
        // Strands that can never be closed swell the sweep's own total, and crowd out true ones.
        let doomed = (self.swept - self.log_count()).abs() - self.noise() - USUAL_DISAGREEMENT;
        doomed.max(0.0) + self.neglected.ln_1p()
    }

    /// Half the width of the 95% interval that chance alone gives.
    pub(super) fn noise(&self) -> f64 {
        let populations = self.populations() as f64;
        // Near Student's t, without its steep rise for two or three populations.
        (2.0 + 2.0 / populations) * (self.variance() / (populations * POPULATION as f64)).sqrt()
    }
}

pub(super) struct Run {
    /// `None` once its memory is freed.
    pub(super) survey: Option<Survey>,
    pub(super) findings: Findings,
    /// For each tile of the block the weight of the paths that use it, and that of all.
    usage: Vec<f64>,
    weight: f64,
    /// What those weights are relative to, as a logarithm.
    unit: Option<f64>,
    rng: StableRng,
}

impl Run {
    pub(super) fn new(survey: Survey, threshold: f64, seed: u64) -> Self {
        let usage = vec![0.0; survey.floor.block.tiles.len()];
        let findings = Findings { threshold, swept: survey.total(), ..Findings::default() };
        let rng = StableRng::new(seed);
        Self { survey: Some(survey), findings, usage, weight: 0.0, unit: None, rng }
    }

    /// Draws populations until there are `wanted`. Those that are whole are kept if it is stopped.
    pub(super) fn draw(&mut self, wanted: usize, budget: &Budget) -> Result<(), GaveUp> {
        while let Some(survey) =
            self.survey.as_ref().filter(|_| self.findings.populations() < wanted)
        {
            let batch = (wanted - self.findings.populations()).min(BATCH.max(parallel::threads()));
            let rngs = (0..batch).map(|_| StableRng::new(self.rng.word())).collect();
            let drawn = Population::draw_many(survey, rngs, POPULATION, budget)?;
            let floor = Arc::clone(&survey.floor);
            let added = drawn.into_iter().try_for_each(|drawn| drawn.map(|drawn| self.add(&drawn)));
            self.findings.neglected =
                neglected(&floor, &self.usage, self.weight, self.findings.threshold);
            added?;
        }
        Ok(())
    }

    fn add(&mut self, population: &Population) {
        let log_count = population.log_count();
        self.findings.log_counts.push(log_count);
        self.findings.unevenness += population.unevenness;
        for (sides, share) in population.paths() {
            let weight = share * (log_count - *self.unit.get_or_insert(log_count)).exp();
            self.weight += weight;
            for (usage, &sides) in self.usage.iter_mut().zip(sides) {
                *usage += if sides == 0 { 0.0 } else { weight };
            }
        }
    }

    /// For each tile of the block, its share of the paths.
    pub(super) fn shares(&self) -> impl Iterator<Item = f64> {
        self.usage.iter().map(|usage| usage / self.weight)
    }
}
