//! The ways to reach each word, as a matrix product state: a word's value is the product of one
//! matrix for each column and its symbol there.

use super::dense::Matrix;
use super::word::{SECTORS, SYMBOLS, Sector, Symbol};

/// Within a sector that has 1/N of the whole weight, the threshold grows by N to this power.
const SECTOR_POWER: f64 = 0.3;

pub(super) type PerSector<T> = [T; SECTORS];

pub(super) fn per_sector<T: Default>() -> PerSector<T> {
    std::array::from_fn(|_| T::default())
}

/// Where the part of each symbol begins in a block, and where the last ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts([u32; 5]);

impl Parts {
    pub(super) fn of(width: impl Fn(Symbol) -> usize) -> Self {
        let mut starts = [0; 5];
        (0..4).for_each(|at| starts[at + 1] = starts[at] + width(SYMBOLS[at]) as u32);
        Self(starts)
    }

    #[inline]
    pub(super) fn start(self, symbol: Symbol) -> usize {
        self.0[symbol as usize] as usize
    }

    #[inline]
    pub(super) fn width(self, symbol: Symbol) -> usize {
        self.0[symbol as usize + 1] as usize - self.start(symbol)
    }

    pub(super) fn total(self) -> usize {
        self.0[4] as usize
    }
}

/// The matrices of all symbols that begin in one sector, side by side, or that end in one, on top
/// of each other.
#[derive(Clone, Default)]
pub(super) struct Block {
    pub(super) matrix: Matrix,
    pub(super) parts: Parts,
}

/// The matrices of one column, by the sector on their left. The rows of a block are orthonormal.
#[derive(Clone)]
pub(super) struct Site {
    pub(super) blocks: PerSector<Block>,
    /// How the squared values of the words divide among the symbols, after each sector.
    pub(super) odds: PerSector<[f64; 4]>,
}

impl Site {
    /// A column of the frontier above the first row, whose one word is empty.
    pub(super) fn empty() -> Self {
        let mut site = Self { blocks: per_sector(), odds: per_sector() };
        site.blocks[0].parts = Parts::of(|symbol| usize::from(symbol == Symbol::Empty));
        site.blocks[0].matrix.reshape(1, 1);
        site.blocks[0].matrix.values_mut().fill(1.0);
        site.odds[0][0] = 1.0;
        site
    }

    #[inline]
    pub(super) fn rank(&self, sector: Sector) -> usize {
        self.blocks[sector].matrix.rows
    }
}

/// For each sector, the weight below which a part of it is dropped, given the `totals` of all.
///
/// Deep nestings matter more than their squares say, since each has many ways to be closed. With
/// one cutoff for all they are lost, and the samples cannot see that.
pub(super) fn cutoffs(totals: &PerSector<f64>, threshold: f64) -> PerSector<f64> {
    /// The least part of a sector that a Gram matrix resolves.
    const RESOLUTION: f64 = 1e-14;
    let all: f64 = totals.iter().sum();
    totals.map(|total| match total > 0.0 {
        true => total * (threshold * (all / total).powf(SECTOR_POWER)).max(RESOLUTION),
        false => f64::INFINITY,
    })
}
