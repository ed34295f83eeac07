//! The frontier between two rows, as a word with one symbol for each column.
//!
//! ```text
//!    ┌───────┐  S         What lies above the frontier is strands. Brackets are the two ends
//!    │  ┌─┐  │  │         of one; a bar is a strand whose other end is an end of the path.
//!  . ( .( ). )  |  .
//! ```

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Symbol {
    Empty,
    Open,
    Close,
    Bar,
}

pub(super) const SYMBOLS: [Symbol; 4] = [Symbol::Empty, Symbol::Open, Symbol::Close, Symbol::Bar];

/// Brackets that nest this deep are left out.
const HEIGHTS: usize = 13;
pub(super) const SECTORS: usize = 3 * HEIGHTS;

/// What the beginning of a word leaves open: its *height* in unmatched brackets, and its bars.
/// All matrices are in blocks by sector, so only well-formed words have a value.
pub(super) type Sector = usize;

pub(super) fn sector(height: usize, bars: usize) -> Option<Sector> {
    (height < HEIGHTS && bars <= 2).then_some(bars * HEIGHTS + height)
}

pub(super) fn bars(sector: Sector) -> usize {
    sector / HEIGHTS
}

impl Symbol {
    pub(super) fn after(self, before: Sector) -> Option<Sector> {
        let (height, bars) = (before % HEIGHTS, bars(before));
        match self {
            Self::Empty => Some(before),
            Self::Open => sector(height + 1, bars),
            Self::Close => sector(height.checked_sub(1)?, bars),
            Self::Bar => sector(height, bars + 1),
        }
    }

    pub(super) fn before(self, after: Sector) -> Option<Sector> {
        match self {
            Self::Empty => Some(after),
            Self::Open => Self::Close.after(after),
            Self::Close => Self::Open.after(after),
            Self::Bar => after.checked_sub(HEIGHTS),
        }
    }

    /// What a word's value is multiplied by, if a used edge in this column has `gauge`.
    pub(super) fn factor(self, gauge: f64) -> f64 {
        if self == Self::Empty { 1.0 } else { gauge }
    }
}
