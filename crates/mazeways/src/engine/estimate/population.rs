//! Draws paths back up through a sweep, row by row: sequential importance sampling.
//!
//! A path's weight is the inverse of its probability, so the mean weight estimates the count without
//! bias, whatever compression did to the values. It cannot see words that were dropped altogether.

use super::guide::Workspace;
use super::sweep::{Sweep, log_sum};
use super::word::Symbol;
use crate::rng::StableRng;
use crate::{Budget, GaveUp};

/// The paths are resampled when their weights are worth less than this part of equal ones.
const LEAST_EFFECTIVE: f64 = 0.7;

/// A path that is drawn from its lowest row up to some frontier.
#[derive(Clone)]
struct Particle {
    /// Which of the sweep's finishes it has.
    finish: usize,
    word: Vec<Symbol>,
    /// For each tile the sides that it crosses, or only for one row if paths are not wanted.
    sides: Vec<u8>,
    /// The logarithm of the inverse of its probability.
    inverse: f64,
    /// The logarithm of the value of its word, which foretells the rest of its weight.
    value: f64,
}

impl Particle {
    fn log_weight(&self) -> f64 {
        self.inverse + self.value
    }
}

/// Paths that were drawn together. Light ones give way to copies of heavy ones as they grow, so
/// they depend on each other; two populations do not.
pub(super) struct Population {
    particles: Vec<Particle>,
    /// The logarithm of its estimate of the count.
    pub(super) log_count: f64,
    /// How uneven the weights grew: 0 if the sweep was exact, and about the variance of their
    /// logarithms, summed over the rows.
    pub(super) unevenness: f64,
}

impl Population {
    pub(super) fn draw(
        sweep: &Sweep,
        size: usize,
        keeps_paths: bool,
        rng: &mut StableRng,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let (rows, cols) = (sweep.tiling.rows, sweep.tiling.cols);
        let total = sweep.total();
        let shares: Vec<f64> =
            sweep.finishes.iter().map(|finish| (finish.total - total).exp()).collect();
        let particle = |finish: usize| Particle {
            finish,
            word: vec![Symbol::Empty; cols],
            sides: vec![0; if keeps_paths { rows * cols } else { cols }],
            inverse: total - sweep.finishes[finish].total,
            value: sweep.finishes[finish].total,
        };
        let mut particles: Vec<Particle> = spread(&shares, size, rng).map(particle).collect();
        let mut space = Workspace::default();
        let (mut unevenness, mut earlier) = (0.0, 0.0);
        for row in (0..rows).rev() {
            budget.check("rows sampled", (rows - row) as u64, Some(rows as u64))?;
            particles.retain_mut(|particle| {
                let finish = &sweep.finishes[particle.finish];
                if finish.row < row {
                    return true;
                }
                let guide = if finish.row == row { &finish.guide } else { &sweep.guides[row] };
                let sides = &mut particle.sides[if keeps_paths { row * cols } else { 0 }..];
                let drawn = guide.draw(&mut particle.word, sides, &mut space, rng);
                drawn.is_some_and(|drawn| {
                    particle.inverse -= drawn.probability;
                    particle.value = if row == 0 { 0.0 } else { drawn.value };
                    true
                })
            });
            if particles.is_empty() {
                // At the least, the weights were as uneven as if one path had all.
                unevenness = earlier + (size as f64).ln();
                break;
            }
            let (log_sum, shares) = shares_of(&particles);
            let effective = shares.iter().map(|share| share * share).sum::<f64>().recip();
            unevenness = earlier + (size as f64 / effective).ln().max(0.0);
            if row > 0 && effective < LEAST_EFFECTIVE * size as f64 {
                earlier = unevenness;
                let copy = |at: usize| {
                    let inverse = log_sum - (size as f64).ln() - particles[at].value;
                    Particle { inverse, ..particles[at].clone() }
                };
                particles = spread(&shares, size, rng).map(copy).collect();
            }
        }
        let log_count = shares_of(&particles).0 - (size as f64).ln();
        Ok(Self { particles, log_count, unevenness })
    }

    /// The sides that each path crosses, and its share of the weight.
    pub(super) fn paths(&self) -> impl Iterator<Item = (&[u8], f64)> {
        self.particles.iter().map(|particle| &particle.sides[..]).zip(shares_of(&self.particles).1)
    }

    /// One of the paths, by its weight.
    pub(super) fn pick(&self, rng: &mut StableRng) -> Option<&[u8]> {
        let at = spread(&shares_of(&self.particles).1, 1, rng).next()?;
        Some(&self.particles[at].sides)
    }
}

/// The logarithm of the sum of the weights, and each one's share of it.
fn shares_of(particles: &[Particle]) -> (f64, Vec<f64>) {
    let total = log_sum(particles.iter().map(Particle::log_weight));
    (total, particles.iter().map(|particle| (particle.log_weight() - total).exp()).collect())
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
