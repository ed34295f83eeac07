//! Sweeps a block ever more finely, by turns in two directions, until its interval is narrow enough.

use super::interval::Interval;
use super::population::Population;
use super::run::{Findings, POPULATION, Run};
use super::tiling::Tiling;
use crate::rng::StableRng;
use crate::{Budget, GaveUp, parallel};

/// The half-width for which the first thresholds are chosen: 25%.
const USUAL_WIDTH: f64 = 0.223;
/// The finer of the first two thresholds, for 100x100 cells.
const USUAL_THRESHOLD: f64 = 1.4e-6;
const GREATEST_THRESHOLD: f64 = 2e-5;
/// Below this, rounding outweighs what a finer sweep would keep.
const LEAST_THRESHOLD: f64 = 1e-13;
/// Among many walls, a light word may be the only one that leads into a large region, and two sweeps
/// can lose the same region. Ranks are small there, so the threshold falls by up to this factor, as
/// the cells' share of their rectangle goes from the first figure to the second.
const AMONG_WALLS: (f64, [f64; 2]) = (0.003, [0.70, 0.48]);
/// However well the sweeps agree, this part of the aim is allowed for what they have lost.
const LEAST_UNSEEN: f64 = 0.2;
/// The first sweep is so much coarser than the second.
const FIRST_STEP: f64 = 16.0;
const FEWEST_POPULATIONS: usize = 8;
/// The populations of a run that only checks another.
const CHECKING_POPULATIONS: usize = 2;
/// More populations than this cost more than a finer sweep.
const MOST_POPULATIONS: usize = 48;

/// What is wanted of a block.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    /// The half-width of the interval, as a natural logarithm.
    pub(crate) width: f64,
    /// If shares are wanted, how many independent paths they should be worth.
    pub(crate) paths_for_shares: Option<f64>,
    /// Whether paths will be drawn, so that a sweep must be kept until a finer one is whole.
    pub(crate) has_samples: bool,
}

pub(crate) struct Ladder {
    /// The tiling of the next fine sweep, and that of the one after it.
    ways: [Tiling; 2],
    aim: Aim,
    rng: StableRng,
    /// The finest so far.
    run: Option<Run>,
    coarser: Option<Findings>,
}

impl Ladder {
    pub(crate) fn new(tiling: &Tiling, aim: Aim, seed: u64) -> Self {
        Self { ways: tiling.two_ways(), aim, rng: StableRng::new(seed), run: None, coarser: None }
    }

    /// The best estimate so far.
    pub(crate) fn interval(&self) -> Option<Interval> {
        let found = Interval::of(self.findings()?, self.coarser.as_ref())?;
        Some(Interval { unseen: found.unseen.max(LEAST_UNSEEN * self.aim.width), ..found })
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.run.as_ref().map_or(0, |run| run.sweep.bytes)
    }

    /// One coarse sweep, with nothing to check it.
    pub(crate) fn glance(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        let threshold = 2.0 * FIRST_STEP * self.first_threshold(USUAL_WIDTH);
        let seed = self.rng.word();
        self.adopt(self.run(0, threshold, CHECKING_POPULATIONS, seed, budget)?);
        Ok(())
    }

    /// Takes one step towards the aim. False if it has been reached, or cannot be come nearer.
    /// After an error, the best so far is still there.
    pub(crate) fn climb(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        let Some(findings) = self.findings() else { return self.begin(budget).map(|()| true) };
        let (width, drawn) = (self.aim.width, findings.populations());
        let unseen = self.interval().map_or(f64::INFINITY, |interval| interval.unseen);
        // Noise shrinks with the root of the populations, but faster if it comes from one outlier.
        let excess = findings.noise() / (width - unseen);
        let (fewest, for_count) = (drawn as f64 * excess.powf(1.4), drawn as f64 * excess.powi(2));
        if unseen > 0.75 * width || fewest > MOST_POPULATIONS.max(drawn) as f64 {
            // What is unseen shrinks about as the threshold does.
            let threshold = findings.threshold / (3.0 * unseen / width).clamp(4.0, 16.0);
            if threshold < LEAST_THRESHOLD {
                return Ok(false);
            }
            if let Some(run) = self.run.as_mut().filter(|_| !self.aim.has_samples) {
                run.sweep.forget();
            }
            self.ways.swap(0, 1);
            let (seed, rest) = (self.rng.word(), budget.beside(self.bytes()));
            self.adopt(self.run(0, threshold, FEWEST_POPULATIONS, seed, &rest)?);
            return Ok(true);
        }
        let worth = POPULATION as f64 / (1.0 + findings.variance());
        let for_shares = self.aim.paths_for_shares.map_or(0.0, |paths| paths / worth);
        let wanted = for_count.max(for_shares).ceil() as usize;
        let Some(run) = self.run.as_mut().filter(|_| wanted > drawn) else { return Ok(false) };
        run.draw(wanted.clamp(drawn + 2, 2 * drawn), budget).map(|()| true)
    }

