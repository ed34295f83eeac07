//! Sums of many products of long numbers, by their residues.
//!
//! Limb by limb, a product takes the product of the lengths. By residues it takes their sum, in
//! vector instructions. That pays where each number is in many products, and each sum has many.

use multiversion::multiversion;
use num_bigint::BigUint;
use num_integer::Integer;

use super::limbs::{NO_ROW, multiply_add};

const BITS: u64 = 28;
const LANES: usize = 8;
/// So many products of residues fit a word, beside a sum that has been folded.
const PRODUCTS_PER_FOLD: u64 = 200;

/// A *sum* has a word for each modulus, and a last one that counts its products.
pub(super) struct Residues {
    moduli: Vec<u32>,
    /// For each half limb, its place value by each modulus: for a first factor, and for a second.
    /// The first has the inverses of the Chinese remainder theorem in it.
    places: [Vec<Vec<u32>>; 2],
    /// In the limbs of a result: the product of all moduli but each one, and minus that of all.
    others: Vec<Vec<u64>>,
    minus_all: Vec<u64>,
}

impl Residues {
    /// Whether they beat factors of so many limbs, with about so many products in a sum.
    pub(super) fn pay([one, other]: [usize; 2], products_per_sum: usize) -> bool {
        let (limbs, moduli) = (one + other, 7 * (one + other) / 3);
        2 * products_per_sum * (one * other).saturating_sub(moduli / 3 + 8) > moduli * limbs
    }

    /// For sums of at most so many `bits`.
    pub(super) fn new(bits: u64) -> Self {
        let limbs = bits.div_ceil(64) as usize;
        let (mut moduli, mut all) = (Vec::<u32>::new(), BigUint::from(1u8));
        let mut candidate = (1 << BITS) + 1;
        while all.bits() < bits + 2 || !moduli.len().is_multiple_of(LANES) {
            candidate -= 2;
            if moduli.iter().all(|modulus| modulus.gcd(&candidate) == 1) {
                moduli.push(candidate);
                all *= candidate;
            }
        }
        let others: Vec<BigUint> = moduli.iter().map(|&modulus| &all / modulus).collect();
        let inverse = |(other, &modulus): (&BigUint, &u32)| {
            (other % modulus).modinv(&modulus.into()).and_then(|it| it.iter_u32_digits().next())
        };
        let inverses = others.iter().zip(&moduli).map(inverse).map(Option::unwrap_or_default);
        let places = [inverses.collect(), vec![1; moduli.len()]].map(|lowest: Vec<u32>| {
            let next = |(&place, &modulus): (&u32, &u32)| {
                ((u64::from(place) << 32) % u64::from(modulus)) as u32
            };
            let higher = |places: &Vec<u32>| Some(places.iter().zip(&moduli).map(next).collect());
            std::iter::successors(Some(lowest), higher).take(2 * limbs).collect()
        });
        let in_limbs = |number: &BigUint| {
            Vec::from_iter(number.iter_u64_digits().chain(std::iter::repeat(0)).take(limbs))
        };
        let minus_all = in_limbs(&(all - 1u8)).into_iter().map(|limb| !limb).collect();
        Self { others: others.iter().map(in_limbs).collect(), minus_all, moduli, places }
    }

    pub(super) fn len(&self) -> usize {
        self.moduli.len()
    }

    /// The residues of `numbers` of so many `limbs`, as first factors for `side` 0 or second for 1.
    pub(super) fn of(&self, side: usize, numbers: &[u64], limbs: usize) -> Vec<u32> {
        residues_of(self, &self.places[side], numbers, limbs)
    }

    /// Multiplies `one` with each of the `factors`, into the one of the `sums` that its target names.
    #[inline]
    pub(super) fn multiply_add_each(
        &self,
        sums: &mut [u64],
        targets: &[u32],
        one: &[u32],
        factors: &[u32],
    ) {
        multiply_add_each(&self.places[1][1], sums, targets, one, factors);
    }

