//! The second pass over a row, from the left: applies the transducer, and compresses loosely.
//!
//! Each node carries a matrix, from the new state's basis at its cut to the old state's. The nodes
//! of one old sector are stacked for one product with the site, and those of one new sector are
//! put side by side to find the next basis.

use super::chain::{Block, Parts, PerSector, Site, cutoffs, per_sector};
use super::dense::{Matrix, Spectrum, add_scaled, squared_norm};
use super::outlook::Outlook;
use super::tiling::DOWN;
use super::trellis::{Link, Node, Row, Trellis};
use super::word::Symbol;
use crate::GaveUp;

const NONE: u32 = u32::MAX;
// These three are parts of a sector's cutoff.
/// A lighter column has no say in the basis.
const LIGHT_COLUMN: f64 = 2e-2;
/// A lighter node is not carried on, but samples may still pass through it.
const LIGHT_NODE: f64 = 1e-4;
/// Samples cannot pass through a lighter one, so nothing makes up for its paths.
const FORGOTTEN_NODE: f64 = 1e-6;

/// The new state, before it is truncated.
#[derive(Default)]
pub(super) struct Zipped {
    /// For each column, its matrices by the sector on their right. Their columns are orthonormal.
    pub(super) sites: Vec<PerSector<Block>>,
    /// The vector that ends the product, for each sector.
    pub(super) last: Vec<Matrix>,
}

pub(super) struct Zipper {
    /// The rank of each new sector at the cut.
    ranks: PerSector<usize>,
    /// For each old sector, the matrices of its nodes on top of each other.
    carried: PerSector<Matrix>,
    /// The first row of each node in `carried`.
    first_rows: Vec<u32>,
    /// `carried` times the site.
    applied: PerSector<Matrix>,
    /// For each new sector, the matrices of its nodes at the next cut, side by side.
    gathered: PerSector<Matrix>,
    /// The first column of each node in `gathered`.
    first_cols: Vec<u32>,
    /// For each column of `gathered`, the weight that it is expected to have in the end, and its outlook.
    weights: PerSector<Vec<(f64, f64)>>,
    heavy: Matrix,
    transposed: Matrix,
    projected: PerSector<Matrix>,
    spectrum: Spectrum,
}

impl Zipper {
    pub(super) fn new() -> Self {
        Self {
            ranks: per_sector(),
            carried: per_sector(),
            first_rows: Vec::new(),
            applied: per_sector(),
            gathered: per_sector(),
            first_cols: Vec::new(),
            weights: per_sector(),
            heavy: Matrix::default(),
            transposed: Matrix::default(),
            projected: per_sector(),
            spectrum: Spectrum::default(),
        }
    }

