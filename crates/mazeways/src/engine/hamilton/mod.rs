//! Ways over every cell of a grid whose moves can all be taken back.

mod blossom;
mod cover;
mod cycle;
mod edges;
mod ordered;
mod pruning;
mod split;

pub(crate) use cycle::ColouredGraph;
pub(crate) use ordered::{Finish, OrderedTours, RETREATS_PER_SQUARE};
