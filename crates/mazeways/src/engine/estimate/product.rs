//! The product of two small matrices. They fit the cache, so nothing is copied into a better order.

use std::array::from_fn;

use bytemuck::{Pod, bytes_of, cast_slice, cast_slice_mut, pod_read_unaligned};
use multiversion::multiversion;
use multiversion::target::match_target;

/// A matrix that lies within the values of another.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    values: &'a [f64],
    /// How far apart the values of two neighbouring rows are, and those of two columns.
    steps: (usize, usize),
}

impl<'a> View<'a> {
    pub(super) fn of_columns(values: &'a [f64], rows: usize, cols: usize) -> Self {
        Self { rows, cols, values, steps: (1, rows) }
    }

    pub(super) fn some_rows(self, first: usize, rows: usize) -> Self {
        Self { rows, values: self.values.get(first * self.steps.0..).unwrap_or_default(), ..self }
    }

    pub(super) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows, steps: (self.steps.1, self.steps.0), ..self }
    }
}

/// Sets `product`, column after column, to `left` times `right`. Only `right` may be transposed.
#[multiversion(targets("x86_64+avx512f+avx2+fma", "x86_64+avx2+fma"))]
pub(super) fn multiply(product: &mut [f64], left: View, right: View) {
    assert!(left.steps.0 == 1 && left.cols == right.rows);
    match_target! {
        "x86_64+avx512f" => match left.rows {
            8.. => by_eights(product, left, right),
            4.. => by_fours(product, left, right),
            _ => by_twos(product, left, right),
        },
        "x86_64+avx2" => match left.rows {
            4.. => by_fours(product, left, right),
            _ => by_twos(product, left, right),
        },
        _ => by_twos(product, left, right),
    }
}

// The compiler does not reliably find the wide vectors by itself.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn by_eights(product: &mut [f64], left: View, right: View) {
    use std::arch::x86_64::{_mm512_fmadd_pd, _mm512_set1_pd};
    in_bands(product, left, right, |sum, x, y| _mm512_fmadd_pd(_mm512_set1_pd(x), y, sum));
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,fma")]
fn by_fours(product: &mut [f64], left: View, right: View) {
    use std::arch::x86_64::{_mm256_fmadd_pd, _mm256_set1_pd};
    in_bands(product, left, right, |sum, x, y| _mm256_fmadd_pd(_mm256_set1_pd(x), y, sum));
}

fn by_twos(product: &mut [f64], left: View, right: View) {
    // Elsewhere `mul_add` may be a slow call.
    let add = |sum: f64, x: f64, y: f64| match cfg!(target_arch = "aarch64") {
        true => x.mul_add(y, sum),
        false => x * y + sum,
    };
    if left.rows == 1 {
        return band::<f64, 1>(product, left, right, 0, add);
    }
    let add = |sum: [f64; 2], x, y: [f64; 2]| [add(sum[0], x, y[0]), add(sum[1], x, y[1])];
    in_bands(product, left, right, add);
}

/// Cuts the product into bands of up to three vectors `V` of rows, which must fill at least one.
/// `add(sum, x, y)` is `sum + x * y`.
#[inline(always)]
fn in_bands<V: Pod>(product: &mut [f64], left: View, right: View, add: impl Fn(V, f64, V) -> V) {
    let lanes = size_of::<V>() / size_of::<f64>();
    for first in (0..left.rows).step_by(3 * lanes) {
        match (left.rows - first).div_ceil(lanes) {
            1 => band::<V, 1>(product, left, right, first, &add),
            2 => band::<V, 2>(product, left, right, first, &add),
            _ => band::<V, 3>(product, left, right, first, &add),
        }
    }
}

/// The columns of a tile. With three vectors for each, its sums fit sixteen registers.
const WIDTH: usize = 4;

/// Computes `HEIGHT` vectors of rows from `first` on, tile by tile. A vector or a column that would
/// lie beyond the edge is moved back, so some values are computed twice.
#[inline(always)]
fn band<V: Pod, const HEIGHT: usize>(
    product: &mut [f64],
    left: View,
    right: View,
    first: usize,
    add: impl Fn(V, f64, V) -> V,
) {
    let lanes = size_of::<V>() / size_of::<f64>();
    let rows: [usize; HEIGHT] = from_fn(|at| (first + at * lanes).min(left.rows - lanes));
    for first_col in (0..right.cols).step_by(WIDTH) {
        let cols: [usize; WIDTH] = from_fn(|at| (first_col + at).min(right.cols - 1));
        let mut sums = [[V::zeroed(); HEIGHT]; WIDTH];
        for inner in 0..left.cols {
            let column = &left.values[inner * left.steps.1..][..left.rows];
            let row = &right.values[inner * right.steps.0..][..cols[WIDTH - 1] * right.steps.1 + 1];
            for at in 0..HEIGHT {
                let terms = pod_read_unaligned(cast_slice(&column[rows[at]..][..lanes]));
                for (sums, col) in sums.iter_mut().zip(&cols) {
                    sums[at] = add(sums[at], row[col * right.steps.1], terms);
                }
            }
        }
        for (sums, col) in sums.iter().zip(&cols) {
            let column = &mut product[col * left.rows..][..left.rows];
            for (sum, &row) in sums.iter().zip(&rows) {
                cast_slice_mut(&mut column[row..][..lanes]).copy_from_slice(bytes_of(sum));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::StableRng;

    /// The values are small integers, so every order of the additions gives the same sums.
    #[test]
    fn every_kernel_gives_the_plain_product() {
        let mut rng = StableRng::new(1);
        for rows in (0..=60).cycle().take(400) {
            let (inner, cols, skipped) = (rng.below(7), rng.below(11), rng.below(3));
            let mut random = |len| Vec::from_iter((0..len).map(|_| rng.below(19) as f64 - 9.0));
            let (lefts, rights) = (random((rows + 2) * inner), random(inner * cols));
            let left = View::of_columns(&lefts, rows + 2, inner).some_rows(skipped, rows);
            let (right, steps) = match rng.below(2) {
                0 => (View::of_columns(&rights, inner, cols), (1, inner)),
                _ => (View::of_columns(&rights, cols, inner).transposed(), (cols, 1)),
            };
            let entry = |row: usize, col: usize| -> f64 {
                let from_left = |at: usize| lefts[at * (rows + 2) + skipped + row];
                (0..inner).map(|at| from_left(at) * rights[at * steps.0 + col * steps.1]).sum()
            };
            let plain = Vec::from_iter((0..rows * cols).map(|at| entry(at % rows, at / rows)));
            for kernel in [multiply, by_twos] {
                let mut product = vec![f64::NAN; rows * cols];
                kernel(&mut product, left, right);
                assert_eq!(product, plain, "{rows}x{inner} times {inner}x{cols}");
            }
        }
    }
}
