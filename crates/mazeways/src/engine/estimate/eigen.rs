//! The eigenvalues and eigenvectors of a small symmetric matrix.
//!
//! Householder reflections make it tridiagonal, and implicit QR steps with Wilkinson's shift make
//! it diagonal. Both begin at the top left, which is the accurate way if the great entries are there.

use multiversion::multiversion;

/// Columns are filled up with zeros to a multiple of this, so that their loops have no remainder.
const LANES: usize = 4;
type Lanes = [f64; LANES];

/// About two steps for each eigenvalue are usual.
const MOST_STEPS_PER_VALUE: usize = 30;
/// A smaller entry is taken for zero, so that no square underflows. The greatest entry is about 1.
const TINY: f64 = 1e-100;

/// Keeps its memory from one matrix to the next.
#[derive(Default)]
pub(super) struct Eigen {
    /// Descending, once the matrix is diagonal. Until then they are its diagonal.
    pub(super) values: Vec<f64>,
    /// The entries just below the diagonal.
    beside: Vec<f64>,
    /// The length of a column of the matrices, in `Lanes`.
    height: usize,
    matrix: Vec<Lanes>,
    vectors: Vec<Lanes>,
    spare: Vec<Lanes>,
}

impl Eigen {
    /// Takes a positive semidefinite matrix. If it holds a NaN, no values are found.
    pub(super) fn solve(&mut self, matrix: &[f64], size: usize) {
        self.values.clear();
        self.beside.clear();
        let scale = matrix.iter().step_by(size + 1).sum::<f64>();
        if !scale.is_normal() {
            return;
        }
        self.height = size.div_ceil(LANES);
        for columns in [&mut self.matrix, &mut self.vectors] {
            columns.clear();
            columns.resize(size * self.height, [0.0; LANES]);
        }
        self.spare.resize(2 * self.height, [0.0; LANES]);
        let (stride, shrink) = (self.height * LANES, scale.recip());
        for (col, column) in matrix.chunks_exact(size).enumerate() {
            let scaled = self.matrix.as_flattened_mut()[col * stride..].iter_mut();
            scaled.zip(column).for_each(|(scaled, value)| *scaled = shrink * value);
            self.vectors.as_flattened_mut()[col * stride + col] = 1.0;
        }
        if !diagonalise(self, size) {
            return self.values.clear();
        }
        for at in 0..size {
            let greater = |best, other| match self.values[other] > self.values[best] {
                true => other,
                false => best,
            };
            let best = (at..size).fold(at, greater);
            if best > at {
                self.values.swap(at, best);
                let (before, from_best) = self.vectors.split_at_mut(best * self.height);
                from_best[..self.height]
                    .swap_with_slice(&mut before[at * self.height..][..self.height]);
            }
            self.values[at] *= scale;
        }
    }

    /// The unit vector that belongs to `values[at]`.
    pub(super) fn vector(&self, at: usize) -> &[f64] {
        &self.vectors[at * self.height..].as_flattened()[..self.values.len()]
    }

    /// Reflects the rows and columns after `col`, so that only one entry stays below its diagonal.
    #[inline(always)]
    fn reflect(&mut self, col: usize) {
        let (height, next) = (self.height, col + 1);
        let (mirror, later) = self.matrix[col * height..].split_at_mut(height);
        let entries = mirror.as_flattened_mut();
        self.values.push(entries[col]);
        let Some(&first) = entries.get(next) else { return };
        let others: f64 = entries[next + 1..].iter().map(|entry| entry * entry).sum();
        if others < TINY * TINY {
            return self.beside.push(first);
        }
        let norm = (first * first + others).sqrt().copysign(first);
        self.beside.push(-norm);
        // The reflection is `I - weight * mirror * mirror'`.
        entries[..next].fill(0.0);
        entries[next] += norm;
        let weight = (norm * entries[next]).recip();
        let (mirror, along) = (&*mirror, &mirror.as_flattened()[next..]);
        let vectors = &mut self.vectors[next * height..];
        let (image, moved) = self.spare.split_at_mut(height);
        let mut overlap = [0.0; LANES];
        for at in 0..height {
            let mut sums = [[0.0; LANES]; 2];
            for (col, &factor) in along.iter().enumerate().take(later.len() / height) {
                sums[0] = plus(sums[0], factor, later[col * height + at]);
                sums[1] = plus(sums[1], factor, vectors[col * height + at]);
            }
            [image[at], moved[at]] = sums.map(|sum| times(weight, sum));
            overlap =
                std::array::from_fn(|lane| overlap[lane] + image[at][lane] * mirror[at][lane]);
        }
        let excess = 0.5 * weight * overlap.iter().sum::<f64>();
        for (image, &mirror) in image.iter_mut().zip(mirror) {
            *image = plus(*image, -excess, mirror);
        }
        let columns = later.chunks_exact_mut(height).zip(vectors.chunks_exact_mut(height));
        let factors = along.iter().zip(&image.as_flattened()[next..]);
        for ((column, vector), (&along, &across)) in columns.zip(factors) {
            for at in 0..height {
                column[at] = plus(plus(column[at], -along, image[at]), -across, mirror[at]);
                vector[at] = plus(vector[at], -along, moved[at]);
            }
        }
    }

