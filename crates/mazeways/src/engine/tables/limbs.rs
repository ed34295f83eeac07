//! Sums of products of numbers that are slices of words, the lowest first.

use multiversion::multiversion;

/// In place of a row that a product would go to.
pub(super) const NO_ROW: u32 = u32::MAX;
const MOST_ROWS: usize = 3;

/// Multiplies `one` with each of the `factors`, which have so many limbs, and adds that to the one of
/// the `sums` that its target names, if there is such a one.
#[multiversion(targets("x86_64+bmi2+adx"))]
pub(super) fn multiply_add_each(
    (sums, sum_limbs): (&mut [u64], usize),
    targets: &[u32],
    one: &[u64],
    (factors, limbs): (&[u64], usize),
) {
    let one = trimmed(one);
    let is_longer = one.len() > limbs;
    // The shorter number is taken a few limbs at a time, for all factors in turn.
    let short = one.len().min(limbs);
    for first in (0..short).step_by(MOST_ROWS) {
        macro_rules! by_rows {
            ($rows:literal) => {
                for (at, &target) in targets.iter().enumerate() {
                    if target != NO_ROW {
                        let factor = &factors[at * limbs..][..limbs];
                        let (short, long) = if is_longer { (factor, one) } else { (one, factor) };
                        let sum = &mut sums[target as usize * sum_limbs..][first..sum_limbs];
                        add_multiple::<$rows>(sum, long, &short[first..]);
                    }
                }
            };
        }
        match short - first {
            1 => by_rows!(1),
            2 => by_rows!(2),
            _ => by_rows!(3),
        }
    }
}

/// `sum += one * other`, where the result is known to fit.
#[inline(always)]
pub(super) fn multiply_add(sum: &mut [u64], one: &[u64], other: &[u64]) {
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    for at in 0..short.len() {
        add_multiple::<1>(&mut sum[at..], long, &short[at..]);
    }
}

/// Adds `long` times the first `ROWS` limbs of `short`. Their chains of carries overlap.
#[inline(always)]
fn add_multiple<const ROWS: usize>(sum: &mut [u64], long: &[u64], short: &[u64]) {
    let Some(&factors) = short.first_chunk::<ROWS>() else { return };
    let (low, high) = sum.split_at_mut(long.len().min(sum.len()));
    let mut carries = [0; ROWS];
    for (limb, &digit) in low.iter_mut().zip(long) {
        let mut carry;
        (*limb, carry) = digit.carrying_mul_add(factors[0], *limb, carries[0]);
        for at in 1..ROWS {
            (carries[at - 1], carry) = digit.carrying_mul_add(factors[at], carries[at], carry);
        }
        carries[ROWS - 1] = carry;
    }
    let (mut high, mut overflowed) = (high.iter_mut(), false);
    for (carry, limb) in carries.into_iter().zip(&mut high) {
        (*limb, overflowed) = limb.carrying_add(carry, overflowed);
    }
    if let Some(limb) = high.next() {
        (*limb, overflowed) = limb.overflowing_add(overflowed.into());
    }
    while overflowed && let Some(limb) = high.next() {
        (*limb, overflowed) = limb.overflowing_add(1);
    }
}

#[inline]
pub(super) fn trimmed(number: &[u64]) -> &[u64] {
    &number[..number.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1)]
}
