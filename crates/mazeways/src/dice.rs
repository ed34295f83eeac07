//! Seeded randomness that is the same on every platform and in every release.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Only the generator's raw words are used: ways of fitting them to a range vary between versions.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg64);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        const STREAM: u128 = u128::from_be_bytes(*b"mazeways's seeds");
        let mut dice = Self(Pcg64::new(seed.into(), STREAM));
        // Near seeds begin in near states.
        dice.0.advance(4);
        dice
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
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
