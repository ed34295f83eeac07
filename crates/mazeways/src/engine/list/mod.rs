//! Paths in move order, without dead ends.

mod batch;
mod bounded;
mod endgame;
mod render;
mod walk;

pub(crate) use batch::{Batch, SLACK};
pub(crate) use bounded::{Bounded, Bounds};
pub(crate) use endgame::MOST_JUNCTIONS;
pub(crate) use render::{Cells, LISTED, RenderPath};
pub(crate) use walk::Walk;
