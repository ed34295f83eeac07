//! The last pass over a row, from the right: cuts each rank down by its true singular values.

use super::chain::{Parts, PerSector, Site, cutoffs, per_sector};
use super::dense::{Matrix, Spectrum, squared_norm};
use super::product::multiply;
use super::word::{SYMBOLS, Symbol};
use super::zip::Zipped;

/// Sets `chain` to the truncated state. Returns the logarithm of what its values were divided by,
/// or `None` if no word is left.
pub(super) fn truncate(zipped: &Zipped, threshold: f64, chain: &mut [Site]) -> Option<f64> {
    // For each sector, the matrix from the zipped basis at the cut to the truncated one.
    let mut carried = zipped.last.clone();
    let mut merged: PerSector<Matrix> = per_sector();
    let (mut spectrum, mut transposed) = (Spectrum::default(), Matrix::default());
    for (zipped, site) in zipped.sites.iter().zip(chain).rev() {
        let mut totals: PerSector<f64> = per_sector();
        for (sector, (merged, block)) in merged.iter_mut().zip(&mut site.blocks).enumerate() {
            let part = |symbol: Symbol| {
                let after = symbol.after(sector).filter(|&after| !carried[after].is_empty())?;
                let (rows, parts) = (zipped[after].matrix.view(), zipped[after].parts);
                let rows = rows.some_rows(parts.start(symbol), parts.width(symbol));
                (rows.rows > 0).then(|| (rows, carried[after].view()))
            };
            let factors = SYMBOLS.map(part);
            block.parts =
                Parts::of(|symbol| factors[symbol as usize].map_or(0, |(_, right)| right.cols));
            let rows = factors.iter().flatten().next().map_or(0, |(left, _)| left.rows);
            merged.reshape(rows, block.parts.total());
            for (symbol, factors) in SYMBOLS.into_iter().zip(factors) {
                let mut weight = 0.0;
                if let Some((left, right)) = factors {
                    let (start, width) = (block.parts.start(symbol), block.parts.width(symbol));
                    let product = &mut merged.values_mut()[start * rows..][..width * rows];
                    multiply(product, left, right);
                    weight = squared_norm(product);
                }
                site.odds[sector][symbol as usize] = weight;
                totals[sector] += weight;
            }
        }
        let cutoffs = cutoffs(&totals, threshold);
        let is_silent = site.odds.iter().all(|odds| odds[1..] == [0.0; 3]);
        for (sector, (block, carried)) in site.blocks.iter_mut().zip(&mut carried).enumerate() {
            block.matrix.reshape(0, 0);
            carried.reshape(0, 0);
            if is_silent && totals[sector] > 0.0 {
                // The singular values are those of the last cut.
                block.matrix.set_identity(merged[sector].cols);
                std::mem::swap(carried, &mut merged[sector]);
            } else if totals[sector] > cutoffs[sector] {
                spectrum.leading(merged[sector].view(), cutoffs[sector], carried);
                transposed.set_transpose(carried);
                for (at, weight) in spectrum.weights.iter().enumerate() {
                    let root = weight.sqrt();
                    carried.col_mut(at).iter_mut().for_each(|value| *value *= root);
                    (0..transposed.cols).for_each(|col| transposed.col_mut(col)[at] /= root);
                }
                block.matrix.set_product(transposed.view(), merged[sector].view());
            }
            let total = if block.matrix.is_empty() { f64::INFINITY } else { totals[sector] };
            site.odds[sector].iter_mut().for_each(|odds| *odds /= total);
        }
    }
    // Samples take the absolute value, so the sign is of no account.
    carried[0].values().first().map(|value| value.abs().ln())
}
