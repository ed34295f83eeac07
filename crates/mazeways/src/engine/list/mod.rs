//! Paths in move order, without dead ends.

mod endgame;
mod walk;

pub(crate) use endgame::MOST_JUNCTIONS;
pub(crate) use walk::Walk;
