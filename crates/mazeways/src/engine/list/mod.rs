//! Paths in move order, without dead ends.

mod bounded;
mod endgame;
mod walk;

pub(crate) use bounded::{Bounded, Bounds};
pub(crate) use endgame::MOST_JUNCTIONS;
pub(crate) use walk::Walk;
