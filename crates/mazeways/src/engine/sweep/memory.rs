//! Where the counts of a sweep are kept.

use crate::engine::pages::Pages;

pub(super) const LANES: usize = 8;

/// One state's counts for eight placings of the other half's edges.
pub(super) type Vector = [u64; LANES];

pub(super) type Memory = Pages<Vector>;
