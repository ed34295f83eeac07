//! Seeded randomness that is the same on every platform and in every release.

use num_bigint::BigUint;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::message::stages;
use crate::{Budget, GaveUp};

/// Only the generator's raw words are used: ways of fitting them to a range vary between versions.
#[derive(Clone, Debug)]
pub(crate) struct StableRng(Pcg64);

impl StableRng {
    pub(crate) fn new(seed: u64) -> Self {
        const STREAM: u128 = u128::from_be_bytes(*b"mazeways's seeds");
        let mut rng = Self(Pcg64::new(seed.into(), STREAM));
        // Near seeds begin in near states.
        rng.0.advance(4);
        rng
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform from 0 up to 1.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Moves `count` items, drawn at random, to the front.
    pub(crate) fn draw_first<T>(
        &mut self,
        count: usize,
        items: &mut [T],
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let mut pacer = budget.pacer(&stages::CELLS_MADE);
        for at in 0..count {
            pacer.advance(1)?;
            items.swap(at, at + self.below(items.len() - at));
        }
        Ok(())
    }

    /// Exactly uniform in `0..bound`, which must not be empty.
    pub(crate) fn below_big(&mut self, bound: &BigUint) -> BigUint {
        let words = bound.bits().div_ceil(32);
        loop {
            let number = BigUint::new((0..words).map(|_| (self.word() >> 32) as u32).collect());
            let number = number >> (32 * words - bound.bits());
            if number < *bound {
                return number;
            }
        }
    }

    /// Exactly uniform in `0..bound`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let wide = u128::from(self.word()) * u128::from(bound);
            if wide as u64 >= bound || wide as u64 >= bound.wrapping_neg() % bound {
                return (wide >> 64) as usize;
            }
        }
    }
}
