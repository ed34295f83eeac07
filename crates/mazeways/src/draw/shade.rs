//! How cells are filled.

/// The fill of an open cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shade {
    Plain,
    /// On no path.
    Unused,
    /// Without a value. It is white, since to many eyes the middle of the scale is grey.
    OffScale,
    MustCross,
    /// A place on the scale, below `LEVELS`.
    Level(u8),
    /// A place among the costs, below `LEVELS`.
    Cost(u8),
}

pub(super) const LEVELS: u8 = 40;
