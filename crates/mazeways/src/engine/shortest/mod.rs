//! Least lengths: from every cell, from a few, and between many pairs.

mod cheapest;
mod contracted;
mod dead_ends;
mod field;
mod landmarks;
mod pairs;
mod queue;
mod router;
mod tiles;

pub(crate) use field::Field;
pub(crate) use pairs::costs_between;
pub(crate) use router::Router;
pub(crate) use tiles::cells_by_tiles;
