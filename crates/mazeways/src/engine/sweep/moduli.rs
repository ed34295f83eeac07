//! Word-sized moduli, and the Chinese remainder theorem.

use num_bigint::BigUint;
use num_integer::Integer;

pub(super) const LARGEST: u64 = 1 << 63;

/// Moduli that have no common factor. 0 stands for 2^64.
pub(super) struct Moduli {
    pub(super) all: Vec<u64>,
    pub(super) product: BigUint,
}

impl Moduli {
    pub(super) fn only(modulus: u64) -> Self {
        Self { all: vec![modulus], product: modulus.into() }
    }

    /// With a product of over so many `bits`.
    pub(super) fn exceeding(bits: u64) -> Self {
        let (mut all, mut product) = (vec![0], BigUint::from(1u128 << 64));
        let mut candidate = LARGEST + 1;
        while product.bits() <= bits {
            candidate -= 2;
            if all[1..].iter().all(|modulus| modulus.gcd(&candidate) == 1) {
                all.push(candidate);
                product *= candidate;
            }
        }
        Self { all, product }
    }

    /// A number that leaves 1 by `modulus`, and 0 by the others. Modulo the product, a count is the
    /// sum of these, each times its residue.
    pub(super) fn unit(&self, modulus: u64) -> BigUint {
        let modulus = BigUint::from(modulus.wrapping_sub(1)) + 1u8;
        let others = &self.product / &modulus;
        (&others % &modulus).modinv(&modulus).unwrap_or_default() * others
    }
}