    /// Returns the logarithm of what the values were divided by, or `None` if no word is left.
    /// Nodes that turn out to be negligible are no longer kept in the trellis.
    pub(super) fn zip(
        &mut self,
        trellis: &mut Trellis,
        outlooks: &[Outlook],
        row: &Row,
        threshold: f64,
        zipped: &mut Zipped,
        check: impl Fn() -> Result<(), GaveUp>,
    ) -> Result<Option<f64>, GaveUp> {
        let chain = row.chain;
        zipped.sites.resize_with(chain.len(), per_sector);
        self.ranks = per_sector();
        self.ranks[0] = 1;
        self.carried.iter_mut().for_each(|carried| carried.reshape(0, 0));
        self.carried[0].reshape(1, 1);
        self.carried[0].values_mut().fill(1.0);
        self.first_rows = vec![0];
        let mut log_scale = 0.0;
        for (col, (site, blocks)) in chain.iter().zip(&mut zipped.sites).enumerate() {
            if col % 16 == 15 {
                check()?;
            }
            let [here, next] = &mut trellis.nodes[col..=col + 1] else { return Ok(None) };
            let goes_down = row.tiles[col].allows & DOWN != 0;
            for (sector, block) in blocks.iter_mut().enumerate() {
                let before = |symbol: Symbol| {
                    symbol.before(sector).filter(|_| goes_down || symbol == Symbol::Empty)
                };
                block.parts =
                    Parts::of(|symbol| before(symbol).map_or(0, |before| self.ranks[before]));
            }
            let outlook = &outlooks[col + 1];
            self.apply(site, (here, next), &trellis.links[col], row.factors(col), outlook, blocks);
            let Some(total) = self.compress(next, outlook, threshold, goes_down, blocks) else {
                return Ok(None);
            };
            self.restack(next, outlook, total.sqrt().recip());
            log_scale += 0.5 * total.ln();
        }
        zipped.last.resize_with(self.ranks.len(), Matrix::default);
        for (vector, rank) in zipped.last.iter_mut().zip(self.ranks) {
            vector.clear(rank, usize::from(rank > 0));
        }
        for (node, &first) in trellis.nodes[chain.len()].iter().zip(&self.first_rows) {
            if first != NONE {
                let carried = &self.carried[node.old_sector()].col(0)[first as usize..];
                add_scaled(zipped.last[node.new_sector()].col_mut(0), 1.0, carried);
            }
        }
        Ok(Some(log_scale))
    }

    /// Takes each link's step, from `carried` into `gathered`.
    fn apply(
        &mut self,
        site: &Site,
        (here, next): (&[Node], &[Node]),
        links: &[Link],
        factors: [[f64; 4]; 4],
        outlook: &Outlook,
        blocks: &PerSector<Block>,
    ) {
        let operands = self.carried.iter().zip(&site.blocks);
        for (applied, (carried, block)) in self.applied.iter_mut().zip(operands) {
            if !carried.is_empty() {
                applied.set_product(carried.view(), block.matrix.view());
            }
        }
        let taken = || links.iter().filter(|link| self.first_rows[link.from as usize] != NONE);
        let mut widths: PerSector<usize> = per_sector();
        self.first_cols.clear();
        self.first_cols.resize(next.len(), NONE);
        for to in taken().map(|link| link.to as usize) {
            if self.first_cols[to] == NONE {
                self.first_cols[to] = widths[next[to].new_sector()] as u32;
                widths[next[to].new_sector()] += outlook.of(to, next[to].old_sector()).len();
            }
        }
        for ((gathered, block), width) in self.gathered.iter_mut().zip(blocks).zip(widths) {
            gathered.clear(block.parts.total(), width);
        }
        for link in taken() {
            let (from, to) = (&here[link.from as usize], &next[link.to as usize]);
            let (applied, gathered) =
                (&self.applied[from.old_sector()], &mut self.gathered[to.new_sector()]);
            let parts = site.blocks[from.old_sector()].parts;
            let source = parts.start(link.above) * applied.rows
                + self.first_rows[link.from as usize] as usize;
            let target = self.first_cols[link.to as usize] as usize * gathered.rows
                + blocks[to.new_sector()].parts.start(link.below);
            let factor = factors[link.above as usize][link.below as usize];
            let (rank, stride) = (self.ranks[from.new_sector()], gathered.rows);
            let sums = gathered.values_mut()[target..].chunks_mut(stride);
            let terms = applied.values()[source..].chunks(applied.rows);
            for (sums, terms) in sums.zip(terms).take(parts.width(link.above)) {
                add_scaled(&mut sums[..rank], factor, terms);
            }
        }
    }

