//! Draws paths back up through the rooms, row by row: sequential importance sampling.
//!
//! A path's weight is the inverse of its probability, so the mean weight estimates the count without
//! bias, whatever compression did to the values. It cannot see words that were dropped altogether.

use super::guide::Workspace;
use super::survey::{Outline, Survey};
use super::sweep::log_sum;
use super::tiling::Tiling;
use super::word::Symbol;
use crate::message::stages;
use crate::rng::StableRng;
use crate::{Budget, GaveUp, parallel};

/// The paths are resampled when their weights are worth less than this part of equal ones.
const LEAST_EFFECTIVE: f64 = 0.7;

/// A path that is drawn through some rooms, and in the next from its lowest row up to some frontier.
#[derive(Clone)]
struct Particle {
    outline: Outline,
    word: Vec<Symbol>,
    /// The logarithm of the inverse of its probability, times the values of the rooms to come.
    inverse: f64,
    /// The logarithm of the value of its word, which foretells the rest of its weight.
    value: f64,
}

impl Particle {
    fn log_weight(&self) -> f64 {
        self.inverse + self.value
    }

    /// Notes the `sides` that it crosses in a `row` of a room, where those are sides of the block.
    fn note(&mut self, sides: &[u8], row: usize, room: &Tiling, block: &Tiling) {
        for (tile, &sides) in room.row(row).iter().zip(sides) {
            if let Some(at) = tile.cell.map(|at| at as usize) {
                self.outline.sides[at] |= room.turned_back(sides) & block.tiles[at].allows;
            }
        }
    }
}

/// Paths that were drawn together. Light ones give way to copies of heavy ones as they grow, so
/// they depend on each other; two populations do not.
pub(super) struct Population {
    particles: Vec<Particle>,
    /// How many there were at first.
    size: usize,
    /// How uneven the weights grew: 0 if the sweeps were exact, and about the variance of their
    /// logarithms, summed over the rows.
    pub(super) unevenness: f64,
    /// The same, until they were last resampled.
    earlier: f64,
    pub(super) rng: StableRng,
}

impl Population {
    /// One of this `size` with each of the `rngs`, or the reason that it was stopped.
    pub(super) fn draw_many(
        survey: &Survey,
        mut rngs: Vec<StableRng>,
        size: usize,
        budget: &Budget,
    ) -> Result<Vec<Result<Self, GaveUp>>, GaveUp> {
        let outlines = survey.outlines(&mut rngs, size)?;
        let draw = |(outlines, rng)| Ok(Self::draw(survey, outlines, rng, budget));
        parallel::try_map(outlines.into_iter().zip(rngs).collect(), true, draw)
    }

    /// Fills in `outlines`, room by room.
    fn draw(
        survey: &Survey,
        outlines: Vec<Outline>,
        rng: StableRng,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let (size, inverse) = (outlines.len().max(1), survey.total());
        let particle = |outline| Particle { outline, word: Vec::new(), inverse, value: 0.0 };
        let particles = outlines.into_iter().map(particle).collect();
        let mut population = Self { particles, size, unevenness: 0.0, earlier: 0.0, rng };
        (0..survey.sweeps.len()).try_for_each(|room| population.cross(survey, room, budget))?;
        Ok(population)
    }

    fn cross(&mut self, survey: &Survey, room: usize, budget: &Budget) -> Result<(), GaveUp> {
        let (sweep, block) = (&survey.sweeps[room], &survey.floor.block);
        let ending_of = |particle: &Particle| Some(&sweep.endings[particle.outline.endings[room]?]);
        for particle in &mut self.particles {
            if let Some(ending) = ending_of(particle) {
                particle.word = sweep.word_below(ending);
                (particle.inverse, particle.value) =
                    (particle.inverse - ending.total, ending.total);
            }
        }
        let (rows, mut sides) = (sweep.tiling.rows, vec![0; sweep.tiling.cols]);
        let mut space = Workspace::default();
        for row in (0..rows).rev() {
            budget.check(&stages::ROWS_SAMPLED, (rows - row) as u64, Some(rows as u64))?;
            self.resample_if_uneven();
            self.particles.retain_mut(|particle| {
                let guide = ending_of(particle).and_then(|ending| sweep.guide(ending, row));
                let Some(guide) = guide else { return true };
                let drawn = guide.draw(&mut particle.word, &mut sides, &mut space, &mut self.rng);
                let Some(drawn) = drawn else { return false };
                particle.note(&sides, row, &sweep.tiling, block);
                particle.inverse -= drawn.probability;
                particle.value = if row == 0 { 0.0 } else { drawn.value };
                true
            });
            // If none is left, the weights were at least as uneven as if one path had all.
            let effective = effective(&shares_of(&self.particles).1).max(1.0);
            self.unevenness = self.earlier + (self.size as f64 / effective).ln().max(0.0);
        }
        Ok(())
    }

    fn resample_if_uneven(&mut self) {
        if self.unevenness - self.earlier > -LEAST_EFFECTIVE.ln() && !self.particles.is_empty() {
            self.earlier = self.unevenness;
            let (log_count, shares) = (self.log_count(), shares_of(&self.particles).1);
            let copy = |at: usize| {
                let original = &self.particles[at];
                Particle { inverse: log_count - original.value, ..original.clone() }
            };
            self.particles = spread(&shares, self.size, &mut self.rng).map(copy).collect();
        }
    }

    /// The logarithm of its estimate of the count.
    pub(super) fn log_count(&self) -> f64 {
        shares_of(&self.particles).0 - (self.size as f64).ln()
    }

    /// The sides that each path crosses, and its share of the weight.
    pub(super) fn paths(&self) -> impl Iterator<Item = (&[u8], f64)> {
        let sides = self.particles.iter().map(|particle| &particle.outline.sides[..]);
        sides.zip(shares_of(&self.particles).1)
    }

    /// One of the paths, by its weight.
    pub(super) fn pick(&mut self) -> Option<&[u8]> {
        let at = spread(&shares_of(&self.particles).1, 1, &mut self.rng).next()?;
        Some(&self.particles[at].outline.sides)
    }
}

/// The logarithm of the sum of the weights, and each one's share of it.
fn shares_of(particles: &[Particle]) -> (f64, Vec<f64>) {
    let total = log_sum(particles.iter().map(Particle::log_weight));
    (total, particles.iter().map(|particle| (particle.log_weight() - total).exp()).collect())
}

/// How many equal weights these `shares` are worth.
fn effective(shares: &[f64]) -> f64 {
    shares.iter().sum::<f64>() / shares.iter().map(|share| share * share).sum::<f64>()
}

/// `count` places, each as often as its share says, give or take one: systematic resampling.
fn spread(shares: &[f64], count: usize, rng: &mut StableRng) -> std::vec::IntoIter<usize> {
    let (mut places, mut reached) = (Vec::with_capacity(count), -rng.fraction());
    for (place, share) in shares.iter().enumerate() {
        // The last takes up what rounding has left.
        reached =
            if place + 1 == shares.len() { count as f64 } else { reached + share * count as f64 };
        places.resize(places.len().max(reached.ceil() as usize).min(count), place);
    }
    places.into_iter()
}
