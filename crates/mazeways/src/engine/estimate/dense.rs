//! Small dense matrices that keep their memory, and the linear algebra on them.

use super::eigen::Eigen;
use super::product::{View, multiply};

/// Column after column.
#[derive(Clone, Default)]
pub(super) struct Matrix {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// May be longer than needed.
    values: Vec<f64>,
}

impl Matrix {
    /// Gives it another size, and any values.
    pub(super) fn reshape(&mut self, rows: usize, cols: usize) {
        (self.rows, self.cols) = (rows, cols);
        if self.values.len() < rows * cols {
            self.values.resize(rows * cols, 0.0);
        }
    }

    pub(super) fn clear(&mut self, rows: usize, cols: usize) {
        self.reshape(rows, cols);
        self.values_mut().fill(0.0);
    }

    pub(super) fn set_identity(&mut self, size: usize) {
        self.clear(size, size);
        self.values_mut().iter_mut().step_by(size + 1).for_each(|value| *value = 1.0);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    pub(super) fn values(&self) -> &[f64] {
        &self.values[..self.rows * self.cols]
    }

    pub(super) fn values_mut(&mut self) -> &mut [f64] {
        &mut self.values[..self.rows * self.cols]
    }

    #[inline]
    pub(super) fn col(&self, col: usize) -> &[f64] {
        &self.values[col * self.rows..][..self.rows]
    }

    #[inline]
    pub(super) fn col_mut(&mut self, col: usize) -> &mut [f64] {
        &mut self.values[col * self.rows..][..self.rows]
    }

    pub(super) fn view(&self) -> View<'_> {
        View::of_columns(self.values(), self.rows, self.cols)
    }

    pub(super) fn set_product(&mut self, left: View, right: View) {
        self.reshape(left.rows, right.cols);
        multiply(self.values_mut(), left, right);
    }

    pub(super) fn set_transpose(&mut self, other: &Self) {
        self.reshape(other.cols, other.rows);
        for col in 0..other.cols {
            for (row, &value) in other.col(col).iter().enumerate() {
                self.values[row * other.cols + col] = value;
            }
        }
    }
}

/// In four sums at once, which the compiler may not do by itself.
#[inline]
pub(super) fn squared_norm(values: &[f64]) -> f64 {
    let (fours, rest) = values.as_chunks::<4>();
    let add =
        |sums: [f64; 4], four: &[f64; 4]| std::array::from_fn(|at| sums[at] + four[at] * four[at]);
    let sums = fours.iter().fold([0.0; 4], add);
    sums.iter().sum::<f64>() + rest.iter().map(|value| value * value).sum::<f64>()
}

#[inline]
pub(super) fn add_scaled(sums: &mut [f64], factor: f64, values: &[f64]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Finds the leading left singular vectors of matrices.
#[derive(Default)]
pub(super) struct Spectrum {
    /// The squares of the singular values that were kept last, descending.
    pub(super) weights: Vec<f64>,
    gram: Matrix,
    factor: Matrix,
    transposed: Matrix,
    remainders: Vec<f64>,
    eigen: Eigen,
}

impl Spectrum {
    /// Sets `basis` to the vectors of `matrix` whose squared singular values exceed `cutoff`.
    ///
    /// Most are far below it. So a pivoted Cholesky factor of the Gram matrix is broken off early,
    /// and only its few columns go to the eigensolver, whose cost is cubic.
    pub(super) fn leading(&mut self, matrix: View, cutoff: f64, basis: &mut Matrix) {
        self.gram.set_product(matrix, matrix.transposed());
        factorise(&self.gram, 0.5 * cutoff, &mut self.remainders, &mut self.factor);
        let rank = self.factor.cols;
        self.transposed.set_transpose(&self.factor);
        self.gram.set_product(self.transposed.view(), self.factor.view());
        // If that fails, the sector is lost, as if it were negligible.
        self.eigen.solve(self.gram.values(), rank);
        self.weights.clear();
        self.weights.extend(self.eigen.values.iter().take_while(|&&value| value > cutoff));
        self.gram.clear(rank, self.weights.len());
        for (col, weight) in self.weights.iter().enumerate() {
            add_scaled(self.gram.col_mut(col), weight.sqrt().recip(), self.eigen.vector(col));
        }
        basis.set_product(self.factor.view(), self.gram.view());
    }
}

/// Takes columns of the Cholesky factor of `gram` until no pivot exceeds `cutoff`.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn factorise(gram: &Matrix, cutoff: f64, remainders: &mut Vec<f64>, factor: &mut Matrix) {
    let size = gram.rows;
    remainders.clear();
    remainders.extend((0..size).map(|at| gram.col(at)[at]));
    factor.reshape(size, size);
    for rank in 0..size {
        let (pivot, greatest) =
            remainders.iter().enumerate().fold((0, cutoff), |best, (at, &value)| {
                if value > best.1 { (at, value) } else { best }
            });
        if greatest <= cutoff {
            return factor.cols = rank;
        }
        let (earlier, rest) = factor.values.split_at_mut(rank * size);
        let column = &mut rest[..size];
        column.copy_from_slice(gram.col(pivot));
        for other in earlier.chunks_exact(size) {
            add_scaled(column, -other[pivot], other);
        }
        let scale = greatest.sqrt().recip();
        for (value, remainder) in column.iter_mut().zip(&mut *remainders) {
            *value *= scale;
            *remainder -= *value * *value;
        }
        remainders[pivot] = 0.0;
    }
}