    /// Whether the tridiagonal matrix falls apart between `at` and the next row.
    #[inline(always)]
    fn is_split(&self, at: usize) -> bool {
        let near = self.values[at].abs() + self.values[at + 1].abs();
        self.beside[at].abs() <= f64::EPSILON * near + TINY
    }

    /// One QR step on the rows from `first` to `last`: rotations chase a bulge down the diagonal.
    #[inline(always)]
    fn step(&mut self, first: usize, last: usize) {
        let (values, beside) = (&mut self.values[..=last], &mut self.beside[..last]);
        let (gap, corner) = (0.5 * (values[last - 1] - values[last]), beside[last - 1].powi(2));
        let shift = values[last] - corner / (gap + (gap * gap + corner).sqrt().copysign(gap));
        let (mut kept, mut bulge) = (values[first] - shift, beside[first]);
        let mut entry = bulge;
        for at in first..last {
            // The root and the division are slow, so neither waits for the other.
            let square = kept * kept + bulge * bulge;
            let (length, inverse) = (square.sqrt(), square.recip());
            let (cos, sin) = match square < f64::MIN_POSITIVE {
                true => (1.0, 0.0),
                false => (kept * inverse * length, bulge * inverse * length),
            };
            if at > first {
                beside[at - 1] = length;
            }
            let turn = sin * (values[at + 1] - values[at]) + cos * (2.0 * entry);
            values[at] += sin * turn;
            values[at + 1] -= sin * turn;
            kept = cos * turn - entry;
            let below = beside.get(at + 1).copied().unwrap_or(0.0);
            (bulge, entry) = (sin * below, cos * below);
            let (left, right) = self.vectors[at * self.height..].split_at_mut(self.height);
            for (left, right) in left.iter_mut().zip(right) {
                (*left, *right) =
                    (plus(times(cos, *left), sin, *right), plus(times(cos, *right), -sin, *left));
            }
        }
        beside[last - 1] = kept;
    }
}

/// Returns whether the steps converged.
#[multiversion(targets("x86_64+avx2"))]
fn diagonalise(eigen: &mut Eigen, size: usize) -> bool {
    for col in 0..size {
        eigen.reflect(col);
    }
    let mut last = size - 1;
    for _ in 0..MOST_STEPS_PER_VALUE * size {
        while last > 0 && eigen.is_split(last - 1) {
            last -= 1;
        }
        if last == 0 {
            return true;
        }
        let first = (1..last).rfind(|&at| eigen.is_split(at - 1)).unwrap_or(0);
        eigen.step(first, last);
    }
    false
}

#[inline(always)]
fn times(factor: f64, [a, b, c, d]: Lanes) -> Lanes {
    [factor * a, factor * b, factor * c, factor * d]
}

#[inline(always)]
fn plus([a, b, c, d]: Lanes, factor: f64, terms: Lanes) -> Lanes {
    let terms = times(factor, terms);
    [a + terms[0], b + terms[1], c + terms[2], d + terms[3]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::StableRng;

    fn dot(left: &[f64], right: &[f64]) -> f64 {
        left.iter().zip(right).map(|(left, right)| left * right).sum()
    }

    /// Gram matrices of columns that are dense, sparse or repeated, and fade at different rates.
    #[test]
    fn the_vectors_are_orthonormal_and_only_stretched() {
        let (mut rng, mut eigen) = (StableRng::new(1), Eigen::default());
        for size in (1..=25).cycle().take(300) {
            let fading = [1.0, 0.5, 0.01_f64][rng.below(3)];
            let unit = [1.0, 1e-100, 1e100][rng.below(3)];
            let (len, rarity) = (1 + rng.below(2 * size), 1 + rng.below(4));
            let columns = Vec::from_iter((0..size).map(|col| {
                Vec::from_iter((0..len).map(|row| {
                    let is_set = row + col == 0 || rng.below(rarity) == 0;
                    let entry = f64::from(is_set) * (rng.below(4) as f64 - 1.5);
                    unit * fading.powi(col as i32) * entry
                }))
            }));
            let entry = |at: usize| dot(&columns[at / size], &columns[at % size]);
            let gram = Vec::from_iter((0..size * size).map(entry));
            eigen.solve(&gram, size);
            assert!(eigen.values.len() == size && eigen.values.is_sorted_by(|a, b| a >= b));
            for (at, value) in eigen.values.iter().enumerate() {
                let vector = eigen.vector(at);
                for (other, row) in gram.chunks(size).enumerate() {
                    let residue = dot(row, vector) - value * vector[other];
                    assert!(residue.abs() < 1e-13 * eigen.values[0], "size {size}: {residue}");
                    let skew = dot(vector, eigen.vector(other)) - f64::from(at == other);
                    assert!(skew.abs() < 1e-13, "size {size}: {skew}");
                }
            }
        }
    }

    #[test]
    fn nothing_is_found_in_an_empty_or_broken_matrix() {
        let mut eigen = Eigen::default();
        for (matrix, size) in [(&[][..], 0), (&[1.0, f64::NAN, f64::NAN, 1.0], 2)] {
            eigen.solve(&[2.0], 1);
            assert_eq!(eigen.values, [2.0]);
            eigen.solve(matrix, size);
            assert!(eigen.values.is_empty());
        }
    }
}
