//! Ways over every cell of a grid whose moves alternate between two colours.

mod cover;
mod cycle;
mod ordered;
mod pruning;

pub(crate) use cycle::BipartiteGraph;
pub(crate) use ordered::{FEW_SQUARES, Finish, OrderedTours};