    /// The first two sweeps, side by side.
    fn begin(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        // However narrow the aim, these are quick, so that there is soon an answer to stop with.
        let fine = self.first_threshold(self.aim.width.clamp(USUAL_WIDTH, 4.0 * USUAL_WIDTH));
        let third = budget.memory_limit() / 3;
        let both = vec![
            (1, FIRST_STEP * fine, CHECKING_POPULATIONS, self.rng.word(), third),
            (0, fine, FEWEST_POPULATIONS, self.rng.word(), 2 * third),
        ];
        let run = |(way, threshold, populations, seed, memory)| {
            Ok(self.run(way, threshold, populations, seed, &budget.clone().memory(memory)))
        };
        let runs: Result<Vec<Result<Run, GaveUp>>, GaveUp> = parallel::try_map(both, true, run);
        for run in runs? {
            if let Err(GaveUp::Memory { needed, limit, .. }) = run {
                // In terms of the whole, of which it had a part.
                budget
                    .afford((needed as f64 / limit as f64 * budget.memory_limit() as f64) as u64)?;
            }
            self.adopt(run?);
        }
        Ok(())
    }

    /// Errors add up over the cells, and grow a little faster than their number.
    fn first_threshold(&self, width: f64) -> f64 {
        let cells = self.ways[0].cells().count().max(self.ways[0].tiles.len() / 2) as f64;
        let has_bars =
            self.ways[0].ends_by_row().iter().rev().nth(1).is_some_and(|ends| *ends.end() > 0);
        let threshold =
            USUAL_THRESHOLD * (1e4 / cells).powf(1.25) * if has_bars { 0.5 } else { 1.0 };
        let density = self.ways[0].cells().count() as f64 / self.ways[0].tiles.len() as f64;
        let (factor, [dense, sparse]) = AMONG_WALLS;
        let caution = factor.powf(((dense - density) / (dense - sparse)).clamp(0.0, 1.0));
        caution * threshold.min(GREATEST_THRESHOLD) * width / USUAL_WIDTH
    }

    fn run(
        &self,
        way: usize,
        threshold: f64,
        populations: usize,
        seed: u64,
        budget: &Budget,
    ) -> Result<Run, GaveUp> {
        let with_shares = self.aim.paths_for_shares.is_some();
        let mut run = Run::new(self.ways[way].clone(), threshold, with_shares, seed, budget)?;
        run.draw(populations, budget)?;
        Ok(run)
    }

    fn adopt(&mut self, run: Run) {
        self.coarser = self.run.replace(run).map(|coarser| coarser.findings);
    }

    fn findings(&self) -> Option<&Findings> {
        self.run.as_ref().map(|run| &run.findings)
    }

    /// Each cell with its share of the paths, if the aim asks for those.
    pub(crate) fn shares(&self) -> impl Iterator<Item = (u32, f64)> {
        self.run.iter().flat_map(Run::shares)
    }

    /// How far off a share may be, at 95%. One of a half is the least sure.
    pub(crate) fn share_error(&self) -> f64 {
        self.findings().map_or(1.0, |findings| {
            ((1.0 + findings.variance()) / (findings.populations() * POPULATION) as f64).sqrt()
        })
    }

    /// How many paths are drawn together for each sample.
    fn rivals(&self) -> usize {
        let variance = self.findings().map_or(0.0, Findings::variance);
        ((2.0 * variance / self.aim.width.powi(2)).ceil() as usize).clamp(4, 8 * POPULATION)
    }

    /// About how far a sample may be from uniform, in total variation. A path that is picked from a
    /// population is off by at most half the mean relative error of that population's count.
    pub(crate) fn sample_error(&self) -> f64 {
        let variance = self.findings().map_or(0.0, Findings::variance);
        let unseen = self.interval().map_or(1.0, |interval| -(-interval.unseen).exp_m1());
        0.5 * (variance / self.rivals() as f64).sqrt() + unseen
    }

    /// One path, from a population of its own. `None` if all of that met dead ends.
    pub(crate) fn sample(
        &self,
        rng: &mut StableRng,
        budget: &Budget,
    ) -> Result<Option<Vec<u32>>, GaveUp> {
        let Some(Run { sweep, .. }) = &self.run else { return Ok(None) };
        let population = Population::draw(sweep, self.rivals(), true, rng, budget)?;
        Ok(population.pick(rng).map(|sides| sweep.tiling.trace(sides)))
    }
}