    /// Adds the value of `sum` to `limbs`, which are zero.
    pub(super) fn restore(&self, sum: &[u64], limbs: &mut [u64]) {
        // The value is under half of the product, so this much rounding cannot change the quotient.
        let mut quotient = 0.25;
        for ((&sum, &modulus), others) in sum.iter().zip(&self.moduli).zip(&self.others) {
            let residue = sum % u64::from(modulus);
            quotient += residue as f64 / f64::from(modulus);
            multiply_add(limbs, &[residue], others);
        }
        multiply_add(limbs, &[quotient as u64], &self.minus_all);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn residues_of(system: &Residues, places: &[Vec<u32>], numbers: &[u64], limbs: usize) -> Vec<u32> {
    let mut residues = Vec::with_capacity(numbers.len() / limbs * system.len());
    let mut sums = vec![0u64; system.len()];
    for number in numbers.chunks(limbs) {
        sums.fill(0);
        for (at, (&limb, places)) in number.iter().zip(places.as_chunks().0).enumerate() {
            let [low, high] = places;
            for ((sum, &low), &high) in sums.iter_mut().zip(low).zip(high) {
                *sum += (limb & 0xffff_ffff) * u64::from(low) + (limb >> 32) * u64::from(high);
            }
            // Fourteen of these products fit beside a folded sum.
            if at % 7 == 6 {
                fold(&mut sums, &system.places[1][1]);
            }
        }
        let residue = |(sum, &modulus): (&u64, &u32)| (sum % u64::from(modulus)) as u32;
        residues.extend(sums.iter().zip(&system.moduli).map(residue));
    }
    residues
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn multiply_add_each(
    upper_halves: &[u32],
    sums: &mut [u64],
    targets: &[u32],
    one: &[u32],
    factors: &[u32],
) {
    let len = one.len();
    for (&target, factor) in
        targets.iter().zip(factors.chunks_exact(len)).filter(|it| *it.0 != NO_ROW)
    {
        let (sum, products) = sums[target as usize * (len + 1)..][..len + 1].split_at_mut(len);
        let vectors = sum.as_chunks_mut::<LANES>().0.iter_mut();
        for ((sum, a), b) in
            vectors.zip(one.as_chunks::<LANES>().0).zip(factor.as_chunks::<LANES>().0)
        {
            let (mut new, a, b) = (*sum, *a, *b);
            for lane in 0..LANES {
                new[lane] += u64::from(a[lane]) * u64::from(b[lane]);
            }
            *sum = new;
            // Or the compiler would make vectors across this loop, and gather their lanes.
            std::hint::black_box(());
        }
        products[0] += 1;
        if products[0] == PRODUCTS_PER_FOLD {
            products[0] = 0;
            fold(sum, upper_halves);
        }
    }
}

/// Makes the sums smaller, but not their residues, given what the upper half of a word is worth.
#[inline(always)]
fn fold(sums: &mut [u64], upper_halves: &[u32]) {
    for (sum, &upper) in sums.iter_mut().zip(upper_halves) {
        *sum = (*sum >> 32) * u64::from(upper) + (*sum & 0xffff_ffff);
    }
}

#[cfg(test)]
mod tests {
    use super::super::values::big;
    use super::*;
    use crate::rng::StableRng;

    #[test]
    fn sums_of_products_are_those_of_big_numbers() {
        let mut random = StableRng::new(1);
        for (limbs, is_greatest) in
            [([1, 1], true), ([3, 17], false), ([16, 9], true), ([40, 2], false)]
        {
            let mut word = || if is_greatest { u64::MAX } else { random.word() };
            let [ones, others] =
                limbs.map(|limbs| Vec::from_iter((0..500 * limbs).map(|_| word())));
            let system = Residues::new(64 * (limbs[0] + limbs[1]) as u64 + 9);
            let (firsts, seconds) =
                (system.of(0, &ones, limbs[0]), system.of(1, &others, limbs[1]));
            let mut sum = vec![0; system.len() + 1];
            for (one, other) in firsts.chunks(system.len()).zip(seconds.chunks(system.len())) {
                system.multiply_add_each(&mut sum, &[0], one, other);
            }
            let mut restored = vec![0; limbs[0] + limbs[1] + 1];
            system.restore(&sum, &mut restored);
            let products =
                ones.chunks(limbs[0]).zip(others.chunks(limbs[1])).map(|(a, b)| big(a) * big(b));
            assert_eq!(big(&restored), products.sum::<BigUint>());
        }
    }
}