    /// Finds each sector's next basis, and projects `gathered` on it. Returns the total weight.
    fn compress(
        &mut self,
        next: &mut [Node],
        outlook: &Outlook,
        threshold: f64,
        goes_down: bool,
        blocks: &mut PerSector<Block>,
    ) -> Option<f64> {
        let mut totals: PerSector<f64> = per_sector();
        for (weights, gathered) in self.weights.iter_mut().zip(&self.gathered) {
            weights.resize(gathered.cols, (0.0, 0.0));
        }
        for (at, node) in next.iter().enumerate().filter(|(at, _)| self.first_cols[*at] != NONE) {
            for (col, &ahead) in
                (self.first_cols[at] as usize..).zip(outlook.of(at, node.old_sector()))
            {
                let weight = ahead * squared_norm(self.gathered[node.new_sector()].col(col));
                self.weights[node.new_sector()][col] = (weight, ahead);
                totals[node.new_sector()] += weight;
            }
        }
        let cutoffs = cutoffs(&totals, threshold);
        for (sector, block) in blocks.iter_mut().enumerate() {
            let gathered = &mut self.gathered[sector];
            block.matrix.reshape(gathered.rows, 0);
            if !goes_down && totals[sector] > 0.0 {
                // With one symbol to write, the basis need not change.
                block.matrix.set_identity(gathered.rows);
                std::mem::swap(&mut self.projected[sector], gathered);
            } else if totals[sector] > cutoffs[sector] {
                let least = LIGHT_COLUMN * cutoffs[sector];
                let heavy = || self.weights[sector].iter().enumerate().filter(|it| it.1.0 > least);
                self.heavy.reshape(gathered.rows, heavy().count());
                for (at, (col, (_, ahead))) in heavy().enumerate() {
                    let scale = ahead.sqrt();
                    let values = self.heavy.col_mut(at).iter_mut().zip(gathered.col(col));
                    values.for_each(|(scaled, value)| *scaled = scale * value);
                }
                self.spectrum.leading(self.heavy.view(), cutoffs[sector], &mut block.matrix);
                self.transposed.set_transpose(&block.matrix);
                self.projected[sector].set_product(self.transposed.view(), gathered.view());
            }
            self.ranks[sector] = block.matrix.cols;
        }
        for (at, (node, first)) in next.iter_mut().zip(&mut self.first_cols).enumerate() {
            if *first == NONE {
                node.is_kept = false;
                continue;
            }
            let weights = &self.weights[node.new_sector()][*first as usize..]
                [..outlook.of(at, node.old_sector()).len()];
            let weight =
                weights.iter().map(|(weight, _)| weight).sum::<f64>() / cutoffs[node.new_sector()];
            node.is_kept = weight > FORGOTTEN_NODE && self.ranks[node.new_sector()] > 0;
            if !node.is_kept || weight < LIGHT_NODE {
                *first = NONE;
            }
        }
        Some(totals.iter().sum()).filter(|total: &f64| total.is_normal())
    }

    /// Moves the matrices of the nodes from `projected` to `carried`, times `scale`.
    fn restack(&mut self, next: &[Node], outlook: &Outlook, scale: f64) {
        let mut sizes: PerSector<(usize, usize)> = per_sector();
        self.first_rows.clear();
        for (at, (node, &first)) in next.iter().zip(&self.first_cols).enumerate() {
            let (rows, cols) = &mut sizes[node.old_sector()];
            self.first_rows.push(if first == NONE { NONE } else { *rows as u32 });
            if first != NONE {
                *rows += self.ranks[node.new_sector()];
                *cols = outlook.of(at, node.old_sector()).len();
            }
        }
        for (carried, (rows, cols)) in self.carried.iter_mut().zip(sizes) {
            carried.reshape(rows, cols);
        }
        let places = self.first_cols.iter().zip(&self.first_rows);
        for (node, (&first_col, &first_row)) in next.iter().zip(places).filter(|it| *it.1.0 != NONE)
        {
            let (carried, projected) =
                (&mut self.carried[node.old_sector()], &self.projected[node.new_sector()]);
            for col in 0..carried.cols {
                let values = carried.col_mut(col)[first_row as usize..].iter_mut();
                let values = values.zip(projected.col(first_col as usize + col));
                values.for_each(|(scaled, value)| *scaled = scale * value);
            }
        }
    }
}
