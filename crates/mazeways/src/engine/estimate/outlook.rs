//! The first pass over a row, from the right: how much each part of each node will come to weigh.
//!
//! It is the diagonal of the Gram matrix of all that lies to the right, with cross terms left out.

use super::chain::{PerSector, per_sector};
use super::dense::{Matrix, add_scaled};
use super::trellis::{Row, Trellis};

/// The weights at one cut: for each old sector, a column for each of its nodes.
#[derive(Clone)]
pub(super) struct Outlook {
    weights: PerSector<Matrix>,
    columns: Vec<u32>,
}

impl Outlook {
    #[inline]
    pub(super) fn of(&self, trellis_node: usize, old_sector: usize) -> &[f64] {
        self.weights[old_sector].col(self.columns[trellis_node] as usize)
    }
}

/// Sets `outlooks` to those of each cut.
pub(super) fn look_ahead(trellis: &Trellis, row: &Row, outlooks: &mut Vec<Outlook>) {
    outlooks.resize(row.chain.len() + 1, Outlook { weights: per_sector(), columns: Vec::new() });
    let mut onward: PerSector<Matrix> = per_sector();
    let mut squares = Matrix::default();
    for (col, nodes) in trellis.nodes.iter().enumerate().rev() {
        let (outlook, later) = outlooks[col..].split_at_mut(1);
        let Outlook { weights, columns } = &mut outlook[0];
        let mut counts: PerSector<u32> = per_sector();
        columns.clear();
        for node in nodes {
            columns.push(counts[node.old_sector()]);
            counts[node.old_sector()] += u32::from(node.is_kept);
        }
        let Some(site) = row.chain.get(col) else {
            for (weights, count) in weights.iter_mut().zip(counts) {
                weights.reshape(1, count as usize);
                weights.values_mut().fill(1.0);
            }
            continue;
        };
        for ((onward, block), count) in onward.iter_mut().zip(&site.blocks).zip(counts) {
            onward.clear(block.parts.total(), count as usize);
        }
        let factors = row.factors(col);
        for link in &trellis.links[col] {
            let (from, to) = (link.from as usize, link.to as usize);
            let old = nodes[from].old_sector();
            let sums = &mut onward[old].col_mut(columns[from] as usize)
                [site.blocks[old].parts.start(link.above)..];
            let factor = factors[link.above as usize][link.below as usize];
            let ahead = later[0].of(to, trellis.nodes[col + 1][to].old_sector());
            add_scaled(sums, factor * factor, ahead);
        }
        let mut sum = f64::MIN_POSITIVE;
        for ((weights, onward), block) in weights.iter_mut().zip(&onward).zip(&site.blocks) {
            weights.reshape(0, 0);
            if !onward.is_empty() {
                squares.reshape(block.matrix.rows, block.matrix.cols);
                let values = squares.values_mut().iter_mut().zip(block.matrix.values());
                values.for_each(|(square, value)| *square = value * value);
                weights.set_product(squares.view(), onward.view());
                sum += weights.values().iter().sum::<f64>();
            }
        }
        let scale = sum.recip();
        for weights in weights {
            weights.values_mut().iter_mut().for_each(|weight| *weight *= scale);
        }
    }
}
